## Commands

command-replay = replay
command-replay-about = Step through a finished game, cards face up

## Messages

review = Review
replay = Replay
replay-none = No game has been finished here yet.
replay-choose = Choose a game
replay-won = { $player } won on { $day }.
replay-stopped = It was stopped on { $day }.
replay-download = Download the record
replay-record = This file lists every step of the game. With Stampede on your own computer, `stampede replay` tells the game, and `stampede verify` checks that its dice were fair.
chart-chance = Chance to win
chart-alt = A line chart of each player's chance to win, in percent, over the game.
chart-alt-line = { $player } began at { $start }% and ended at { $end }%, with a low of { $low }% and a high of { $high }%.
chart-turns = Turn
replay-turn = Turn { $number } of { $of }
replay-jump = Jump to a turn
replay-about = Step through a finished game, with all cards face up.
review-mistake =
    On turn { $turn }, { $own ->
        [1] you chose “{ $move }”. Your
       *[0] { $player } chose “{ $move }”. Their
    } chance to win fell from { $before }% to { $after }%.
review-costliest =
    { $count ->
        [one] The costliest move
       *[other] The costliest moves
    }
review-better = “{ $move }” was best.
review-left =
    { $own ->
        [1] You
       *[0] { $player }
    } left the game while the chance to win was { $percent }%.
review-timed-out =
    { $own ->
        [1] You
       *[0] { $player }
    } ran out of time while the chance to win was { $percent }%.
review-flawless =
    { $own ->
        [1] None of your moves was a clear mistake.
       *[0] No move was a clear mistake.
    }
review-everyone = All players
review-won =
    { $own ->
        [1] You
       *[0] { $player }
    } { $cause ->
        [both] won by playing better and being luckier.
        [play] won by playing better.
        [play-despite-luck] won by playing better, despite bad luck.
        [luck] won by luck.
        [luck-despite-play] won by luck, despite making the costlier mistakes.
        [walkover] won because nobody else stayed in the game.
       *[unclear] won.
    }
review-lost =
    { $own ->
        [1] You
       *[0] { $player }
    } { $cause ->
        [both] lost through mistakes and bad luck.
        [play] lost through mistakes.
        [play-despite-luck] lost through mistakes, despite good luck.
        [luck] lost through bad luck.
        [luck-despite-play] lost through bad luck, despite playing better.
       *[unclear] lost.
    }
review-stopped =
    When the game stopped, { $own ->
        [1] your chance
       *[0] the chance for { $player }
    } to win was { $percent }%.
review-lowest =
    Their chance to win was lowest { $turn ->
        [0] at the start
       *[other] after turn { $turn }
    }, at { $percent }%.
review-highest =
    Their chance to win was highest { $turn ->
        [0] at the start
       *[other] after turn { $turn }
    }, at { $percent }%.
review-secrets = The chart knows every secret card, but a move is judged by what its player could see.
retry = Try again
retry-choose = Choose a move
retry-best = That is the best move.
retry-as-good = That is about as good as the best move.
retry-turn = Try turn { $turn } again
retry-ask = Turn { $turn } again. Can you find the best move?
retry-same = That is the move from the game. There was a better one.
retry-better = That beats the move from the game, but it is not the best.
retry-no-better = That is no better than the move from the game.
retry-choose-other = Or choose another move

## /help

help-replay = `/replay` steps through a finished game
