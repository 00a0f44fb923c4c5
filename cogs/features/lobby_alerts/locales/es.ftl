# Machine-translated from en.ftl, which has the notes.

## Messages

alerts-switch =
    { $on ->
        [1] Salas abiertas: sí
       *[0] Salas abiertas: no
    }
alerts-about = **En este servidor**
    Puedo avisarte cuando una sala espera gente. Lo hago como mucho una vez cada { $hours } horas.
alerts-offer = Avísame de salas abiertas
alert-lobby = 🔔 **{ $player }** abrió una partida de { $game } y busca con quién jugar.
alert-go = Ir a la sala
alert-stop = No avisarme más
