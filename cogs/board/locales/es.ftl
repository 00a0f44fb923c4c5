# Machine-translated from en.ftl, which has the notes.

move-chance =
    { $role ->
        [chosen] Tu jugada, «{ $move }»,
        [best] La mejor jugada, «{ $move }»,
        [played] La jugada de la partida, «{ $move }»,
       *[other] «{ $move }»
    } gana el { $percent } % de las veces.
chances-exact = Estas probabilidades valen si ambos lados juegan lo mejor posible desde ahí.
chances-estimated = Estas probabilidades son estimaciones.
