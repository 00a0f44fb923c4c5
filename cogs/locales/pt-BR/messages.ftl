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
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }

piece-buffalo = Gnu
piece-ram = Carneiro
piece-fox = Raposa
piece-frog = Sapo
piece-panda = Panda
piece-tiger = Tigre
piece-owl = Coruja
piece-octopus = Polvo
piece-unicorn = Unicórnio
piece-monkey = Mico
piece-penguin = Pinguim
piece-crab = Caranguejo
piece-bee = Abelha
piece-koala = Coala
piece-pig = Porquinho
piece-whale = Baleia
piece-rabbit = Coelho
piece-dragon = Dragão

## The lobby

choose-game = O que vamos jogar?
play-game = Jogar { $game }
lobby-seats = Participantes: { $count } de { $of }
lobby-host = organiza
lobby-computer = IA, { $level }
lobby-must-accept = ainda precisa aceitar a mudança
lobby-challenged = { $player } recebeu um desafio, e aceita ao ocupar um lugar
lobby-closes = Se nada acontecer, esta sala fecha
join = Entrar
join-or-accept = Entrar ou aceitar
leave = Sair
accept = Aceitar
decline = Recusar
start = Começar
cancel = Cancelar
add-computer-normal = Adicionar IA
add-computer-easy = + Fácil
add-computer-hard = + Difícil
level-easy = fácil
level-normal = normal
level-hard = difícil
choose-piece = Escolher outro peão
remove = Remover alguém
remove-challenge = Retirar o desafio
pace-live = Ao vivo: { $time } por turno
pace-slow = Lento: { $time } por turno
switch-quick-build =
    { $on ->
        [1] Trilha automática: sim
       *[0] Trilha automática: não
    }
switch-coaching =
    { $on ->
        [1] Dicas: sim
       *[0] Dicas: não
    }
rated = Esta partida é ranqueada.
unrated-computers = Não ranqueada: há uma IA jogando.
unrated-coaching = Não ranqueada: as dicas estão ativadas.
unrated-house-rules = Não ranqueada: tem regras da casa.
lobby-opened = Sua sala está pronta.
rematch-joined = Você tem um lugar na revanche.
lobby-left = Você saiu da sala.
channel-taken = Este canal já tem uma partida.
new-thread = Jogar em um novo tópico
thread-name = { $game } com { $player }
thread-opened = { $player } abriu uma partida de { $game } em { $channel }.

## House rules

house-rules = Regras da casa
house-rules-line = Regras da casa: { $rules }
switch-rule =
    { $on ->
        [1] { $rule }: sim
       *[0] { $rule }: não
    }
preset-short = Curto
preset-classic = Clássico
preset-long = Longo
preset-wild = Mais selvagem
type-board = Seu próprio tabuleiro
type-board-help = S largada, . planície, G capim, * sorte, R rio, F chegada. Ou cole os emojis.
type-tiles = Quantidade de peças
type-tiles-help = Uma peça e sua quantidade por linha. Se você não listar Selva, ela completa as 24.
rule-board = Outro tabuleiro
rule-tiles = Outras peças
rule-gentle-river = Rio manso
rule-gentle-river-effect = Empurrar o gnu rival para um rio dá a você um turno a mais, e não dois.
rule-exact-landing = Chegada exata
rule-exact-landing-effect = Você precisa parar exatamente no Choppa. Se sobrarem passos, fica onde está.
rule-new-cards = Cartas novas
rule-new-cards-effect = A carta que você joga volta para o baralho, e você compra outra.
rule-predator = Predador
rule-predator-effect = Depois de dar uma vantagem, o Predador avança pela trilha ao fim de cada rodada. Quem ele alcançar está fora, a menos que esteja na liderança.

## The board

time-runs-out = O tempo acaba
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
odds-exact = Chance de vencer, com jogo perfeito
odds-estimated = Chance de vencer, estimada
standing-left = saiu da partida
standing-caught = vítima do Predador
standing-square = casa { $square }
rating-change = Pontuação { $rating } ({ $change })
board-moved = Este tabuleiro mudou de lugar.
more-in-log =
    { $count ->
        [one] { $count } turno anterior está no Histórico
       *[other] { $count } turnos anteriores estão no Histórico
    }
