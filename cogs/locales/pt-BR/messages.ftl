# Brazilian Portuguese. Machine-translated from ../en/messages.ftl, which has the notes.

## Everywhere

computer-name = Robô { $piece }
unnamed-player = Participante { $seat }
nameless = Alguém
to-the-board = Ir ao tabuleiro
never-mind = Deixa pra lá
nothing-changed = Nada foi alterado.
apology = Desculpe, algo deu errado do nosso lado. A partida continua como estava, então tente de novo.
decimal-sign = { "," }
points =
    { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }

## The lobby

choose-game = O que vamos jogar?
play-game = Jogar { $game }
lobby-seats = Participantes: { $count } de { $of }
lobby-host = organiza
lobby-computer = IA, { $level }
lobby-must-accept = ainda precisa aceitar a mudança
lobby-challenged = { $player } recebeu um desafio, e aceita ao ocupar um lugar
lobby-closes = Se nada acontecer, esta sala fecha
lobby-card-by-dm = Sua carta secreta chega por DM.
join = Entrar
join-or-accept = Entrar ou aceitar
leave-or-decline = Sair ou recusar
leave = Sair
accept = Aceitar
decline = Recusar
start = Começar
cancel = Cancelar
add-computer-normal = Adicionar IA
add-computer-easy = Adicionar IA fácil
add-computer-hard = Adicionar IA difícil
level-easy = fácil
level-normal = normal
level-hard = difícil
choose-piece = Escolher outro peão
remove = Remover alguém
remove-challenge = Retirar o convite
pace-live = Ao vivo: { $time } por turno
pace-slow = Lento: { $time } por turno
switch-coaching =
    { $on ->
        [1] Dicas: sim
       *[0] Dicas: não
    }
rated = Esta partida é ranqueada.
unrated-computers = Não ranqueada: há uma IA jogando.
unrated-coaching = Não ranqueada: as dicas estão ativadas.
unrated-house-rules = Não ranqueada: tem regras da casa.
unrated-restored = Não ranqueada: a partida continuou de um backup, com novos dados.
lobby-opened = Sua sala está pronta.
rematch-joined = Você tem um lugar na revanche.
lobby-left = Você saiu da sala.
lobby-invited = Convite para a revanche: { $player }
lobby-declined = Recusou: { $player }
channel-taken = Este canal já tem uma partida.
new-thread = Jogar em um novo tópico
thread-name = { $game } com { $player }
thread-opened = { $player } abriu uma partida de { $game } em { $channel }.

## House rules

house-rules = Regras da casa
house-rules-line = Regras da casa: { $rules }
format-line = Formato: { $format }
format-classic = Clássico
format-none = Formato: regras da casa
switch-rule =
    { $on ->
        [1] { $rule }: sim
       *[0] { $rule }: não
    }

## The board

