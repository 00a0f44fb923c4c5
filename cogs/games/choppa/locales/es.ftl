# Machine-translated from en.ftl, which has the notes.

command-choice-choppa = Get to da Choppa!
command-choice-commando = Comando (Get to da Choppa!)
game-choppa = Get to da Choppa!

## Pieces

piece-fox = Zorro
piece-frog = Rana
piece-panda = Panda
piece-tiger = Tigre
piece-owl = Búho
piece-octopus = Pulpo
piece-unicorn = Unicornio
piece-monkey = Mono
piece-penguin = Pingüino
piece-crab = Cangrejo
piece-bee = Abeja
piece-koala = Koala
piece-pig = Cerdito
piece-whale = Ballena
piece-rabbit = Conejo
piece-dragon = Dragón

## House rules

preset-tiles-classic = Clásico
preset-tiles-wild = Más salvaje
type-tiles = Tus propias losetas
type-tiles-help = Por ejemplo, «3 Avance» o «sin Túnel». Si no indicas Selva, se usa para completar 24.
rule-tiles = Otras losetas
rule-exact-landing = Llegada exacta
rule-exact-landing-effect = Debes caer justo en el Choppa. Si te sobran pasos, te quedas donde estás.
rule-new-cards = Cartas nuevas
rule-new-cards-effect = La carta que juegas vuelve al mazo, y robas otra.
rule-predator = Depredador
rule-predator-effect = Tras 4 rondas el Depredador está en la Salida, y avanza 3 casillas al final de cada ronda. A quien alcanza queda fuera, salvo si va en cabeza.
rule-two-dice = Dos dados
rule-two-dice-effect = Al empezar tu turno se tiran dos dados. Elige uno, o juega tu carta en lugar de ambos.
rule-last-call = Última llamada
rule-last-call-effect = Cuando alguien sube al Choppa, se termina la ronda. Gana quien tenga más pasos de sobra; si hay empate, decide el dado.
rule-strong-cards = Cartas fuertes
rule-strong-cards-effect = Cada carta te hace avanzar 5, y el Descanso 9. La Granada hace retroceder 2 a su objetivo, en vez de quitarle un turno.
format-commando = Comando
choppa-classic-pitch = Las reglas originales: un dado, y gana quien llegue primero al Choppa.
choppa-commando-pitch = Elige uno de dos dados, con cartas fuertes y los mismos turnos para todos.

## Playing

choppa-quick-set-up =
    { $on ->
        [1] Camino automático: sí
       *[0] Camino automático: no
    }
choppa-quick-set-up-about = Con el camino automático, la IA coloca el camino y la carrera empieza enseguida.
choppa-quick-set-up-on = El camino es automático: la IA lo coloca por ti.
standing-caught = presa del Depredador
choppa-to-go = a { $count } de la meta
choppa-arrived = a bordo
choppa-holds = tiene { $card }
choppa-has-dice = sacó { $first } y { $second }
choppa-stuck =
    { $count ->
        [one] pierde un turno
       *[other] pierde { $count } turnos
    }
choppa-pitch = Traza un camino por la selva y corre por él con un dado y una carta secreta. 2–12 personas.
choppa-how-to =
    1. Primero se coloca un camino de losetas, desde la Salida ⛺ hasta el helicóptero, el Choppa 🚁.
    2. { $two_dice ->
        [1] Luego, a correr: elige uno de dos dados. Con 1–5 avanzas y con un 6 te escondes.
       *[0] Luego, a correr: con 1–5 avanzas y con un 6 te escondes. Las losetas ayudan o estorban.
    }
    3. Juega tu única carta secreta 🃏 en vez de tirar. { $last_call ->
        [1] Gana quien llegue a 🚁 con más de sobra.
       *[0] Gana quien llegue primero a 🚁.
    }