vote-open = **Encerrar a partida sem ninguém vencer?** A favor: { $count } de { $of }.
vote-end = Encerrar a partida
vote-play-on = Continuar jogando
vote-cast = Você pediu para encerrar a partida. Ela termina quando todo mundo concordar, no tabuleiro ou com `/encerrar`.
game-ended = A partida foi encerrada.
end-confirm = Você está jogando esta partida ranqueada, então encerrá-la pela moderação conta como derrota sua. Se todo mundo concordar em encerrar, ninguém perde.
end-now = Encerrar e aceitar a derrota
end-ask = Perguntar ao grupo
leave-confirm = Sair da partida? Isso conta como derrota, e você não poderá voltar.
leave-yes = Sair da partida
leave-done = Você saiu da partida.
ping-turn = { $player }, é a sua vez em { $game }: { $url }
ping-challenge = { $player }, você recebeu um desafio de { $game }: { $url }
permissions-lost = Seu clique valeu, mas aqui me faltam estas permissões: { $permissions }. Até a moderação devolvê-las, o relógio dos turnos e os avisos não funcionam.

stopped-deserted = Todo mundo foi embora, então a partida foi interrompida. Ninguém vence.
stopped-agreed = A partida foi encerrada de comum acordo. Ninguém vence.
stopped-moderator = A moderação encerrou a partida. Ninguém vence.
stopped-closed = O canal da partida não existe mais. Ninguém vence.
stopped-unreachable = Não foi possível mostrar o tabuleiro por uma semana, então a partida foi interrompida.
stopped-cancelled = A sala foi cancelada. `/novapartida` abre outra.
stopped-empty = Todo mundo saiu da sala. `/novapartida` abre outra.
stopped-expired = A sala fechou por inatividade. `/novapartida` abre outra.
stopped-other = A partida foi interrompida. Ninguém vence.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = sai da partida
event-won = vence!
event-first = começa
event-timed-out = fica sem tempo ({ $count } de 3)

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
games-none = Você não está em nenhuma partida. `/novapartida` começa uma.
games-your-turn = sua vez
games-waiting = esperando { $player }
games-lobby = na sala
games-challenged = **você recebeu um desafio**
games-held = em pausa: não consigo mostrar o tabuleiro. A moderação deve conferir minhas permissões lá ou destrancar o tópico
games-more = E mais { $count }.
help =
    ### Stampede
    Dois jogos de corrida, jogados com botões. Sem companhia, adicione uma IA ou use `/novapartida` em uma DM comigo.
    ### Jogar
    `/novapartida` abre uma sala aqui
    `/tabuleiro` traz o tabuleiro para o fim da conversa
    `/partidas` lista suas partidas em andamento
    `/sair` desiste da partida
    `/encerrar` encerra uma partida: pela moderação ou de comum acordo
    `/regras` explica um jogo
    ### Rever
    `/ranking` e `/estatísticas` mostram as pontuações
    `/replay` percorre uma partida terminada
    ### Ajustar
    `/notificações` ativa ou desativa suas DMs e avisos
    `/privacidade` exporta ou apaga seus dados
    `/configurações` é para quem gerencia o servidor
    -# Se o seu tempo acabar, uma IA joga aquele turno. Na terceira vez seguida, você está fora. Com um leitor de tela, aperte Descrever no tabuleiro.

## Migration

game-migration = Migração
migration-pitch = Dois gnus apostam corrida pelos rios e se empurram na água. 2 pessoas, 10–15 minutos.
migration-how-to =
    1. A cada turno você tira 1, 2 ou 3 e move essa distância o seu gnu *ou o gnu rival*.
    2. Paste em 🌿 e tente a sorte em ⭐: você precisa de 2 pontos para cruzar um rio 🌊.
    3. Cair em um rio custa um turno. Vence quem chegar primeiro a 🏁, com o número exato.
