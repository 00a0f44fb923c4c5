## Commands

command-tournament = tournament
command-tournament-about = Hold a tournament in this channel, or manage the one that is here
command-option-start = start
command-option-start-about = Minutes until it starts; 10, if left out
command-option-length = length
command-option-length-about = Minutes that it runs; 45, if left out
command-option-weekly = weekly
command-option-weekly-about = Repeat it at this time every week

## Messages

tournament-title = Tournament: { $format }
tournament-terms = tables of { $sizes } · { $time } a turn
tournament-waiting = Starts { $time }, and runs for { $length }.
tournament-moved = It was postponed, because I was offline.
tournament-running = Ends { $time }.
tournament-closing = Time is up. The last games still count.
tournament-finished = It is over. Thanks for playing!
tournament-no-winner = It is over, and no game was won.
tournament-cancelled = It was cancelled.
tournament-repeats = Every week.
tournament-next = The next one: { $time }.
tournament-scoring = A win scores { $win }, or { $again } straight after a win. A loss or a walkover scores 0.
tournament-ties = Ties: fewer games, then who got there first.
tournament-tables = Tables:
tournament-thread = Table { $number }
tournament-no-threads = Discord gives me no new thread for now, so some must wait for a table.
tournament-pause = Pause
tournament-my-place = My place
tournament-podium = The podium: { $format }
tournament-place = Place { $place } of { $of }
tournament-you-start = You are in. Play begins for you { $time }, with a ping at your table.
tournament-you-wait = You are in. Once { $count } are free, you get a table and a ping.
tournament-you-wait-to-mix = You wait for new opponents, so that the same table does not play twice in a row.
tournament-watch = Watch a game
tournament-you-play = Your game is under way.
tournament-you-play-last = Finish your game: your pause begins after it.
tournament-you-left = You have left your game. Once it is over, Join brings you back.
tournament-you-pause = You are paused, and keep your points. Join brings you back.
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
tournament-panel-note = `/tournament` here opens this panel again.
stopped-absent = Someone did not turn up, and is paused. The others get a new table.
stopped-voided = The tournament called this game off. No winner.
refusal-organisers-only = That takes the Manage Events permission.
refusal-tournament-channel = A tournament needs a text channel, in which I can open its tables as threads. Try one of those.
refusal-tournament-here = This channel already has a tournament.
refusal-tournament-too-many = A server can have { $most } tournaments at a time, weekly ones included. Cancel one with `/tournament` in its channel.
refusal-tournament-start = A tournament starts in 0 to { $most } minutes.
refusal-tournament-length = A tournament runs for { $least } to { $most } minutes.
refusal-tournament-full = This tournament is full: it takes { $most } players.
refusal-tournament-over = This tournament's time is over.
refusal-tournament-gone = That tournament is no longer there.
refusal-tournament-not-joined = You have not joined this tournament.
refusal-tournament-removed = An organiser has removed you from this tournament.
refusal-tournament-table = This thread is a tournament's table. Play your own game in the channel, or in another thread.

## /help

help-tournament = `/tournament` holds a game night that runs itself
