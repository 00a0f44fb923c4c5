# How moves compare, in puzzles and reviews. $move is the label of a move.

move-chance =
    { $role ->
        [chosen] Your move, “{ $move }”,
        [best] The best move, “{ $move }”,
        [played] The move from the game, “{ $move }”,
       *[other] “{ $move }”
    } wins { $percent }% of the time.
chances-exact = These chances hold if both sides play their best from there.
chances-estimated = These chances are estimates.
