# Machine-translated from en.ftl, which has the notes.

## Commands

command-tournament = torneo
command-tournament-about = Organiza un torneo en este canal, o gestiona el que ya hay
command-option-when = cuándo
command-option-when-about = Cuándo empieza, como 20:00, viernes 19:30 o en 2 horas. Si lo omites, en 10 minutos.
command-option-zone = zona
command-option-zone-about = Una ciudad de tu zona horaria. La recuerdo para este servidor.
command-option-ping = aviso
command-option-ping-about = Un rol al que mencionar poco antes del inicio
command-option-start = inicio
command-option-start-about = En cuántos minutos empieza, si no das una hora
command-option-length = duración
command-option-length-about = Cuántos minutos dura. Si lo omites, 45.
command-option-weekly = semanal
command-option-weekly-about = Repetirlo cada semana a esta hora

## Messages

tournament-title = Torneo: { $game }
tournament-terms = Juegas una partida tras otra, con { $time } para cada turno.
tournament-waiting = Empieza el { $date } ({ $time }) y dura { $length }.
tournament-moved = Se aplazó porque estuve sin conexión.
tournament-running = Termina { $time }. Se puede entrar tarde.
tournament-closing = Se acabó el tiempo. Las últimas partidas aún cuentan.
tournament-finished = Ha terminado. ¡Gracias por jugar!
tournament-no-winner = Ha terminado, y nadie ganó una partida.
tournament-cancelled = Se canceló.
tournament-repeats = Se repite cada semana.
tournament-next = El próximo empieza el { $time }.
tournament-players = Participantes: { $count } de { $of }
tournament-others = y { $count } más
tournament-at-table = en la mesa { $number }
tournament-paused = en pausa
tournament-scoring = Una victoria da { $win } puntos, o { $again } justo después de otra.
tournament-no-show = Si dejas pasar tu primer turno de una partida, la pierdes y quedas en pausa.
tournament-ties = Con los mismos puntos, va delante quien jugó menos partidas. Si también coinciden, quien logró los puntos antes.
tournament-tie-games = { $player } va delante de { $other } por necesitar menos partidas.
tournament-tie-first = { $player } va delante de { $other } por lograr antes estos puntos.
tournament-how = Cómo funciona
tournament-how-tables = Pulsa «Unirse», antes o después del inicio. Cada vez que estés libre, te siento a una mesa en un hilo y te aviso allí. Nadie queda eliminado, y todas las partidas puntúan.
tournament-how-format = El formato es { $format }. { $pitch }
tournament-how-points = Puntos
tournament-walkover = Si tu último rival se va antes de que ambos tengan { $turns } turnos, ganas por abandono. No da puntos, pero no corta tu racha.
tournament-how-away = Si te ausentas
tournament-how-pause = Pulsa «Pausa» para no recibir más partidas. Conservas tus puntos, y vuelves con «Unirse».
tournament-how-leaving = Lo mismo pasa si abandonas una partida o dejas pasar { $count } turnos seguidos.
tournament-no-threads = Discord no me deja abrir más hilos por ahora, así que habrá que esperar mesa.
tournament-pause = Pausa
tournament-my-place = Mi puesto
tournament-podium = El podio: { $game }
tournament-score = { $points } por { $record }
tournament-place = Estás en el puesto { $place } de { $of }, con { $score }.
tournament-you-start = Estás dentro. Empiezas { $time }, con un aviso en tu mesa.
tournament-you-wait = Estás dentro. Cuando haya { $count } personas libres, tendrás mesa y un aviso.
tournament-you-wait-to-mix = Esperas a nuevos rivales, para que la misma mesa no juegue dos veces seguidas.
tournament-watch = Ver una partida
tournament-you-play = Tu partida está en marcha.
tournament-you-play-last = Termina tu partida: tu pausa empieza después.
tournament-you-left = Abandonaste tu partida. Cuando termine, vuelve con «Unirse».
tournament-you-pause = Estás en pausa, así que no recibes partidas. Conservas tus puntos. Vuelve con «Unirse».
tournament-no-pings = Pero tienes los avisos apagados: actívalos con `/notifications` o podrías perder tu mesa.
tournament-leave = En el torneo quedarás en pausa al menos { $time }.
tournament-champion =
    { $count ->
        [one] Ganó un torneo { $time }
       *[other] Ganó { $count } torneos, el último { $time }
    }
tournament-start = Empezar ya
tournament-end = Terminar ya
tournament-end-confirm = ¿Terminar ya el torneo? No empiezan más partidas. Las que están en marcha se acaban y cuentan.
tournament-cancel = Cancelar el torneo
tournament-cancel-confirm = ¿Cancelar el torneo? Sus partidas se detienen, nadie lo gana y no se repite.
tournament-weekly =
    { $on ->
        [1] Semanal: sí
       *[0] Semanal: no
    }
