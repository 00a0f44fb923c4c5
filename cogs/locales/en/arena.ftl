arena-title = Tournament: { $format }
arena-terms = tables of { $sizes } · { $time } a turn
arena-waiting = Starts { $time }, and runs for { $length }.
arena-moved = It was postponed, because I was offline.
arena-running = Ends { $time }.
arena-closing = Time is up. The last games still count.
arena-finished = It is over. Thanks for playing!
arena-no-winner = It is over, and no game was won.
arena-cancelled = It was cancelled.
arena-repeats = Every week.
arena-next = The next one: { $time }.
arena-scoring = A win scores { $win }, or { $again } straight after a win. A loss or a walkover scores 0.
arena-ties = Ties: fewer games, then who got there first.
arena-tables = Tables:
arena-thread = Table { $number }
arena-no-threads = Discord gives me no new thread for now, so some must wait for a table.
arena-pause = Pause
arena-my-place = My place
arena-podium = The podium: { $format }
arena-place = Place { $place } of { $of }
arena-you-start = You are in. Play begins for you { $time }, with a ping at your table.
arena-you-wait = You are in. Once { $count } are free, you get a table and a ping.
arena-you-wait-to-mix = You wait for new opponents, so that the same table does not play twice in a row.
arena-watch = Watch a game
arena-you-play = Your game is under way.
arena-you-play-last = Finish your game: your pause begins after it.
arena-you-left = You have left your game. Once it is over, Join brings you back.
arena-you-pause = You are paused, and keep your points. Join brings you back.
arena-no-pings = But your pings are off: turn them on with `/notifications`, or you may miss your table.
arena-leave = You are then paused in the tournament, for at least { $time }.
arena-champion =
    { $count ->
        [one] Won a tournament { $time }
       *[other] Won { $count } tournaments, the last { $time }
    }
arena-start = Start now
arena-end = End it now
arena-end-confirm = End the tournament now? No more games begin. Those under way are finished, and count.
arena-cancel = Cancel the tournament
arena-cancel-confirm = Cancel the tournament? Its games are stopped, nobody wins it, and it does not repeat.
arena-weekly =
    { $on ->
        [1] Weekly: on
       *[0] Weekly: off
    }
arena-remove = Remove
arena-remove-confirm = Remove **{ $player }**? They lose their points and any game under way, and cannot join this tournament again.
arena-removed = The player has been removed.
arena-panel-note = `/tournament` here opens this panel again.
stopped-absent = Someone did not turn up, and is paused. The others get a new table.
stopped-voided = The tournament called this game off. No winner.
refusal-organisers-only = That takes the Manage Events permission.
refusal-arena-channel = A tournament needs a text channel, in which I can open its tables as threads. Try one of those.
refusal-arena-here = This channel already has a tournament.
refusal-arena-too-many = A server can have { $most } tournaments at a time, weekly ones included. Cancel one with `/tournament` in its channel.
refusal-arena-start = A tournament starts in 0 to { $most } minutes.
refusal-arena-length = A tournament runs for { $least } to { $most } minutes.
refusal-arena-full = This tournament is full: it takes { $most } players.
refusal-arena-over = This tournament's time is over.
refusal-arena-gone = That tournament is no longer there.
refusal-arena-not-joined = You have not joined this tournament.
refusal-arena-removed = An organiser has removed you from this tournament.
refusal-arena-table = This thread is a tournament's table. Play your own game in the channel, or in another thread.
