## Messages

notices-switch =
    { $on ->
        [1] Offene Lobbys: an
       *[0] Offene Lobbys: aus
    }
notices-about = Auf diesem Server kann ich dich anpingen, wenn in einer Lobby noch Platz ist: höchstens alle { $hours } Stunden.
notices-offer = Bei offenen Lobbys anpingen
notice-lobby = 🔔 **{ $player }** hat eine Partie { $game } eröffnet und sucht Leute zum Mitspielen.
notice-go = Zur Lobby
notice-stop = Abbestellen
