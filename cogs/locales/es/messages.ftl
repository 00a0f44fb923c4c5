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
lobby-computer = IA, { $level }
lobby-must-accept = aún debe aceptar el cambio
lobby-challenged = { $player } tiene un desafío, y lo acepta al tomar asiento
lobby-closes = Si no pasa nada, esta sala se cierra
lobby-card-by-dm = Tu carta secreta llega por MD.
join = Unirse
join-or-accept = Unirse o aceptar
leave-or-decline = Salir o rechazar
leave = Salir
accept = Aceptar
decline = Rechazar
start = Empezar
cancel = Cancelar
add-computer-normal = Añadir IA
add-computer-easy = Añadir IA fácil
add-computer-hard = Añadir IA difícil
level-easy = fácil
level-normal = normal
level-hard = difícil
choose-piece = Elegir otra ficha
remove = Quitar a alguien
remove-challenge = Retirar la invitación
pace-live = En vivo: { $time } por turno
pace-slow = Lento: { $time } por turno
switch-coaching =
    { $on ->
        [1] Consejos: sí
       *[0] Consejos: no
    }
rated = Esta partida puntúa.
unrated-computers = No puntúa: juega una IA.
unrated-coaching = No puntúa: los consejos están activados.
unrated-house-rules = No puntúa: tiene reglas caseras.
unrated-restored = No puntúa: la partida siguió desde una copia de seguridad, con dados nuevos.
lobby-opened = Tu sala está lista.
rematch-joined = Tienes asiento en la revancha.
lobby-left = Saliste de la sala.
lobby-invited = Invitación a la revancha: { $player }
lobby-declined = Dijo que no: { $player }
channel-taken = Este canal ya tiene una partida.
new-thread = Jugar en un hilo nuevo
thread-name = { $game } con { $player }
thread-opened = { $player } abrió una partida de { $game } en { $channel }.

## House rules

house-rules = Reglas caseras
house-rules-line = Reglas caseras: { $rules }
format-line = Formato: { $format }
format-classic = Clásico
format-none = Formato: reglas caseras
switch-rule =
    { $on ->
        [1] { $rule }: sí
       *[0] { $rule }: no
    }

## The board

time-runs-out = El tiempo se acaba
round = Ronda { $round }
put-aside = Partida guardada. Reanúdala aquí o con `/games`, o terminará { $time }.
resumed = Tu partida vuelve a estar en marcha.
resume = Reanudar
options = Opciones
reach-lost = Tu clic contó. Pero Discord no me deja usar este canal, así que no funcionan los tiempos ni los avisos. En un hilo privado, mencióname; si no, alguien de moderación debe revisar mis permisos.
mend = Corregir
ended-as-moderator = Terminó la partida desde la moderación, lo que cuenta como derrota
winner-outlasted = ¡{ $player } gana: no queda nadie más!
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
seed-later = La semilla aparece aquí al acabar la partida.
odds-exact = Probabilidad de ganar, con juego perfecto
odds-estimated = Probabilidad de ganar, estimada
standing-left = abandonó la partida
standing-square = casilla { $square }
rating-change = Puntuación { $rating } ({ $change })
board-moved = Este tablero cambió de lugar.
more = Más
vote-open = **¿Terminar la partida sin que gane nadie?** A favor: { $count } de { $of }.
vote-end = Terminar
vote-play-on = Seguir jugando
vote-cast = Pediste terminar la partida. Terminará cuando todo el mundo acepte, en el tablero o con `/endgame`.
game-ended = Se dio por terminada la partida.
end-confirm = Juegas en esta partida, así que terminarla con tus permisos de moderación cuenta como derrota tuya. Si todo el mundo acuerda terminarla, nadie pierde.
end-now = Terminar y asumir la derrota
end-ask = Preguntar al resto
leave-confirm = ¿Abandonar la partida? Cuenta como derrota y no podrás volver.
leave-yes = Abandonar la partida
leave-done = Abandonaste la partida.
ping-turn = { $player }, te toca en { $game }: { $url }
ping-challenge = { $player }, te desafían a { $game }: { $url }
ping-rematch = { $player }, hay revancha de { $game }: { $url }
ping-start = { $player }, ha empezado tu partida de { $game }: { $url }
ping-resumed = { $player }, la partida de { $game } continúa aquí: { $url }
ping-over = { $player }, tu partida de { $game } ha terminado: { $url }
permissions-lost = Tu clic contó, pero aquí me faltan estos permisos: { $permissions }. Hasta que la moderación me los devuelva, no funcionarán el reloj de turno ni los avisos.

