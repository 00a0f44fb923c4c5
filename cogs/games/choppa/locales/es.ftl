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
type-tiles-help = Una loseta y su cantidad por línea. Si no indicas Selva, se usa para completar 24.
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
    El orden se decide con el dado. Por turnos, elige una loseta y colócala junto a la última; no puede tocar ninguna otra. El Choppa va al final. Luego cada cual roba una carta secreta y empieza la carrera. Corre primero quien va después de quien colocó el Choppa.
    { $two_dice ->
        [1] En tu turno se tiran dos dados. **Elige uno**: con 1–5 avanzas y con un 6 te escondes y no te mueves. O **juega tu carta** en lugar de ambos, salvo que estés en la Salida.
       *[0] En tu turno, **tira el dado**: con 1–5 avanzas y con un 6 te escondes y no te mueves. O **juega tu carta** en su lugar, salvo que estés en la Salida.
    }
    { "**" }Losetas**
    ⛺ Salida y 🟩 Selva: nada.
    🌀 Túnel: ve a su otro extremo.
    🌿 Lianas, 🥾 Barro, 🪵 Puente, ❓ Sin rumbo: pierdes tu próximo turno.
    ⚡ Avance, ↩️ Retirada: avanza o retrocede 1 y obedece también esa loseta. No se puede colocar una Retirada justo después de un Avance.
    { $last_call ->
        [1] 🚁 Choppa: estás a bordo, y se termina la ronda. { $exact_landing ->
            [1] Hace falta el número exacto, así que el dado decide entre quienes estén a bordo.
           *[0] Gana quien tenga más pasos de sobra; si hay empate, decide el dado.
        }
       *[0] { $exact_landing ->
            [1] 🚁 Choppa: ganas, con el número exacto.
           *[0] 🚁 Choppa: ganas.
        }
    }
    Varios en una loseta se ven como un número o como 👥, con quien mueve delante.
    { $new_cards ->
        [1] **Cartas** 🃏: la carta jugada se repone.
       *[0] **Cartas** 🃏: una por persona, y ninguna más.
    }
    🔫 Fuego de cobertura: { $strong_cards ->
        [1] avanzas 5, y luego otra persona avanza 2.
       *[0] otra persona avanza 2.
    }
    🎭 Señuelo: { $strong_cards ->
        [1] avanzas 5.
       *[0] avanzas 3.
    }
    💤 Descanso: { $strong_cards ->
        [1] nada por ahora; en tu próximo turno avanzas 9.
       *[0] nada por ahora; en tu próximo turno avanzas 5.
    }
    💣 Granada: { $strong_cards ->
        [1] avanzas 5, y luego otra persona retrocede 2, como mucho hasta la Salida.
       *[0] otra persona pierde un turno.
    }
