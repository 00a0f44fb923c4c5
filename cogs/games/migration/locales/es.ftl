# Machine-translated from en.ftl, which has the notes.

command-choice-migration = Migración
command-choice-nightfall = Anochecer
game-migration = Migración
format-nightfall = Anochecer

## Pieces

piece-buffalo = Ñu
piece-ram = Carnero

## House rules

preset-board-short = Corto
preset-board-classic = Clásico
preset-board-long = Largo
type-board = Tu propio tablero
type-board-help = S salida, . llanura, G hierba, * azar, R río, F meta. O pega los emojis.
rule-board = Otro tablero
rule-gentle-river = Río manso
rule-gentle-river-effect = Quien te empuja al río mueve una vez, no dos.
rule-nightfall = Anochecer
preset-nightfall-off = Sin noche
preset-nightfall-40 = 40
preset-nightfall-60 = 60
preset-nightfall-100 = 100
type-nightfall = Turnos hasta la noche
type-nightfall-help = Un número par de 20 a 100. Cuentan los turnos de ambos ñus.
migration-night-falls =
    { $count ->
        [0] 🌙 No anochece: la carrera sigue hasta la Meta.
       *[other] 🌙 Anochece tras { $count } turnos, y gana quien vaya delante.
    }

## Playing

migration-pitch = Dos ñus compiten cruzando ríos y se empujan al agua. 2 personas, 10–15 minutos.
migration-classic-pitch = Las reglas originales: gana quien llegue antes a la Meta.
migration-nightfall-pitch = 60 turnos como mucho: luego gana quien vaya delante.
migration-how-to =
    1. En cada turno sacas 1, 2 o 3, y mueves esa distancia a tu ñu *o a tu rival*.
    2. Pasta en 🌿 y prueba suerte en ⭐: necesitas 2 puntos para cruzar un río 🌊.
    3. Si caes en un río, tu rival mueve dos veces. Gana quien llegue primero a 🏁, con el número exacto.
migration-rules =
    En cada turno se saca una carta por ti: el As o el Cuatro valen 1; el Dos o el Cinco, 2; el Tres o el Seis, 3. Mueve a tu ñu **o a tu rival**, hacia delante **o hacia atrás**, justo esa distancia. La casilla afecta a quien cae en ella. Empieza quien saque la carta inicial más alta.
    🚩 Salida y 🟨 llanura: nada.
    🌿 Hierba: 1 punto, la primera vez.
    ⭐ Azar: la primera vez, saca una carta. Con As o Cuatro ganas un punto; con Tres o Seis pierdes uno.
    { $gentle_river ->
        [1] 🌊 Río: tu rival mueve dos veces (una, si te empujó).
       *[0] 🌊 Río: tu rival mueve dos veces.
    } Para cruzar necesitas 2 puntos y toda la hierba de tu tramo. Nadie lo cruza de vuelta.
    { $nightfall ->
        [0] 🏁 Meta: ganas, con el número exacto y 2 puntos.
       *[other] 🏁 Meta: ganas, con el número exacto y 2 puntos.
            🌙 Regla nuestra: anochece tras { $nightfall } turnos; pasar cuenta como turno, y un turno perdido no. El último surte todo su efecto, y luego gana quien vaya delante. Si hay empate: quien tenga más puntos y, si no, quien no empezó.
    }
    Una marca ✅ señala la hierba y el azar que un ñu ya usó.
migration-rulings =
    - El As es la carta más baja, y un empate inicial se repite. El diseño del tablero es nuestro.
    - Un tramo llega hasta el siguiente río, o hasta la Meta. Para dejarlo necesitas 2 puntos y toda su hierba. Los puntos no se gastan y nunca bajan de 0.
    - No se puede volver a un río ya cruzado, ni aunque te empujen.
    - Debes mover, aunque eso haga ganar a tu rival. Si no tienes jugada válida, pasas.
    - Los ríos no se acumulan: mientras tu rival mueve dos veces, otro empujón al río no añade nada.
    - Las lluvias: si tienes menos de 2 puntos y ya usaste cada 🌿 y ⭐ de tu tramo, todas se renuevan.
    - Si abandonas, gana tu rival.
migration-credit = Migración (Migration) procede de la wiki del curso Game Design Concepts; su autoría se desconoce.
migration-legend = 🌿 +1 · ⭐ +1, 0 o −1 · 🌊 tu rival mueve dos veces
migration-winner = ¡{ $player } gana la migración!
migration-night-winner =
    Anochece: ¡{ $player } gana { $word ->
        [points] por puntos!
        [second] el empate por no haber empezado!
       *[square] por ir delante!
    }
migration-countdown =
    🌙 **{ $count ->
        [one] Último turno
       *[other] Quedan { $count } turnos
    }** · { $player } { $word ->
        [points] ganaría por puntos
        [second] ganaría (no empezó)
       *[square] ganaría
    }
card-name =
    { $card ->
        [1] un As
        [2] un Dos
        [3] un Tres
        [4] un Cuatro
        [5] un Cinco
       *[6] un Seis
    }
migration-prompt = mueve { $count } (sacó { $card })
migration-moves-twice = Mueve dos veces, gracias al río.
migration-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
migration-standing-on = en { $square }
migration-needs-points =
    { $count ->
        [one] Le falta { $count } punto
       *[other] Le faltan { $count } puntos
    } { $goal ->
        [finish] para llegar a la meta
       *[river] para cruzar el río
    }
