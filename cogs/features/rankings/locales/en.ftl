## Commands

command-leaderboard = leaderboard
command-leaderboard-about = This server's best players
command-stats = stats
command-stats-about = A player's rating, wins, streak and head to head
command-option-player = player
command-option-player-about = Whose figures; yours, if left out

## Messages

leaderboard-note = Games in any format are rated, unless they have computers, coaching or house rules.
stats-rating = Rating **{ $rating }**
stats-streak = Winning streak: { $count } (best: { $best })
stats-rival = Against { $player }: { $ahead }–{ $behind }
stats-none = No rated game yet.
stats-unrated = Unrated: { $record }
stats-accuracy =
    Accuracy **{ $percent }%** in { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
stats-accuracy-about = Accuracy: how often a choice that mattered was no mistake, in the last { $count } games here.
stats-weighing = Working out the accuracy…
stats-computers = Against computers: { $scores }
leaderboard-more = Full lists, your rank, past winners:
leaderboard-ever = All time
leaderboard-month = Month
leaderboard-this-month = This month
leaderboard-winners = Winners
leaderboard-off = Taken off
leaderboard-ever-about = Rating · wins/games, rated only
leaderboard-month-about = Points · wins/games, in this month's rated games (UTC). A win: up to +{ $win } per opponent. A loss: −{ $loss }, down to 0. Ties: more wins, then who got there first.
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

## The result of a game

result-walkover = The win does not count, as the game was given up before each player had { $turns } turns.
result-early-leavers = A win earns no month points for an opponent who left before having { $turns } turns.
result-over-daily-limit = For month points, only the first { $games } games a day against the same person count.

## /help

help-leaderboard = `/leaderboard` and `/stats` show ratings
