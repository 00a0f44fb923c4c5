# Spanish, for Spain and Latin America. Machine-translated from en.ftl, which has the notes.

## Commands

language-name = Español
command-option-game = juego
command-option-game-about = Qué juego
command-choice-live = En vivo: todo el mundo está aquí
command-choice-slow = Lento: juega cuando tengas tiempo
command-choice-classic = Clásico

## Everywhere

computer-name = Robo { $piece }
unnamed-player = Participante { $seat }
nameless = Alguien
to-the-board = Ir al tablero
never-mind = Mejor no
apology = Lo sentimos, algo falló por nuestra parte. La partida sigue como estaba, así que inténtalo de nuevo.
decimal-sign = { "," }
month-of-year =
    { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

## The lobby

choose-game = ¿A qué jugamos?
play-game = Jugar a { $game }
lobby-seats = Participantes: { $count } de { $of }
lobby-host = organiza
lobby-computer = IA { $level }
lobby-must-accept =
    { $count ->
        [one] { $player } aún debe aceptar un cambio.
       *[other] { $player } aún deben aceptar un cambio.
    }
changed-format = Ahora el formato es { $format }.
changed-rules-on = Ahora se juega con: { $rules }.
changed-rules-off = Ya no se juega con: { $rules }.
changed-pace = Ahora tienes { $time } por turno.
changed-coaching = Ahora hay consejos.
changed-rated = Ahora la partida puntúa.
changed-unrated = La partida ya no puntúa.
lobby-challenged = { $player } tiene un desafío y aún no ha respondido.
lobby-closes = Si no pasa nada, esta sala se cierra
lobby-card-by-dm = Tu carta secreta llega por MD.
lobby-pace-live = Es una partida en vivo, con { $time } por turno.
lobby-pace-slow = Es una partida lenta, con { $time } por turno.
lobby-coaching = Hay consejos: puedes pedir pistas y ver tu probabilidad de ganar.
lobby-open-another = `/newgame` abre otra.
join = Unirse
leave = Salir
accept = Aceptar
decline = Rechazar
accept-named = Aceptar (solo { $player })
decline-named = Rechazar (solo { $player })
start = Empezar
add-computer-normal = Añadir IA
add-computer-easy = Añadir IA fácil
add-computer-hard = Añadir IA difícil
level-easy = fácil
level-normal = normal
level-hard = difícil
choose-piece = Elegir otra ficha
remove = Quitar a alguien
pace-live = En vivo: { $time } por turno
pace-slow = Lento: { $time } por turno
rated = Esta partida puntúa.
unrated-computers = No puntúa: juega una IA.
unrated-coaching = No puntúa: los consejos están activados.
unrated-house-rules = No puntúa: tiene reglas caseras.
unrated-restored = No puntúa: la partida siguió desde una copia de seguridad, con dados nuevos.
lobby-invited = Invitación a la revancha: { $player }
lobby-declined =
    { $count ->
        [one] { $player } dijo que no.
       *[other] { $player } dijeron que no.
    }
channel-taken = Este canal ya tiene una partida.

## House rules

house-rules = Reglas caseras
house-rules-line = Reglas caseras: { $rules }
rule-explained = **{ $rule }:** { $effect }
format-line = Formato: { $format }
format-classic = Clásico
format-none = Formato: reglas caseras

## The board

time-runs-out = El tiempo se acaba
deadline = Plazo:
round = Ronda { $round }
put-aside = Partida guardada. Reanúdala aquí o con `/games`, o terminará { $time }.
resume = Reanudar
options = Opciones
mend = Corregir
ended-as-moderator = Terminó la partida desde la moderación, lo que cuenta como derrota
winner-outlasted = Solo quedaba { $player } en la partida.
result-winner = ¡Gana { $player }!
result-rating =
    { $way ->
        [up] Puntuación { $rating }, sube { $change }
        [down] Puntuación { $rating }, baja { $change }
       *[same] Puntuación { $rating }, sin cambios
    }
computer-thinking = La IA está pensando…
log = Historial
describe = Describir
rules = Reglas
hint = Consejo
rematch = Revancha
seed-hash = Hash de los dados:
seed = Semilla de los dados:
move-chance =
    { $role ->
        [chosen] Tu jugada, «{ $move }»,
        [best] La mejor jugada, «{ $move }»,
        [played] La jugada de la partida, «{ $move }»,
       *[other] «{ $move }»
    } gana el { $percent } % de las veces.
chances-exact = Estas probabilidades valen si ambos lados juegan lo mejor posible desde ahí.
chances-estimated = Estas probabilidades son estimaciones.
odds-exact = Probabilidad de ganar, con juego perfecto
odds-estimated = Probabilidad de ganar, estimada
standing-left = abandonó la partida
board-moved = Este tablero cambió de lugar.
more = Más
vote-open = **{ $player } pide terminar la partida sin que gane nadie.** Termina si todo el mundo acepta. A favor: { $count } de { $of }.
vote-end = Terminar
vote-play-on = Seguir jugando
game-ended = Se dio por terminada la partida.
leave-confirm = ¿Abandonar la partida? Cuenta como derrota y no podrás volver.
leave-yes = Abandonar la partida
ping-turn = { $player }, te toca en { $game }: { $url }
ping-vote = { $player }, { $asker } pide terminar la partida de { $game } sin que gane nadie. Responde en el tablero: { $url }
ping-challenge = { $player }, te desafían a { $game }: { $url }
ping-rematch = { $player }, hay revancha de { $game }: { $url }
ping-start = { $player }, ha empezado tu partida de { $game }: { $url }
resumed-slow = Reanudada a ritmo lento
ping-resumed = { $player }, la partida de { $game } continúa aquí: { $url }
ping-over = { $player }, tu partida de { $game } ha terminado: { $url }
stopped-deserted = Ya no queda nadie, así que la partida se detuvo. Nadie gana.
stopped-agreed = La partida terminó de común acuerdo. Nadie gana.
stopped-moderator = La moderación terminó la partida. Nadie gana.
stopped-closed = El canal de la partida ya no existe. Nadie gana.
stopped-unreachable = No se pudo mostrar el tablero durante una semana, así que la partida se detuvo.
stopped-cancelled = Se canceló la sala.
stopped-empty = Todo el mundo salió de la sala.
stopped-expired = La sala se cerró por inactividad.
stopped-other = La partida se detuvo. Nadie gana.
stopped-declined = Se rechazó la invitación, así que la sala se cerró.
stopped-abandoned = La partida se guardó y no se reanudó. Nadie gana.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = abandonó la partida
event-won = ganó
event-claimed = se quedó sin tiempo
event-first = obtuvo el primer turno
event-timed-out = se quedó sin tiempo ({ $count } de 3)
event-delegated = (lo eligió la IA)
story-and = { $first } y { $last }
story-others =
    { $count ->
        [one] Jugó alguien más.
       *[other] Jugaron { $count } más.
    }
story-earlier = Los turnos anteriores están en el Historial.

## Private aids

log-title = Historial, página { $page } de { $of }
describe-you = Eres { $player }.
describe-turn = Le toca a { $player }.
describe-options = Te toca. Tus opciones: { $options }.
describe-my-card = La carta se juega desde el botón Mi carta.
describe-square = { $square }, { $kind }
hint-exact = Tu probabilidad de ganar tras cada jugada, si después ambos lados juegan a la perfección.
games-title = Tus partidas
premove-once = Vale solo para un turno. Si el tablero te pide tirar, te está esperando.

## Turning pages

page-first = Inicio
page-back = Atrás
page-next = Seguir
page-last = Final

## Ratings

stats-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }

## Permissions, by the names that Discord gives them

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-create-public-threads = Crear hilos públicos
permission-manage-roles = Gestionar roles
permission-connect = Conectar

## The terminal

cli-to-move = Le toca a: { $player }
cli-chance-next = Ahora decide el azar.
cli-step-refused = Paso { $number }: { $why }
cli-verified =
    { $count ->
        [one] La semilla coincide con su hash y determina { $count } sorteo, el de la partida.
       *[other] La semilla coincide con su hash y determina los { $count } sorteos.
    } Hash: { $hash }
cli-verified-part =
    { $count ->
        [one] Hasta el paso { $step }, una semilla dicta { $count } sorteo.
       *[other] Hasta el paso { $step }, una semilla dicta { $count } sorteos.
    } Hash: { $hash }
cli-verified-early = El registro dice que la partida se detuvo, o que alguien la dejó, en el paso { $step }. La semilla no prueba que acabara ahí: compáralo con el tablero final.

## Refusals: each says why, and what to do

refusal-too-fast = Es mucho de golpe. Espera unos segundos e inténtalo de nuevo.
refusal-shutting-down = Stampede se está reiniciando. Tu partida está a salvo: inténtalo en un momento.
refusal-store-busy = La base de datos no responde, así que quizá eso no se haya guardado. Espera un momento, mira si funcionó y, si no, vuelve a intentarlo.
refusal-store-full = El disco del bot está lleno, así que eso no se guardó y la partida sigue como estaba. Avisa a quien aloja Stampede, por favor.
refusal-not-drawn = Lo siento, no se pudo dibujar el tablero. Tu clic ha contado y la partida está a salvo.
refusal-damaged = Los datos guardados de esta partida están dañados, así que no puede continuar. `/newgame` empieza otra.
refusal-not-finished = Eso tendrá que esperar a que termine la partida.
refusal-analysis-busy = El análisis está ocupado. Inténtalo en un momento.
refusal-analysis-failed = No se pudo calcular. La partida no se ve afectada.
refusal-missing-permissions = Necesito estos permisos en este canal: { $permissions }. La moderación puede dármelos.
refusal-channel-not-allowed = En este servidor se juega en { $channels }.
refusal-channel-taken = Este canal ya tiene una partida. `/board` la trae aquí abajo.
refusal-no-thread = No pude abrir un hilo aquí. Inténtalo de nuevo en un momento. Si vuelve a fallar, pide a la moderación que revise mis permisos.
refusal-no-game-here = No hay ninguna partida en este canal. `/games` muestra dónde están las tuyas, y `/newgame` empieza una.
refusal-match-gone = Esa partida ya no existe. `/newgame` empieza otra.
refusal-challenge-self = No puedes desafiarte a ti. Para jugar a solas, usa `/newgame` sin indicar rival.
refusal-challenge-bot = Otros bots no pueden jugar. Para jugar contra la IA, usa `/newgame` sin indicar rival.
refusal-challenge-in-dm = En un MD conmigo juegas contra la IA, así que no indiques rival. Puedes desafiar a otras personas en un servidor.
refusal-challenge-open = La invitación sigue sin respuesta. Espera, o retírala en Opciones.
refusal-challenge-stranger = Esa persona no está en este servidor, así que no podría responder.
refusal-challenge-shut-out = Esa persona no puede ver o usar este canal ahora, así que no podría responder. Desafíala donde y cuando pueda.
refusal-already-joined = Ya tienes asiento.
refusal-not-joined = No tienes asiento en esta sala.
refusal-lobby-full = Todos los asientos están ocupados.
refusal-seat-reserved = Los asientos que quedan están reservados para quienes fueron invitados.
refusal-piece-taken = Alguien acaba de elegir esa ficha. Elige otra.
refusal-host-only = Solo puede hacerlo { $name }, que organiza la partida.
refusal-too-few = Hacen falta al menos 2 participantes. Espera a alguien o pulsa Añadir IA.
refusal-rules-not-accepted = La partida cambió y falta gente por aceptarlo. Espera, o quita a esas personas en Opciones.
refusal-already-started = Esta partida ya empezó.
refusal-not-started = Esta partida aún no ha empezado.
refusal-game-over = Esta partida ya terminó.
refusal-not-a-player = No juegas en esta partida. Para tener la tuya, usa `/newgame` en un canal o hilo libre.
refusal-rematch-players = Solo quienes jugaron pueden pedir la revancha. `/newgame` empieza tu propia partida.
refusal-out-of-game = Estás fuera de esta partida.
refusal-not-your-turn = No es tu turno. El tablero muestra a quién le toca.
refusal-no-premove = No hay nada que deshacer: ya se ha jugado o ya se deshizo.
refusal-not-invited = La invitación es para otra persona, así que no puedes rechazarla.
refusal-not-asked = No tienes nada que aceptar. Ese botón es para quienes aún deben responder.
refusal-not-in-server = Este servidor tiene mis comandos pero no a mí, así que no funcionan los tiempos ni los avisos. Quien lo gestione puede [añadirme]({ $url }).
refusal-not-in-thread = No estoy en este hilo privado, así que no funcionan los tiempos ni los avisos. Menciona aquí a { $bot } para dejarme entrar, y vuelve a intentarlo.
refusal-old-button = Ese botón ya no vale, así que no hizo nada. Mira cómo están las cosas ahora y elige de nuevo.
refusal-answers-private = Aquí Discord solo te muestra mis respuestas a ti, así que nadie más vería el tablero. Hacen falta los permisos Usar aplicaciones externas y Enviar mensajes. Pide a la moderación que te los dé o que me añada al servidor, o juega en un MD.
refusal-blocked = El AutoMod de este servidor no me dejó mostrar eso, quizá por el nombre de alguien. Pide a la moderación que lo permita, o juega en un MD. Una partida en curso queda guardada, con el reloj parado: cualquier botón del tablero lo reintenta.
refusal-button-gone = Ese botón ya no funciona. `/help` muestra cómo obtener un mensaje nuevo.
refusal-old-command = Tu Discord tiene una copia antigua de ese comando. Reinicia Discord y vuelve a intentarlo.
refusal-already-voted = Ya pediste terminar la partida. Falta que acepte el resto.
refusal-no-coaching = Solo hay consejos en las partidas que los tienen activados.
refusal-managers-only = Para eso hace falta el permiso Gestionar servidor.
refusal-moderators-only = Para eso hace falta el permiso Gestionar mensajes.
refusal-player-count =
    { $most ->
        [2] Este juego es para 2 personas, no para { $count }.
       *[other] Este juego admite de { $least } a { $most } personas, no { $count }.
    }