migration-rules =
    A cada turno, uma carta é tirada para você: Ás ou Quatro vale 1; Dois ou Cinco, 2; Três ou Seis, 3. Mova o seu gnu **ou o gnu rival**, para a frente **ou para trás**, exatamente essa distância. A casa afeta quem para nela. Começa quem tirar a carta inicial mais alta.
    🚩 Largada e 🟨 planície: nada.
    🌿 Capim: 1 ponto, na primeira vez.
    ⭐ Sorte: na primeira vez, tire uma carta. Ás ou Quatro dá um ponto; Três ou Seis tira um.
    🌊 Rio: o gnu rival joga os dois próximos turnos. Para cruzar, você precisa de 2 pontos e das duas casas de capim. Ninguém cruza de volta.
    🏁 Chegada: você vence, com o número exato e 2 pontos.
    👥 indica os dois na mesma casa. Sob cada nome, ✅ marca as casas do trecho que aquele gnu já usou.
migration-rulings =
    - O Ás é a carta mais baixa, e um empate inicial é tirado de novo. O desenho do tabuleiro é nosso.
    - Cada linha do tabuleiro é um trecho. Para sair dele, você precisa de 2 pontos e de todo o seu capim. Os pontos não são gastos e nunca ficam abaixo de 0.
    - Não dá para voltar a um rio já cruzado, nem com um empurrão.
    - Você precisa mover, mesmo que isso dê a vitória ao gnu rival. Sem jogada válida, você passa.
    - Turnos perdidos não se acumulam: enquanto o gnu rival joga os dois dele, outro empurrão no rio não acrescenta nada.
    - As chuvas: com menos de 2 pontos e todas as casas 🌿 e ⭐ do seu trecho usadas, todas se renovam.
    - Se você sair, o gnu rival vence.
migration-credit = Migração (Migration) vem da wiki do curso Game Design Concepts; a autoria é desconhecida.
migration-legend = 🌿 +1 · ⭐ sorte · 🌊 perde um turno · ✅ usada
migration-winner = { $player } vence a migração!
card-name =
    { $card ->
        [1] um Ás
        [2] um Dois
        [3] um Três
        [4] um Quatro
        [5] um Cinco
       *[6] um Seis
    }
