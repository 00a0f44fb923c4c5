## Commands

command-league = league
command-league-about = See this server's league, or open one in this channel
command-option-weeks = weeks
command-option-weeks-about = The most weeks that a season takes, with one game a week. If you leave this out, 5.
command-option-signup = signup
command-option-signup-about = In how many days the season starts. If you leave this out, in 3.
command-choice-short = Nightfall (20 turns, fits a week)
help-league = `/league` has one game a week, in divisions

## The season's message

league-title = League: { $game }
league-starts = Season { $number } starts on { $time }.
league-running = Season { $number }, week { $week } of { $weeks }. The week ends { $time }.
league-finished = Season { $number } is over.
league-cancelled = This league has been ended.
league-pitch = You play one game a week for up to { $weeks } weeks, and move whenever you have time.
league-players = Players: { $count } of { $of }
league-others = and { $count } more
league-too-few = With fewer than { $least } players, the start is put off by a week.
league-no-threads = Discord gives me new threads only slowly, so some games begin a little later.
league-more-divisions =
    { $count ->
        [one] One more division is under My division.
       *[other] { $count } more divisions are under My division.
    }
league-my-division = My division
league-podium = That was season { $number }.

## Tables and fixtures

league-division = Division { $number }
league-week = Week { $number }
league-moves-up = moves up
league-moves-down = moves down
league-was-removed = removed by an organiser
league-corrections =
    { $count ->
        [one] An organiser has corrected one result.
       *[other] An organiser has corrected { $count } results.
    }
league-pair = { $player } against { $other }
league-under-way = under way
league-rests = { $player } has the week off
league-division-done = This division has played all its games.
league-beat = { $player } beat { $other }
league-drew = { $player } and { $other } drew
league-both-lost = { $player } and { $other } both lost
league-why-absent = absent
league-why-held-up = who held the game up
league-why-ahead = decided by position
league-why-withdrawn = withdrawn
league-why-stopped = game stopped
league-why-corrected = corrected by an organiser
league-result = In the league, { $outcome }.
league-result-walkover = In the league it counts all the same: { $outcome }.

## A player's own page

league-you-in = You are in. I will ping you when your first game begins.
league-you-next = You are in for the next season, which starts a week after this one ends.
league-you-play = This week you play { $player }.
league-you-wait = Your game against { $player } begins as soon as it has a thread.
league-you-done = Your game of this week is decided.
league-you-rest = You have no game this week.
league-you-leave = You leave the league after this season.
league-you-withdrawn = You are out of this season. Press Join to play in the next.
league-no-pings = But your pings are off: turn them on with `/notifications`, or you may miss your games.
league-leave-question = When do you want to leave the league? If you leave now, you lose your remaining games.
league-leave-later = After this season
league-leave-now = Now

## Play now

league-play-now = Play now
league-you-ready = I have asked your opponent. If they press Play now too, the game goes live. Your offer ends { $time }.
league-ping-ready = { $player }, { $other } is ready to play live. The offer ends { $time }. To accept, press Play now on the board: { $url }
league-ping-live = { $player }, the game is live now, with { $time } for each turn: { $url }

## How it works

league-how = How it works
format-short = Nightfall in 20 turns
league-how-games = Each week I start your game in a thread, and ping you there. It is rated, and the format is { $format }. You stay in the league until you leave.
league-how-table = The table
league-how-divisions = You meet everyone in a division of up to { $most }. The top moves up for the next season, and the bottom down.
league-how-points = A win scores { $win }, and a draw { $draw }. Ties go to the winner of the games between you, then to wins over stronger players, then to the seeding.
league-how-time = Time
league-how-turns = A turn may take { $time }. If you miss your first turn, or three in a row, you lose as absent. If neither of you comes, you both lose. Absent twice, you are withdrawn.
league-how-unfinished = If the week ends first, whoever held the game up for longer loses. The first { $time } of a turn never count, so sleep costs nothing. If nobody held it up, whoever is ahead wins.
league-how-live = If you both press Play now, the game is live. It turns slow again when a turn runs out, at no cost.

## For the organiser

league-organise = Organise
league-terms = The format is { $format }. A season takes up to { $weeks } weeks, in divisions of up to { $most }.
league-too-long = In this format, many games end within their week only if they are played live.
league-panel-note = From here on it runs by itself. Until the start, `/league` with options changes it. To play too, press Join on the league's message.
league-start = Start now
league-starting = The season is starting. Its weeks will end on this weekday, at this hour.
league-end = End the league
league-end-confirm = End the league? Its games are stopped, nobody wins this season, and no other follows.
league-choose-fixture = Correct a result
league-correct-question = What is the result of **{ $player }** against **{ $other }** in week { $week }? A game under way is stopped. The table will say that an organiser corrected it.
league-wins = { $player } wins
league-draw = A draw
league-both-lose = Both lose
league-choose-player = Remove a player
league-remove = Remove
league-remove-confirm = Remove **{ $player }**? They lose their remaining games, and cannot join again until this season is over.
league-removed = The player has been removed.

## In /settings

league-name = League
league-about = One game a week, in divisions, for people who are never online together.
league-set-up-note = People have { $days } days to join, and then the first season starts.
league-length = Seasons of up to { $weeks } weeks
league-length-about = Divisions of up to { $most }
league-open = Open it in this channel
league-scheduled-start = Season { $number } starts in { $channel } on { $time }.
league-scheduled-week = Season { $number } is under way in { $channel }. Week { $week } ends { $time }.

## Refusals

refusal-league-none = This server has no such league yet. Someone with the Manage Events permission can open one with `/league`.
refusal-league-here = This channel already has a league. Open the other game's in another channel.
refusal-league-exists = This game already has a league, in { $channels }. Use `/league` there to change it.
refusal-league-format = { $game } cannot be played in that format. Leave the format out to get the one that fits a week.
refusal-league-weeks = A season takes { $least } to { $most } weeks.
refusal-league-days = A sign-up takes { $least } to { $most } days.
refusal-league-started = This season has started. The league can be changed in the week before the next one.
refusal-league-too-few = A season needs at least { $least } players.
refusal-league-full = This league is full: it takes { $most } players.
refusal-league-over = That season is over. Use `/league` to see the present one.
refusal-league-gone = That league is no longer there.
refusal-league-not-joined = You are not in this league.
refusal-league-no-such-player = That person is not in this league.
refusal-league-removed = An organiser has removed you from this season.
refusal-league-ready-already = I have asked your opponent already. The game goes live if they press Play now too.
refusal-league-table = This thread is a league's table. Play your own game in the channel that it belongs to.
