# Machine-translated from en.ftl, which has the notes.

## Messages

alerts-switch =
    { $on ->
        [1] Salas abertas: sim
       *[0] Salas abertas: não
    }
alerts-about = **Neste servidor**
    Posso avisar você quando uma sala espera gente. Faço isso no máximo uma vez a cada { $hours } horas.
alerts-offer = Avise-me de salas abertas
alert-lobby = 🔔 **{ $player }** abriu uma partida de { $game } e procura com quem jogar.
alert-go = Ir à sala
alert-stop = Parar de me avisar