stopped-deserted = Ya no queda nadie, así que la partida se detuvo. Nadie gana.
stopped-agreed = La partida terminó de común acuerdo. Nadie gana.
stopped-moderator = La moderación terminó la partida. Nadie gana.
stopped-closed = El canal de la partida ya no existe. Nadie gana.
stopped-unreachable = No se pudo mostrar el tablero durante una semana, así que la partida se detuvo.
stopped-cancelled = Se canceló la sala. `/newgame` abre otra.
stopped-empty = Todo el mundo salió de la sala. `/newgame` abre otra.
stopped-expired = La sala se cerró por inactividad. `/newgame` abre otra.
stopped-other = La partida se detuvo. Nadie gana.
stopped-declined = Rechazaron la invitación. `/newgame` abre otra sala.
stopped-abandoned = La partida se guardó y no se reanudó. Nadie gana.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = abandona la partida
event-won = ¡gana!
event-first = empieza
event-timed-out = se queda sin tiempo ({ $count } de 3)
event-delegated = (lo eligió la IA)
in-signs = Últimos turnos:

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
games-none = No estás en ninguna partida. `/newgame` empieza una.
games-your-turn = te toca
games-waiting = esperando a { $player }
games-lobby = en la sala
games-challenged = **tienes una invitación**
games-held = en pausa: no puedo mostrar el tablero. La moderación debería revisar mis permisos allí o desbloquear el hilo
games-more = Y { $count } más.
games-aside = guardada, termina { $time }
games-channel-deleted = canal eliminado
games-most-aside = Partidas guardadas contra la IA: { $count } como máximo. Una más termina la más antigua.
help =
    Juegos de carreras que se juegan con botones. Si no tienes con quién, añade una IA{ $dms ->
        [1] { " " }o usa `/newgame` en un MD conmigo.
       *[0] { "." }
    }
    ### Jugar
    `/learn` te enseña un juego en unos minutos
    `/newgame` abre una sala aquí
    `/daily` trae tres retos al día
    `/tournament` organiza una noche de juegos que se lleva sola
    -# Con un lector de pantalla, pulsa Describir en el tablero.
help-other-commands = Más comandos
help-rest =
    `/board` trae el tablero al final del chat
    `/games` muestra tus partidas y reanuda las guardadas
    `/leave` te retira de la partida
    `/endgame` termina una partida: por moderación o de común acuerdo
    `/rules` explica un juego
    `/leaderboard` y `/stats` muestran las puntuaciones
    `/replay` recorre una partida terminada
    `/notifications` elige qué puedo enviarte
    `/privacy` exporta o borra tus datos
    `/settings` es para quienes gestionan el servidor
    -# Si se te acaba el tiempo, una IA juega ese turno. A la tercera vez seguida, quedas fuera. A solas no hay reloj.

card-played = Carta jugada.
kept-none = No hay nada guardado para tu turno.
kept-once = Vale para un turno, si entonces aún se puede jugar. Siempre que el tablero diga que juegas tú, te está esperando.
kept-dropped = Lo que elegiste para la ronda { $round } no se jugó y ya no está guardado.
kept-tip = Elígela ahora y quedará guardada para tu turno.
take-back = Deshacer

## Looking back