choppa-rules =
    Construye con los demás un camino por la selva y corre hasta el helicóptero, el Choppa.
    { "**" }Construir**
    Por turnos, coloca una loseta al final del camino. Solo puede tocar la anterior. El Choppa va al final, y luego cada cual roba una carta secreta. Corre primero quien va después de quien colocó el Choppa.
    { "**" }Correr**
    { $two_dice ->
        [1] En tu turno se tiran dos dados y usas uno.
       *[0] En tu turno, tira el dado.
    } Con 1 a 5 avanzas esos pasos, pero con un 6 te escondes y no te mueves. Cuando dejes la Salida, puedes jugar tu carta en su lugar.
    { "**" }Ganar**
    { $last_call ->
        [1] Quien llega al Choppa 🚁 está a bordo, y se termina la ronda. { $exact_landing ->
            [1] Hace falta el número exacto, así que el dado decide entre quienes estén a bordo.
           *[0] Gana quien tenga más pasos de sobra: si te faltan 2, un 5 te deja 3 de sobra. Si hay empate, decide el dado.
        }
       *[0] { $exact_landing ->
            [1] Gana quien llegue primero al Choppa 🚁 con el número exacto.
           *[0] Gana quien llegue primero al Choppa 🚁.
        }
    }
    { "**" }Losetas**
    ⛺ Salida y 🟩 Selva son seguras.
    🌿 Lianas, 🥾 Barro, 🪵 Puente y ❓ Sin rumbo son trampas: pierdes tu próximo turno.
    🌀 Un Túnel te lleva a su otro extremo, adelante o atrás.
    ⚡ Avance te lleva 1 adelante y ↩️ Retirada, 1 atrás. La loseta a la que llegas también cuenta. No se puede colocar una Retirada justo después de un Avance.
    { "**" }Cartas**
    { $new_cards ->
        [1] Tienes una, y la carta jugada se repone.
       *[0] Hay una por persona, y ninguna más.
    } Quien se mueve por una carta obedece la loseta donde cae.
    🔫 Fuego de cobertura: { $strong_cards ->
        [1] avanzas 5, y luego un rival avanza 2.
       *[0] un rival avanza 2, con suerte hasta una trampa.
    }
    🎭 Señuelo: { $strong_cards ->
        [1] avanzas 5.
       *[0] avanzas 3.
    }
    💤 Descanso: { $strong_cards ->
        [1] no te mueves, y en tu próximo turno avanzas 9.
       *[0] no te mueves, y en tu próximo turno avanzas 5.
    }
    💣 Granada: { $strong_cards ->
        [1] avanzas 5, y luego un rival retrocede 2, como mucho hasta la Salida.
       *[0] un rival pierde un turno.
    }
choppa-rulings =
    - El camino debe caber en una mesa de 9 × 9 y no puede meterse en un callejón sin salida.
    - No puede haber cinco losetas seguidas de Avance, Retirada y Túnel, y ninguna loseta puede impedir colocar el resto de la pila.
    - { $last_call ->
        [1] Quien está a bordo queda a salvo de las cartas y ya no juega, aunque llegara por un Fuego de cobertura. { $exact_landing ->
            [1] Un avance que pase del Choppa se pierde.
           *[0] Sobran los pasos más allá del Choppa.
        } En el desempate gana el dado más alto, también el 6. Si abandonan todos los de a bordo, la carrera sigue. Si ya no puedes ganar, la IA hace tu última jugada, sin tu carta.{ $predator ->
            [1] { " " }El Depredador no se mueve al final de la última ronda.
           *[0] { "" }
        }
       *[0] { $exact_landing ->
            [1] Gana quien alcanza justo el Choppa, incluso por un Fuego de cobertura ajeno.
           *[0] Gana quien alcanza o pasa el Choppa, incluso por un Fuego de cobertura ajeno.
        }
    }
    - El túnel funciona en ambos sentidos. Quedarse en una loseta no vuelve a activarla.
    - { $two_dice ->
        [1] Los turnos perdidos se acumulan y se cumplen antes de los pasos de un Descanso. En ninguno se tiran dados.
       *[0] { $strong_cards ->
            [1] Los turnos perdidos se acumulan y se cumplen antes de los 9 pasos de un Descanso.
           *[0] Los turnos perdidos se acumulan y se cumplen antes de los 5 pasos de un Descanso.
        }
    }
    - Si abandonas, tu ficha y tu carta desaparecen. Gana la última persona que quede.