refusal-leave-not-now = Solo se puede abandonar cuando alguien debe decidir, no cuando le toca al azar.
refusal-no-such-player = Nadie ocupa ese asiento en la partida.
refusal-zone-unknown = No conozco ninguna zona horaria para «{ $name }». Prueba con una ciudad grande cercana, como Madrid o Bogotá.
refusal-zone-which = «{ $name }» encaja con más de una zona horaria. ¿Cuál quieres? Escribe una de estas: { $zones }
refusal-no-such-choice = «{ $name }» no es una de las opciones: { $choices }.
refusal-no-analysis = Este juego no tiene probabilidades, pistas ni análisis.
refusal-card-not-held = Esa persona no tiene esa carta en la mano.
refusal-card-moved = Te has movido desde que abriste tu carta, así que no se ha jugado. Ahora muestra dónde caerías.
refusal-house-rule-unknown = Este juego no tiene la regla casera «{ $name }».
refusal-house-rule-switch = La regla casera «{ $name }» debe ser true o false.
refusal-record-unreadable = No se puede leer el archivo: { $reason }.
refusal-record-large = El archivo supera los { $most } MB, mucho más que cualquier registro de partida.
refusal-record-encoding = Este archivo no es texto UTF-8. Guárdalo de nuevo como UTF-8.
refusal-record-json = Esto no es un registro de partida: el JSON no es válido en la línea { $line }, columna { $column }.
refusal-record-object = Esto no es un registro de partida: debe ser un solo objeto JSON, con game, players y steps.
refusal-record-format = El formato del registro es «{ $name }», y esta versión lee el formato { $number }.
refusal-record-game = El juego del registro debe ser uno de estos: { $games }, no «{ $name }».
refusal-record-house-rules = Las reglas caseras del registro deben ser un objeto JSON.
refusal-record-text = El campo «{ $name }» del registro debe ser un texto.
refusal-record-list = El registro necesita una lista de textos llamada «{ $name }».
refusal-record-item = El elemento { $number } de «{ $name }» en el registro debe ser un texto.
refusal-record-chosen-by = «chosen_by» debe listar números de paso bajo «timeout» o «computer».
refusal-record-chosen-step = «chosen_by» nombra dos veces el paso { $step }, o ese paso no existe.
refusal-record-earlier-seeds = «earlier_seeds» debe ser una lista de objetos, cada uno con un texto «seed» y un entero «last_step».
refusal-record-seed-order = Cada «last_step» de «earlier_seeds» debe ser un paso del registro, el más antiguo primero.
refusal-record-key-twice = El registro tiene dos veces la clave «{ $name }». Las mayúsculas y los espacios no distinguen claves.
refusal-record-empty = El registro no tiene pasos, así que no hay nada que comprobar.
refusal-record-cut-short = El registro está cortado: la partida no pudo acabar tras el paso { $step }.
refusal-seed-missing = El registro no tiene semilla ni hash, así que no se pueden comprobar sus dados.
refusal-seed-malformed = La semilla del registro debe tener 64 dígitos hexadecimales.
refusal-seed-hash = La semilla no coincide con el hash.
refusal-seed-draw = La semilla determina «{ $due }», pero el registro tiene «{ $found }».
refusal-seed-unshown = La partida tuvo varias semillas, y falta este hash: { $hash }. Da un --hash por cada hash que mostró el tablero.
refusal-seed-repeated = El registro repite una semilla, cosa que no pasa en una partida real.
refusal-removed = Quien organiza te quitó de esta sala. Para tener la tuya, usa `/newgame` en un canal o hilo libre.
refusal-thread-later = Discord no permite más hilos aquí por ahora. Inténtalo de nuevo en { $count } min.
refusal-servers-only = Eso solo funciona en un servidor.
refusal-undelivered = Lo siento, Discord no aceptó mi respuesta. Lo que hiciste ha contado.
refusal-resume-taken = Este canal tiene ahora otra partida. Reanuda la tuya cuando termine, o con `/games` en un canal o hilo libre.
refusal-resume-elsewhere = Esa partida se queda en el servidor o MD donde empezó. Reanúdala allí con `/games`.

## Other

turn = Turno { $number }
refusal-code-start = Eso no es el código de una variante. Los de este juego empiezan por { $start }.
refusal-code-typo = Ese código tiene una errata: un carácter está mal, falta o sobra.
refusal-code-several = Ese texto tiene varios códigos distintos. Pon solo el que quieras.
refusal-code-game = Ese código es de otro juego: { $game }
refusal-code-rule = Ese código tiene una regla casera que no conozco. Puede ser de una versión más nueva de Stampede.
refusal-code-value = Ese código da a una regla casera un valor ilegible.
refusal-code-long = Es demasiado largo: un código tiene como máximo { $most } letras y cifras.
refusal-variant-gone = Esa variante se ha borrado.
refusal-variants-full = Un servidor guarda como máximo { $most } variantes. Borra una, o usa su nombre para sustituirla.