replay-none = Aquí todavía no ha terminado ninguna partida.
replay-choose = Elige una partida
replay-won = Ganó { $player }
replay-stopped = Detenida
replay-first = Inicio
replay-back = Atrás
replay-next = Seguir
replay-last = Final
replay-download = Descargar el registro
replay-record = El registro de la partida. `stampede replay` la narra y `stampede verify` comprueba sus dados.
review-key = Qué cambió la probabilidad de cada cual, en puntos: la suerte, sus decisiones y las del resto.
review-player = suerte { $luck } · decisiones { $choices } · resto { $others }
review-exact = Estas cifras son exactas, y su suma da el resultado.
review-estimated = Estas cifras son estimaciones.
chart-chance = Probabilidad de ganar
chart-alt = Gráfico de líneas con la probabilidad de ganar de cada participante, en porcentaje, durante la partida.
chart-alt-line = { $player }: de { $start } a { $end }, mín. { $low }, máx. { $high }.

## Ratings

leaderboard-note = Puntúan las partidas de cualquier formato sin IA, consejos ni reglas caseras.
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
settings-house-rules = **Formato y reglas caseras por defecto**
settings-tiles =
    { $on ->
        [1] Dibujos de Stampede: sí
       *[0] Dibujos de Stampede: no
    }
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
    - tu ID, mientras siga abierta una sala de la que te quitaron;
    - el servidor, el canal, las horas y las jugadas de cada partida;
    - tu participación y tus resultados en cada torneo;
    - tus puntuaciones, resultados y precisión en cada servidor;
    - tus respuestas, resultados y racha en los retos del día;
    - tus preferencias de notificaciones.

    No lee los mensajes. Los datos de un servidor se borran 30 días después de quitar el bot de él.
privacy-export = Exportar mis datos
privacy-erase = Borrar mis datos
privacy-policy = Política de privacidad
privacy-exported = Aquí está todo lo que se guarda sobre ti. No se incluyen las partidas en curso, porque contienen secretos.
privacy-export-waits = Se está preparando la exportación de otra persona. La tuya aparecerá aquí cuando le toque.
privacy-export-goes-on = Tus datos no caben en un solo archivo. Aquí tienes una parte, y enseguida llega la siguiente.
refusal-export-under-way = Tu exportación ya está en camino. No hace falta pulsar otra vez.
refusal-exports-busy = Hay demasiadas exportaciones en espera. Inténtalo de nuevo en un minuto.
privacy-confirm = ¿Borrar tus datos en todos los servidores? Abandonarás todas tus partidas, perderás tus puntuaciones y tu nombre desaparecerá del historial del resto. Los mensajes ya publicados en Discord conservan tu nombre. No se puede deshacer.
privacy-erased = Tus datos se borraron. Los mensajes ya publicados en Discord no cambian.