tournament-remove = Quitar
tournament-remove-confirm = ¿Quitar a **{ $player }**? Pierde sus puntos y la partida en marcha, y no podrá volver a este torneo.
tournament-removed = Se quitó a esa persona.
tournament-took-part = Participantes: { $count }
tournament-queued = y { $count } en lista de espera
tournament-you-queue = Está lleno, así que eres el número { $place } de la lista de espera. Cuando alguien pausa, entra quien sigue, y le aviso antes de que juegue.
tournament-leave-queue = Salir de la lista de espera
tournament-skipped = Esta semana no se juega.
tournament-last-chance = Últimamente nadie ha ganado una partida aquí. Si esta vez tampoco se gana ninguna, el torneo semanal termina.
tournament-lapsed = Tras { $count } semanas sin victorias, ya no se repite. Quien lo organiza puede empezarlo de nuevo.
tournament-keep = Mantenerlo de todos modos
tournament-remind = Avísame cada semana
tournament-remind-stop = No avisarme más
tournament-reminder = El torneo de { $game } empieza { $time }.
tournament-reminder-on = Te aviso cada semana en { $channel }, { $time } antes del torneo. Para jugar, pulsa también «Unirse».
tournament-reminder-off = Solo te aviso de este torneo las semanas en que te unas.
tournament-event = Para jugar, pulsa «Unirse» en el mensaje del torneo en { $channel }.
tournament-choose-role = Elige un rol al que mencionar
tournament-role-on = Menciono a { $mention } { $time } antes de cada inicio.
tournament-role-off = No menciono ningún rol.
tournament-weekly-hour = Cada semana: { $time } en { $city }, en verano y en invierno.
tournament-no-zone = No conozco la zona horaria de este servidor, así que la hora no sigue el horario de verano. Indícala en `/settings`.
tournament-skip = Saltar una semana
tournament-skip-confirm = ¿Saltar el torneo del { $date }? El próximo será el { $time }, y habrá que unirse de nuevo.
tournament-move = Mover
tournament-move-title = ¿Cuándo debe empezar?
tournament-move-help = Por ejemplo: viernes 20:00, mañana 19:30 o 20:00 Madrid
tournament-move-which = Se mueve al { $time }. ¿Solo esta vez, o todas las semanas?
tournament-move-once = Solo esta vez
tournament-move-for-good = Todas las semanas
tournament-move-done = Se ha movido. Quienes se unieron siguen dentro.
tournament-ask-zone = ¿En qué zona horaria es eso? La recuerdo para este servidor.
tournament-other-zone = Si la tuya no aparece, escribe tu ciudad tras la hora, como «20:00 Lima».
tournament-which-zone = Ese nombre encaja con más de una zona horaria. ¿Cuál quieres?
tournament-choose-zone = Elige una ciudad con tu hora
tournament-which-time = ¿Qué hora quieres? Son horas de { $city }.
tournament-clocks-change = Por entonces cambia la hora.
night-title = Noche de juegos
night-about = Un torneo cada semana, que reparte mesas y puntos por sí solo.
night-wants-events = Cada noche de juegos aparecería entre los eventos del servidor.
night-set-up = Organiza un torneo cada semana en { $channel }.
night-start = Anunciarlo
night-summary = { $game } en { $channel }, el { $date }.
permission-create-events = Crear eventos
tournament-panel-note = Usa `/tournament` en este canal para volver a abrir este panel. Para jugar tú también, pulsa «Unirse» en el mensaje del torneo.
tournament-choose-player = Quitar a alguien
tournament-absent = { $player } no movió a tiempo, así que pierde esta partida y queda en pausa. Mientras dure el torneo, «Unirse», en «Mi puesto», termina la pausa.
tournament-others-go-on = El resto no pierde nada.
tournament-scored = { $player } suma { $points } en el torneo.
tournament-walkover-scored = Ganar por abandono no da puntos en el torneo.
refusal-when-unknown = No entiendo «{ $name }» como hora. Prueba 20:00, viernes 19:30 o en 2 horas.
refusal-when-no-time = ¿A qué hora? «{ $name }» solo da un día. Añade la hora, como viernes 20:00.
refusal-tournament-past = Esa hora ya pasó. Indica una que esté por llegar.
refusal-tournament-too-far = Un torneo se puede planear hasta con { $most } días de antelación.
refusal-tournament-when-and-start = Diste una hora y también los minutos hasta el inicio. Da solo una de las dos cosas.
refusal-tournament-question-gone = Ya no sé a qué se refería esta pregunta. Indica la hora otra vez.
refusal-tournament-begun = Este torneo ya empezó o terminó, así que no se puede mover.
refusal-tournament-not-weekly = Este canal ya no tiene un torneo semanal.
refusal-tournament-reminders-full = Ya aviso de este torneo a { $most } personas, y no admito más.
refusal-tournament-role-everyone = No menciono a todo el mundo. Elige un rol que la gente tome porque quiere el aviso.
refusal-tournament-role-not-yours = Tú no puedes mencionar a { $mention }, así que no lo hago por ti. Elige otro rol.
refusal-tournament-role-not-mine = Discord no me deja mencionar a { $mention }. En los ajustes del rol, permite que cualquiera lo mencione.
refusal-tournament-here = Este canal ya tiene un torneo.
refusal-tournament-too-many = Un servidor puede tener { $most } torneos a la vez, contando los semanales. Están en { $channels }. Usa `/tournament` allí para cancelar uno.
refusal-tournament-start = Un torneo empieza en 0 a { $most } minutos.
refusal-tournament-length = Un torneo dura de { $least } a { $most } minutos.
refusal-tournament-full = Este torneo está lleno, y su lista de espera también.
refusal-tournament-over = Ya es tarde para eso. Este torneo terminó o está en sus últimas partidas.
refusal-tournament-gone = Ese torneo ya no existe.
refusal-tournament-not-joined = No te has unido a este torneo.
refusal-tournament-removed = La organización te quitó de este torneo.
refusal-tournament-table = Este hilo es una mesa de torneo. Juega tu propia partida en el canal al que pertenece.

## /help

help-tournament = `/tournament` organiza una noche de juegos que se lleva sola
