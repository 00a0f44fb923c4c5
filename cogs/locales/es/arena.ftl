arena-title = Torneo: { $format }
arena-terms = mesas de { $sizes } · { $time } por turno
arena-waiting = Empieza { $time } y dura { $length }.
arena-moved = Se aplazó porque estuve sin conexión.
arena-running = Termina { $time }.
arena-closing = Se acabó el tiempo. Las últimas partidas aún cuentan.
arena-finished = Ha terminado. ¡Gracias por jugar!
arena-no-winner = Ha terminado, y nadie ganó una partida.
arena-cancelled = Se canceló.
arena-repeats = Cada semana.
arena-next = El próximo: { $time }.
arena-scoring = Ganar da { $win }, o { $again } justo tras otra victoria. Perder o ganar sin jugar, 0.
arena-ties = Empates: menos partidas, luego quien llegó antes.
arena-tables = Mesas:
arena-thread = Mesa { $number }
arena-no-threads = Discord no me deja abrir más hilos por ahora, así que habrá que esperar mesa.
arena-pause = Pausa
arena-my-place = Mi puesto
arena-podium = El podio: { $format }
arena-place = Puesto { $place } de { $of }
arena-you-start = Estás dentro. Empiezas { $time }, con un aviso en tu mesa.
arena-you-wait = Estás dentro. Cuando haya { $count } libres, tendrás mesa y un aviso.
arena-you-wait-to-mix = Esperas a nuevos rivales, para que la misma mesa no juegue dos veces seguidas.
arena-watch = Ver una partida
arena-you-play = Tu partida está en marcha.
arena-you-play-last = Termina tu partida: tu pausa empieza después.
arena-you-left = Abandonaste tu partida. Cuando termine, vuelve con «Unirse».
arena-you-pause = Estás en pausa y conservas tus puntos. Vuelve con «Unirse».
arena-no-pings = Pero tienes los avisos apagados: actívalos con `/notifications` o podrías perder tu mesa.
arena-leave = En el torneo quedarás en pausa al menos { $time }.
arena-champion =
    { $count ->
        [one] Ganó un torneo { $time }
       *[other] Ganó { $count } torneos, el último { $time }
    }
arena-start = Empezar ya
arena-end = Terminar ya
arena-end-confirm = ¿Terminar ya el torneo? No empiezan más partidas. Las que están en marcha se acaban y cuentan.
arena-cancel = Cancelar el torneo
arena-cancel-confirm = ¿Cancelar el torneo? Sus partidas se detienen, nadie lo gana y no se repite.
arena-weekly =
    { $on ->
        [1] Semanal: sí
       *[0] Semanal: no
    }
arena-remove = Quitar
arena-remove-confirm = ¿Quitar a **{ $player }**? Pierde sus puntos y la partida en marcha, y no podrá volver a este torneo.
arena-removed = Se quitó a esa persona.
arena-panel-note = `/tournament` aquí vuelve a abrir este panel.
stopped-absent = Alguien no se presentó y queda en pausa. Los demás tendrán otra mesa.
stopped-voided = El torneo anuló esta partida. Nadie gana.
refusal-organisers-only = Para eso hace falta el permiso Gestionar eventos.
refusal-arena-channel = Un torneo necesita un canal de texto, donde pueda abrir sus mesas como hilos. Prueba en uno.
refusal-arena-here = Este canal ya tiene un torneo.
refusal-arena-too-many = Un servidor puede tener { $most } torneos a la vez, contando los semanales. Cancela uno con `/tournament` en su canal.
refusal-arena-start = Un torneo empieza en 0 a { $most } minutos.
refusal-arena-length = Un torneo dura de { $least } a { $most } minutos.
refusal-arena-full = Este torneo está lleno: admite { $most } personas.
refusal-arena-over = El tiempo de este torneo ya terminó.
refusal-arena-gone = Ese torneo ya no existe.
refusal-arena-not-joined = No te has unido a este torneo.
refusal-arena-removed = La organización te quitó de este torneo.
refusal-arena-table = Este hilo es una mesa de torneo. Juega tu propia partida en el canal o en otro hilo.
