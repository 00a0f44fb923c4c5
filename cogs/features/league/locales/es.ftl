## Commands

command-league = liga
command-league-about = Mira la liga de este servidor o abre una en este canal
command-option-weeks = semanas
command-option-weeks-about = Cuántas semanas dura como máximo una temporada, con una partida por semana. Si lo omites, 5.
command-option-signup = inscripción
command-option-signup-about = En cuántos días empieza la temporada. Si lo omites, en 3.
command-choice-short = Anochecer (20 turnos, cabe en una semana)
help-league = `/league` ofrece una partida por semana, en divisiones

## The season's message

league-title = Liga: { $game }
league-starts = La temporada { $number } empieza el { $time }.
league-running = Temporada { $number }, semana { $week } de { $weeks }. La semana termina { $time }.
league-finished = La temporada { $number } terminó.
league-cancelled = Esta liga se dio por terminada.
league-pitch = Juegas una partida por semana durante un máximo de { $weeks } semanas, y mueves cuando tengas tiempo.
league-players = Participantes: { $count } de { $of }
league-others = y { $count } más
league-too-few = Con menos de { $least } participantes, el inicio se aplaza una semana.
league-no-threads = Discord me da hilos nuevos poco a poco, así que algunas partidas empiezan algo más tarde.
league-more-divisions =
    { $count ->
        [one] Hay una división más en Mi división.
       *[other] Hay { $count } divisiones más en Mi división.
    }
league-my-division = Mi división
league-podium = Esa fue la temporada { $number }.

## Tables and fixtures

league-division = División { $number }
league-week = Semana { $number }
league-moves-up = asciende
league-moves-down = desciende
league-was-removed = fuera por decisión de la organización
league-corrections =
    { $count ->
        [one] La organización corrigió un resultado.
       *[other] La organización corrigió { $count } resultados.
    }
league-pair = { $player } contra { $other }
league-under-way = en juego
league-rests = { $player } descansa
league-division-done = Esta división ya jugó todas sus partidas.
league-beat = { $player } venció a { $other }
league-drew = { $player } y { $other } empataron
league-both-lost = { $player } y { $other } perdieron
league-why-absent = por ausencia
league-why-held-up = que retrasó la partida
league-why-ahead = según la posición
league-why-withdrawn = baja
league-why-stopped = partida detenida
league-why-corrected = corregido por la organización
league-result = En la liga, { $outcome }.
league-result-walkover = En la liga sí cuenta: { $outcome }.

## A player's own page

league-you-in = Estás dentro. Te avisaré cuando empiece tu primera partida.
league-you-next = Juegas la próxima temporada, que empieza una semana después de terminar esta.
league-you-play = Esta semana juegas contra { $player }.
league-you-wait = Tu partida contra { $player } empieza en cuanto tenga un hilo.
league-you-done = Tu partida de esta semana está decidida.
league-you-rest = Esta semana no tienes partida.
league-you-leave = Dejas la liga después de esta temporada.
league-you-withdrawn = Estás fuera de esta temporada. Pulsa Unirse para jugar la próxima.
league-no-pings = Pero tienes los avisos desactivados: actívalos con `/notifications` o podrías perderte tus partidas.
league-leave-question = ¿Cuándo quieres dejar la liga? Si te vas ahora, pierdes las partidas que te quedan.
league-leave-later = Tras esta temporada
league-leave-now = Ahora

## Play now

league-play-now = Jugar ahora
league-you-ready = Le pregunté a tu rival. Si también pulsa Jugar ahora, la partida pasa a ser en vivo. Tu oferta termina { $time }.
league-ping-ready = { $player }, { $other } quiere jugar en vivo. La oferta termina { $time }. Para aceptar, pulsa Jugar ahora en el tablero: { $url }
league-ping-live = { $player }, la partida ya es en vivo, con { $time } por turno: { $url }

## How it works