time-runs-out = O tempo acaba
round = Rodada { $round }
put-aside = Partida guardada. Retome aqui ou com `/games`, ou ela termina { $time }.
resumed = Sua partida foi retomada.
resume = Retomar
options = Opções
reach-lost = Seu clique contou. Mas o Discord não me deixa usar este canal, então o tempo e os avisos não funcionam. Em um tópico privado, me mencione; fora dele, a moderação deve conferir minhas permissões.
mend = Corrigir
ended-as-moderator = Encerrou a partida pela moderação, o que conta como derrota
winner-outlasted = { $player } vence: não sobrou mais ninguém!
computer-thinking = A IA está pensando…
log = Histórico
describe = Descrever
rules = Regras
hint = Dica
rematch = Revanche
review = Análise
replay = Replay
seed-hash = Hash dos dados:
seed = Semente dos dados:
seed-later = A semente aparece aqui quando a partida acabar.
odds-exact = Chance de vencer, com jogo perfeito
odds-estimated = Chance de vencer, estimada
standing-left = saiu da partida
standing-square = casa { $square }
rating-change = Pontuação { $rating } ({ $change })
board-moved = Este tabuleiro mudou de lugar.
more = Mais
vote-open = **Encerrar a partida sem ninguém vencer?** A favor: { $count } de { $of }.
vote-end = Encerrar
vote-play-on = Continuar jogando
vote-cast = Você pediu para encerrar a partida. Ela termina quando todo mundo concordar, no tabuleiro ou com `/endgame`.
game-ended = A partida foi encerrada.
end-confirm = Você está jogando esta partida, então encerrá-la pela moderação conta como derrota sua. Se todo mundo concordar em encerrar, ninguém perde.
end-now = Encerrar e aceitar a derrota
end-ask = Perguntar ao grupo
leave-confirm = Sair da partida? Isso conta como derrota, e você não poderá voltar.
leave-yes = Sair da partida
leave-done = Você saiu da partida.
ping-turn = { $player }, é a sua vez em { $game }: { $url }
ping-challenge = { $player }, você recebeu um desafio de { $game }: { $url }
ping-rematch = { $player }, convite para uma revanche de { $game }: { $url }
ping-start = { $player }, começou a sua partida de { $game }: { $url }
ping-resumed = { $player }, a partida de { $game } continua aqui: { $url }
ping-over = { $player }, sua partida de { $game } terminou: { $url }
permissions-lost = Seu clique valeu, mas aqui me faltam estas permissões: { $permissions }. Até a moderação devolvê-las, o relógio dos turnos e os avisos não funcionam.

stopped-deserted = Todo mundo foi embora, então a partida foi interrompida. Ninguém vence.
stopped-agreed = A partida foi encerrada de comum acordo. Ninguém vence.
stopped-moderator = A moderação encerrou a partida. Ninguém vence.
stopped-closed = O canal da partida não existe mais. Ninguém vence.
stopped-unreachable = Não foi possível mostrar o tabuleiro por uma semana, então a partida foi interrompida.
stopped-cancelled = A sala foi cancelada. `/newgame` abre outra.
stopped-empty = Todo mundo saiu da sala. `/newgame` abre outra.
stopped-expired = A sala fechou por inatividade. `/newgame` abre outra.
stopped-other = A partida foi interrompida. Ninguém vence.
stopped-declined = O convite foi recusado. `/newgame` abre outra sala.
stopped-abandoned = A partida foi guardada e não foi retomada. Ninguém vence.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = sai da partida
event-won = vence!
event-first = começa
event-timed-out = fica sem tempo ({ $count } de 3)
event-delegated = (escolha da IA)
in-signs = Últimas jogadas:

## Private aids

log-title = Histórico, página { $page } de { $of }
earlier = Anterior
later = Próxima
describe-you = Você é { $player }.
describe-turn = É a vez de { $player }.
describe-options = É a sua vez. Suas opções: { $options }.
describe-square = { $square }, { $kind }
hint-exact = Sua chance de vencer após cada jogada, se depois os dois lados jogarem da melhor forma.
hint-estimated = Sua chance de vencer após cada jogada. São estimativas.
rules-choose = As regras de qual jogo?
rules-of = Regras: { $game }
rulings-title = **Nossas decisões**, para o que as regras originais não dizem
games-title = Suas partidas
games-none = Você não está em nenhuma partida. `/newgame` começa uma.
games-your-turn = sua vez
games-waiting = esperando { $player }
games-lobby = na sala
games-challenged = **você recebeu um convite**
games-held = em pausa: não consigo mostrar o tabuleiro. A moderação deve conferir minhas permissões lá ou destrancar o tópico
games-more = E mais { $count }.
games-aside = guardada, termina { $time }
games-channel-deleted = canal excluído
games-most-aside = Partidas guardadas contra a IA: no máximo { $count }. Mais uma encerra a mais antiga.
help =
    Jogos de corrida, jogados com botões. Sem companhia, adicione uma IA{ $dms ->
        [1] { " " }ou use `/newgame` em uma DM comigo.
       *[0] { "." }
    }
    ### Jogar
    `/learn` ensina um jogo em poucos minutos
    `/newgame` abre uma sala aqui
    `/daily` traz três enigmas por dia
    `/tournament` organiza uma noite de jogos que anda sozinha
    -# Com um leitor de tela, aperte Descrever no tabuleiro.
