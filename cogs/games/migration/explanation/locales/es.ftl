# Machine-translated from en.ftl, which has the notes.

migration-reason-cross = Cruzas el río, y nadie puede hacerte volver a la otra orilla.
migration-reason-graze =
    Necesitas 2 puntos para { $goal ->
        [finish] llegar a la Meta
       *[river] cruzar el río
    }, y esta hierba te da uno seguro.
migration-reason-wild = Sin 2 puntos no sales del tramo, y esta casilla de azar da uno 1 de cada 3 veces.
migration-reason-near-finish = Pone la Meta a tu alcance: desde ahí ganan { $after } cartas de 6.
migration-reason-near-cross = Desde ahí cruzas el río con { $after } cartas de 6, en vez de { $before }.
migration-reason-wade = Te cuesta un turno, pero desde el río cruzas con cualquier carta.
migration-reason-safe = Te aleja del peligro: ahí, { $player } no puede tirarte al río con ninguna carta.
migration-reason-river = { $player } cae al río, así que los dos próximos turnos son tuyos.
migration-reason-gamble = { $player } tiene justo los 2 puntos necesarios, y esta casilla de azar quita uno 1 de cada 3 veces.
migration-reason-deny-finish = { $player } podía ganar con { $before } cartas de 6. Desde ahí, ninguna llega a la Meta.
migration-reason-deny-cross =
    { $player } podía cruzar el río con { $before } cartas de 6. Después, { $after ->
        [0] con ninguna.
       *[other] solo con { $after }.
    }
migration-reason-win = Con ella ganas la partida.
migration-reason-last-gamble = Te da una oportunidad en el último turno, porque la casilla de azar decide quién gana.
migration-reason-take-lead = Te pone en cabeza, y la noche está a punto de caer.
migration-reason-graze-to-leave = Debes pastar toda la hierba del tramo antes de seguir, y esta te faltaba.
migration-reason-near-grazing = Desde ahí, { $after } cartas de 6 te llevan a una hierba o casilla de azar que necesitas.
migration-reason-safe-from-wild = Protege tus 2 puntos: ahí, { $player } puede empujarte a una casilla de azar con menos cartas.
migration-reason-deny-grazing = Deja a { $player } con menos cartas que lleguen a la hierba o casilla de azar que necesita.
migration-reason-lose = Con ella pierdes la partida.
migration-reason-last-risk = Deja toda la partida en manos de una casilla de azar.
migration-reason-behind-at-dusk = Deja a { $player } en cabeza, y la noche está a punto de caer.
migration-reason-swim = Caes al río, así que { $player } mueve dos veces.
migration-reason-risk = Tienes justo los 2 puntos necesarios, y esta casilla de azar quita uno 1 de cada 3 veces.
migration-reason-far-finish = Deja la Meta fuera de tu alcance.
migration-reason-far-cross =
    Desde ahí { $after ->
        [0] no cruzas el río con ninguna carta
       *[other] solo cruzas el río con { $after } cartas de 6
    }.
migration-reason-exposed = Ahí, { $player } puede tirarte al río con { $after } cartas de 6.
migration-reason-exposed-to-wild = Ahí, { $player } puede empujarte a una casilla de azar con { $after } cartas de 6, y no te sobra ningún punto.
migration-reason-far-grazing =
    Desde ahí, { $after ->
        [0] ninguna carta llega
       *[other] solo { $after } cartas de 6 llegan
    } a la hierba o casilla de azar que necesitas.
migration-reason-gift-cross = Haces cruzar el río a { $player }, y eso no tiene vuelta atrás.
migration-reason-gift-grass = Pones a { $player } en la hierba y le regalas un punto.
migration-reason-gift-wild = Le regalas a { $player } un intento en una casilla de azar, y necesita ese punto.
migration-reason-idle-river = Este río no te da otro turno, porque ya estás moviendo dos veces.
migration-reason-gift-near-finish = Pone la Meta al alcance de { $player }, que entonces gana con { $after } cartas de 6.
migration-reason-gift-near-cross =
    Desde ahí, { $player } cruza el río con { $after ->
        [6] cualquier carta
       *[other] { $after } cartas de 6
    }.
migration-reason-gift-near-grazing = Desde ahí, { $player } llega con { $after } cartas de 6 a la hierba o casilla de azar que necesita.
migration-reason-still-finish = Después, { $player } sigue ganando con { $after } cartas de 6.
migration-reason-still-exposed = Después, { $player } aún puede tirarte al río con { $after } cartas de 6.
migration-reason-still-cross =
    Después, { $player } aún cruza el río con { $after ->
        [6] cualquier carta
       *[other] { $after } cartas de 6
    }.
migration-reason-still-short = No te da ningún punto, y necesitas 2 para seguir.
migration-reason-walk-forward =
    Te acerca { $after ->
        [one] una casilla
       *[other] { $after } casillas
    } a la Meta.
migration-reason-walk-back =
    Cedes { $after ->
        [one] una casilla
       *[other] { $after } casillas
    } de tu avance.
migration-reason-push-forward =
    Acerca a { $player } { $after ->
        [one] una casilla
       *[other] { $after } casillas
    } a la Meta.
migration-reason-push-back =
    Retrasa a { $player } { $after ->
        [one] una casilla
       *[other] { $after } casillas
    }, y tú te quedas donde estás.
migration-reason-set-up = Tiende una trampa: desde ahí puedes tirar a { $player } al río con { $after } cartas de 6.
migration-reason-waiting = No gana terreno, pero aquí conviene esperar.
