## Messages

alerts-switch =
    { $on ->
        [1] Open lobbies: on
       *[0] Open lobbies: off
    }
alerts-about = **On this server**
    I can ping you when someone's lobby is waiting for players. I do so at most once in { $hours } hours.
alerts-offer = Ping me about open lobbies
alert-lobby = 🔔 **{ $player }** opened a game of { $game } and is looking for players.
alert-go = Go to the lobby
alert-stop = Stop these pings
