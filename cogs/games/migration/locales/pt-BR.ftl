# Machine-translated from en.ftl, which has the notes.

command-choice-migration = Migração
command-choice-nightfall = Anoitecer
game-migration = Migração
format-nightfall = Anoitecer

## Pieces

piece-buffalo = Gnu
piece-ram = Carneiro

## House rules

preset-board-short = Curto
preset-board-classic = Clássico
preset-board-long = Longo
type-board = Seu próprio tabuleiro
type-board-help = S largada, . planície, G capim, * sorte, R rio, F chegada. Ou cole os emojis.
rule-board = Outro tabuleiro
rule-gentle-river = Rio manso
rule-gentle-river-effect = Quem empurra você no rio joga uma vez, não duas.
rule-nightfall = Anoitecer
preset-nightfall-off = Sem noite
preset-nightfall-20 = Noite após 20 turnos
preset-nightfall-30 = Noite após 30 turnos
preset-nightfall-40 = Noite após 40 turnos
preset-nightfall-50 = Noite após 50 turnos
preset-nightfall-60 = Noite após 60 turnos
preset-nightfall-80 = Noite após 80 turnos
preset-nightfall-100 = Noite após 100 turnos
type-nightfall = Outro número de turnos
type-nightfall-help = Um número par de 20 a 100. Contam os turnos dos dois gnus.
migration-night-falls =
    { $count ->
        [0] 🌙 Não anoitece: a corrida vai até a Chegada.
       *[other] 🌙 Anoitece após { $count } turnos, e vence quem estiver à frente.
    }

## Playing

migration-pitch = Dois gnus apostam corrida pelos rios e se empurram na água. 2 pessoas, 10–15 minutos.
migration-classic-pitch = As regras originais: vence quem alcançar antes a Chegada.
migration-nightfall-pitch = No máximo 60 turnos: aí vence quem estiver à frente.
migration-how-to =
    1. A cada turno você tira 1, 2 ou 3 e move essa distância o seu gnu *ou o gnu rival*.
    2. Paste em 🌿 e tente a sorte em ⭐: você precisa de 2 pontos para cruzar um rio 🌊.
    3. Se você cair em um rio, o rival joga duas vezes. Vence quem chegar primeiro a 🏁, com o número exato.
migration-rules =
    A cada turno, uma carta é tirada para você: Ás ou Quatro vale 1; Dois ou Cinco, 2; Três ou Seis, 3. Mova o seu gnu **ou o gnu rival**, para a frente **ou para trás**, exatamente essa distância. A casa afeta quem para nela. Começa quem tirar a carta inicial mais alta.
    🚩 Largada e 🟨 planície: nada.
    🌿 Capim: 1 ponto, na primeira vez.
    ⭐ Sorte: na primeira vez, tire uma carta. Ás ou Quatro dá um ponto; Três ou Seis tira um.
    { $gentle_river ->
        [1] 🌊 Rio: o rival joga duas vezes (uma, se ele empurrou você).
       *[0] 🌊 Rio: o rival joga duas vezes.
    } Para cruzar, você precisa de 2 pontos e de todo o capim do seu trecho. Ninguém cruza de volta.
    { $nightfall ->
        [0] 🏁 Chegada: você vence, com o número exato e 2 pontos.
       *[other] 🏁 Chegada: você vence, com o número exato e 2 pontos.
            🌙 Regra nossa: anoitece após { $nightfall } turnos; passar conta como turno, e um turno perdido não. O último tem todo o seu efeito, e então vence quem estiver à frente. No empate: quem tiver mais pontos e, depois, quem não começou.
    }
    Cada 🍀 ao lado de um nome é um ponto. O capim e a sorte desbotam quando ninguém mais pode usá-los.
migration-rulings =
    - O Ás é a carta mais baixa, e um empate inicial é tirado de novo. O desenho do tabuleiro é nosso.
    - Um trecho vai até o próximo rio, ou até a Chegada. Para sair dele, você precisa de 2 pontos e de todo o seu capim. Os pontos não são gastos e nunca ficam abaixo de 0.
    - Não dá para voltar a um rio já cruzado, nem com um empurrão.
    - Você precisa mover, mesmo que isso dê a vitória ao gnu rival. Sem jogada válida, você passa.
    - Rios não se acumulam: enquanto o rival joga duas vezes, outro empurrão no rio não acrescenta nada.
    - As chuvas: com menos de 2 pontos e todas as casas 🌿 e ⭐ do seu trecho usadas, todas se renovam.
    - Se você sair, o gnu rival vence.
migration-credit = Migração (Migration) vem da wiki do curso Game Design Concepts; a autoria é desconhecida.
migration-legend =
    🚩 Largada
    🌿 O capim dá um ponto a cada gnu.
    ⭐ A sorte pode dar ou tirar um ponto, uma vez por gnu.
    { $gentle_river ->
        [1] 🌊 Se você cair em um rio, o rival joga duas vezes (uma, se ele empurrou você).
       *[0] 🌊 Se você cair em um rio, o rival joga duas vezes.
    }
    🏁 Chegada, com o número exato
    🍀 Um ponto. Para cruzar um rio ou chegar, você precisa de 2 e de todo o capim do trecho.
    ⚪ Um ponto que ainda falta.
    👣 A última jogada começou aqui.
    ☑️ Um gnu já usou a casa. O tabuleiro mostra qual.
    🟫🟤 Ninguém mais pode usá-la.
migration-winner = { $player } vence a migração!
migration-won-race =
    { $player } alcançou a Chegada com { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    } de vantagem.
