## Commands

command-daily = daily
command-daily-about = Today's three puzzles, in private: find the best move

## Messages

daily-title = Daily puzzles
daily-number = Puzzle { $number } of 3: { $grade }
daily-easy = Easy
daily-medium = Medium
daily-hard = Hard
daily-ask = Find the best move. You have one try.
daily-right = You found the best move!
daily-wrong = There was a better move.
daily-next = Next puzzle
daily-result = My result
daily-score = { $count } of 3 right
daily-streak =
    { $count ->
        [one] The streak is 1 day long.
       *[other] The streak is { $count } days long.
    }
daily-streak-rule = A day counts when you answer all three, rightly or not. Your streak ends only when you miss two days in a row, and a day when I was down is not missed.
daily-following = New puzzles come { $time }.
daily-entered = Tomorrow's post on this server counts your score, and names those who did best.
daily-again = Look at a puzzle again:
daily-share = Share
daily-copy = You cannot write in this channel, so here is your result to copy:
daily-new-day = That day is over, so those are today's puzzles.
daily-play = Play today's puzzles
daily-pitch = Can you find the best move in three positions from { $game }? You have one try at each.
daily-yesterday = Yesterday on this server
daily-people =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    } got { $score } of 3 right.
daily-post = Daily post
daily-post-about = Each day I post a button for the puzzles, with yesterday's scores on this server. It pings nobody. The puzzles change at midnight UTC.
daily-post-off = The daily post is off.
daily-post-gone = The daily post is off, because its channel was deleted.
daily-post-on = It goes to { $channel }. The next one comes at { $clock }, { $time }.
daily-post-midnight = Each day at midnight UTC
daily-post-hour = Each day at { $clock } ({ $city })
daily-post-refused = I could not post in { $channel }. Check my permissions there. I will try again { $time }.
daily-post-here = Post in this channel
daily-post-stop = Turn off
daily-best-streak = Your longest was { $count }.
daily-best =
    { $count ->
        [0] The top score went to { $player }.
       *[other] The top score went to { $player } and { $count } more.
    }
daily-settings = I can post the daily puzzles in a channel each day.
refusal-daily-over = That panel is out of date. `/daily` has today's puzzles.
refusal-daily-shared = You have just shared your result here.

## /help

help-daily = `/daily` has three puzzles a day

## A puzzle's answer

puzzle-after-yours = This is the board after your move.
puzzle-after-best = This is the board after the best move.
puzzle-show-best = Show the best move
puzzle-show-yours = Show my move
puzzle-theme = Theme: **{ $theme }**
puzzle-theme-crossing = Cross while you can
puzzle-theme-grazing = A sure point
puzzle-theme-wild = A risk worth taking
puzzle-theme-wading = Get your feet wet
puzzle-theme-reach = Get within reach
puzzle-theme-safety = Out of harm's way
puzzle-theme-ducking = Into the river
puzzle-theme-trap = Set a trap
puzzle-theme-spoiling = Make them gamble
puzzle-theme-holding-back = Hold them back
puzzle-theme-last-defence = The last defence
puzzle-theme-dusk = Ahead by nightfall
puzzle-theme-card = The moment for your card
puzzle-theme-small-die = Less is more
puzzle-theme-big-die = Full speed
puzzle-theme-judgement = A matter of judgement

## Practice

practice-open = Keep practising
practice-number = Practice puzzle { $number }
practice-own = Practice puzzle { $number }, from one of your games
practice-over = You have gone on from that puzzle.
practice-rating =
    { $way ->
        [up] Your puzzle rating rises by { $count } to **{ $rating }**.
        [down] Your puzzle rating falls by { $count } to **{ $rating }**.
       *[same] Your puzzle rating stays at **{ $rating }**.
    }
practice-profile = Puzzle rating **{ $rating }**
daily-profile =
    { $count ->
        [one] **1** day of puzzles
       *[other] **{ $count }** days of puzzles in a row
    }

## The daily reminder

reminder-title = Daily reminder
reminder-ask = Shall I remind you of the puzzles each day at **{ $time }**?
reminder-shift = { $hours } h
reminder-start = Remind me then
reminder-stop = Stop
reminder-on = I remind you of the daily puzzles at **{ $time }**.
reminder-ask-zone = Follow summer time
reminder-zone = It follows the clocks in { $city }.
reminder-off = Your reminder of the daily puzzles is off.
reminder-about = The time is in your own time zone. The reminder is a DM, so you must allow DMs from me. None comes once you have played that day, and they stop if you ignore { $count } in a row.
reminder-dm = Today's three puzzles are waiting for you.
reminder-ignored = You have not played after my last { $count } reminders, so I have stopped them. You can turn them on again whenever you like.
