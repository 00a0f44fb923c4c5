## Commands

command-learn = learn
command-learn-about = Learn a game by playing a short one, in private

## Messages

learn-game = Learn { $game }
learn-title = Lesson: { $game }
learn-done = You are ready for the Journey, or for a game with friends.
learn-unmet = This game did not show every rule:
learn-enough = That is enough practice!
learn-won = You won!
learn-lost = { $player } won this time.
learn-not-done = Go on to the Journey, or try the lesson again with other moves.
learn-again = Try again
learn-good = “{ $move }” was a good move.
learn-mistake = “{ $move }” was a weak move. { $why } “{ $better }” was better.
learn-fine = “{ $move }” was fine. All your choices were about as good.
refusal-old-lesson = That lesson has changed. `/learn` starts it again.

## Migration

migration-lesson-move = You are { $piece }, and you race to the Finish 🏁. Each turn you get a number, and move yourself **or your opponent** that far, forward or back.
migration-lesson-grass = Each square of grass 🌿 gives you 1 point 🍀, the first time that you land on it.
migration-lesson-river = If you land in the river 🌊, your opponent moves twice. You can push them in too, but a point is often worth more.
migration-lesson-wild = A wild ⭐ is a gamble, the first time that you land on it. You gain a point, lose one, or nothing happens.
migration-lesson-cross = To cross the river 🌊, you need 2 points, and must have landed on all the grass 🌿 before it.
migration-lesson-finish = To win, land exactly on the Finish 🏁 while you have 2 points.
migration-lesson-rains = If you have used all the grass and wilds that you can reach and still lack 2 points, the rains make them fresh again.

## Choppa

choppa-lesson-lay = You are { $piece }. Before the race, you take turns to lay the path, and this one is nearly done. Press a direction to lay the next tile.
choppa-lesson-touch = A tile may touch only the one before it. The Choppa 🚁 is laid last.
choppa-lesson-first = The computer laid the Choppa 🚁, so you begin the race.
choppa-lesson-die = Roll the die. A roll from 1 to 5 moves you that far along the path.
choppa-lesson-hide = On a 6 you hide, and do not move.
choppa-lesson-trap = Vines 🌿, mud 🥾, the broken bridge 🪵 and losing the way ❓ are traps. Each costs you a turn.
choppa-lesson-tunnel = The tunnel 🌀 takes you to its other end, even if that is back.
choppa-lesson-advance = An Advance tile ⚡ moves you 1 forward.
choppa-lesson-retreat = A Retreat tile ↩️ moves you 1 back.
choppa-lesson-card = You can play your secret card 🃏 once, in place of a roll. In a real game, it is under **My card**.
choppa-lesson-choppa = The first to reach or pass the Choppa 🚁 wins.
choppa-lesson-cards = There are three other cards. With Rest Up you wait a turn and then go 5. Cover Fire moves a rival 2 forward, and Frag costs a rival a turn.

## /help

help-learn = `/learn` teaches you a game in a few minutes
