# Machine-translated from en.ftl, which has the notes.

## Commands

command-daily = retos
command-daily-about = Los tres retos de hoy, en privado: encuentra la mejor jugada

## Messages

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

## Migration

migration-reason-cross = Cruzas el río, y nadie puede hacerte volver a la otra orilla.
migration-reason-graze = Necesitas 2 puntos para cruzar el río, y esta hierba te da uno seguro.
migration-reason-wild = Sin 2 puntos no sales del tramo, y esta casilla de azar da uno 1 de cada 3 veces.
migration-reason-near-finish = Pone la Meta a tu alcance: desde ahí ganan { $after } cartas de 6.
migration-reason-near-cross = Desde ahí cruzas el río con { $after } cartas de 6, en vez de { $before }.
migration-reason-wade = Te cuesta un turno, pero desde el río cruzas con cualquier carta.
migration-reason-safe = Te aleja del peligro: ahí, { $player } no puede tirarte al río con ninguna carta.
migration-reason-river = { $player } cae al río, así que los dos próximos turnos son tuyos.
migration-reason-gamble = { $player } tiene justo los 2 puntos necesarios, y esta casilla de azar quita uno 1 de cada 3 veces.
migration-reason-deny-finish = { $player } podía ganar con { $before } cartas de 6. Desde ahí, ninguna llega a la Meta.
migration-reason-deny-cross =
    { $player } podía cruzar el río con { $before } cartas de 6. Después, { $after ->
        [0] con ninguna.
       *[other] solo con { $after }.
    }

## /help

help-daily = `/daily` trae tres retos al día
