# Spanish, for Spain and Latin America. Machine-translated from ../en/messages.ftl, which has the notes.

## Everywhere

computer-name = Robo { $piece }
unnamed-player = Participante { $seat }
nameless = Alguien
to-the-board = Ir al tablero
never-mind = Mejor no
nothing-changed = No se cambió nada.
apology = Lo sentimos, algo falló por nuestra parte. La partida sigue como estaba, así que inténtalo de nuevo.
decimal-sign = { "," }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

piece-buffalo = Ñu
piece-ram = Carnero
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

## The lobby

choose-game = ¿A qué jugamos?
play-game = Jugar a { $game }
lobby-seats = Participantes: { $count } de { $of }
lobby-host = organiza
lobby-computer = IA, { $level }
lobby-must-accept = aún debe aceptar el cambio
lobby-challenged = { $player } tiene un desafío, y lo acepta al tomar asiento
lobby-closes = Si no pasa nada, esta sala se cierra
join = Unirse
join-or-accept = Unirse o aceptar
leave = Salir
accept = Aceptar
decline = Rechazar
start = Empezar
cancel = Cancelar
add-computer-normal = Añadir IA
add-computer-easy = + Fácil
add-computer-hard = + Difícil
level-easy = fácil
level-normal = normal
level-hard = difícil
choose-piece = Elegir otra ficha
remove = Quitar a alguien
remove-challenge = Retirar el desafío
pace-live = En vivo: { $time } por turno
pace-slow = Lento: { $time } por turno
switch-quick-build =
    { $on ->
        [1] Camino automático: sí
       *[0] Camino automático: no
    }
switch-coaching =
    { $on ->
        [1] Consejos: sí
       *[0] Consejos: no
    }
rated = Esta partida puntúa.
unrated-computers = No puntúa: juega una IA.
unrated-coaching = No puntúa: los consejos están activados.
unrated-house-rules = No puntúa: tiene reglas caseras.
lobby-opened = Tu sala está lista.
rematch-joined = Tienes asiento en la revancha.
lobby-left = Saliste de la sala.
channel-taken = Este canal ya tiene una partida.
new-thread = Jugar en un hilo nuevo
thread-name = { $game } con { $player }
thread-opened = { $player } abrió una partida de { $game } en { $channel }.

## House rules

house-rules = Reglas caseras
house-rules-line = Reglas caseras: { $rules }
switch-rule =
    { $on ->
        [1] { $rule }: sí
       *[0] { $rule }: no
    }
preset-short = Corto
preset-classic = Clásico
preset-long = Largo
preset-wild = Más salvaje
type-board = Tu propio tablero
type-board-help = S salida, . llanura, G hierba, * azar, R río, F meta. O pega los emojis.
type-tiles = Cantidad de losetas
type-tiles-help = Una loseta y su cantidad por línea. Si no indicas Selva, se usa para completar 24.
rule-board = Otro tablero
rule-tiles = Otras losetas
rule-gentle-river = Río manso
rule-gentle-river-effect = Empujar a tu rival a un río te da un turno más, no dos.
rule-exact-landing = Llegada exacta
rule-exact-landing-effect = Debes caer justo en el Choppa. Si te sobran pasos, te quedas donde estás.
rule-new-cards = Cartas nuevas
rule-new-cards-effect = La carta que juegas vuelve al mazo, y robas otra.
rule-predator = Depredador
rule-predator-effect = Tras dar algo de ventaja, el Depredador avanza por el camino al final de cada ronda. Elimina a quien alcance, salvo que vaya en cabeza.

## The board

time-runs-out = El tiempo se acaba
computer-thinking = La IA está pensando…
log = Historial
describe = Describir
rules = Reglas
hint = Consejo
rematch = Revancha
review = Análisis
replay = Repetición
seed-hash = Hash de los dados:
seed = Semilla de los dados:
odds-exact = Probabilidad de ganar, con juego perfecto
odds-estimated = Probabilidad de ganar, estimada
standing-left = abandonó la partida
standing-caught = presa del Depredador
standing-square = casilla { $square }
rating-change = Puntuación { $rating } ({ $change })
board-moved = Este tablero cambió de lugar.
more-in-log =
    { $count ->
        [one] { $count } turno anterior está en el Historial
       *[other] { $count } turnos anteriores están en el Historial
    }
