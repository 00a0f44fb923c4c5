## Messages

notices-switch =
    { $on ->
        [1] Salas abiertas: sí
       *[0] Salas abiertas: no
    }
notices-about = En este servidor puedo avisarte cuando una sala espera gente: como mucho una vez cada { $hours } horas.
notices-offer = Avísame de salas abiertas
notice-lobby = 🔔 **{ $player }** abrió una partida de { $game } y busca con quién jugar.
notice-go = Ir a la sala
notice-stop = No avisarme más
