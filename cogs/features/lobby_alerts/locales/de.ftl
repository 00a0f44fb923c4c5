# Machine-translated from en.ftl, which has the notes.

## Messages

alerts-switch =
    { $on ->
        [1] Offene Lobbys: an
       *[0] Offene Lobbys: aus
    }
alerts-about = **Auf diesem Server**
    Ich kann dich anpingen, wenn eine Lobby auf Leute wartet. Das tue ich höchstens alle { $hours } Stunden.
alerts-offer = Bei offenen Lobbys anpingen
alert-lobby = 🔔 **{ $player }** hat eine Partie { $game } eröffnet und sucht Leute zum Mitspielen.
alert-go = Zur Lobby
alert-stop = Abbestellen