vote-open = **¿Terminar la partida sin que gane nadie?** A favor: { $count } de { $of }.
vote-end = Terminar la partida
vote-play-on = Seguir jugando
vote-cast = Pediste terminar la partida. Terminará cuando todo el mundo acepte, en el tablero o con `/terminar`.
game-ended = Se dio por terminada la partida.
end-confirm = Juegas en esta partida, que puntúa, así que terminarla con tus permisos de moderación cuenta como derrota tuya. Si todo el mundo acuerda terminarla, nadie pierde.
end-now = Terminar y asumir la derrota
end-ask = Preguntar al resto
leave-confirm = ¿Abandonar la partida? Cuenta como derrota y no podrás volver.
leave-yes = Abandonar la partida
leave-done = Abandonaste la partida.
ping-turn = { $player }, te toca en { $game }: { $url }
ping-challenge = { $player }, te desafían a { $game }: { $url }
permissions-lost = Tu clic contó, pero aquí me faltan estos permisos: { $permissions }. Hasta que la moderación me los devuelva, no funcionarán el reloj de turno ni los avisos.

stopped-deserted = Ya no queda nadie, así que la partida se detuvo. Nadie gana.
stopped-agreed = La partida terminó de común acuerdo. Nadie gana.
stopped-moderator = La moderación terminó la partida. Nadie gana.
stopped-closed = El canal de la partida ya no existe. Nadie gana.
stopped-unreachable = No se pudo mostrar el tablero durante una semana, así que la partida se detuvo.
stopped-cancelled = Se canceló la sala. `/nuevapartida` abre otra.
stopped-empty = Todo el mundo salió de la sala. `/nuevapartida` abre otra.
stopped-expired = La sala se cerró por inactividad. `/nuevapartida` abre otra.
stopped-other = La partida se detuvo. Nadie gana.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = abandona la partida
event-won = ¡gana!
event-first = empieza
event-timed-out = se queda sin tiempo ({ $count } de 3)

## Private aids

log-title = Historial, página { $page } de { $of }
earlier = Anterior
later = Siguiente
describe-you = Eres { $player }.
describe-turn = Le toca a { $player }.
describe-options = Te toca. Tus opciones: { $options }.
describe-square = { $square }, { $kind }
hint-exact = Tu probabilidad de ganar tras cada jugada, si después ambos lados juegan a la perfección.
hint-estimated = Tu probabilidad de ganar tras cada jugada. Son estimaciones.
rules-choose = ¿Las reglas de qué juego?
rules-of = Reglas: { $game }
rulings-title = **Nuestras aclaraciones**, para lo que no dicen las reglas originales
games-title = Tus partidas
games-none = No estás en ninguna partida. `/nuevapartida` empieza una.
games-your-turn = te toca
games-waiting = esperando a { $player }
games-lobby = en la sala
games-challenged = **tienes un desafío**
games-held = en pausa: no puedo mostrar el tablero. La moderación debería revisar mis permisos allí o desbloquear el hilo
games-more = Y { $count } más.
help =
    ### Stampede
    Dos juegos de carreras que se juegan con botones. Si no tienes con quién, añade una IA o usa `/nuevapartida` en un MD conmigo.
    ### Jugar
    `/nuevapartida` abre una sala aquí
    `/tablero` trae el tablero al final del chat
    `/partidas` muestra tus partidas en curso
    `/abandonar` te retira de la partida
    `/terminar` termina una partida: por moderación o de común acuerdo
    `/reglas` explica un juego
    ### Repasar
    `/clasificación` y `/estadísticas` muestran las puntuaciones
    `/repetición` recorre una partida terminada
    ### Ajustar
    `/notificaciones` activa o desactiva tus MD y avisos
    `/privacidad` exporta o borra tus datos
    `/ajustes` es para quienes gestionan el servidor
    -# Si se te acaba el tiempo, una IA juega ese turno. A la tercera vez seguida, quedas fuera. Con un lector de pantalla, pulsa Describir en el tablero.

