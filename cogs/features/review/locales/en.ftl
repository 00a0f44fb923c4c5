## Commands

command-replay = replay
command-replay-about = Step through a finished game, cards face up

## Messages

review = Review
replay = Replay
replay-none = No game has been finished here yet.
replay-choose = Choose a game
replay-won = { $player } won
replay-stopped = Stopped
replay-download = Download the record
replay-record = The game's record. `stampede replay` tells it, and `stampede verify` checks its dice.
review-key = What moved each player's chance, in points: luck, their own choices, and the others' choices.
review-player = luck { $luck } · choices { $choices } · others { $others }
review-exact = These figures are exact, and add up to the result.
review-estimated = These figures are estimates.
chart-chance = Chance to win
chart-alt = A line chart of each player's chance to win, in percent, over the game.
chart-alt-line = { $player }: from { $start } to { $end }, low { $low }, high { $high }.
refusal-not-finished = That has to wait until the game is over.
chart-turns = Turn
replay-turn = Turn { $number } of { $of }
replay-jump = Jump to a turn
review-you =
    { $luck ->
        [good] You were lucky
        [bad] You were unlucky
       *[even] Your luck was about even
    }, { $play ->
        [good] and you played better than the opposition.
        [bad] and you played worse than the opposition.
        [even] and you played about as well as the opposition.
       *[none] and there was too little play to compare.
    }
review-them =
    { $player } { $luck ->
        [good] was lucky
        [bad] was unlucky
       *[even] had about even luck
    }, { $play ->
        [good] and played better than the opposition.
        [bad] and played worse than the opposition.
        [even] and played about as well as the opposition.
       *[none] and there was too little play to compare.
    }
review-mistake = “{ $move }” cost { $cost } points.
review-costliest = Win chance lost, in points:
review-costliest-estimated = Estimated chance lost, in points:
review-better = Better: “{ $move }”.
review-left = leaving cost { $cost } points.
review-timed-out = running out of time cost { $cost } points.
review-flawless =
    { $own ->
        [1] None of your moves was a clear mistake.
       *[0] No move was a clear mistake.
    }
review-everyone = All players
retry = Try again
retry-choose = Choose a move
retry-best = ✅ That is the best move.
retry-as-good = ✅ That is about as good as the best move.
retry-same = The same as in the game: { $cost } points below the best.
retry-better = Better than in the game, but { $cost } points below the best.
retry-no-better = No real gain on the game: { $cost } points below the best.
retry-picked = your pick
retry-played = played

## /help

help-replay = `/replay` steps through a finished game