choppa-credit = Get to da Choppa! es obra de Jason Pace (2009).
choppa-legend = El camino va de la ⛺ Salida al 🚁 Choppa.
choppa-legend-traps = { $tiles }: pierdes un turno.
choppa-legend-tunnel = { $tiles }: sales por el otro extremo.
choppa-legend-advance = { $tiles }: avanzas 1.
choppa-legend-retreat = { $tiles }: retrocedes 1.
choppa-legend-predator = El Depredador atrapa a quien se queda atrás.
choppa-legend-arrows = Una flecha junto al camino indica dónde puede ir la siguiente loseta.
choppa-legend-footprints = Aquí empezó el último movimiento.
choppa-legend-beside = Quien está junto al camino comparte la casilla de al lado.
choppa-legend-cards = Aún con carta: { $players }
choppa-winner = ¡{ $player } llegó al Choppa!
choppa-won-ahead = { $player } llegó al Choppa con { $count } de ventaja sobre { $rival }.
choppa-won-spare = { $rival } también embarcó, pero a { $player } le sobraron más pasos: { $count } contra { $fewer }.
choppa-won-roll-off = { $player } embarcó con tantos pasos de sobra como { $rival } y ganó el desempate.
tile-start = Salida
tile-jungle = Selva
tile-vines = Lianas
tile-mud = Barro
tile-bridge = Puente
tile-lost = Sin rumbo
tile-tunnel = Túnel
tile-advance = Avance
tile-retreat = Retirada
tile-choppa = Choppa
tile-jungle-effect = No pasa nada
tile-vines-effect = Te enredas en lianas: pierdes un turno
tile-mud-effect = Te atascas en el barro: pierdes un turno
tile-bridge-effect = El puente se rompe: pierdes un turno
tile-lost-effect = Te desorientas: pierdes un turno
tile-tunnel-effect = Ve al otro extremo del túnel
tile-advance-effect = Avanza 1 y obedece también esa loseta
tile-retreat-effect = Retrocede 1 y obedece también esa loseta
tile-choppa-effect = La meta
way-north = Arriba
way-east = Derecha
way-south = Abajo
way-west = Izquierda
choppa-prompt-lay = { $player }, coloca la loseta { $number } de { $of }
choppa-prompt-roll = { $player }, tira el dado
choppa-prompt-keep =
    { $doubles ->
        [1] { $player }, sacaste doble { $low }
       *[0] { $player }, usa el { $low } o el { $high }
    }
choppa-how-to-lay = Pulsa una dirección para colocar esta loseta, o elige otra.
choppa-predator-at = El Depredador está en la casilla { $square }.
choppa-last-round =
    ¡Última ronda! { $people ->
        [one] { $player } está a bordo
       *[other] { $player } están a bordo
    } con { $count } de sobra. Para superarlo, embarca con { $needed } de sobra.
choppa-last-round-exact =
    ¡Última ronda! { $people ->
        [one] { $player } está a bordo
       *[other] { $player } están a bordo
    }. Cae justo en el Choppa para forzar un desempate.
choppa-aboard = a bordo, { $count } de sobra
choppa-predator-coming =
    { $count ->
        [one] El Depredador aparece en la Salida tras esta ronda.
       *[other] El Depredador aparece en la Salida en { $count } rondas.
    }
choppa-predator-next =
    { $count ->
        [one] El Depredador avanza { $squares } tras este turno.
       *[other] El Depredador avanza { $squares } en { $count } turnos.
    }
choppa-barred = { $what }: { $why }.
choppa-why-retreat-after-advance = no justo después de un Avance
choppa-why-wall = sería la quinta loseta de movimiento seguida
choppa-why-strands-pile = no se podría colocar el resto de la pila
choppa-why-occupied = Ocupado
choppa-why-touches = Muy cerca
choppa-why-off-table = Fin de mesa
choppa-why-dead-end = Sin salida
choppa-pick-tile = Elige una loseta
choppa-tiles-left =
    { $count ->
        [one] { $tile } (queda { $count })
       *[other] { $tile } (quedan { $count })
    }
choppa-lay-for-me = Coloca por mí
choppa-finish-path = Completar camino
choppa-delegated = Las losetas que te quedan se colocarán solas. Los demás siguen colocando las suyas, porque solo quien organiza puede completar todo el camino.
choppa-premove =
    { $is_roll ->
        [1] Has tirado por adelantado para la ronda { $round }. El dado cae cuando llega tu turno.
       *[0] Has elegido tu carta para la ronda { $round }. Si prefieres tirar, pulsa antes Deshacer.
    }
choppa-auto-roll =
    { $on ->
        [1] Tirar por mí: sí
       *[0] Tirar por mí: no
    }
