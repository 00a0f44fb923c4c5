## What the shared screens ask of every game

command-choice-pig = Pig
game-pig = Pig
piece-hog = Hog
piece-boar = Boar
piece-truffle = Truffle
piece-acorn = Acorn
pig-pitch = Roll a die as often as you dare. 2–4 players, 2 minutes.
pig-how-to =
    1. Roll to fill the pot, or hold to add it to your score.
    2. A 1 empties the pot and ends your turn. First to 20 wins.
pig-rules =
    On your turn, roll as often as you like. Each 2 to 6 goes into the pot.
    Hold, and the pot is added to your score. Roll a 1, and it is lost. Either ends your turn.
    You win as soon as your score and the pot make 20.
pig-rulings =
    - The first seat begins, and everyone must roll once before holding.
    - If all the others leave, you win.
pig-credit = Pig is a traditional dice game.
pig-winner = { $player } brought home the bacon.

## What its own screens and rules ask for

pig-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
pig-legend = 🟩 Points scored
pig-prompt = { $player }, you have { $count } in the pot
pig-roll = Roll
pig-hold = Hold
# Each event follows a player's name.
pig-event-rolled = rolled a { $count }
pig-event-bust = lost the turn
pig-event-held = held for { $count }
refusal-pig-die-due = The die must land now: die 1 to die 6.
refusal-pig-choice-due = The mover must roll now, or hold if there is a pot.
