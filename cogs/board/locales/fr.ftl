# Machine-translated from en.ftl, which has the notes.

move-chance =
    { $role ->
        [chosen] Ton coup, « { $move } »,
        [best] Le meilleur coup, « { $move } »,
        [played] Le coup de la partie, « { $move } »,
       *[other] « { $move } »
    } gagne dans { $percent } % des cas.
chances-exact = Ces chances valent si les deux camps jouent au mieux ensuite.
chances-estimated = Ces chances sont des estimations.