## Migration

game-migration = Migración
migration-pitch = Dos ñus compiten cruzando ríos y se empujan al agua. 2 personas, 10–15 minutos.
migration-how-to =
    1. En cada turno sacas 1, 2 o 3, y mueves esa distancia a tu ñu *o a tu rival*.
    2. Pasta en 🌿 y prueba suerte en ⭐: necesitas 2 puntos para cruzar un río 🌊.
    3. Caer en un río cuesta un turno. Gana quien llegue primero a 🏁, con el número exacto.
migration-rules =
    En cada turno se saca una carta por ti: el As o el Cuatro valen 1; el Dos o el Cinco, 2; el Tres o el Seis, 3. Mueve a tu ñu **o a tu rival**, hacia delante **o hacia atrás**, justo esa distancia. La casilla afecta a quien cae en ella. Empieza quien saque la carta inicial más alta.
    🚩 Salida y 🟨 llanura: nada.
    🌿 Hierba: 1 punto, la primera vez.
    ⭐ Azar: la primera vez, saca una carta. Con As o Cuatro ganas un punto; con Tres o Seis pierdes uno.
    🌊 Río: tu rival juega los dos turnos siguientes. Para cruzar necesitas 2 puntos y las dos casillas de hierba. Nadie lo cruza de vuelta.
    🏁 Meta: ganas, con el número exacto y 2 puntos.
    👥 indica que ambos ñus comparten casilla. Bajo cada nombre, ✅ marca las casillas de su tramo que ya usó.
migration-rulings =
    - El As es la carta más baja, y un empate inicial se repite. El diseño del tablero es nuestro.
    - Cada fila del tablero es un tramo. Para dejarlo necesitas 2 puntos y toda su hierba. Los puntos no se gastan y nunca bajan de 0.
    - No se puede volver a un río ya cruzado, ni aunque te empujen.
    - Debes mover, aunque eso haga ganar a tu rival. Si no tienes jugada válida, pasas.
    - Los turnos perdidos no se acumulan: mientras tu rival juega sus dos turnos, otro empujón al río no añade nada.
    - Las lluvias: si tienes menos de 2 puntos y ya usaste cada 🌿 y ⭐ de tu tramo, todas se renuevan.
    - Si abandonas, gana tu rival.
migration-credit = Migración (Migration) procede de la wiki del curso Game Design Concepts; su autoría se desconoce.
migration-legend = 🌿 +1 · ⭐ azar · 🌊 pierdes un turno · ✅ usada
migration-winner = ¡{ $player } gana la migración!
card-name =
    { $card ->
        [1] un As
        [2] un Dos
        [3] un Tres
        [4] un Cuatro
        [5] un Cinco
       *[6] un Seis
    }
migration-prompt = tiene { $card }: mueve { $count }
migration-moves-twice = Gracias al río, tras este turno viene otro.
migration-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
migration-standing-on = en { $square }
migration-needs-points =
    { $count ->
        [one] Le falta { $count } punto
       *[other] Le faltan { $count } puntos
    } { $goal ->
        [finish] para llegar a la meta
       *[river] para cruzar el río
    }
migration-needs-grass =
    { $count ->
        [one] Debe pastar en { $count } casilla de hierba más
       *[other] Debe pastar en { $count } casillas de hierba más
    } { $goal ->
        [finish] para llegar a la meta
       *[river] para cruzar el río
    }
migration-ready =
    { $goal ->
        [finish] Ya puede llegar a la meta, con el número exacto
       *[river] Ya puede cruzar el río
    }
