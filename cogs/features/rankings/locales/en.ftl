## Commands

command-leaderboard = leaderboard
command-leaderboard-about = This server's best players

## Messages

leaderboard-note = A game between people is rated, unless it has coaching or house rules. `/newgame` starts one.
stats-results = Results
stats-line-rating = Rating **{ $rating }** in { $game }
stats-line-wins =
    { $count ->
        [one] **{ $count }** win
       *[other] **{ $count }** wins
    } in { $game }
stats-line-games =
    { $count ->
        [one] **{ $count }** game
       *[other] **{ $count }** games
    } of { $game }
stats-rating = Rating **{ $rating }**
stats-rated = Rated: { $record }
stats-streak = Wins in a row: { $count } now, { $best } at best
stats-head-to-head = Head to head
stats-rival = Against { $player }: won { $ahead }, lost { $behind }
stats-computer = the computer ({ $level })
stats-ahead-counts = In a larger game, finishing ahead of someone counts as a win against them.
stats-none = No rated game yet.
stats-unrated = Unrated: { $record }
stats-accuracy =
    Accuracy **{ $percent }%** in { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
stats-accuracy-about = Accuracy is how often a choice that mattered was no mistake. It covers the last { $count } games on this server.
stats-weighing = Working out the accuracy…
leaderboard-more = Press a game to see its full lists.
leaderboard-ever = All time
leaderboard-month = Month
leaderboard-winners = Winners
leaderboard-off = Taken off
leaderboard-ever-title = All time, by rating
leaderboard-month-title = This month, by points
leaderboard-winners-title = Winners of past months
leaderboard-off-title = Taken off the leaderboard
leaderboard-ever-about = A rating starts at { $start }. It rises with wins and falls with losses. Equal ratings share a place.
leaderboard-month-about = A rated win earns up to { $win } points for each opponent. A loss costs { $loss }, but nobody goes below 0. Equal points share a place. The month ends at midnight UTC.
leaderboard-winners-about = Whoever has the most points wins the month. Equal points share the win.
leaderboard-off-about = Putting someone back restores all their places, in past months too.
leaderboard-ever-empty = No rated game yet.
leaderboard-month-empty = No rated game this month yet.
leaderboard-winners-empty = No month has had a winner yet.
leaderboard-off-empty = Nobody has been taken off.
leaderboard-is = { $player } is in place { $place }.
leaderboard-you = You are in place { $place } of { $of }.
leaderboard-record = won { $wins } of { $games }
leaderboard-month-won =
    { $count ->
        [one] { $player } won { $month }.
       *[other] { $count } players shared first place in { $month }.
    }
leaderboard-not-you = A rated game puts you on this list.
leaderboard-mine = My place
leaderboard-tidy = Take someone off
take-off-about =
    Use this for someone who has left the server. They vanish from all its lists, and the months that they won pass to the runner-up. Nothing is deleted, and you can put them back under Taken off.
    If they play a new rated game, they are listed again, but not for past months.
take-off = Choose someone
take-off-place = Place { $place }
take-off-here = Still on this server
take-off-gone = Has left this server
put-back = Put someone back

## The result of a game

result-walkover = The win earns no rating or points: it is a walkover, given up before each player had { $turns } turns.
result-early-leavers = An opponent who left before having { $turns } turns earns the winner no points on this month's leaderboard.
result-over-daily-limit = Only the first { $games } games a day against the same person earn points on this month's leaderboard.

## /help

help-leaderboard = `/leaderboard` shows the best players
