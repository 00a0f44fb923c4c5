# Machine-translated from en.ftl, which has the notes.

## Commands

command-tournament = torneo
command-tournament-about = Organiza un torneo en este canal, o gestiona el que ya hay
command-option-start = inicio
command-option-start-about = Minutos hasta el inicio; 10, si se omite
command-option-length = duración
command-option-length-about = Minutos que dura; 45, si se omite
command-option-weekly = semanal
command-option-weekly-about = Repetirlo cada semana a esta hora

## Messages

tournament-title = Torneo: { $format }
tournament-terms = mesas de { $sizes } · { $time } por turno
tournament-waiting = Empieza { $time } y dura { $length }.
tournament-moved = Se aplazó porque estuve sin conexión.
tournament-running = Termina { $time }.
tournament-closing = Se acabó el tiempo. Las últimas partidas aún cuentan.
tournament-finished = Ha terminado. ¡Gracias por jugar!
tournament-no-winner = Ha terminado, y nadie ganó una partida.
tournament-cancelled = Se canceló.
tournament-repeats = Cada semana.
tournament-next = El próximo: { $time }.
tournament-scoring = Ganar da { $win }, o { $again } justo tras otra victoria. Perder o ganar sin jugar, 0.
tournament-ties = Empates: menos partidas, luego quien llegó antes.
tournament-tables = Mesas:
tournament-thread = Mesa { $number }
tournament-no-threads = Discord no me deja abrir más hilos por ahora, así que habrá que esperar mesa.
tournament-pause = Pausa
tournament-my-place = Mi puesto
tournament-podium = El podio: { $format }
tournament-place = Puesto { $place } de { $of }
tournament-you-start = Estás dentro. Empiezas { $time }, con un aviso en tu mesa.
tournament-you-wait = Estás dentro. Cuando haya { $count } libres, tendrás mesa y un aviso.
tournament-you-wait-to-mix = Esperas a nuevos rivales, para que la misma mesa no juegue dos veces seguidas.
tournament-watch = Ver una partida
tournament-you-play = Tu partida está en marcha.
tournament-you-play-last = Termina tu partida: tu pausa empieza después.
tournament-you-left = Abandonaste tu partida. Cuando termine, vuelve con «Unirse».
tournament-you-pause = Estás en pausa y conservas tus puntos. Vuelve con «Unirse».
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
tournament-panel-note = `/tournament` aquí vuelve a abrir este panel.
stopped-absent = Alguien no se presentó y queda en pausa. Los demás tendrán otra mesa.
stopped-voided = El torneo anuló esta partida. Nadie gana.
refusal-organisers-only = Para eso hace falta el permiso Gestionar eventos.
refusal-tournament-channel = Un torneo necesita un canal de texto, donde pueda abrir sus mesas como hilos. Prueba en uno.
refusal-tournament-here = Este canal ya tiene un torneo.
refusal-tournament-too-many = Un servidor puede tener { $most } torneos a la vez, contando los semanales. Cancela uno con `/tournament` en su canal.
refusal-tournament-start = Un torneo empieza en 0 a { $most } minutos.
refusal-tournament-length = Un torneo dura de { $least } a { $most } minutos.
refusal-tournament-full = Este torneo está lleno: admite { $most } personas.
refusal-tournament-over = El tiempo de este torneo ya terminó.
refusal-tournament-gone = Ese torneo ya no existe.
refusal-tournament-not-joined = No te has unido a este torneo.
refusal-tournament-removed = La organización te quitó de este torneo.
refusal-tournament-table = Este hilo es una mesa de torneo. Juega tu propia partida en el canal o en otro hilo.

## /help

help-tournament = `/tournament` organiza una noche de juegos que se lleva sola