migration-self-forward = Avanzar { $count }
migration-self-back = Retroceder { $count }
migration-other-forward = Adelantar { $count } a { $player }
migration-other-back = Retrasar { $count } a { $player }
migration-pass = Pasar
migration-onto-grass =
    { $whose ->
        [self] { $move }: pastar
       *[other] { $move }: hierba
    }
migration-onto-wild = { $move }: azar
migration-onto-river =
    { $whose ->
        [self] { $move }: al río
       *[other] Empujar a { $player } al río
    }
migration-onto-finish =
    { $whose ->
        [self] { $move }: ¡ganas!
       *[other] { $player } a la meta: ¡pierdes!
    }
migration-across =
    { $whose ->
        [self] { $move }: cruzar el río
       *[other] Pasar a { $player } a la otra orilla
    }
migration-why-before-start = { $player } no puede retroceder más allá de la Salida.
migration-why-river-behind = { $player } no puede volver al río.
migration-why-overshoot = { $player } se pasaría de la Meta.
migration-why-needs-points = { $player } necesita 2 puntos para llegar tan lejos.
migration-why-needs-grass = { $player } debe pastar antes en toda la hierba.
migration-event-cut = saca { $card } para ver quién empieza
migration-event-tied = Empate: se vuelve a sacar carta
migration-event-drew = saca { $card }
migration-event-walked =
    { $word ->
        [back] retrocede { $count }
       *[forward] avanza { $count }
    }
migration-event-pushed =
    { $word ->
        [back] hace retroceder { $count } a { $player }
       *[forward] hace avanzar { $count } a { $player }
    }
migration-event-passed = no tiene jugada válida y pasa
migration-event-crossed = cruza el río
migration-event-grazed = pasta (+1 punto)
migration-event-wild =
    { $word ->
        [gain] prueba suerte, saca { $card } y gana un punto
        [loss] prueba suerte, saca { $card } y pierde un punto
       *[nothing] prueba suerte y saca { $card }: sin cambios
    }
migration-event-rains = ve llegar las lluvias: todo el tramo se renueva
migration-event-river =
    { $count ->
        [0] vuelve a caer al río, sin perder nada más
        [1] cae al río y cede el siguiente turno
       *[2] cae al río y cede dos turnos
    }
square-start = Salida
square-plain = llanura
square-grass = hierba
square-wild = azar
square-river = río
square-finish = la Meta
migration-describe-track = El recorrido va de la casilla 0 a la Meta, en la casilla { $square }.
migration-describe-piece =
    { $player } está en la casilla { $square }, { $kind }, con { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }.
migration-describe-used = { $square }, { $kind }, casilla usada
migration-describe-stretch = En ese tramo: { $squares }.

## Get to da Choppa!

game-choppa = Get to da Choppa!
choppa-pitch = Traza un camino por la selva y corre por él con un dado y una carta secreta. 2–12 personas.
choppa-how-to =
    1. Por turnos, coloca losetas desde la Salida ⛺ hasta el helicóptero, el Choppa 🚁.
    2. Luego, a correr: con 1–5 avanzas y con un 6 te escondes. Las losetas ayudan o estorban.
    3. Juega tu única carta secreta 🃏 en vez de tirar. Gana quien llegue primero a 🚁.
choppa-rules =
    El orden se decide con el dado. Por turnos, elige una loseta y colócala junto a la última; no puede tocar ninguna otra. El Choppa va al final. Luego cada cual roba una carta secreta y empieza la carrera.
    En tu turno, **tira el dado**: con 1–5 avanzas y con un 6 te escondes. O **juega tu carta** en su lugar, salvo que estés en la Salida.
    ⛺ Salida y 🟩 Selva: nada.
    🌀 Túnel: ve a su otro extremo.
    🌿 Lianas, 🥾 Barro, 🪵 Puente, ❓ Sin rumbo: pierdes tu próximo turno.
    ⚡ Avance, ↩️ Retirada: avanza o retrocede 1 y obedece también esa loseta. No se puede colocar una Retirada justo después de un Avance.
    🚁 Choppa: ganas.
    👥 indica varios soldados en una loseta, y 🃏, una carta aún en la mano.
    🔫 Fuego de cobertura: otra persona avanza 2.
    🎭 Señuelo: avanzas 3.
    💤 Descanso: nada por ahora; en tu próximo turno avanzas 5.
    💣 Granada: otra persona pierde un turno.
