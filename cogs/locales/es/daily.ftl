daily-title = Retos del día
daily-number = Reto { $number } de 3: { $grade }
daily-easy = Fácil
daily-medium = Medio
daily-hard = Difícil
daily-ask = ¿La mejor jugada? ¡Un intento!
daily-right = ¡La mejor jugada!
daily-wrong = No es la mejor
daily-yours = tu jugada
daily-next = Siguiente
daily-result = Resultado
daily-score = { $count } de 3
daily-streak = Racha: { $count } (récord: { $best })
daily-streak-rule = La racha solo termina si faltas dos días seguidos, sin contar los días en que estuve sin conexión.
daily-following = Nuevos retos { $time }
daily-entered = El mensaje de mañana en este servidor cuenta tu resultado y nombra a los mejores.
daily-again = Volver a ver
daily-share = Compartir
daily-copy = No puedes escribir en este canal. Aquí tienes tu resultado para copiarlo:
daily-new-day = Ese día terminó, así que ahora ves los retos de hoy.
daily-play = Jugar los retos de hoy
daily-pitch = Tres posiciones de { $game }, un intento en cada una. ¿Encuentras las mejores jugadas?
daily-yesterday = Ayer en este servidor
daily-nobody = Sin resultados. ¡Empieza tú hoy!
daily-people =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
daily-post = Mensaje diario
daily-post-about = A medianoche UTC: un botón para `/daily`, los resultados de ayer aquí y quién lo hizo mejor. No avisa a nadie.
daily-post-off = Desactivado.
daily-post-gone = Desactivado, porque se borró su canal.
daily-post-on = Activado, en { $channel }. Próximo mensaje: { $time }.
daily-post-refused = No pude publicar en { $channel }. Revisa mis permisos allí. Próximo intento: { $time }.
daily-post-here = Publicar en este canal
daily-post-stop = Desactivar
refusal-daily-over = Ese panel ya no está al día. `/daily` tiene los retos de hoy.
refusal-daily-shared = Acabas de compartir tu resultado aquí.
