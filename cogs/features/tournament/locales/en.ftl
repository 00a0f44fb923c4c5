## Commands

command-tournament = tournament
command-tournament-about = Hold a tournament in this channel, or manage the one that is here
command-option-when = when
command-option-when-about = When it starts, such as 8pm, Friday 20:00 or in 2h. If you leave this out, in 10 minutes.
command-option-zone = zone
command-option-zone-about = A city in your time zone. I remember it for this server.
command-option-ping = ping
command-option-ping-about = A role to ping shortly before the start
command-option-start = start
command-option-start-about = In how many minutes it starts, if you give no time
command-option-length = length
command-option-length-about = For how many minutes it runs. If you leave this out, for 45.
command-option-weekly = weekly
command-option-weekly-about = Repeat it at this time every week

## Messages

tournament-title = Tournament: { $game }
tournament-terms = You play one game after another, with { $time } for each turn.
tournament-waiting = It starts on { $date } ({ $time }), and runs for { $length }.
tournament-moved = It was postponed, because I was offline.
tournament-running = It ends { $time }. Latecomers are welcome.
tournament-closing = Time is up. The last games still count.
tournament-finished = It is over. Thanks for playing!
tournament-no-winner = It is over, and no game was won.
tournament-cancelled = It was cancelled.
tournament-repeats = It repeats every week.
tournament-next = The next one starts on { $time }.
tournament-players = Players: { $count } of { $of }
tournament-others = and { $count } more
tournament-at-table = at table { $number }
tournament-paused = paused
tournament-scoring = A win scores { $win } points, or { $again } straight after another win.
tournament-no-show = If you miss your first turn of a game, you lose it and are paused.
tournament-ties = On equal points, whoever played fewer games is ahead. If that is equal too, whoever reached the points first is ahead.
tournament-tie-games = { $player } is ahead of { $other } for needing fewer games.
tournament-tie-first = { $player } is ahead of { $other } for reaching these points first.
tournament-how = How it works
tournament-how-tables = Press Join, before or after the start. Whenever you are free, I seat you at a table in a thread, and ping you there. Nobody is knocked out, and every game is rated.
tournament-how-format = The format is { $format }. { $pitch }
tournament-how-points = Points
tournament-walkover = If your last opponent leaves before you have both had { $turns } turns, that is a walkover. It scores nothing, but does not break your run of wins.
tournament-how-away = If you step away
tournament-how-pause = Press Pause to get no new games. You keep your points, and Join brings you back.
tournament-how-leaving = The same happens if you leave a game, or miss { $count } turns in a row.
tournament-no-threads = Discord gives me no new thread for now, so some must wait for a table.
tournament-pause = Pause
tournament-my-place = My place
tournament-podium = The podium: { $game }
tournament-score = { $points } from { $record }
tournament-place = You are in place { $place } of { $of }, with { $score }.
tournament-you-start = You are in. Play begins for you { $time }, and I will ping you at your table.
tournament-you-wait = You are in. Once { $count } players are free, you get a table and a ping.
tournament-you-wait-to-mix = You wait for new opponents, so that the same table does not play twice in a row.
tournament-watch = Watch a game
tournament-you-play = Your game is under way.
tournament-you-play-last = Finish your game: your pause begins after it.
tournament-you-left = You have left your game. Once it is over, press Join to play again.
tournament-you-pause = You are paused, so you get no new games. You keep your points. Press Join to play again.
tournament-no-pings = But your pings are off: turn them on with `/notifications`, or you may miss your table.
tournament-leave = You are then paused in the tournament, for at least { $time }.
tournament-champion =
    { $count ->
        [one] Won a tournament { $time }
       *[other] Won { $count } tournaments, the last { $time }
    }
tournament-start = Start now
tournament-end = End it now
tournament-end-confirm = End the tournament now? No more games begin. Those under way are finished, and count.
tournament-cancel = Cancel the tournament
tournament-cancel-confirm = Cancel the tournament? Its games are stopped, nobody wins it, and it does not repeat.
tournament-weekly =
    { $on ->
        [1] Weekly: on
       *[0] Weekly: off
    }