choppa-rulings =
    - El camino debe caber en una mesa de 9 × 9 y no puede meterse en un callejón sin salida.
    - No puede haber cinco losetas seguidas de Avance, Retirada y Túnel, y ninguna loseta puede impedir colocar el resto de la pila.
    - Quien roba la primera carta mueve primero.
    - Gana quien alcanza o pasa el Choppa, incluso por un Fuego de cobertura ajeno.
    - El túnel funciona en ambos sentidos. Quedarse en una loseta no vuelve a activarla.
    - Los turnos perdidos se acumulan y se cumplen antes de los 5 pasos de un Descanso.
    - Si abandonas, tu ficha y tu carta desaparecen. Gana la última persona que quede.
choppa-credit = Get to da Choppa! es obra de Jason Pace (2009).
choppa-legend = 🌿🥾🪵❓ pierdes un turno · ⚡ avance · ↩️ retirada · 🌀 túnel
choppa-winner = ¡{ $player } llega al Choppa!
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
choppa-how-to-lay = Elige una loseta y pulsa una dirección.
choppa-pile = Pila: { $tiles }
choppa-ahead = Por delante: { $tiles }
choppa-predator-at = El Depredador está en la casilla { $square }.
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
choppa-hands-off = Las losetas que te quedan se colocarán solas.
choppa-roll = Tirar
choppa-lay = Colocar { $tile }: { $way }
choppa-play = Jugar { $card }
choppa-play-on = Jugar { $card } sobre { $player }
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
card-cover-effect = Otra persona avanza 2 y obedece la loseta donde cae.
card-decoy-effect = Avanzas 3.
card-rest-effect = Nada por ahora. En tu próximo turno avanzas 5 sin tirar.
card-frag-effect = Otra persona pierde un turno.
card-when = Juégala en tu turno, en vez de tirar.
card-when-on-start = Cuando dejes la Salida, juégala en tu turno, en vez de tirar.
card-choose-target = Jugarla sobre…
card-played = Carta jugada.
card-dm = Tu carta secreta en Get to da Choppa!
card-dm-how = Juégala con Mi carta, en el tablero. `/notificaciones` desactiva estos mensajes.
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
choppa-event-played = juega { $card }
choppa-event-played-on = juega { $card } sobre { $player }
choppa-event-skipped = pierde un turno
choppa-event-sprinted = recupera fuerzas y corre { $count }
choppa-event-prowled = El Depredador avanza a la casilla { $count }
choppa-event-caught = cae en sus garras
choppa-describe-path = El camino va de la casilla 0 a la casilla { $square }. Todo es selva, salvo: { $squares }.
choppa-describe-soldier = { $player } está en la casilla { $square }, { $kind }
choppa-describe-card = Tu carta es { $card }. { $effect }
choppa-describe-race = Tirar es un botón del tablero, y la carta se juega desde el botón Mi carta.
choppa-describe-build = Te toca colocar una loseta. En el menú del tablero, elige entre: { $tiles }. Luego pulsa uno de estos botones: { $ways }. O pulsa Coloca por mí.

## Looking back