migration-prompt = tem { $card }: move { $count }
migration-moves-twice = Graças ao rio, depois deste turno vem mais um.
migration-points =
    { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
migration-standing-on = em { $square }
migration-needs-points =
    { $count ->
        [one] Falta { $count } ponto
       *[other] Faltam { $count } pontos
    } { $goal ->
        [finish] para chegar
       *[river] para cruzar o rio
    }
migration-needs-grass =
    { $count ->
        [one] Precisa pastar em mais { $count } casa de capim
       *[other] Precisa pastar em mais { $count } casas de capim
    } { $goal ->
        [finish] para chegar
       *[river] para cruzar o rio
    }
migration-ready =
    { $goal ->
        [finish] Já pode chegar, com o número exato
       *[river] Já pode cruzar o rio
    }
migration-self-forward = Avançar { $count }
migration-self-back = Voltar { $count }
migration-other-forward = Fazer { $player } avançar { $count }
migration-other-back = Fazer { $player } voltar { $count }
migration-pass = Passar
migration-onto-grass =
    { $whose ->
        [self] { $move }: pastar
       *[other] { $move }: capim
    }
migration-onto-wild = { $move }: sorte
migration-onto-river =
    { $whose ->
        [self] { $move }: cair no rio
       *[other] Empurrar { $player } no rio
    }
migration-onto-finish =
    { $whose ->
        [self] { $move }: vencer!
       *[other] { $player } na chegada: você perde!
    }
migration-across =
    { $whose ->
        [self] { $move }: cruzar o rio
       *[other] Fazer { $player } cruzar o rio
    }
migration-why-before-start = { $player } não pode voltar para antes da Largada.
migration-why-river-behind = { $player } não pode voltar ao rio.
migration-why-overshoot = { $player } passaria da Chegada.
migration-why-needs-points = { $player } precisa de 2 pontos para ir tão longe.
migration-why-needs-grass = { $player } precisa pastar todo o capim antes.
migration-event-cut = tira { $card } para ver quem começa
migration-event-tied = Empate: as cartas são tiradas de novo
migration-event-drew = tira { $card }
migration-event-walked =
    { $word ->
        [back] volta { $count }
       *[forward] avança { $count }
    }
migration-event-pushed =
    { $word ->
        [back] faz { $player } voltar { $count }
       *[forward] faz { $player } avançar { $count }
    }
migration-event-passed = não tem jogada válida e passa
migration-event-crossed = cruza o rio
migration-event-grazed = pasta (+1 ponto)
migration-event-wild =
    { $word ->
        [gain] tenta a sorte, tira { $card } e ganha um ponto
        [loss] tenta a sorte, tira { $card } e perde um ponto
       *[nothing] tenta a sorte e tira { $card }: nada muda
    }
migration-event-rains = vê as chuvas chegarem: o trecho todo se renova
migration-event-river =
    { $count ->
        [0] cai no rio de novo, sem perder mais nada
        [1] cai no rio e cede o próximo turno
       *[2] cai no rio e cede dois turnos
    }
square-start = Largada
square-plain = planície
square-grass = capim
square-wild = sorte
square-river = rio
square-finish = a Chegada
migration-describe-track = A pista vai da casa 0 até a Chegada, na casa { $square }.
migration-describe-piece =
    { $player } está na casa { $square }, { $kind }, com { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }.
migration-describe-used = { $square }, { $kind }, casa usada
migration-describe-stretch = Nesse trecho: { $squares }.

## Get to da Choppa!

game-choppa = Get to da Choppa!
choppa-pitch = Monte uma trilha na selva e corra por ela com um dado e uma carta secreta. 2–12 pessoas.
choppa-how-to =
    1. Revezem-se colocando peças, da Largada ⛺ até o helicóptero, o Choppa 🚁.
    2. Depois, corra: com 1–5 você anda e com 6 se esconde. As peças ajudam ou atrapalham.
    3. Jogue sua única carta secreta 🃏 em vez de rolar o dado. Vence quem chegar primeiro a 🚁.
choppa-rules =
    O dado decide a ordem. Na sua vez, escolha uma peça e coloque-a junto da última; ela não pode tocar nenhuma outra. O Choppa vai por último. Depois, cada pessoa compra uma carta secreta, e a corrida começa.
    No seu turno, **role o dado**: com 1–5 você anda e com 6 se esconde. Ou **jogue sua carta** em vez disso, a menos que esteja na Largada.
    ⛺ Largada e 🟩 Selva: nada.
    🌀 Túnel: vá para a outra ponta.
    🌿 Cipós, 🥾 Lama, 🪵 Ponte, ❓ Sem rumo: perca seu próximo turno.
    ⚡ Avanço, ↩️ Recuo: avance ou volte 1 e obedeça também a essa peça. Um Recuo não pode ser colocado logo depois de um Avanço.
    🚁 Choppa: você vence.
    👥 indica vários soldados na mesma peça, e 🃏, uma carta ainda na mão.
    🔫 Cobertura: outra pessoa avança 2.
    🎭 Isca: você avança 3.
    💤 Descanso: nada agora; no próximo turno você avança 5.
    💣 Granada: outra pessoa perde um turno.
choppa-rulings =
    - A trilha precisa caber em uma mesa de 9 × 9 e não pode entrar em um beco sem saída.
    - Não pode haver cinco peças seguidas de Avanço, Recuo e Túnel, e nenhuma peça pode impedir que o resto da pilha seja colocado.
    - Quem compra a primeira carta joga primeiro.
    - Vence quem alcança ou ultrapassa o Choppa, mesmo com a Cobertura de outra pessoa.
    - O túnel funciona nos dois sentidos. Ficar no lugar não ativa a peça de novo.
    - Turnos perdidos se acumulam e são cumpridos antes dos 5 passos de um Descanso.
    - Se você sair, seu peão e sua carta saem também. Vence a última pessoa que restar.
choppa-credit = Get to da Choppa! é de Jason Pace (2009).
choppa-legend = 🌿🥾🪵❓ perde um turno · ⚡ avanço · ↩️ recuo · 🌀 túnel
choppa-winner = { $player } chega ao Choppa!
tile-start = Largada
tile-jungle = Selva
tile-vines = Cipós
tile-mud = Lama
tile-bridge = Ponte
tile-lost = Sem rumo
tile-tunnel = Túnel
tile-advance = Avanço
tile-retreat = Recuo
tile-choppa = Choppa
tile-jungle-effect = Nada acontece
tile-vines-effect = Você se enrosca nos cipós: perca um turno
tile-mud-effect = Você atola na lama: perca um turno
tile-bridge-effect = A ponte cede: perca um turno
tile-lost-effect = Você erra o caminho: perca um turno
tile-tunnel-effect = Vá para a outra ponta do túnel
tile-advance-effect = Avance 1 e obedeça também a essa peça
tile-retreat-effect = Volte 1 e obedeça também a essa peça
tile-choppa-effect = O objetivo
# Compass points, because four words for up, right, down and left do not fit a phone's row.
way-north = Norte
way-east = Leste
way-south = Sul
way-west = Oeste
choppa-prompt-lay = coloca a peça { $number } de { $of }
choppa-prompt-roll = joga agora
choppa-how-to-lay = Escolha uma peça e aperte uma direção.
choppa-pile = Pilha: { $tiles }
choppa-ahead = À frente: { $tiles }
choppa-predator-at = O Predador está na casa { $square }.
choppa-barred = { $what }: { $why }.
choppa-why-retreat-after-advance = não logo depois de um Avanço
choppa-why-wall = seria a quinta peça de movimento seguida
choppa-why-strands-pile = não daria para colocar o resto da pilha
choppa-why-touches = tocaria outra peça
choppa-why-off-table = fora da mesa de 9 × 9
choppa-why-dead-end = beco sem saída
choppa-pick-tile = Escolha uma peça
choppa-tiles-left =
    { $count ->
        [one] { $tile } (resta { $count })
       *[other] { $tile } (restam { $count })
    }
choppa-lay-for-me = Coloque por mim
choppa-finish-path = Completar a trilha
choppa-hands-off = Suas peças restantes serão colocadas para você.
choppa-roll = Rolar
choppa-lay = Colocar { $tile }: { $way }
choppa-play = Jogar { $card }
choppa-play-on = Jogar { $card } em { $player }
choppa-holds-card = tem uma carta
choppa-misses =
    { $count ->
        [one] perde { $count } turno
       *[other] perde { $count } turnos
    }
choppa-resting = descansando
my-card = Minha carta
card-cover = Cobertura
card-decoy = Isca
card-rest = Descanso
card-frag = Granada
card-cover-effect = Outra pessoa avança 2 e obedece à peça onde parar.
card-decoy-effect = Você avança 3.
card-rest-effect = Nada agora. No seu próximo turno, você avança 5 sem rolar o dado.
card-frag-effect = Outra pessoa perde um turno.
card-when = Jogue-a no seu turno, em vez de rolar o dado.
card-when-on-start = Depois de sair da Largada, jogue-a no seu turno, em vez de rolar o dado.
card-choose-target = Jogar em…
card-played = Carta jogada.
card-dm = Sua carta secreta em Get to da Choppa!
card-dm-how = Jogue-a com Minha carta, no tabuleiro. `/notificações` desativa estas mensagens.
roll-for-order = Rolagem para a ordem: { $rolls }
tiles-laid =
    { $count ->
        [one] { $count } peça é colocada; ela está no Histórico
       *[other] { $count } peças são colocadas; todas estão no Histórico
    }
choppa-event-laid = coloca { $tile }
choppa-event-dealt = compra { $card }
choppa-event-race = sai na frente. Cartas distribuídas, e começa a corrida!
choppa-event-rolled = tira { $count }
choppa-event-hid = acha que alguém está de olho e se esconde
choppa-event-carried =
    { $word ->
        [advance] avança
        [retreat] recua
       *[tunnel] pega o túnel até a casa { $count }
    }
choppa-event-trapped =
    { $word ->
        [vines] se enrosca nos cipós
        [mud] atola na lama
        [bridge] despenca de uma ponte
       *[lost] perde o rumo
    }
choppa-event-overshot = passaria do ponto e fica onde está
choppa-event-played = joga { $card }
choppa-event-played-on = joga { $card } em { $player }
choppa-event-skipped = perde um turno
choppa-event-sprinted = recupera o fôlego e corre { $count }
choppa-event-prowled = O Predador avança para a casa { $count }
choppa-event-caught = cai nas garras dele
choppa-describe-path = A trilha vai da casa 0 à casa { $square }. Tudo é selva, exceto: { $squares }.
choppa-describe-soldier = { $player } está na casa { $square }, { $kind }
choppa-describe-card = Sua carta é { $card }. { $effect }
choppa-describe-race = Rolar é um botão do tabuleiro, e a carta é jogada pelo botão Minha carta.
choppa-describe-build = É a sua vez de colocar uma peça. No menu do tabuleiro, escolha entre: { $tiles }. Depois aperte um destes botões: { $ways }. Ou aperte Coloque por mim.

## Looking back

replay-none = Nenhuma partida terminou aqui ainda.
replay-choose = Escolha uma partida
replay-won = { $player } venceu
replay-stopped = Interrompida
replay-frame = Posição { $number } de { $of }
replay-first = Início
replay-back = Voltar
replay-next = Seguir
replay-last = Fim
replay-download = Baixar o registro
replay-record = O registro da partida. `stampede replay` a narra, e `stampede verify` confere suas rolagens.
review-key = O que mudou a chance de cada pessoa, em pontos: a sorte, as próprias escolhas e as escolhas alheias.
review-player = sorte { $luck } · escolhas { $choices } · alheias { $others }
review-turning-points = Momentos decisivos
review-turning-point = Passo { $number }, **{ $player }**: “{ $played }” custou { $cost } p.p. Melhor: “{ $better }”.
review-flawless = Nenhuma escolha custou nada: desta vez foi tudo sorte.
review-exact = Estes números são exatos, e a soma dá o resultado.
review-estimated = Estes números são estimativas.
chart-steps = Passo
chart-chance = Chance de vencer
chart-alt = Gráfico de linhas com a chance de vencer de cada participante, em porcentagem, ao longo da partida.
chart-alt-line = { $player }: de { $start } a { $end }, mín. { $low }, máx. { $high }.

## Ratings

leaderboard-empty = Nenhuma partida ranqueada ainda.
leaderboard-note = São ranqueadas as partidas sem IA, dicas nem regras da casa.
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
settings-house-rules = **Regras da casa padrão**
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
    - o servidor, o canal, os horários e as jogadas de cada partida;
    - suas pontuações e resultados em cada servidor;
    - suas preferências de notificação.

    Ele não lê mensagens. Os dados de um servidor são apagados 30 dias depois que o bot é removido dele.
privacy-export = Exportar meus dados
privacy-erase = Apagar meus dados
privacy-policy = Política de privacidade
privacy-exported = Aqui está tudo o que é guardado sobre você. As partidas em andamento ficam de fora, pois contêm segredos.
privacy-confirm = Apagar seus dados, em todos os servidores? Você sai de todas as suas partidas, perde suas pontuações, e seu nome some do histórico das outras pessoas. Não dá para desfazer.
privacy-erased = Seus dados foram apagados. As mensagens já publicadas no Discord não mudam.

## Permissions, by the names that Discord gives them

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-create-public-threads = Criar tópicos públicos

## The terminal

cli-to-move = Vez de: { $player }
cli-chance-next = Agora quem decide é o acaso.
cli-step-refused = Passo { $number }: { $why }
cli-verified =
    { $count ->
        [one] A semente confere com o hash e determina { $count } sorteio da partida.
       *[other] A semente confere com o hash e determina todos os { $count } sorteios.
    } Hash: { $hash }

## Refusals: each says why, and what to do

refusal-too-fast = É muita coisa de uma vez. Espere alguns segundos e tente de novo.
refusal-shutting-down = O Stampede está reiniciando. Sua partida está a salvo: tente de novo daqui a pouco.
refusal-store-busy = O banco de dados não responde, então talvez isso não tenha sido salvo. Olhe o tabuleiro e tente de novo daqui a pouco.
refusal-store-full = O disco do bot está cheio, então isso não foi salvo e a partida continua como estava. Por favor, avise quem hospeda o Stampede.
refusal-not-drawn = Desculpe, não foi possível desenhar o tabuleiro. Seu clique valeu e a partida está salva.
refusal-damaged = Os dados salvos desta partida estão danificados, então ela foi posta de lado. `/novapartida` começa outra.
refusal-analysis-busy = A análise está ocupada. Tente de novo daqui a pouco.
refusal-missing-permissions = Preciso destas permissões neste canal: { $permissions }. A moderação pode concedê-las.
refusal-channel-not-allowed = Neste servidor, as partidas acontecem em { $channels }.
refusal-channel-taken = Este canal já tem uma partida. `/tabuleiro` a traz aqui para baixo.
refusal-no-thread = Não consegui abrir um tópico aqui. Tente outro canal.
refusal-no-game-here = Não há partida neste canal. `/novapartida` começa uma.
refusal-match-gone = Essa partida não existe mais. `/novapartida` começa outra.
refusal-not-your-menu = Outra pessoa abriu esse menu. `/novapartida` abre o seu.
refusal-challenge-self = Você não pode se desafiar. Para jogar solo, adicione uma IA na sala.
refusal-challenge-bot = Outros bots não podem jogar. Para jogar contra mim, adicione uma IA na sala.
refusal-challenge-in-dm = Em uma DM, você joga contra a IA. Desafie outras pessoas em um servidor.
refusal-challenge-open = O desafio ainda não foi respondido. Espere, ou retire-o em Remover alguém.
refusal-already-joined = Você já tem um lugar.
refusal-not-joined = Você não tem lugar nesta sala. Aperte Entrar primeiro.
refusal-lobby-full = Todos os lugares estão ocupados.
refusal-seat-reserved = O último lugar está reservado para quem recebeu o desafio.
refusal-piece-taken = Alguém acabou de pegar esse peão. Escolha outro.
refusal-host-only = Só quem organiza a partida pode fazer isso.
refusal-too-few = São necessárias pelo menos 2 pessoas. Espere alguém ou aperte Adicionar IA.
refusal-rules-not-accepted = As regras da casa ou o ritmo mudaram, e nem todo mundo aceitou ainda. Espere, ou remova quem falta.
refusal-already-started = Esta partida já começou.
refusal-not-started = Esta partida ainda não começou.
refusal-not-finished = Isso precisa esperar o fim da partida.
refusal-game-over = Esta partida terminou.
refusal-not-a-player = Você não está jogando esta partida. `/novapartida` começa a sua.
refusal-rematch-players = Só quem jogou pode pedir revanche. `/novapartida` começa a sua própria partida.
refusal-out-of-game = Você está fora desta partida.
refusal-not-your-turn = Não é a sua vez. O tabuleiro mostra de quem é.
refusal-old-button = Esse botão não vale mais: as coisas mudaram. Olhe o tabuleiro de novo.
refusal-already-hands-off = Suas peças já estão sendo colocadas para você.
refusal-already-voted = Você já pediu para encerrar a partida. Falta o resto do grupo concordar.
refusal-no-coaching = Só há dicas nas partidas em que elas estão ativadas.
refusal-managers-only = Isso exige a permissão Gerenciar servidor.
refusal-moderators-only = Isso exige a permissão Gerenciar mensagens.
refusal-no-card-yet = As cartas são distribuídas quando a trilha fica pronta.
refusal-card-spent = Você já jogou sua carta.

refusal-player-count =
    { $most ->
        [2] Este jogo é para 2 pessoas, não { $count }.
       *[other] Este jogo aceita de { $least } a { $most } pessoas, não { $count }.
    }
refusal-leave-not-now = Só é possível sair quando alguém tem de decidir, não quando é a vez do acaso.
refusal-no-such-player = Ninguém ocupa esse lugar na partida.
refusal-card-due = Agora é preciso tirar uma carta: de card 1 a card 6.
refusal-move-due = Quem joga precisa escolher agora: self ou other, forward ou back.
refusal-must-move = Há uma jogada válida, então não é permitido passar.
refusal-before-start = Ninguém pode voltar para antes da Largada.
refusal-river-behind = Não dá para voltar a um rio já cruzado.
refusal-overshoot = Isso passaria da Chegada, que exige o número exato.
refusal-needs-points = Um gnu precisa de 2 pontos para cruzar um rio ou chegar ao fim.
refusal-needs-grass = Um gnu precisa pastar todo o capim do seu trecho antes de sair dele.
refusal-die-due = Agora é preciso rolar um dado: de die 1 a die 6.
refusal-tile-due = Agora é preciso colocar uma peça: north, east, south ou west.
refusal-deal-due = Agora é preciso dar uma carta: cover, decoy, rest ou frag.
refusal-roll-due = Quem joga precisa rolar o dado ou jogar uma carta agora.
refusal-none-in-deck = Não resta nenhuma carta dessas no baralho.
refusal-not-in-pile = Não resta nenhuma peça dessas na pilha.
refusal-choppa-last = O Choppa é colocado por último.
refusal-retreat-after-advance = Um Recuo não pode ser colocado logo depois de um Avanço.
refusal-wall = Não pode haver cinco peças seguidas de Avanço, Recuo e Túnel.
refusal-strands-pile = Depois dessa peça, não daria para colocar o resto da pilha.
refusal-occupied = Já há uma peça aí.
refusal-touches = Uma peça nova só pode tocar a anterior.
refusal-off-table = A trilha precisa caber em uma mesa de 9 × 9.
refusal-dead-end = Por aí é um beco sem saída: não daria para terminar a trilha.
refusal-card-on-start = Não dá para jogar cartas na Largada. Role o dado primeiro.
refusal-card-not-held = Essa carta não está na mão dessa pessoa.
refusal-card-target = Cobertura e Granada são jogadas em outra pessoa que ainda esteja na partida; as demais cartas, em ninguém.

refusal-house-rule-unknown = Este jogo não tem a regra da casa “{ $name }”.
refusal-house-rule-switch = A regra da casa “{ $name }” deve ser true ou false.
refusal-board-not-text = O tabuleiro deve ser um texto com as letras S . G * R F.
refusal-board-long = Esse tabuleiro tem { $count } casas, e o máximo é { $most }. Corte-o a partir da casa { $most } (a Largada é a casa 0).
refusal-board-letter = A casa { $square } é “{ $letter }”, que não está entre S . G * R F (a Largada é a casa 0).
refusal-board-start = A casa 0 deve ser a Largada, S.
refusal-board-finish = A última casa, { $square }, deve ser a Chegada, F.
refusal-board-inner = A casa { $square } é “{ $letter }”, mas S só pode vir no início e F no fim (a Largada é a casa 0).
refusal-board-crowded = A casa { $square } está perto demais da casa { $before }: entre a Largada, os rios e a Chegada deve haver três casas (a Largada é a casa 0).
refusal-board-grass = O primeiro trecho, até a casa { $square }, precisa de pelo menos duas casas de capim, G (a Largada é a casa 0).
refusal-tiles-not-counts = As peças devem ser indicadas pelo nome, cada uma com sua quantidade.
refusal-tile-line = Não entendi “{ $name }”. Escreva uma peça e sua quantidade, como em “Avanço: 3”.
refusal-tile-twice = “{ $name }” aparece duas vezes.
refusal-tile-unknown = Não existe peça “{ $name }” cuja quantidade possa ser definida.
refusal-tile-count = A quantidade de { $tile } deve ser um número inteiro de 0 a { $most }.
refusal-tunnel-count = A quantidade de Túnel deve ser 0 ou 2: um túnel tem duas pontas.
refusal-tiles-total =
    { $count ->
        [one] Isso dá { $count } peça
       *[other] Isso dá { $count } peças
    }, mas a pilha aceita de { $least } a { $most }. Mude a quantidade de { $tile }.
refusal-tiles-wall = Há peças de { $tile } demais: teria de haver cinco seguidas de Avanço, Recuo e Túnel.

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
refusal-seed-missing = O registro não tem semente nem hash, então não dá para conferir suas rolagens.
refusal-seed-malformed = A semente do registro deve ter 64 dígitos hexadecimais.
refusal-seed-hash = A semente não confere com o hash.
refusal-seed-draw = A semente determina “{ $due }”, mas o registro tem “{ $found }”.
