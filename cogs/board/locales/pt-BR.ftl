# Machine-translated from en.ftl, which has the notes.

move-chance =
    { $role ->
        [chosen] Sua jogada, “{ $move }”,
        [best] A melhor jogada, “{ $move }”,
        [played] A jogada da partida, “{ $move }”,
       *[other] “{ $move }”
    } vence { $percent }% das vezes.
chances-exact = Estas chances valem se os dois lados jogarem o melhor possível dali em diante.
chances-estimated = Estas chances são estimativas.