tournament-remove = Remove
tournament-remove-confirm = Remove **{ $player }**? They lose their points and any game under way, and cannot join this tournament again.
tournament-removed = The player has been removed.
tournament-took-part = Players: { $count }
tournament-queued = and { $count } on the waiting list
tournament-you-queue = It is full, so you are number { $place } on the waiting list. When someone pauses, the next in line gets their place, and I ping them before they play.
tournament-leave-queue = Leave the waiting list
tournament-skipped = This week's is skipped.
tournament-last-chance = Nobody has won a game here lately. If no game is won this time, the weekly tournament stops.
tournament-lapsed = After { $count } weeks without a win, it no longer repeats. An organiser can start it again.
tournament-keep = Keep it going anyway
tournament-remind = Remind me every week
tournament-remind-stop = Stop reminding me
tournament-reminder = The { $game } tournament starts { $time }.
tournament-reminder-on = I ping you in { $channel } every week, { $time } before the tournament. To play, you still press Join.
tournament-reminder-off = I remind you of this tournament only in weeks when you have joined it.
tournament-event = To play, press Join on the tournament's message in { $channel }.
tournament-choose-role = Choose a role to ping
tournament-role-on = I ping { $mention } { $time } before each start.
tournament-role-off = I ping no role.
tournament-weekly-hour = Every week: { $time } in { $city }, summer and winter.
tournament-no-zone = I do not know this server's time zone, so the hour does not follow summer time. Set the zone under Schedule in `/settings`.
tournament-skip = Skip a week
tournament-skip-confirm = Skip the tournament on { $date }? The next one is then on { $time }, and everyone joins anew.
tournament-move = Move
tournament-move-title = When should it start?
tournament-move-help = For example: Friday 8pm, tomorrow 19:30, or 20:00 Berlin
tournament-move-which = Move it to { $time }. Is that for this one only, or for every week?
tournament-move-once = Only this one
tournament-move-for-good = Every week
tournament-move-done = It has been moved. Those who have joined stay in.
tournament-ask-zone = In which time zone is that? I remember it for this server.
tournament-other-zone = If yours is not listed, type your city after the time, as in “8pm Vienna”.
tournament-which-zone = That name fits more than one time zone. Which do you mean?
tournament-choose-zone = Choose a city with your time
tournament-which-time = Which time do you mean? These are times in { $city }.
tournament-clocks-change = The clocks change around then.
night-title = Game night
night-about = A tournament every week, which seats and scores its players by itself.
night-wants-events = Each game night would be listed among the server's events.
night-set-up = Hold a tournament every week in { $channel }.
night-start = Announce it
night-summary = { $game } in { $channel }, on { $date }.
permission-create-events = Create Events
tournament-panel-note = Use `/tournament` in this channel to open this panel again. To play too, press Join on the tournament's message.
tournament-choose-player = Remove a player
tournament-absent = { $player } did not move in time, and so loses this game and is paused. While the tournament runs, Join under My place ends the pause.
tournament-others-go-on = The others lose nothing.
tournament-scored = { $player } scores { $points } in the tournament.
tournament-walkover-scored = A walkover scores no points in the tournament.
refusal-when-unknown = I cannot read “{ $name }” as a time. Try 8pm, Friday 20:00 or in 2h.
refusal-when-no-time = At what time? “{ $name }” gives only a day. Add the hour, as in Friday 8pm.
refusal-tournament-past = That time has already passed. Give one that is still to come.
refusal-tournament-too-far = A tournament can be planned up to { $most } days ahead.
refusal-tournament-when-and-start = You gave both a time and the minutes until the start. Give only one of them.
refusal-tournament-question-gone = I no longer know what this question was about. Please give the time again.
refusal-tournament-begun = This tournament has already begun or is over, so it cannot be moved.
refusal-tournament-not-weekly = This channel no longer has a weekly tournament.
refusal-tournament-reminders-full = I already remind { $most } people of this tournament, and can take no more.
refusal-tournament-role-everyone = I do not ping everyone. Choose a role that people take because they want the ping.
refusal-tournament-role-not-yours = You cannot ping { $mention } yourself, so I do not ping it for you. Choose another role.
refusal-tournament-role-not-mine = Discord does not let me ping { $mention }. In the role's settings, allow anyone to mention it.
refusal-tournament-here = This channel already has a tournament.
refusal-tournament-too-many = A server can have { $most } tournaments at a time, weekly ones included. They are in { $channels }. Use `/tournament` there to cancel one.
refusal-tournament-start = A tournament starts in 0 to { $most } minutes.
refusal-tournament-length = A tournament runs for { $least } to { $most } minutes.
refusal-tournament-full = This tournament is full, and so is its waiting list.
refusal-tournament-over = It is too late for that. This tournament is over, or is playing its last games.
refusal-tournament-gone = That tournament is no longer there.
refusal-tournament-not-joined = You have not joined this tournament.
refusal-tournament-removed = An organiser has removed you from this tournament.
refusal-tournament-table = This thread is a tournament's table. Play your own game in the channel that it belongs to.

## /help

help-tournament = `/tournament` holds a game night that runs itself