replay-none = Aquí todavía no ha terminado ninguna partida.
replay-choose = Elige una partida
replay-won = Ganó { $player }
replay-stopped = Detenida
replay-frame = Posición { $number } de { $of }
replay-first = Inicio
replay-back = Atrás
replay-next = Seguir
replay-last = Final
replay-download = Descargar el registro
replay-record = El registro de la partida. `stampede replay` la narra y `stampede verify` comprueba sus dados.
review-key = Qué cambió la probabilidad de cada cual, en puntos: la suerte, sus decisiones y las del resto.
review-player = suerte { $luck } · decisiones { $choices } · resto { $others }
review-turning-points = Momentos clave
review-turning-point = Paso { $number }, **{ $player }**: «{ $played }» costó { $cost } puntos. Mejor: «{ $better }».
review-flawless = Ninguna decisión costó nada: esta vez todo fue suerte.
review-exact = Estas cifras son exactas, y su suma da el resultado.
review-estimated = Estas cifras son estimaciones.
chart-steps = Paso
chart-chance = Probabilidad de ganar
chart-alt = Gráfico de líneas con la probabilidad de ganar de cada participante, en porcentaje, durante la partida.
chart-alt-line = { $player }: de { $start } a { $end }, mín. { $low }, máx. { $high }.

## Ratings

leaderboard-empty = Aún no hay partidas que puntúen.
leaderboard-note = Puntúan las partidas sin IA, consejos ni reglas caseras.
stats-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
stats-rating = Puntuación **{ $rating }**
stats-streak = Racha de victorias: { $count } (récord: { $best })
stats-rival = Contra { $player }: { $ahead }–{ $behind }
stats-none = Aún no hay partidas que puntúen.
stats-unrated = Sin puntuar: { $record }

## Settings

settings-title = Ajustes del servidor
settings-note = Cada cambio se guarda al instante y vale para las partidas que se abran desde ahora.
settings-channels = **Dónde se puede jugar**
settings-anywhere = Cualquier canal
settings-pace-live = Ritmo por defecto: en vivo
settings-pace-slow = Ritmo por defecto: lento
settings-live-seconds = Turno en vivo: { $time }
settings-slow-seconds = Turno lento: { $time }
settings-language-auto = Idioma: el del servidor
settings-language = Idioma: { $language }
settings-threads =
    { $on ->
        [1] Empezar siempre en un hilo: sí
       *[0] Empezar siempre en un hilo: no
    }
settings-house-rules = **Reglas caseras por defecto**
prefer-title = Notificaciones
prefer-note = Valen para todos los servidores. Mi carta, en el tablero, siempre muestra tu carta.
prefer-card-dms =
    { $on ->
        [1] Carta por MD: sí
       *[0] Carta por MD: no
    }
prefer-pings =
    { $on ->
        [1] Avisos: sí
       *[0] Avisos: no
    }

## Privacy

privacy-title = Tus datos
privacy-stored =
    Stampede guarda:
    - tu ID de Discord, tu nombre visible y tu idioma, con cada partida a la que te unes o te desafían;
    - el servidor, el canal, las horas y las jugadas de cada partida;
    - tus puntuaciones y resultados en cada servidor;
    - tus preferencias de notificaciones.

    No lee los mensajes. Los datos de un servidor se borran 30 días después de quitar el bot de él.
privacy-export = Exportar mis datos
privacy-erase = Borrar mis datos
privacy-policy = Política de privacidad
privacy-exported = Aquí está todo lo que se guarda sobre ti. No se incluyen las partidas en curso, porque contienen secretos.
privacy-confirm = ¿Borrar tus datos en todos los servidores? Abandonarás todas tus partidas, perderás tus puntuaciones y tu nombre desaparecerá del historial del resto. No se puede deshacer.
privacy-erased = Tus datos se borraron. Los mensajes ya publicados en Discord no cambian.

## Permissions, by the names that Discord gives them

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-create-public-threads = Crear hilos públicos

## The terminal

cli-to-move = Le toca a: { $player }
cli-chance-next = Ahora decide el azar.
cli-step-refused = Paso { $number }: { $why }
cli-verified =
    { $count ->
        [one] La semilla coincide con su hash y determina { $count } sorteo, el de la partida.
       *[other] La semilla coincide con su hash y determina los { $count } sorteos.
    } Hash: { $hash }

## Refusals: each says why, and what to do