## Permissions, by the names that Discord gives them

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-create-public-threads = Crear hilos públicos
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
refusal-store-busy = La base de datos no responde, así que quizá eso no se haya guardado. Mira el tablero e inténtalo en un momento.
refusal-store-full = El disco del bot está lleno, así que eso no se guardó y la partida sigue como estaba. Avisa a quien aloja Stampede, por favor.
refusal-not-drawn = Lo siento, no se pudo dibujar el tablero. Tu clic ha contado y la partida está a salvo.
refusal-damaged = Los datos guardados de esta partida están dañados, así que se apartó. `/newgame` empieza otra.
refusal-analysis-busy = El análisis está ocupado. Inténtalo en un momento.
refusal-analysis-failed = No se pudo calcular. La partida no se ve afectada.
refusal-missing-permissions = Necesito estos permisos en este canal: { $permissions }. La moderación puede dármelos.
refusal-channel-not-allowed = En este servidor se juega en { $channels }.
refusal-channel-taken = Este canal ya tiene una partida. `/board` la trae aquí abajo.
refusal-no-thread = No pude abrir un hilo aquí. Prueba en otro canal.
refusal-no-game-here = No hay ninguna partida en este canal. `/newgame` empieza una.
refusal-no-game-here-aside = Tu partida de aquí está apartada. `/games` la reanuda.
refusal-match-gone = Esa partida ya no existe. `/newgame` empieza otra.
refusal-not-your-menu = Ese menú lo abrió otra persona. `/newgame` abre el tuyo.
refusal-challenge-self = Solo puedes desafiar a otra persona. Para jugar en solitario, añade una IA en la sala.
refusal-challenge-bot = Los demás bots no pueden jugar. Para jugar contra mí, añade una IA en la sala.
refusal-challenge-in-dm = En un MD juegas contra la IA. Desafía a otras personas en un servidor.
refusal-challenge-open = La invitación sigue sin respuesta. Espera, o retírala en Opciones.
refusal-challenge-stranger = Esa persona no está en este servidor, así que no podría responder.
refusal-challenge-shut-out = Esa persona no puede ver o usar este canal, así que no podría responder. Prueba en otro canal.
refusal-already-joined = Ya tienes asiento.
refusal-not-joined = No tienes asiento en esta sala.
refusal-lobby-full = Todos los asientos están ocupados.
refusal-seat-reserved = Los asientos que quedan están reservados para quienes fueron invitados.
refusal-piece-taken = Alguien acaba de elegir esa ficha. Elige otra.
refusal-host-only = Solo puede hacerlo quien organiza la partida.
refusal-too-few = Hacen falta al menos 2 participantes. Espera a alguien o pulsa Añadir IA.
refusal-rules-not-accepted = Las condiciones han cambiado y falta gente por aceptarlo. Espera, o quita a quien falte.
refusal-already-started = Esta partida ya empezó.
refusal-not-started = Esta partida aún no ha empezado.
refusal-not-finished = Eso tendrá que esperar a que termine la partida.
refusal-game-over = Esta partida ya terminó.
refusal-game-unknown = Ese juego no está en esta versión de Stampede. La partida se guarda tal cual: avisa a quien aloja el bot.
refusal-not-a-player = No juegas en esta partida. `/newgame` empieza la tuya.
refusal-rematch-players = Solo quienes jugaron pueden pedir la revancha. `/newgame` empieza tu propia partida.
refusal-out-of-game = Estás fuera de esta partida.
refusal-not-your-turn = No es tu turno. El tablero muestra a quién le toca.
refusal-nothing-kept = No hay nada que deshacer: ya se ha jugado o ya se deshizo.
refusal-not-invited = No tienes asiento aquí, y la invitación es para otra persona.
refusal-not-in-server = Este servidor tiene mis comandos pero no a mí, así que no funcionan los tiempos ni los avisos. Quien lo gestione puede [añadirme]({ $url }).
refusal-not-in-thread = No estoy en este hilo privado, así que no funcionan los tiempos ni los avisos. Menciona aquí a { $bot } para dejarme entrar, y vuelve a usar `/newgame`.
refusal-old-button = Ese botón ya no vale: las cosas cambiaron. Vuelve a mirar el tablero.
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
refusal-no-such-choice = «{ $name }» no es una de las opciones: { $choices }.
refusal-format-of-other-game = { $format } es un formato de { $game } – quita el juego o el formato.
refusal-no-analysis = Este juego no tiene probabilidades, pistas ni análisis.
refusal-card-not-held = Esa persona no tiene esa carta en la mano.
refusal-card-moved = Te has movido desde que abriste tu carta, así que no se ha jugado. Ahora muestra dónde caerías.

refusal-house-rule-unknown = Este juego no tiene la regla casera «{ $name }».
refusal-house-rule-switch = La regla casera «{ $name }» debe ser true o false.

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
refusal-removed = Te quitaron de esta sala. `/newgame` abre la tuya.
refusal-thread-later = Discord no permite más hilos aquí por ahora. Prueba en { $count } min, o en otro canal.
refusal-servers-only = Eso solo funciona en un servidor.
refusal-undelivered = Lo siento, Discord no aceptó mi respuesta. Lo que hiciste ha contado.
refusal-resume-taken = Este canal tiene ahora otra partida. Reanuda la tuya cuando termine, o con `/games` en un canal o hilo libre.
refusal-resume-elsewhere = Esa partida se queda en el servidor o MD donde empezó. Reanúdala allí con `/games`.
refusal-resume-shut-out = { $player } no puede ver o usar este canal, así que no podría seguir jugando. Reanuda la partida en uno que todos puedan usar.
refusal-resume-unchecked = No pude comprobar que todos ven este canal. Inténtalo de nuevo en un momento.
refusal-resume-in-thread = En este servidor se juega en hilos. Reanuda tu partida en su tablero, o con `/games` en un hilo libre.
