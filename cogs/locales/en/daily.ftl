# The daily puzzles. The notes in messages.ftl hold here too.
# $time is such as "in 5 hours".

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