help-other-commands = Mais comandos
help-rest =
    `/board` traz o tabuleiro para o fim da conversa
    `/games` lista suas partidas e retoma as guardadas
    `/leave` desiste da partida
    `/endgame` encerra uma partida: pela moderação ou de comum acordo
    `/rules` explica um jogo
    `/leaderboard` e `/stats` mostram as pontuações
    `/replay` percorre uma partida terminada
    `/notifications` escolhe o que posso enviar a você
    `/privacy` exporta ou apaga seus dados
    `/settings` é para quem gerencia o servidor
    -# Se o seu tempo acabar, uma IA joga aquele turno. Na terceira vez seguida, você está fora. No jogo solo não há relógio.

card-played = Carta jogada.
kept-none = Nada está guardado para a sua vez.
kept-once = Vale para uma vez, se ainda puder ser jogado. Sempre que o tabuleiro disser que você joga, ele está à sua espera.
kept-dropped = O que você escolheu para a rodada { $round } não foi jogado e não está mais guardado.
kept-tip = Escolha agora, e ela fica guardada para a sua vez.
take-back = Desfazer

## Looking back

replay-none = Nenhuma partida terminou aqui ainda.
replay-choose = Escolha uma partida
replay-won = { $player } venceu
replay-stopped = Interrompida
replay-first = Início
replay-back = Voltar
replay-next = Seguir
replay-last = Fim
replay-download = Baixar o registro
replay-record = O registro da partida. `stampede replay` a narra, e `stampede verify` confere suas rolagens.
review-key = O que mudou a chance de cada pessoa, em pontos: a sorte, as próprias escolhas e as escolhas alheias.
review-player = sorte { $luck } · escolhas { $choices } · alheias { $others }
review-exact = Estes números são exatos, e a soma dá o resultado.
review-estimated = Estes números são estimativas.
chart-chance = Chance de vencer
chart-alt = Gráfico de linhas com a chance de vencer de cada participante, em porcentagem, ao longo da partida.
chart-alt-line = { $player }: de { $start } a { $end }, mín. { $low }, máx. { $high }.

## Ratings