choppa-auto-roll-about = «Tirar por mí» juega cada turno en el que no tengas carta que jugar.
choppa-premove-tip = Cualquiera puede tirar ya.
choppa-roll = Tirar
choppa-keep = Usar { $die }
choppa-same-die = Igual que el otro
choppa-move-lands = { $move }: { $where }
choppa-lay = Colocar { $tile }: { $way }
choppa-play = Jugar { $card }
choppa-play-who = { $play }, que { $would }
choppa-play-and-move = { $play } (avance propio: { $where })
choppa-play-on = { $card } sobre { $player }
choppa-holds-card = tiene una carta
choppa-misses =
    { $count ->
        [one] pierde { $count } turno
       *[other] pierde { $count } turnos
    }
choppa-resting = descansando
my-card = Mi carta
card-cover = Fuego de cobertura
card-decoy = Señuelo
card-rest = Descanso
card-frag = Granada
card-cover-effect =
    { $strong_cards ->
        [1] Avanzas { $count }, y un rival que elijas avanza 2. ¡Apunta a una trampa!
       *[0] Un rival que elijas avanza 2. ¡Apunta a una trampa!
    }
card-decoy-effect = Avanzas { $count }.
card-rest-effect = Ahora no te mueves. En tu próximo turno avanzas { $count } sin tirar.
card-frag-effect =
    { $strong_cards ->
        [1] Avanzas { $count }, y un rival que elijas retrocede 2.
       *[0] Un rival que elijas pierde un turno.
    }
card-lands =
    Desde aquí, { $kind ->
        [on] avanzarías { $count } más.
        [back] luego retrocederías { $count }.
        [trap] caerías en una trampa y perderías un turno.
        [overshoot] te pasarías del Choppa y no te moverías.
        [aboard] embarcarías con { $count } de sobra.
        [tied] embarcarías y empatarías en cabeza.
        [beaten] embarcarías, pero sin pasos de sobra suficientes.
        [choppa] llegarías al Choppa.
       *[plain] caerías en lugar seguro.
    }
card-rest-warning =
    { $risk ->
        [late] Ya es tarde para descansar: es la última ronda.
       *[risky] Quizá sea tarde: un rival podría terminar la partida antes de tu próximo turno.
    }
card-target-at = Está a { $count } de la meta
card-target-would = { $at } y { $would }
card-target-lands =
    { $kind ->
        [on] luego avanzaría { $count }
        [back] luego retrocedería { $count }
        [trap] perdería un turno
        [overshoot] se pasaría y no se movería
        [choppa] ganaría la partida
       *[aboard] embarcaría
    }
card-when =
    { $two_dice ->
        [1] Juégala en tu turno, en vez de usar un dado.
       *[0] Juégala en tu turno, en vez de tirar.
    }
card-when-on-start =
    No puedes jugarla desde la Salida. Más adelante, juégala en vez de { $two_dice ->
        [1] usar un dado.
       *[0] tirar.
    }
card-look-again = Volver a mirar
card-choose-target = Jugarla sobre…
card-no-target = Los demás ya están a bordo, así que no se puede jugar.
card-dm = Esta es tu carta secreta en Get to da Choppa!
card-dm-how = Podrás jugarla cuando dejes la Salida: pulsa Mi carta en el tablero. `/notifications` desactiva estos mensajes.
roll-for-order = Todos tiraron para el orden: { $rolls }
roll-then = luego
tiles-laid =
    { $count ->
        [one] Se colocó { $count } loseta
       *[other] Se colocaron { $count } losetas
    }
path-finished = Se completó el camino
choppa-event-laid = colocó { $tile }
choppa-event-dealt = robó { $card }
choppa-event-race = corre primero. Todos robaron una carta secreta
choppa-event-rolled = sacó un { $count }
choppa-event-kept =
    { $both ->
        [1] usó el { $count } en vez del { $word }
       *[0] usó un { $count }
    }
choppa-event-kept-hopeless = ya no podía ganar, así que usó un { $count }
choppa-event-hid = se escondió sin avanzar
choppa-event-carried =
    { $word ->
        [advance] avanzó 1 más
        [retreat] retrocedió 1
        [tunnel-back] retrocedió por el túnel
       *[tunnel] tomó el túnel
    }
choppa-event-trapped =
    { $word ->
        [vines] se enredó en las lianas
        [mud] se atascó en el barro
        [bridge] se cayó por un puente roto
       *[lost] perdió el rumbo
    }