migration-won-pushed = { $other } empurrou { $player } para a Chegada.
migration-won-at-night =
    { $word ->
        [points] Ao anoitecer, estavam na mesma casa, e { $player } tinha mais pontos.
        [second] Ao anoitecer, casa e pontos eram iguais, e { $player } tinha jogado em segundo.
       *[square] Ao anoitecer, { $player } tinha { $count ->
                [one] { $count } casa
               *[other] { $count } casas
            } de vantagem.
    }
migration-countdown =
    🌙 **{ $count ->
        [one] Último turno
       *[other] Faltam { $count } turnos
    }**, { $word ->
        [points] { $player } lidera nos pontos
        [second] { $player } vence no empate
       *[square] { $player } lidera
    }
card-name =
    { $card ->
        [1] um Ás
        [2] um Dois
        [3] um Três
        [4] um Quatro
        [5] um Cinco
       *[6] um Seis
    }
migration-prompt = { $player }, mova { $count }
migration-moves-twice = Depois você joga de novo.
migration-moves-again = { $player } perdeu a vez no rio.
migration-to-go = a { $count } da chegada
migration-lacks-grass = precisa pastar 🌿
migration-stands-on = está em { $square }
migration-has-used = já usou { $squares } do seu trecho
migration-which =
    { $word ->
        [only] a { $square }
        [all] cada { $square }
       *[some] a { $places } { $square }
    }
migration-nth =
    { $count ->
        [1] primeira
        [2] segunda
        [3] terceira
        [4] quarta
       *[other] { $count }ª
    }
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
migration-self-forward = Avançar
migration-self-back = Voltar
migration-other-forward = { $player } avança
migration-other-back = { $player } volta
migration-distance = { $move } { $count }
migration-pass = Passar
migration-effect-wins = você vence!
migration-effect-loses = você perde!
migration-effect-loses-turn = você perde a vez
migration-effect-goes-again = você joga de novo
migration-effect-goes-twice = você joga 2 vezes
migration-effect-gains-point = ganhe um ponto
migration-effect-gives-point = dá ponto ao rival
migration-effect-gambles = uma aposta
migration-effect-crosses = cruze o rio
migration-effect-helps-cross = ajuda a cruzar
migration-why-before-start = sem espaço
migration-why-river-behind = rio já cruzado
migration-why-overshoot = passa do fim
migration-why-needs-points = exige 2 pontos
migration-why-needs-grass = falta pastar
migration-event-cut = tirou { $card } para ver quem começa
migration-event-tied = Deu empate, e tiraram outra carta
migration-event-drew = tirou { $card }
migration-event-walked =
    { $word ->
        [back] voltou { $count }
       *[forward] avançou { $count }
    }
migration-event-pushed =
    { $word ->
        [back] fez { $player } voltar { $count }
       *[forward] fez { $player } avançar { $count }
    }
migration-event-passed = não pôde mover
migration-event-crossed = cruzou o rio
migration-event-grazed = ganhou um ponto
migration-event-wild =
    { $word ->
        [gain] ganhou um ponto na sorte
        [loss] perdeu um ponto na sorte
       *[nothing] tentou a sorte em vão
    }
migration-log-wild =
    { $word ->
        [gain] ganhou um ponto na sorte com { $card }
        [loss] perdeu um ponto na sorte com { $card }
       *[nothing] tentou a sorte em vão com { $card }
    }
migration-event-rains = ganhou pasto novo com as chuvas
migration-event-river =
    { $count ->
        [0] caiu no rio sem perder a vez
        [1] caiu no rio
       *[2] perdeu a vez no rio
    }
migration-event-night =
    { $word ->
        [points] tinha mais pontos ao anoitecer
        [second] levou o empate ao anoitecer
       *[square] estava à frente ao anoitecer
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
migration-describe-used = { $kind } na { $square }, já usada
migration-describe-square = { $kind } na { $square }
migration-describe-stretch = Nesse trecho: { $squares }.
migration-describe-barred = Não é possível: { $options }.
migration-move = { $move }: { $effects }

## Refusals

refusal-card-due = Agora é preciso tirar uma carta: de card 1 a card 6.
refusal-move-due = Quem joga precisa escolher agora: self ou other, forward ou back.
refusal-must-move = Há uma jogada válida, então não é permitido passar.
refusal-before-start = Ninguém pode voltar para antes da Largada.
refusal-river-behind = Não dá para voltar a um rio já cruzado.
refusal-overshoot = Isso passaria da Chegada, que exige o número exato.
refusal-needs-points = Um gnu precisa de 2 pontos para cruzar um rio ou chegar ao fim.
refusal-needs-grass = Um gnu precisa pastar todo o capim do seu trecho antes de sair dele.
refusal-board-not-text = O tabuleiro deve ser um texto com as letras S . G * R F.
refusal-board-long = Esse tabuleiro tem { $count } casas, e o máximo é { $most }. Corte-o a partir da casa { $most } (a Largada é a casa 0).
refusal-board-letter = A casa { $square } é “{ $letter }”, que não está entre S . G * R F (a Largada é a casa 0).
refusal-board-start = A casa 0 deve ser a Largada, S.
refusal-board-finish = A última casa, { $square }, deve ser a Chegada, F.
refusal-board-inner = A casa { $square } é “{ $letter }”, mas S só pode vir no início e F no fim (a Largada é a casa 0).
refusal-board-crowded = A casa { $square } está perto demais da casa { $before }: entre a Largada, os rios e a Chegada deve haver três casas (a Largada é a casa 0).
refusal-board-grass = O primeiro trecho, até a casa { $square }, precisa de pelo menos duas casas de capim, G (a Largada é a casa 0).
refusal-nightfall-turns = Anoitecer precisa de um número par de turnos, de { $least } a { $most }, e “{ $name }” não é.
