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

cancel = Cancelar
remove-challenge = Retirar o convite
switch-coaching =
    { $on ->
        [1] Dicas: sim
       *[0] Dicas: não
    }
lobby-opened = Sua sala está pronta.
rematch-joined = Você tem um lugar na revanche.
lobby-left = Você saiu da sala.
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
end-confirm = Você está jogando esta partida, então encerrá-la pela moderação conta como derrota sua. Se todo mundo concordar em encerrar, ninguém perde.
end-now = Encerrar e aceitar a derrota
end-ask = Perguntar ao grupo
leave-done = Você saiu da partida.
permissions-lost = Seu clique valeu, mas aqui me faltam estas permissões: { $permissions }. Até a moderação devolvê-las, o relógio dos turnos e os avisos não funcionam.

## Private aids

earlier = Anterior
later = Próxima
hint-estimated = Sua chance de vencer após cada jogada. São estimativas.
rules-choose = As regras de qual jogo?
rules-of = Regras: { $game }
rulings-title = **Nossas decisões**, para o que as regras originais não dizem
games-none = Você não está em nenhuma partida. `/newgame` começa uma.
games-waiting = esperando { $player }
games-lobby = na sala
games-challenged = **você recebeu um convite**
games-held = em pausa: não consigo mostrar o tabuleiro. A moderação deve conferir minhas permissões lá ou destrancar o tópico
games-held-until-click = em pausa: aperte qualquer botão do tabuleiro
games-more = E mais { $count }.
games-aside = guardada, termina { $time }
games-channel-deleted = canal excluído
games-most-aside = Partidas guardadas contra a IA: no máximo { $count }. Mais uma encerra a mais antiga.
help-other-commands = Mais comandos
help-rest =
    `/board` traz o tabuleiro para o fim da conversa
    `/games` lista suas partidas e retoma as guardadas
    `/leave` desiste da partida
    `/endgame` encerra uma partida: pela moderação ou de comum acordo
    `/rules` explica um jogo{ $commands }
    `/notifications` escolhe o que posso enviar a você
    `/privacy` exporta ou apaga seus dados
    `/settings` é para quem gerencia o servidor
    -# Se o seu tempo acabar, uma IA joga aquele turno. Na terceira vez seguida, você está fora. No jogo solo não há relógio.
card-played = Carta jogada.
premove-none = Nada está guardado para a sua vez.
premove-dropped = O que você escolheu para a rodada { $round } não foi jogado e não está mais guardado.
premove-tip = Escolha agora, e ela fica guardada para a sua vez.
take-back = Desfazer

## Refusals: each says why, and what to do

refusal-no-game-here-aside = Sua partida daqui está guardada. `/games` a retoma.
refusal-not-your-menu = Outra pessoa abriu esse menu. `/newgame` abre o seu.
refusal-format-of-other-game = { $format } é um formato de { $game } – tire o jogo ou o formato.
refusal-resume-shut-out = { $player } não pode ver ou usar este canal, então não poderia continuar. Retome a partida em um que todos possam usar.
refusal-resume-unchecked = Não consegui verificar se todos veem este canal. Tente de novo em instantes.
refusal-resume-in-thread = Neste servidor, joga-se em tópicos. Retome sua partida no tabuleiro dela, ou com `/games` em um tópico livre.

## /help

help =
    Jogos de corrida, jogados com botões. Sem companhia, adicione uma IA{ $dms ->
        [1] { " " }ou use `/newgame` em uma DM comigo.
       *[0] { "." }
    }
    ### Jogar
    { $commands }
    -# Com um leitor de tela, aperte Descrever no tabuleiro.
help-newgame = `/newgame` abre uma sala aqui
