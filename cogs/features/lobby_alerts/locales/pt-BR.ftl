## Messages

notices-switch =
    { $on ->
        [1] Salas abertas: sim
       *[0] Salas abertas: não
    }
notices-about = Neste servidor, posso avisar você quando uma sala espera gente: no máximo uma vez a cada { $hours } horas.
notices-offer = Avise-me de salas abertas
notice-lobby = 🔔 **{ $player }** abriu uma partida de { $game } e procura com quem jogar.
notice-go = Ir à sala
notice-stop = Parar de me avisar
