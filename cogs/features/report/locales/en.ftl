report-title = Report
report-total =
    The last { $weeks } weeks had { $people ->
        [one] { $people } player
       *[other] { $people } players
    } and { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
report-week =
    { $people ->
        [one] { $people } player
       *[other] { $people } players
    } ({ $new } new) and { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
report-this-week = This week so far
report-last-week = Last week
report-note = Players are new in the week of their first game here, and returning after that. Weeks begin on Monday, { $city } time.
report-chart = A bar chart of players and games, by week.
report-empty = Nobody has played on this server in the last { $weeks } weeks. `/newgame` starts a game.
report-download = Download as CSV
report-files = One file has a row for each week, and the other for each player. That one holds names, so share it with care.
report-players = Players
report-new = New
report-returning = Returning
report-games = Games
report-monday = Week beginning
report-name = Name
report-weeks-played = Weeks played
report-first-game = First game
report-last-game = Latest game
refusal-report-too-often = This server has just had several reports. Try again in half a minute.