choppa-event-overshot = no se movió, porque se pasaba
choppa-event-boarded = embarcó con { $count } de sobra
choppa-event-dashed = corrió { $count }
choppa-event-blasted = retrocedió de golpe
choppa-event-level = El empate se decidió con el dado
choppa-event-rolled-to-win = sacó un { $count }
choppa-event-played = jugó { $card }
choppa-event-played-on = jugó { $card } sobre { $player }
choppa-event-skipped = perdió un turno
choppa-event-sprinted = corrió { $count } tras descansar
choppa-event-prowled =
    { $count ->
        [0] El Depredador apareció en la Salida
       *[more] El Depredador se acercó
    }
choppa-event-caught = cayó en sus garras
choppa-event-first = ganó la tirada para construir primero
choppa-describe-path = El camino va de la casilla 0 a la casilla { $square }. Todo es selva, salvo: { $squares }.
choppa-describe-soldier = { $player } está en la casilla { $square }, { $kind }
choppa-describe-card = Tu carta es { $card }. { $effect }
choppa-describe-dice = { $player } sacó { $low } y { $high }.
choppa-describe-build = Te toca colocar una loseta. En el menú del tablero, elige entre: { $tiles }. Luego pulsa uno de estos botones: { $ways }. O pulsa Coloca por mí.
choppa-lands =
    { $kind ->
        [on] y { $count } más
        [back] y { $count } atrás
        [trap] pierdes un turno
        [hide] te escondes
        [overshoot] te pasas, no mueves
        [late] ya es tarde
        [risky] quizá sea tarde
        [aboard] a bordo, { $count } de sobra
        [tied] a bordo, empate
        [beaten] a bordo, no basta
       *[choppa] ¡el Choppa!
    }

## Refusals

refusal-choppa-already-delegated = Tus losetas ya se colocan solas.
refusal-no-card-yet = Las cartas se reparten cuando el camino está terminado.
refusal-card-spent = Ya jugaste tu carta.
refusal-card-aboard = Estás a bordo y ya no necesitas tu carta.
refusal-die-due = Ahora hay que tirar un dado: de die 1 a die 6.
refusal-tile-due = Ahora hay que colocar una loseta: north, east, south o west.
refusal-deal-due = Ahora hay que repartir una carta: cover, decoy, rest o frag.
refusal-roll-due = Quien mueve debe tirar o jugar una carta ahora.
refusal-keep-due = Quien mueve debe elegir ahora uno de los dos dados que salieron, o jugar una carta.
refusal-none-in-deck = No queda ninguna carta así en el mazo.
refusal-not-in-pile = No queda ninguna loseta así en la pila.
refusal-choppa-last = El Choppa se coloca al final.
refusal-retreat-after-advance = No se puede colocar una Retirada justo después de un Avance.
refusal-wall = No puede haber cinco losetas seguidas de Avance, Retirada y Túnel.
refusal-strands-pile = Tras esa loseta no se podría colocar el resto de la pila.
refusal-occupied = Ahí ya hay una loseta.
refusal-touches = Una loseta nueva solo puede tocar la anterior.
refusal-off-table = El camino debe caber en una mesa de 9 × 9.
refusal-dead-end = Por ahí no hay salida: no se podría terminar el camino.
refusal-card-on-start = No se pueden jugar cartas desde la Salida. Tira primero.
refusal-card-target = Fuego de cobertura y Granada se juegan sobre otra persona que siga en la partida; las demás cartas, sobre nadie.
refusal-card-target-out = Esa persona ya no está en la partida. Elige a otra.
refusal-card-target-aboard = Esa persona está a bordo, fuera de alcance.
refusal-tiles-not-counts = Las losetas deben indicarse por su nombre, cada una con su cantidad.
refusal-tile-line = No entiendo «{ $name }». Escribe una loseta y su cantidad, como en «Avance: 3».
refusal-tile-twice = «{ $name }» aparece dos veces.
refusal-tile-unknown = No hay ninguna loseta «{ $name }» cuya cantidad se pueda cambiar.
refusal-tile-count = La cantidad de { $tile } debe ser un número entero de 0 a { $most }.
refusal-tunnel-count = La cantidad de Túnel debe ser 0 o 2: un túnel tiene dos extremos.
refusal-tiles-total =
    { $count ->
        [one] Eso suma { $count } loseta
       *[other] Eso suma { $count } losetas
    }, pero la pila admite de { $least } a { $most }. Cambia la cantidad de { $tile }.
refusal-tiles-wall = Hay demasiadas losetas de { $tile }: tendría que haber cinco seguidas de Avance, Retirada y Túnel.
