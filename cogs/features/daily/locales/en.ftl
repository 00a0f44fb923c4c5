## Commands

command-daily = daily
command-daily-about = Today's three puzzles, in private: find the best move

## Messages

daily-title = Daily puzzles
daily-number = Puzzle { $number } of 3: { $grade }
daily-easy = Easy
daily-medium = Medium
daily-hard = Hard
daily-ask = Find the best move. One try!
daily-right = The best move!
daily-wrong = Not the best
daily-yours = your move
daily-next = Next puzzle
daily-result = My result
daily-score = { $count } of 3
daily-streak = Streak: { $count } (best: { $best })
daily-streak-rule = A streak ends only when you miss two days in a row, not counting days when I was down.
daily-following = New puzzles { $time }
daily-entered = Tomorrow's post on this server counts your score, and names those who did best.
daily-again = Look again
daily-share = Share
daily-copy = You cannot write in this channel, so here is your result to copy:
daily-new-day = That day is over, so those are today's puzzles.
daily-play = Play today's puzzles
daily-pitch = Three { $game } positions, one try each. Can you find the best moves?
daily-yesterday = Yesterday on this server
daily-nobody = No results. Be the first today!
daily-people =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
daily-post = Daily post
daily-post-about = At midnight UTC: a button for `/daily`, yesterday's results here, and who did best. It pings nobody.
daily-post-off = Off.
daily-post-gone = Off, because its channel was deleted.
daily-post-on = On, in { $channel }. Next post: { $time }.
daily-post-refused = I could not post in { $channel }. Check my permissions there. Next try: { $time }.
daily-post-here = Post in this channel
daily-post-stop = Turn off
refusal-daily-over = That panel is out of date. `/daily` has today's puzzles.
refusal-daily-shared = You have just shared your result here.

## Migration

# Why a puzzle's best move is best. $before and $after count cards, and are 0, 2, 4 or 6.
migration-reason-cross = It takes you over the river, and nobody can push you back over it.
migration-reason-graze = You need 2 points to cross the river, and this grass gives you one for certain.
migration-reason-wild = You are stuck without 2 points, and this wild gives a point 1 time in 3.
migration-reason-near-finish = It brings the Finish within your reach: from there, { $after } cards in 6 win.
migration-reason-near-cross = From there, { $after } cards in 6 take you over the river, up from { $before }.
migration-reason-wade = It costs you a turn, but from the river every card takes you across.
migration-reason-safe = It takes you out of danger: there, no card lets { $player } push you into the river.
migration-reason-river = It drops { $player } in the river, so the next two turns are yours.
migration-reason-gamble = { $player } has just the 2 points needed to go on, and this wild takes one away 1 time in 3.
migration-reason-deny-finish = { $player } could win with { $before } cards in 6. From there, no card reaches the Finish.
migration-reason-deny-cross =
    { $player } could cross the river with { $before } cards in 6. After this, { $after ->
        [0] with none.
       *[other] with only { $after }.
    }

## /help

help-daily = `/daily` has three puzzles a day
