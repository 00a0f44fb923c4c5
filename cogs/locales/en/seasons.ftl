leaderboard-more = Full lists, your rank, past winners:
leaderboard-ever = All time
leaderboard-month = Month
leaderboard-this-month = This month
leaderboard-winners = Winners
leaderboard-off = Taken off
leaderboard-ever-about = Rating · wins/games, rated only
leaderboard-month-about = Points · wins/games, in this month's rated games (UTC). A win: +{ $win } per opponent. A loss: −{ $loss }, down to 0. Ties: more wins, then who got there first.
leaderboard-winners-about = The most points in each past month.
leaderboard-off-about = Putting someone back restores all their places, in past months too.
leaderboard-ever-empty = No rated game yet.
leaderboard-month-empty = No rated game this month yet.
leaderboard-winners-empty = No month has had a winner yet.
leaderboard-off-empty = Nobody has been taken off.
leaderboard-is = { $player }: no. { $place }
leaderboard-you = **You:** no. { $place } of { $of }
leaderboard-not-you = A rated game puts you on this list.
leaderboard-mine = My rank
leaderboard-tidy = Take someone off
month-of-year =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
take-off-about =
    For those who have left. They go from all of this server's lists, and their months pass to the runner-up. Nothing is deleted: you can put them back under Taken off.
    If they play a new rated game, they are listed again, but not for past months.
take-off = Choose from this page
take-off-here = Still on this server
take-off-gone = Has left this server
put-back = Put someone back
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

result-walkover = The win does not count, as the game was given up before each player had { $turns } turns.
result-over-daily-limit = No month points: only the first { $games } games a day against the same opponents count.