leaderboard-note = São ranqueadas as partidas de qualquer formato sem IA, dicas nem regras da casa.
stats-record =
    { $wins ->
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } em { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
stats-rating = Pontuação **{ $rating }**
stats-streak = Sequência de vitórias: { $count } (recorde: { $best })
stats-rival = Contra { $player }: { $ahead }–{ $behind }
stats-none = Nenhuma partida ranqueada ainda.
stats-unrated = Não ranqueadas: { $record }

## Settings

settings-title = Configurações do servidor
settings-note = Cada mudança é salva na hora e vale para as partidas abertas daqui em diante.
settings-channels = **Onde se pode jogar**
settings-anywhere = Qualquer canal
settings-pace-live = Ritmo padrão: ao vivo
settings-pace-slow = Ritmo padrão: lento
settings-live-seconds = Turno ao vivo: { $time }
settings-slow-seconds = Turno lento: { $time }
settings-language-auto = Idioma: o do servidor
settings-language = Idioma: { $language }
settings-threads =
    { $on ->
        [1] Sempre abrir em tópico: sim
       *[0] Sempre abrir em tópico: não
    }
settings-house-rules = **Formato e regras da casa padrão**
settings-tiles =
    { $on ->
        [1] Desenhos do Stampede: sim
       *[0] Desenhos do Stampede: não
    }
prefer-title = Notificações
prefer-note = Valem para todos os servidores. Minha carta, no tabuleiro, sempre mostra a sua carta.
prefer-card-dms =
    { $on ->
        [1] Carta por DM: sim
       *[0] Carta por DM: não
    }
prefer-pings =
    { $on ->
        [1] Avisos: sim
       *[0] Avisos: não
    }

## Privacy

privacy-title = Seus dados
privacy-stored =
    O Stampede guarda:
    - seu ID do Discord, nome exibido e idioma, com cada partida em que você entra ou para a qual recebe um desafio;
    - seu ID, enquanto estiver aberta uma sala da qual você foi removido;
    - o servidor, o canal, os horários e as jogadas de cada partida;
    - sua participação e seus resultados em cada torneio;
    - suas pontuações, resultados e precisão em cada servidor;
    - suas respostas, resultados e sequência nos enigmas do dia;
    - suas preferências de notificação.

    Ele não lê mensagens. Os dados de um servidor são apagados 30 dias depois que o bot é removido dele.
privacy-export = Exportar meus dados
privacy-erase = Apagar meus dados
privacy-policy = Política de privacidade
privacy-exported = Aqui está tudo o que é guardado sobre você. As partidas em andamento ficam de fora, pois contêm segredos.
privacy-export-waits = A exportação de outra pessoa está sendo feita. A sua aparecerá aqui quando chegar a vez dela.
privacy-export-goes-on = Seus dados não cabem em um só arquivo. Aqui está uma parte, e a próxima vem em seguida.
refusal-export-under-way = Sua exportação já está a caminho. Não precisa apertar de novo.
refusal-exports-busy = Há exportações demais na fila. Tente de novo em um minuto.
privacy-confirm = Apagar seus dados, em todos os servidores? Você sai de todas as suas partidas, perde suas pontuações, e seu nome some do histórico das outras pessoas. As mensagens já publicadas no Discord mantêm seu nome. Não dá para desfazer.
privacy-erased = Seus dados foram apagados. As mensagens já publicadas no Discord não mudam.

## Permissions, by the names that Discord gives them

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-create-public-threads = Criar tópicos públicos
permission-connect = Conectar

## The terminal

cli-to-move = Vez de: { $player }
cli-chance-next = Agora quem decide é o acaso.
cli-step-refused = Passo { $number }: { $why }
cli-verified =
    { $count ->
        [one] A semente confere com o hash e determina { $count } sorteio da partida.
       *[other] A semente confere com o hash e determina todos os { $count } sorteios.
    } Hash: { $hash }
cli-verified-part =
    { $count ->
        [one] Até o passo { $step }, uma semente dita { $count } sorteio.
       *[other] Até o passo { $step }, uma semente dita { $count } sorteios.
    } Hash: { $hash }
cli-verified-early = O registro diz que a partida foi interrompida, ou que alguém saiu, no passo { $step }. A semente não prova que ela acabou ali: compare com o tabuleiro final.

## Refusals: each says why, and what to do

refusal-too-fast = É muita coisa de uma vez. Espere alguns segundos e tente de novo.
refusal-shutting-down = O Stampede está reiniciando. Sua partida está a salvo: tente de novo daqui a pouco.
refusal-store-busy = O banco de dados não responde, então talvez isso não tenha sido salvo. Olhe o tabuleiro e tente de novo daqui a pouco.
refusal-store-full = O disco do bot está cheio, então isso não foi salvo e a partida continua como estava. Por favor, avise quem hospeda o Stampede.
refusal-not-drawn = Desculpe, não foi possível desenhar o tabuleiro. Seu clique valeu e a partida está salva.
refusal-damaged = Os dados salvos desta partida estão danificados, então ela foi posta de lado. `/newgame` começa outra.
refusal-analysis-busy = A análise está ocupada. Tente de novo daqui a pouco.
refusal-analysis-failed = Não deu para calcular. A partida não foi afetada.
refusal-missing-permissions = Preciso destas permissões neste canal: { $permissions }. A moderação pode concedê-las.
refusal-channel-not-allowed = Neste servidor, as partidas acontecem em { $channels }.
refusal-channel-taken = Este canal já tem uma partida. `/board` a traz aqui para baixo.
refusal-no-thread = Não consegui abrir um tópico aqui. Tente outro canal.
refusal-no-game-here = Não há partida neste canal. `/newgame` começa uma.
refusal-no-game-here-aside = Sua partida daqui está guardada. `/games` a retoma.
refusal-match-gone = Essa partida não existe mais. `/newgame` começa outra.
refusal-not-your-menu = Outra pessoa abriu esse menu. `/newgame` abre o seu.
refusal-challenge-self = Você não pode se desafiar. Para jogar solo, adicione uma IA na sala.
refusal-challenge-bot = Outros bots não podem jogar. Para jogar contra mim, adicione uma IA na sala.
refusal-challenge-in-dm = Em uma DM, você joga contra a IA. Desafie outras pessoas em um servidor.
refusal-challenge-open = O convite ainda não foi respondido. Espere, ou retire-o em Opções.
refusal-challenge-stranger = Essa pessoa não está neste servidor, então não poderia responder.
refusal-challenge-shut-out = Essa pessoa não pode ver ou usar este canal, então não poderia responder. Tente outro canal.
refusal-already-joined = Você já tem um lugar.
refusal-not-joined = Você não tem lugar nesta sala.
refusal-lobby-full = Todos os lugares estão ocupados.
refusal-seat-reserved = Os lugares que restam estão reservados para quem foi convidado.
refusal-piece-taken = Alguém acabou de pegar esse peão. Escolha outro.
refusal-host-only = Só quem organiza a partida pode fazer isso.
refusal-too-few = São necessárias pelo menos 2 pessoas. Espere alguém ou aperte Adicionar IA.
refusal-rules-not-accepted = As condições mudaram, e nem todo mundo aceitou ainda. Espere, ou remova quem falta.
refusal-already-started = Esta partida já começou.
refusal-not-started = Esta partida ainda não começou.
refusal-not-finished = Isso precisa esperar o fim da partida.
refusal-game-over = Esta partida terminou.
refusal-game-unknown = Esse jogo não está nesta versão do Stampede. A partida fica como estava: avise quem hospeda o bot.
refusal-not-a-player = Você não está jogando esta partida. `/newgame` começa a sua.
refusal-rematch-players = Só quem jogou pode pedir revanche. `/newgame` começa a sua própria partida.
refusal-out-of-game = Você está fora desta partida.
refusal-not-your-turn = Não é a sua vez. O tabuleiro mostra de quem é.
refusal-nothing-kept = Não há nada para desfazer: já foi jogado ou desfeito.
refusal-not-invited = Você não tem lugar aqui, e o convite é para outra pessoa.
refusal-not-in-server = Este servidor tem meus comandos, mas não a mim, então o tempo e os avisos não funcionam. Quem o gerencia pode [me adicionar]({ $url }).
refusal-not-in-thread = Não estou neste tópico privado, então o tempo e os avisos não funcionam. Mencione { $bot } aqui para eu entrar, e use `/newgame` de novo.
refusal-old-button = Esse botão não vale mais: as coisas mudaram. Olhe o tabuleiro de novo.
refusal-old-command = Seu Discord tem uma cópia antiga desse comando. Reinicie o Discord e tente de novo.
refusal-already-voted = Você já pediu para encerrar a partida. Falta o resto do grupo concordar.
refusal-no-coaching = Só há dicas nas partidas em que elas estão ativadas.
refusal-managers-only = Isso exige a permissão Gerenciar servidor.
refusal-moderators-only = Isso exige a permissão Gerenciar mensagens.

refusal-player-count =
    { $most ->
        [2] Este jogo é para 2 pessoas, não { $count }.
       *[other] Este jogo aceita de { $least } a { $most } pessoas, não { $count }.
    }
refusal-leave-not-now = Só é possível sair quando alguém tem de decidir, não quando é a vez do acaso.
refusal-no-such-player = Ninguém ocupa esse lugar na partida.
refusal-no-such-choice = “{ $name }” não é uma das opções: { $choices }.
refusal-format-of-other-game = { $format } é um formato de { $game } – tire o jogo ou o formato.
refusal-no-analysis = Este jogo não tem chances, dicas nem análises.
refusal-card-not-held = Essa carta não está na mão dessa pessoa.
refusal-card-moved = Você se moveu desde que abriu sua carta, então ela não foi jogada. Agora ela mostra onde você cairia.

refusal-house-rule-unknown = Este jogo não tem a regra da casa “{ $name }”.
refusal-house-rule-switch = A regra da casa “{ $name }” deve ser true ou false.

refusal-record-unreadable = Não foi possível ler o arquivo: { $reason }.
refusal-record-large = O arquivo tem mais de { $most } MB, muito mais do que qualquer registro de partida.
refusal-record-json = Isto não é um registro de partida: o JSON é inválido na linha { $line }, coluna { $column }.
refusal-record-object = Isto não é um registro de partida: deve ser um único objeto JSON, com game, players e steps.
refusal-record-format = O formato do registro é “{ $name }”, e esta versão lê o formato { $number }.
refusal-record-game = O jogo do registro deve ser um destes: { $games }, e não “{ $name }”.
refusal-record-house-rules = As regras da casa do registro devem ser um objeto JSON.
refusal-record-text = O campo “{ $name }” do registro deve ser um texto.
refusal-record-list = O registro precisa de uma lista de textos chamada “{ $name }”.
refusal-record-item = O item { $number } de “{ $name }” no registro deve ser um texto.
refusal-record-chosen-by = “chosen_by” deve listar números de passo em “timeout” ou “computer”.
refusal-record-chosen-step = “chosen_by” cita o passo { $step } duas vezes, ou ele não existe.
refusal-record-earlier-seeds = “earlier_seeds” deve ser uma lista de objetos, cada um com um texto “seed” e um inteiro “last_step”.
refusal-record-seed-order = Cada “last_step” de “earlier_seeds” deve ser um passo do registro, o mais antigo primeiro.
refusal-record-key-twice = O registro tem a chave “{ $name }” duas vezes. Maiúsculas e espaços não distinguem chaves.
refusal-record-empty = O registro não tem passos, então não há o que conferir.
refusal-record-cut-short = O registro está cortado: a partida não pode ter acabado após o passo { $step }.
refusal-seed-missing = O registro não tem semente nem hash, então não dá para conferir suas rolagens.
refusal-seed-malformed = A semente do registro deve ter 64 dígitos hexadecimais.
refusal-seed-hash = A semente não confere com o hash.
refusal-seed-draw = A semente determina “{ $due }”, mas o registro tem “{ $found }”.
refusal-seed-unshown = A partida teve várias sementes, e falta este hash: { $hash }. Dê um --hash para cada hash que o tabuleiro mostrou.
refusal-seed-repeated = O registro repete uma semente, o que não acontece em partida real.
refusal-removed = Removeram você desta sala. `/newgame` abre a sua.
refusal-thread-later = O Discord não permite mais tópicos aqui por enquanto. Tente em { $count } min, ou em outro canal.
refusal-servers-only = Isso só funciona em um servidor.
refusal-undelivered = Desculpe, o Discord não aceitou minha resposta. O que você fez contou.
refusal-resume-taken = Este canal agora tem outra partida. Retome a sua quando ela acabar, ou com `/games` em um canal ou tópico livre.
refusal-resume-elsewhere = Essa partida fica no servidor ou na DM onde começou. Retome lá com `/games`.
refusal-resume-shut-out = { $player } não pode ver ou usar este canal, então não poderia continuar. Retome a partida em um que todos possam usar.
refusal-resume-unchecked = Não consegui verificar se todos veem este canal. Tente de novo em instantes.
refusal-resume-in-thread = Neste servidor, joga-se em tópicos. Retome sua partida no tabuleiro dela, ou com `/games` em um tópico livre.
