## Messages

notices-switch =
    { $on ->
        [1] Open lobbies: on
       *[0] Open lobbies: off
    }
notices-about = On this server, I can ping you when a lobby is waiting for players: at most once in { $hours } hours.
notices-offer = Ping me about open lobbies
notice-lobby = 🔔 **{ $player }** opened a game of { $game } and is looking for players.
notice-go = Go to the lobby
notice-stop = Stop these pings
