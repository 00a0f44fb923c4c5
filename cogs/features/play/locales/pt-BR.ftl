# Machine-translated from en.ftl, which has the notes.

## Commands

command-newgame = novapartida
command-newgame-about = Abra uma sala para jogar
command-board = tabuleiro
command-board-about = Traga o tabuleiro deste canal para o fim da conversa
command-leave = sair
command-leave-about = Saia da partida deste canal
command-endgame = encerrar
command-endgame-about = Encerre a partida deste canal, pela moderação ou de comum acordo
command-games = partidas
command-games-about = Veja suas partidas em andamento, primeiro as que esperam por você
command-rules = regras
command-rules-about = Leia um resumo das regras de um jogo
command-help = ajuda
command-help-about = O que o Stampede faz e quais são seus comandos
command-option-opponent = oponente
command-option-opponent-about = Quem você desafia; a pessoa precisa aceitar
command-option-pace = ritmo
command-option-pace-about = Jogar agora ou ao longo de dias
command-option-format = formato
command-option-format-about = As regras originais ou a nossa versão de um jogo

## Everywhere

nothing-changed = Nada foi alterado.

## The lobby

cancel = Cancelar a sala
cancel-confirm = Cancelar esta sala? Ela fecha para todo mundo.
options-about = Aperte um ajuste para mudá-lo.
options-moderator = Esta sala é de outra pessoa. Pela moderação, você pode cancelá-la.
pace-about = Uma partida ao vivo é jogada de uma vez, e uma lenta, ao longo de dias. Quem perde três turnos seguidos sai.
remove-challenge = Retirar o convite
switch-coaching =
    { $on ->
        [1] Dicas: sim
       *[0] Dicas: não
    }
switch-coaching-about = As dicas ajudam todo mundo e mostram a chance de vencer. Com elas, a partida não é ranqueada.
lobby-opened = Sua sala está pronta.
rematch-joined = Você tem um lugar na revanche.
lobby-left = Você saiu da sala de **{ $game }** deste canal.
new-thread = Jogar em um novo tópico
thread-name = { $game } com { $player }
thread-opened = { $player } abriu uma partida de { $game } em { $channel }.

## The board

resumed = Sua partida foi retomada.
reach-lost = Seu clique contou. Mas o Discord não me deixa usar este canal, então o tempo e os avisos não funcionam. Em um tópico privado, me mencione; fora dele, a moderação deve conferir minhas permissões.
seed-later = A semente aparece aqui quando a partida acabar.
more-small-tiles = Casas menores
more-large-tiles = Casas maiores
more-put-aside = Guardar para depois
more-put-aside-done = Sua partida está guardada. Retome no tabuleiro ou com `/games`.
vote-cast = Você pediu para encerrar a partida. Ela termina quando todo mundo concordar, no tabuleiro ou com `/endgame`.
games-which = Qual partida você quer dizer?
games-this-one = Esta
which-game = Você está jogando **{ $game }** com { $player }.
which-game-aside = Sua partida de **{ $game }** com { $player } está guardada aqui.
and-others = { $player } e mais { $count }
end-confirm = Você está jogando esta partida, então encerrá-la pela moderação conta como derrota sua. Se todo mundo concordar em encerrar, ninguém perde.
end-now = Encerrar e aceitar a derrota
end-ask = Perguntar ao grupo
leave-done = Você saiu da partida.
permissions-lost = Seu clique valeu, mas aqui me faltam estas permissões: { $permissions }. Até a moderação devolvê-las, o relógio dos turnos e os avisos não funcionam.

## Private aids

earlier = Anterior
later = Próxima
hint-estimated = Sua chance de vencer após cada jogada. São estimativas.
hint-all-alike = Qualquer jogada: todas valem o mesmo.
rules-choose = As regras de qual jogo?
rules-of = Regras: { $game }
rulings-title = **Nossas decisões**, para o que as regras originais não dizem
rulings = Casos especiais
games-none = Você não está em nenhuma partida. `/newgame` começa uma.
games-with = { $game } com { $player }
games-in = { $game } em { $channel }
games-turn = **É a sua vez.**
games-turn-until = **É a sua vez.** Seu tempo acaba { $time }.
games-waiting = É a vez de { $player }.
games-lobby = Ainda não começou.
games-challenged = **Você recebeu um convite.** Aceite ou recuse na sala.
games-to-accept = **Houve uma mudança.** Aceite-a na sala.
games-held = Está em pausa porque não consigo mostrar o tabuleiro. A moderação deve conferir minhas permissões lá ou destrancar o tópico.
games-held-until-click = Está em pausa. Aperte qualquer botão do tabuleiro para continuar.
games-more = E mais { $count }.
games-aside = Está guardada e termina { $time }.
games-channel-deleted = O canal foi excluído. Se ninguém a retomar, ela termina { $time }.
games-resume-elsewhere = Para retomá-la, use `/games` no servidor ou na DM onde ela começou.
games-most-aside = Você pode guardar { $count } partidas contra a IA. Mais uma encerra a mais antiga.
help-other-commands = Mais comandos
help-rest =
    `/board` traz o tabuleiro para o fim da conversa
    `/games` lista suas partidas e retoma as guardadas
    `/leave` desiste da sua partida neste canal
    `/endgame` propõe encerrar a partida deste canal{ $commands }
    `/notifications` escolhe o que posso enviar a você
    `/privacy` exporta ou apaga seus dados
    `/settings` me configura para este servidor
card-played = Carta jogada.
premove-none = Você não escolheu nada para o seu próximo turno.
premove-dropped = O que você escolheu para a rodada { $round } não foi jogado, então escolha de novo.
premove-tip = Você já pode escolhê-la, e ela é jogada quando chegar a sua vez.
take-back = Desfazer

## Refusals: each says why, and what to do

refusal-no-rematch = Esta revanche não está mais disponível.
refusal-no-game-here-aside = Sua partida daqui está guardada. `/games` a retoma.
refusal-not-your-menu = Outra pessoa abriu esse menu. `/newgame` abre o seu.
refusal-format-of-other-game = Só { $game } tem o formato { $format }. Tire o jogo ou o formato.
refusal-resume-shut-out = { $player } não pode ver ou usar este canal, então não poderia continuar. Retome a partida em um que todos possam usar.
refusal-resume-unchecked = Não consegui verificar se todos veem este canal. Tente de novo em instantes.
refusal-resume-in-thread = Neste servidor, joga-se em tópicos. Retome sua partida no tabuleiro dela, ou com `/games` em um tópico livre.

## /help

help-newgame = `/newgame` começa uma partida ou desafia alguém
help-rules = `/rules` explica um jogo
help-dm = Você também pode jogar em uma DM comigo.
help-describe = Com um leitor de tela, aperte Descrever no tabuleiro.
help =
    ### Stampede
    Jogue jogos de corrida com a sua turma ou contra a IA. Cada jogada é um botão.
help-start = Começar uma partida