league-how = Cómo funciona
format-short = Anochecer a 20 turnos
league-how-games = Cada semana abro tu partida en un hilo y te aviso allí. Es puntuada, y el formato es { $format }. Sigues en la liga hasta que la dejes.
league-how-table = La tabla
league-how-divisions = Te enfrentas a toda tu división, de hasta { $most }. La cabeza asciende para la próxima temporada y la cola desciende.
league-how-points = Una victoria vale { $win } y un empate { $draw }. Desempatan los duelos directos, luego las victorias ante rivales más fuertes y luego el orden inicial.
league-how-time = El tiempo
league-how-turns = Un turno puede durar { $time }. Si dejas pasar el primero, o tres seguidos, pierdes por ausencia. Si no aparece nadie, pierden los dos. Con dos ausencias quedas fuera.
league-how-unfinished = Si la semana termina antes, pierde quien más retrasó la partida. Las primeras { $time } de un turno nunca cuentan, así que dormir no cuesta nada. Si nadie la retrasó, gana quien va delante.
league-how-live = Si ambos pulsan Jugar ahora, la partida es en vivo. Si se agota un turno, vuelve a ser lenta, sin castigo.

## For the organiser

league-organise = Organizar
league-terms = El formato es { $format }. Una temporada dura hasta { $weeks } semanas, en divisiones de hasta { $most }.
league-too-long = En este formato, muchas partidas solo terminan en su semana si se juegan en vivo.
league-panel-note = A partir de aquí funciona sola. Hasta el inicio, `/league` con opciones la cambia. Para jugar también, pulsa Unirse en el mensaje de la liga.
league-start = Empezar ya
league-starting = La temporada empieza. Sus semanas terminarán este día de la semana, a esta hora.
league-end = Terminar la liga
league-end-confirm = ¿Terminar la liga? Sus partidas se detienen, nadie gana esta temporada y no habrá otra.
league-choose-fixture = Corregir un resultado
league-correct-question = ¿Cuál es el resultado de **{ $player }** contra **{ $other }** en la semana { $week }? Una partida en juego se detiene. La tabla dirá que la organización lo corrigió.
league-wins = Gana { $player }
league-draw = Empate
league-both-lose = Pierden ambos
league-choose-player = Quitar a alguien
league-remove = Quitar
league-remove-confirm = ¿Quitar a **{ $player }**? Pierde las partidas que le quedan y no puede volver hasta que termine esta temporada.
league-removed = Se quitó a esa persona.

## In /settings

league-name = Liga
league-about = Una partida por semana, en divisiones, para quienes nunca coinciden en línea.
league-set-up-note = Hay { $days } días para unirse, y luego empieza la primera temporada.
league-length = Temporadas de hasta { $weeks } semanas
league-length-about = Divisiones de hasta { $most }
league-open = Abrirla en este canal
league-scheduled-start = La temporada { $number } empieza en { $channel } el { $time }.
league-scheduled-week = La temporada { $number } se juega en { $channel }. La semana { $week } termina { $time }.

## Refusals

refusal-league-none = Este servidor aún no tiene esa liga. Quien tenga el permiso Gestionar eventos puede abrir una con `/league`.
refusal-league-here = Este canal ya tiene una liga. Abre la del otro juego en otro canal.
refusal-league-exists = Este juego ya tiene una liga, en { $channels }. Usa `/league` allí para cambiarla.
refusal-league-format = { $game } no se puede jugar en ese formato. Omite el formato para usar el que cabe en una semana.
refusal-league-weeks = Una temporada dura de { $least } a { $most } semanas.
refusal-league-days = La inscripción dura de { $least } a { $most } días.
refusal-league-started = Esta temporada ya empezó. La liga se puede cambiar en la semana anterior a la próxima.
refusal-league-too-few = Una temporada necesita al menos { $least } participantes.
refusal-league-full = Esta liga está llena: admite { $most } participantes.
refusal-league-over = Esa temporada terminó. Usa `/league` para ver la actual.
refusal-league-gone = Esa liga ya no existe.
refusal-league-not-joined = No estás en esta liga.
refusal-league-no-such-player = Esa persona no está en esta liga.
refusal-league-removed = La organización te quitó de esta temporada.
refusal-league-ready-already = Ya le pregunté a tu rival. Si también pulsa Jugar ahora, la partida pasa a ser en vivo.
refusal-league-table = Este hilo es una mesa de la liga. Juega tu propia partida en el canal al que pertenece.
