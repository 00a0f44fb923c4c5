# Machine-translated from en.ftl, which has the notes.

move-chance =
    { $role ->
        [chosen] Dein Zug „{ $move }“
        [best] Der beste Zug, „{ $move }“,
        [played] Der Zug aus der Partie, „{ $move }“,
       *[other] „{ $move }“
    } gewinnt zu { $percent } %.
chances-exact = Diese Chancen gelten, wenn beide Seiten ab dort bestmöglich spielen.
chances-estimated = Diese Chancen sind geschätzt.