choppa-rulings =
    - El camino debe caber en una mesa de 9 × 9 y no puede meterse en un callejón sin salida.
    - No puede haber cinco losetas seguidas de Avance, Retirada y Túnel, y ninguna loseta puede impedir colocar el resto de la pila.
    - Quien roba la primera carta mueve primero.
    - { $last_call ->
        [1] Quien está a bordo queda a salvo de las cartas y ya no juega, aunque llegara por un Fuego de cobertura. { $exact_landing ->
            [1] Un avance que pase del Choppa se pierde.
           *[0] Sobran los pasos más allá del Choppa.
        } En el desempate gana el dado más alto, también el 6. Si abandonan todos los de a bordo, la carrera sigue.{ $predator ->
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
choppa-winner = ¡{ $player } llega al Choppa!
choppa-won-spare = ¡{ $player } gana con más de sobra: { $count }!
choppa-won-roll-off = ¡{ $player } gana el desempate, con { $count } de sobra!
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
# Compass points, because four words for up, right, down and left do not fit a phone's row.
way-north = Norte
way-east = Este
way-south = Sur
way-west = Oeste
choppa-prompt-lay = coloca la loseta { $number } de { $of }
choppa-prompt-roll = tiene el turno
choppa-prompt-keep = sacó { $first } y { $second }
choppa-how-to-lay = Elige una loseta y pulsa una dirección.
choppa-ahead = Por delante:
choppa-predator-at = El Depredador está en la casilla { $square }.
choppa-last-round = ¡Última ronda! { $player }: { $count } de sobra.
choppa-aboard = a bordo, { $count } de sobra
choppa-predator-coming =
    { $count ->
        [one] El Depredador llega tras esta ronda, a { $pace } casillas por ronda.
       *[other] El Depredador llega en { $count } rondas, a { $pace } casillas por ronda.
    }
choppa-predator-next =
    { $count ->
        [one] Depredador: casilla { $square } tras este turno.
       *[other] Depredador: casilla { $square } en { $count } turnos.
    }
choppa-barred = { $what }: { $why }.
choppa-why-retreat-after-advance = no justo después de un Avance
choppa-why-wall = sería la quinta loseta de movimiento seguida
choppa-why-strands-pile = no se podría colocar el resto de la pila
choppa-why-touches = tocaría otra loseta
choppa-why-off-table = fuera de la mesa de 9 × 9
choppa-why-dead-end = callejón sin salida
choppa-pick-tile = Elige una loseta
choppa-tiles-left =
    { $count ->
        [one] { $tile } (queda { $count })
       *[other] { $tile } (quedan { $count })
    }
choppa-lay-for-me = Coloca por mí
choppa-finish-path = Completar camino
choppa-delegated = Las losetas que te quedan se colocarán solas.
choppa-premove =
    { $is_roll ->
        [1] Has tirado por adelantado para la ronda { $round }.
       *[0] Has elegido tu carta para la ronda { $round }. Tirar no la sustituye, salvo que antes lo deshagas.
    }
choppa-auto-roll =
    { $on ->
        [1] Tirar por mí: sí
       *[0] Tirar por mí: no
    }
choppa-auto-roll-about = Tiro por ti siempre que no tengas una carta que puedas jugar.
choppa-premove-tip = Cualquiera puede tirar ya.
choppa-roll = Tirar
choppa-keep = Usar { $die }: { $where }
choppa-keep-plain = Usar { $die }: a la { $square }
choppa-keep-warned = { $where }: usar { $die }
choppa-lay = Colocar { $tile }: { $way }
choppa-play = { $card }: { $where }
choppa-play-later = { $card } y { $where }
choppa-play-and-move = { $play }; avance propio: { $where }
choppa-play-on = { $card } sobre { $player }
choppa-own-move = Tu propio avance con la carta: { $where }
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
        [1] Avanzas { $count }. Otra persona avanza 2 y obedece la loseta donde cae.
       *[0] Otra persona avanza 2 y obedece la loseta donde cae.
    }
card-decoy-effect = Avanzas { $count }.
card-rest-effect = Nada por ahora. En tu próximo turno avanzas { $count } sin tirar.
card-frag-effect =
    { $strong_cards ->
        [1] Avanzas { $count }. Otra persona retrocede 2 y obedece la loseta donde cae.
       *[0] Otra persona pierde un turno.
    }
card-when =
    { $two_dice ->
        [1] Estás en la casilla { $square }. Juégala en tu turno, en vez de elegir un dado.
       *[0] Estás en la casilla { $square }. Juégala en tu turno, en vez de tirar.
    }
card-when-on-start =
    { $two_dice ->
        [1] Cuando dejes la Salida, juégala en tu turno, en vez de elegir un dado.
       *[0] Cuando dejes la Salida, juégala en tu turno, en vez de tirar.
    }
card-look-again = Volver a mirar
card-choose-target = Jugarla sobre…
card-no-target = Los demás ya están a bordo, así que no se puede jugar.
card-dm = Tu carta secreta en Get to da Choppa!
card-dm-how = Juégala con Mi carta, en el tablero. `/notifications` desactiva estos mensajes.
roll-for-order = Tirada para el orden: { $rolls }
tiles-laid =
    { $count ->
        [one] Se coloca { $count } loseta; está en el Historial
       *[other] Se colocan { $count } losetas; todas están en el Historial
    }
choppa-event-laid = coloca { $tile }
choppa-event-dealt = roba { $card }
choppa-event-race = sale primero. Cartas repartidas: ¡empieza la carrera!
choppa-event-rolled = saca un { $count }
choppa-event-kept =
    { $doubles ->
        [1] saca doble { $count }
       *[0] usa { $count } en vez de { $word }
    }
choppa-event-hid = cree que alguien acecha y se esconde
choppa-event-carried =
    { $word ->
        [advance] avanza
        [retreat] retrocede
       *[tunnel] va por el túnel a la casilla { $count }
    }
choppa-event-trapped =
    { $word ->
        [vines] se enreda en las lianas
        [mud] se atasca en el barro
        [bridge] se cae por un puente roto
       *[lost] pierde el rumbo
    }
choppa-event-overshot = se pasaría, así que no se mueve
choppa-event-boarded = embarca con { $count } de sobra
choppa-event-dashed = corre { $count }
choppa-event-blasted = retrocede de golpe
choppa-event-level = Decide un desempate
choppa-event-rolled-to-win = saca un { $count }
choppa-event-played = juega { $card }
choppa-event-played-on = juega { $card } sobre { $player }
choppa-event-skipped = pierde un turno
choppa-event-sprinted = recupera fuerzas y corre { $count }
choppa-event-prowled = El Depredador avanza a la casilla { $count }
choppa-event-caught = cae en sus garras
choppa-event-first = construye primero
choppa-describe-path = El camino va de la casilla 0 a la casilla { $square }. Todo es selva, salvo: { $squares }.
choppa-describe-soldier = { $player } está en la casilla { $square }, { $kind }
choppa-describe-card = Tu carta es { $card }. { $effect }
choppa-describe-race =
    { $two_dice ->
        [1] Cada dado es un botón del tablero, y la carta se juega desde el botón Mi carta.
       *[0] Tirar es un botón del tablero, y la carta se juega desde el botón Mi carta.
    }
choppa-describe-build = Te toca colocar una loseta. En el menú del tablero, elige entre: { $tiles }. Luego pulsa uno de estos botones: { $ways }. O pulsa Coloca por mí.
choppa-lands =
    { $kind ->
        [choppa] ¡el Choppa!
        [tunnel] túnel a la { $square }
        [trap] { $tile } en la { $square }
       *[plain] a la casilla { $square }
    }
choppa-lands-nowhere = se pasa, no mueve
choppa-lands-hidden = escondite
choppa-lands-back = vuelves a la { $square }
choppa-lands-too-late = ya es tarde, no mueve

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
