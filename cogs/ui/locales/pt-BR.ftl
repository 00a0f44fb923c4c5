# Brazilian Portuguese. Machine-translated from en.ftl, which has the notes.

## Commands

language-name = Português do Brasil
command-option-game = jogo
command-option-game-about = Qual jogo
command-choice-live = Ao vivo: todo mundo está aqui
command-choice-slow = Lento: jogue quando tiver tempo
command-choice-classic = Clássico

## Everywhere

computer-name = Robô { $piece }
unnamed-player = Participante { $seat }
nameless = Alguém
to-the-board = Ir ao tabuleiro
never-mind = Deixa pra lá
apology = Desculpe, algo deu errado do nosso lado. A partida continua como estava, então tente de novo.
decimal-sign = { "," }
month-of-year =
    { $month ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $year }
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
lobby-computer = IA { $level }
lobby-must-accept =
    { $count ->
        [one] { $player } ainda precisa aceitar uma mudança.
       *[other] { $player } ainda precisam aceitar uma mudança.
    }
changed-format = Agora o formato é { $format }.
changed-rules-on = Agora se joga com: { $rules }.
changed-rules-off = Não se joga mais com: { $rules }.
changed-pace = Agora você tem { $time } por turno.
changed-coaching = Agora as dicas estão ativadas.
changed-rated = Agora a partida é ranqueada.
changed-unrated = A partida não é mais ranqueada.
lobby-challenged = { $player } recebeu um desafio e ainda não respondeu.
lobby-closes = Se nada acontecer, esta sala fecha
lobby-card-by-dm = Sua carta secreta chega por DM.
lobby-pace-live = É uma partida ao vivo, com { $time } por turno.
lobby-pace-slow = É uma partida lenta, com { $time } por turno.
lobby-coaching = As dicas estão ativadas: você pode pedir ajuda e ver sua chance de vencer.
lobby-open-another = `/newgame` abre outra.
join = Entrar
leave = Sair
accept = Aceitar
decline = Recusar
accept-named = Aceitar (só { $player })
decline-named = Recusar (só { $player })
start = Começar
add-computer-normal = Adicionar IA
add-computer-easy = Adicionar IA fácil
add-computer-hard = Adicionar IA difícil
level-easy = fácil
level-normal = normal
level-hard = difícil
choose-piece = Escolher outro peão
remove = Remover alguém
pace-live = Ao vivo: { $time } por turno
pace-slow = Lento: { $time } por turno
rated = Esta partida é ranqueada.
unrated-computers = Não ranqueada: há uma IA jogando.
unrated-coaching = Não ranqueada: as dicas estão ativadas.
unrated-house-rules = Não ranqueada: tem regras da casa.
unrated-restored = Não ranqueada: a partida continuou de um backup, com novos dados.
lobby-invited = Convite para a revanche: { $player }
lobby-declined =
    { $count ->
        [one] { $player } recusou.
       *[other] { $player } recusaram.
    }
channel-taken = Este canal já tem uma partida.

## House rules

house-rules = Regras da casa
house-rules-line = Regras da casa: { $rules }
rule-explained = **{ $rule }:** { $effect }
format-line = Formato: { $format }
format-classic = Clássico
format-none = Formato: regras da casa

## The board

time-runs-out = O tempo acaba
deadline = Prazo:
round = Rodada { $round }
put-aside = Partida guardada. Retome aqui ou com `/games`, ou ela termina { $time }.
resume = Retomar
options = Opções
mend = Corrigir
ended-as-moderator = Encerrou a partida pela moderação, o que conta como derrota
winner-outlasted = Só restou { $player } na partida.
result-winner = { $player } vence!
result-rating =
    { $way ->
        [up] Pontuação { $rating }, subiu { $change }
        [down] Pontuação { $rating }, caiu { $change }
       *[same] Pontuação { $rating }, sem mudança
    }
computer-thinking = A IA está pensando…
log = Histórico
describe = Descrever
rules = Regras
hint = Dica
rematch = Revanche
seed-hash = Hash dos dados:
seed = Semente dos dados:
move-chance =
    { $role ->
        [chosen] Sua jogada, “{ $move }”,
        [best] A melhor jogada, “{ $move }”,
        [played] A jogada da partida, “{ $move }”,
       *[other] “{ $move }”
    } vence { $percent }% das vezes.