refusal-too-fast = Es mucho de golpe. Espera unos segundos e inténtalo de nuevo.
refusal-shutting-down = Stampede se está reiniciando. Tu partida está a salvo: inténtalo en un momento.
refusal-store-busy = La base de datos no responde, así que quizá eso no se haya guardado. Mira el tablero e inténtalo en un momento.
refusal-store-full = El disco del bot está lleno, así que eso no se guardó y la partida sigue como estaba. Avisa a quien aloja Stampede, por favor.
refusal-not-drawn = Lo siento, no se pudo dibujar el tablero. Tu clic ha contado y la partida está a salvo.
refusal-damaged = Los datos guardados de esta partida están dañados, así que se apartó. `/nuevapartida` empieza otra.
refusal-analysis-busy = El análisis está ocupado. Inténtalo en un momento.
refusal-missing-permissions = Necesito estos permisos en este canal: { $permissions }. La moderación puede dármelos.
refusal-channel-not-allowed = En este servidor se juega en { $channels }.
refusal-channel-taken = Este canal ya tiene una partida. `/tablero` la trae aquí abajo.
refusal-no-thread = No pude abrir un hilo aquí. Prueba en otro canal.
refusal-no-game-here = No hay ninguna partida en este canal. `/nuevapartida` empieza una.
refusal-match-gone = Esa partida ya no existe. `/nuevapartida` empieza otra.
refusal-not-your-menu = Ese menú lo abrió otra persona. `/nuevapartida` abre el tuyo.
refusal-challenge-self = Solo puedes desafiar a otra persona. Para jugar en solitario, añade una IA en la sala.
refusal-challenge-bot = Los demás bots no pueden jugar. Para jugar contra mí, añade una IA en la sala.
refusal-challenge-in-dm = En un MD juegas contra la IA. Desafía a otras personas en un servidor.
refusal-challenge-open = El desafío sigue sin respuesta. Espera, o retíralo en Quitar a alguien.
refusal-already-joined = Ya tienes asiento.
refusal-not-joined = No tienes asiento en esta sala. Pulsa Unirse primero.
refusal-lobby-full = Todos los asientos están ocupados.
refusal-seat-reserved = El último asiento está reservado para quien recibió el desafío.
refusal-piece-taken = Alguien acaba de elegir esa ficha. Elige otra.
refusal-host-only = Solo puede hacerlo quien organiza la partida.
refusal-too-few = Hacen falta al menos 2 participantes. Espera a alguien o pulsa Añadir IA.
refusal-rules-not-accepted = Las reglas caseras o el ritmo han cambiado y falta gente por aceptarlo. Espera, o quita a quien falte.
refusal-already-started = Esta partida ya empezó.
refusal-not-started = Esta partida aún no ha empezado.
refusal-not-finished = Eso tendrá que esperar a que termine la partida.
refusal-game-over = Esta partida ya terminó.
refusal-not-a-player = No juegas en esta partida. `/nuevapartida` empieza la tuya.
refusal-rematch-players = Solo quienes jugaron pueden pedir la revancha. `/nuevapartida` empieza tu propia partida.
refusal-out-of-game = Estás fuera de esta partida.
refusal-not-your-turn = No es tu turno. El tablero muestra a quién le toca.
refusal-old-button = Ese botón ya no vale: las cosas cambiaron. Vuelve a mirar el tablero.
refusal-already-hands-off = Tus losetas ya se colocan solas.
refusal-already-voted = Ya pediste terminar la partida. Falta que acepte el resto.
refusal-no-coaching = Solo hay consejos en las partidas que los tienen activados.
refusal-managers-only = Para eso hace falta el permiso Gestionar servidor.
refusal-moderators-only = Para eso hace falta el permiso Gestionar mensajes.
refusal-no-card-yet = Las cartas se reparten cuando el camino está terminado.
refusal-card-spent = Ya jugaste tu carta.

refusal-player-count =
    { $most ->
        [2] Este juego es para 2 personas, no para { $count }.
       *[other] Este juego admite de { $least } a { $most } personas, no { $count }.
    }
