## Commands

command-learn = learn
command-learn-about = Learn a game by playing a short one, in private

## Messages

learn-game = Learn { $game }
learn-title = Lesson: { $game }
learn-done = You are ready for a real game.
learn-unmet = Also:
learn-enough = That is enough practice!
refusal-old-lesson = That lesson has changed. `/learn` starts it again.

## Migration

migration-lesson-move = You are { $piece }, racing to 🏁. Each turn, a card moves you **or your opponent**, forward or back. You choose.
migration-lesson-grass = Each 🌿 gives you 1 point, once.
migration-lesson-river = Land in 🌊, and your opponent moves twice. So push them in!
migration-lesson-wild = Each ⭐ is one gamble: +1, 0 or −1 point.
migration-lesson-cross = To cross 🌊, have 2 points and graze every 🌿 before it.
migration-lesson-finish = To win, land exactly on 🏁, with 2 points.
migration-lesson-rains = If you run out of 🌿 and ⭐ with under 2 points, rain renews them.

## Choppa

choppa-lesson-lay = You are { $piece }. First, take turns laying a path; this one is nearly done. Pick a tile, then a direction.
choppa-lesson-touch = A tile may touch only the one before it. 🚁 goes last.
choppa-lesson-first = The player after whoever lays 🚁 races first: you!
choppa-lesson-die = Roll 1–5 to move. “Ahead” shows what each roll reaches.
choppa-lesson-hide = On a 6 you hide, and do not move.
choppa-lesson-trap = 🌿🥾🪵❓ each cost you a turn.
choppa-lesson-tunnel = 🌀 takes you to its other end, forward or back.
choppa-lesson-advance = ⚡ moves you 1 on.
choppa-lesson-retreat = ↩️ moves you 1 back.
choppa-lesson-card = Play your secret 🃏 once, in place of a roll. Real games keep it under My card.
choppa-lesson-choppa = Reach or pass 🚁 to win.
choppa-lesson-cards = The other cards are 💤 (wait, then go 5), 🔫 (a rival goes 2) and 💣 (a rival loses a turn).

## /help

help-learn = `/learn` teaches you a game in a few minutes