chances-exact = Estas chances valem se os dois lados jogarem o melhor possível dali em diante.
chances-estimated = Estas chances são estimativas.
odds-exact = Chance de vencer, com jogo perfeito
odds-estimated = Chance de vencer, estimada
standing-left = saiu da partida
board-moved = Este tabuleiro mudou de lugar.
more = Mais
vote-open = **{ $player } pede para encerrar a partida sem ninguém vencer.** Ela termina se todo mundo concordar. A favor: { $count } de { $of }.
vote-end = Encerrar
vote-play-on = Continuar jogando
game-ended = A partida foi encerrada.
leave-confirm = Sair da partida? Isso conta como derrota, e você não poderá voltar.
leave-yes = Sair da partida
ping-turn = { $player }, é a sua vez em { $game }: { $url }
ping-vote = { $player }, { $asker } pede para encerrar a partida de { $game } sem ninguém vencer. Responda no tabuleiro: { $url }
ping-challenge = { $player }, você recebeu um desafio de { $game }: { $url }
ping-rematch = { $player }, convite para uma revanche de { $game }: { $url }
ping-start = { $player }, começou a sua partida de { $game }: { $url }
resumed-slow = Retomada no ritmo lento
ping-resumed = { $player }, a partida de { $game } continua aqui: { $url }
ping-over = { $player }, sua partida de { $game } terminou: { $url }
stopped-deserted = Todo mundo foi embora, então a partida foi interrompida. Ninguém vence.
stopped-agreed = A partida foi encerrada de comum acordo. Ninguém vence.
stopped-moderator = A moderação encerrou a partida. Ninguém vence.
stopped-closed = O canal da partida não existe mais. Ninguém vence.
stopped-unreachable = Não foi possível mostrar o tabuleiro por uma semana, então a partida foi interrompida.
stopped-cancelled = A sala foi cancelada.
stopped-empty = Todo mundo saiu da sala.
stopped-expired = A sala fechou por falta de atividade.
stopped-other = A partida foi interrompida. Ninguém vence.
stopped-declined = O convite foi recusado, então a sala fechou.
stopped-abandoned = A partida foi guardada e não foi retomada. Ninguém vence.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = saiu da partida
event-won = venceu!
event-claimed = ficou sem tempo
event-first = ficou com a primeira jogada
event-timed-out = ficou sem tempo ({ $count } de 3)
event-delegated = (escolha da IA)
story-and = { $first } e { $last }
story-others =
    { $count ->
        [one] Mais alguém jogou.
       *[other] Mais { $count } jogaram.
    }
story-earlier = Os turnos anteriores estão no Histórico.

## Private aids

log-title = Histórico, página { $page } de { $of }
describe-you = Você é { $player }.
describe-turn = É a vez de { $player }.
describe-options = É a sua vez. Suas opções: { $options }.
describe-my-card = A carta é jogada pelo botão Minha carta.
describe-square = { $square }, { $kind }
hint-exact = Sua chance de vencer após cada jogada, se depois os dois lados jogarem da melhor forma.
games-title = Suas partidas
premove-once = Vale só para um turno. Se o tabuleiro pedir que você role, ele está à sua espera.

## Turning pages

page-first = Início
page-back = Voltar
page-next = Seguir
page-last = Fim

## Ratings

stats-record =
    { $wins ->
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } em { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }

## Permissions, by the names that Discord gives them

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-create-public-threads = Criar tópicos públicos
permission-manage-roles = Gerenciar cargos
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
refusal-store-busy = O banco de dados não responde, então talvez isso não tenha sido salvo. Espere um pouco, veja se funcionou e, se não, tente de novo.
refusal-store-full = O disco do bot está cheio, então isso não foi salvo e a partida continua como estava. Por favor, avise quem hospeda o Stampede.
refusal-not-drawn = Desculpe, não foi possível desenhar o tabuleiro. Seu clique valeu e a partida está salva.
refusal-damaged = Os dados salvos desta partida estão danificados, então ela não pode continuar. `/newgame` começa outra.
refusal-not-finished = Isso precisa esperar o fim da partida.
refusal-analysis-busy = A análise está ocupada. Tente de novo daqui a pouco.
refusal-analysis-failed = Não deu para calcular. A partida não foi afetada.
refusal-missing-permissions = Preciso destas permissões neste canal: { $permissions }. A moderação pode concedê-las.
refusal-channel-not-allowed = Neste servidor, as partidas acontecem em { $channels }.
refusal-channel-taken = Este canal já tem uma partida. `/board` a traz aqui para baixo.
refusal-no-thread = Não consegui abrir um tópico aqui. Tente de novo em instantes. Se falhar outra vez, peça à moderação para conferir minhas permissões.
refusal-no-game-here = Não há partida neste canal. `/games` mostra onde estão as suas, e `/newgame` começa uma.
refusal-match-gone = Essa partida não existe mais. `/newgame` começa outra.
refusal-challenge-self = Você não pode se desafiar. Para jogar solo, use `/newgame` sem indicar oponente.
refusal-challenge-bot = Outros bots não podem jogar. Para jogar contra a IA, use `/newgame` sem indicar oponente.
refusal-challenge-in-dm = Em uma DM comigo você joga contra a IA, então não indique oponente. Você pode desafiar pessoas em um servidor.
refusal-challenge-open = O convite ainda não foi respondido. Espere, ou retire-o em Opções.
refusal-challenge-stranger = Essa pessoa não está neste servidor, então não poderia responder.
refusal-challenge-shut-out = Essa pessoa não pode ver ou usar este canal agora, então não poderia responder. Desafie-a onde e quando ela puder.
refusal-already-joined = Você já tem um lugar.
refusal-not-joined = Você não tem lugar nesta sala.
refusal-lobby-full = Todos os lugares estão ocupados.
refusal-seat-reserved = Os lugares que restam estão reservados para quem foi convidado.
refusal-piece-taken = Alguém acabou de pegar esse peão. Escolha outro.
refusal-host-only = Só { $name }, que organiza a partida, pode fazer isso.
refusal-too-few = São necessárias pelo menos 2 pessoas. Espere alguém ou aperte Adicionar IA.
refusal-rules-not-accepted = A partida mudou, e nem todo mundo aceitou ainda. Espere, ou remova essas pessoas em Opções.
refusal-already-started = Esta partida já começou.
refusal-not-started = Esta partida ainda não começou.
refusal-game-over = Esta partida terminou.
refusal-not-a-player = Você não está nesta partida. Para ter a sua, use `/newgame` em um canal ou tópico livre.
refusal-rematch-players = Só quem jogou pode pedir revanche. `/newgame` começa a sua própria partida.
refusal-out-of-game = Você está fora desta partida.
refusal-not-your-turn = Não é a sua vez. O tabuleiro mostra de quem é.
refusal-no-premove = Não há nada para desfazer: já foi jogado ou desfeito.
refusal-not-invited = O convite é para outra pessoa, então você não pode recusá-lo.
refusal-not-asked = Você não tem nada a aceitar. Esse botão é para quem ainda precisa responder.
refusal-not-in-server = Este servidor tem meus comandos, mas não a mim, então o tempo e os avisos não funcionam. Quem o gerencia pode [me adicionar]({ $url }).
refusal-not-in-thread = Não estou neste tópico privado, então o tempo e os avisos não funcionam. Mencione { $bot } aqui para eu entrar, e tente de novo.
refusal-old-button = Esse botão não vale mais, então não fez nada. Veja como as coisas estão agora e escolha de novo.
refusal-answers-private = Aqui o Discord mostra minhas respostas só para você, então ninguém mais veria o tabuleiro. São necessárias as permissões Usar aplicativos externos e Enviar mensagens. Peça à moderação que as conceda ou me adicione ao servidor, ou jogue em uma DM.
refusal-blocked = O AutoMod deste servidor não me deixou mostrar isso, talvez por causa do nome de alguém. Peça à moderação que permita, ou jogue em uma DM. Uma partida em andamento fica salva, com o relógio parado: qualquer botão do tabuleiro tenta de novo.
refusal-button-gone = Esse botão não funciona mais. `/help` mostra como obter uma mensagem nova.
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
refusal-zone-unknown = Não conheço nenhum fuso horário para “{ $name }”. Tente uma cidade grande perto de você, como São Paulo ou Manaus.
refusal-zone-which = “{ $name }” serve para mais de um fuso horário. Qual você quer? Digite um destes: { $zones }
refusal-no-such-choice = “{ $name }” não é uma das opções: { $choices }.
refusal-no-analysis = Este jogo não tem chances, dicas nem análises.
refusal-card-not-held = Essa carta não está na mão dessa pessoa.
refusal-card-moved = Você se moveu desde que abriu sua carta, então ela não foi jogada. Agora ela mostra onde você cairia.
refusal-house-rule-unknown = Este jogo não tem a regra da casa “{ $name }”.
refusal-house-rule-switch = A regra da casa “{ $name }” deve ser true ou false.
refusal-record-unreadable = Não foi possível ler o arquivo: { $reason }.
refusal-record-large = O arquivo tem mais de { $most } MB, muito mais do que qualquer registro de partida.
refusal-record-encoding = Este arquivo não é texto UTF-8. Salve-o de novo como UTF-8.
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
refusal-removed = Quem organiza removeu você desta sala. Para ter a sua, use `/newgame` em um canal ou tópico livre.
refusal-thread-later = O Discord não permite mais tópicos aqui por enquanto. Tente de novo em { $count } min.
refusal-servers-only = Isso só funciona em um servidor.
refusal-undelivered = Desculpe, o Discord não aceitou minha resposta. O que você fez contou.
refusal-resume-taken = Este canal agora tem outra partida. Retome a sua quando ela acabar, ou com `/games` em um canal ou tópico livre.
refusal-resume-elsewhere = Essa partida fica no servidor ou na DM onde começou. Retome lá com `/games`.

## Other

turn = Turno { $number }
refusal-code-start = Isso não é o código de uma variante. Os deste jogo começam com { $start }.
refusal-code-typo = Esse código tem um erro de digitação: um caractere está errado, falta ou sobra.
refusal-code-several = Esse texto tem vários códigos diferentes. Informe só o que você quer.
refusal-code-game = Esse código é de outro jogo: { $game }
refusal-code-rule = Esse código tem uma regra da casa que não conheço. Pode ser de uma versão mais nova do Stampede.
refusal-code-value = Esse código dá a uma regra da casa um valor ilegível.
refusal-code-long = É longo demais: um código tem no máximo { $most } letras e algarismos.
refusal-variant-gone = Essa variante foi apagada.
refusal-variants-full = Um servidor guarda no máximo { $most } variantes. Apague uma, ou use o nome dela para substituí-la.