refusal-leave-not-now = Solo se puede abandonar cuando alguien debe decidir, no cuando le toca al azar.
refusal-no-such-player = Nadie ocupa ese asiento en la partida.
refusal-card-due = Ahora hay que sacar una carta: de card 1 a card 6.
refusal-move-due = Quien mueve debe elegir ahora: self u other, forward o back.
refusal-must-move = Hay una jugada válida, así que no se puede pasar.
refusal-before-start = Nadie puede retroceder más allá de la Salida.
refusal-river-behind = No se puede volver a un río ya cruzado.
refusal-overshoot = Eso sería pasarse de la Meta, que exige el número exacto.
refusal-needs-points = Un ñu necesita 2 puntos para cruzar un río o llegar a la meta.
refusal-needs-grass = Un ñu debe pastar en toda la hierba de su tramo antes de dejarlo.
refusal-die-due = Ahora hay que tirar un dado: de die 1 a die 6.
refusal-tile-due = Ahora hay que colocar una loseta: north, east, south o west.
refusal-deal-due = Ahora hay que repartir una carta: cover, decoy, rest o frag.
refusal-roll-due = Quien mueve debe tirar o jugar una carta ahora.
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
refusal-card-not-held = Esa persona no tiene esa carta en la mano.
refusal-card-target = Fuego de cobertura y Granada se juegan sobre otra persona que siga en la partida; las demás cartas, sobre nadie.

refusal-house-rule-unknown = Este juego no tiene la regla casera «{ $name }».
refusal-house-rule-switch = La regla casera «{ $name }» debe ser true o false.
refusal-board-not-text = El tablero debe ser un texto con las letras S . G * R F.
refusal-board-long = Ese tablero tiene { $count } casillas y el máximo es { $most }. Recórtalo a partir de la casilla { $most } (la Salida es la casilla 0).
refusal-board-letter = La casilla { $square } es «{ $letter }», que no está entre S . G * R F (la Salida es la casilla 0).
refusal-board-start = La casilla 0 debe ser la Salida, S.
refusal-board-finish = La última casilla, la { $square }, debe ser la Meta, F.
refusal-board-inner = La casilla { $square } es «{ $letter }», pero S solo puede ir al principio y F al final (la Salida es la casilla 0).
refusal-board-crowded = La casilla { $square } está demasiado cerca de la { $before }: entre la Salida, los ríos y la Meta debe haber tres casillas (la Salida es la casilla 0).
refusal-board-grass = El primer tramo, hasta la casilla { $square }, necesita al menos dos casillas de hierba, G (la Salida es la casilla 0).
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

refusal-record-unreadable = No se puede leer el archivo: { $reason }.
refusal-record-large = El archivo supera los { $most } MB, mucho más que cualquier registro de partida.
refusal-record-json = Esto no es un registro de partida: el JSON no es válido en la línea { $line }, columna { $column }.
refusal-record-object = Esto no es un registro de partida: debe ser un solo objeto JSON, con game, players y steps.
refusal-record-format = El formato del registro es «{ $name }», y esta versión lee el formato { $number }.
refusal-record-game = El juego del registro debe ser uno de estos: { $games }, no «{ $name }».
refusal-record-house-rules = Las reglas caseras del registro deben ser un objeto JSON.
refusal-record-text = El campo «{ $name }» del registro debe ser un texto.
refusal-record-list = El registro necesita una lista de textos llamada «{ $name }».
refusal-record-item = El elemento { $number } de «{ $name }» en el registro debe ser un texto.
refusal-seed-missing = El registro no tiene semilla ni hash, así que no se pueden comprobar sus dados.
refusal-seed-malformed = La semilla del registro debe tener 64 dígitos hexadecimales.
refusal-seed-hash = La semilla no coincide con el hash.
refusal-seed-draw = La semilla determina «{ $due }», pero el registro tiene «{ $found }».