migration-needs-grass =
    { $count ->
        [one] Debe pastar en { $count } casilla de hierba más
       *[other] Debe pastar en { $count } casillas de hierba más
    } { $goal ->
        [finish] para llegar a la meta
       *[river] para cruzar el río
    }
migration-ready =
    { $goal ->
        [finish] Ya puede llegar a la meta, con el número exacto
       *[river] Ya puede cruzar el río
    }
migration-self-forward = Avanzar { $count }
migration-self-back = Retroceder { $count }
migration-other-forward = Adelantar { $count } a { $player }
migration-other-forward-short = { $player } +{ $count }
migration-other-back = Retrasar { $count } a { $player }
migration-other-back-short = { $player } −{ $count }
migration-pass = Pasar
migration-onto-grass = pasta
migration-onto-wild = azar
migration-onto-river =
    { $whose ->
        [self] ¡Río! { $move }
       *[other] { $move }: río
    }
migration-onto-finish =
    { $whose ->
        [self] ¡Ganas! { $move }
       *[other] ¡Pierdes! { $move }
    }
migration-why-before-start = { $player } no puede retroceder más allá de la Salida.
migration-why-river-behind = { $player } no puede volver al río.
migration-why-overshoot = { $player } se pasaría de la Meta.
migration-why-needs-points = { $player } necesita 2 puntos para llegar tan lejos.
migration-why-needs-grass = { $player } debe pastar antes en toda la hierba.
migration-event-cut = saca { $card } para ver quién empieza
migration-event-tied = Empate: se vuelve a sacar carta
migration-event-drew = saca { $count } ({ $card })
migration-event-walked =
    { $word ->
        [back] retrocede { $count }
       *[forward] avanza { $count }
    }
migration-event-pushed =
    { $word ->
        [back] hace retroceder { $count } a { $player }
       *[forward] hace avanzar { $count } a { $player }
    }
migration-event-passed = no tiene jugada válida y pasa
migration-event-crossed = cruza el río
migration-event-grazed = pasta (+1 punto)
migration-event-wild =
    { $word ->
        [gain] prueba suerte, saca { $card } y gana un punto
        [loss] prueba suerte, saca { $card } y pierde un punto
       *[nothing] prueba suerte y saca { $card }: sin cambios
    }
migration-event-rains = ve llegar las lluvias: todo el tramo se renueva
migration-event-river =
    { $count ->
        [0] vuelve a caer al río, sin más coste
        [1] cae al río: su rival mueve una vez
       *[2] cae al río: su rival mueve dos veces
    }
migration-event-night =
    { $word ->
        [points] empata en casillas al anochecer, con más puntos
        [second] empata en casillas y puntos al anochecer, y no empezó
       *[square] va delante al anochecer
    }
square-start = Salida
square-plain = llanura
square-grass = hierba
square-wild = azar
square-river = río
square-finish = la Meta
migration-describe-track = El recorrido va de la casilla 0 a la Meta, en la casilla { $square }.
migration-describe-piece =
    { $player } está en la casilla { $square }, { $kind }, con { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }.
migration-describe-used = { $square }, { $kind }, casilla usada
migration-describe-stretch = En ese tramo: { $squares }.
migration-used = usada
migration-move = { $move }: { $effects }
migration-crosses = cruza

## Refusals

refusal-card-due = Ahora hay que sacar una carta: de card 1 a card 6.
refusal-move-due = Quien mueve debe elegir ahora: self u other, forward o back.
refusal-must-move = Hay una jugada válida, así que no se puede pasar.
refusal-before-start = Nadie puede retroceder más allá de la Salida.
refusal-river-behind = No se puede volver a un río ya cruzado.
refusal-overshoot = Eso sería pasarse de la Meta, que exige el número exacto.
refusal-needs-points = Un ñu necesita 2 puntos para cruzar un río o llegar a la meta.
refusal-needs-grass = Un ñu debe pastar en toda la hierba de su tramo antes de dejarlo.
refusal-board-not-text = El tablero debe ser un texto con las letras S . G * R F.
refusal-board-long = Ese tablero tiene { $count } casillas y el máximo es { $most }. Recórtalo a partir de la casilla { $most } (la Salida es la casilla 0).
refusal-board-letter = La casilla { $square } es «{ $letter }», que no está entre S . G * R F (la Salida es la casilla 0).
refusal-board-start = La casilla 0 debe ser la Salida, S.
refusal-board-finish = La última casilla, la { $square }, debe ser la Meta, F.
refusal-board-inner = La casilla { $square } es «{ $letter }», pero S solo puede ir al principio y F al final (la Salida es la casilla 0).
refusal-board-crowded = La casilla { $square } está demasiado cerca de la { $before }: entre la Salida, los ríos y la Meta debe haber tres casillas (la Salida es la casilla 0).
refusal-board-grass = El primer tramo, hasta la casilla { $square }, necesita al menos dos casillas de hierba, G (la Salida es la casilla 0).
refusal-nightfall-turns = Anochecer necesita un número par de turnos, de { $least } a { $most }, y «{ $name }» no lo es.
