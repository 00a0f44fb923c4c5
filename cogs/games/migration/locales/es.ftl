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
preset-nightfall-20 = Noche tras 20 turnos
preset-nightfall-30 = Noche tras 30 turnos
preset-nightfall-40 = Noche tras 40 turnos
preset-nightfall-50 = Noche tras 50 turnos
preset-nightfall-60 = Noche tras 60 turnos
preset-nightfall-80 = Noche tras 80 turnos
preset-nightfall-100 = Noche tras 100 turnos
type-nightfall = Otro número de turnos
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
    Cada 🍀 junto a un nombre es un punto. La hierba y el azar se apagan cuando ya nadie puede usarlos.
migration-rulings =
    - El As es la carta más baja, y un empate inicial se repite. El diseño del tablero es nuestro.
    - Un tramo llega hasta el siguiente río, o hasta la Meta. Para dejarlo necesitas 2 puntos y toda su hierba. Los puntos no se gastan y nunca bajan de 0.
    - No se puede volver a un río ya cruzado, ni aunque te empujen.
    - Debes mover, aunque eso haga ganar a tu rival. Si no tienes jugada válida, pasas.
    - Los ríos no se acumulan: mientras tu rival mueve dos veces, otro empujón al río no añade nada.
    - Las lluvias: si tienes menos de 2 puntos y ya usaste cada 🌿 y ⭐ de tu tramo, todas se renuevan.
    - Si abandonas, gana tu rival.
migration-credit = Migración (Migration) procede de la wiki del curso Game Design Concepts; su autoría se desconoce.
migration-legend =
    🚩 Salida
    🌿 La hierba da un punto a cada ñu.
    ⭐ El azar puede dar o quitar un punto, una vez a cada ñu.
    { $gentle_river ->
        [1] 🌊 Si caes en un río, tu rival mueve dos veces (una, si te empujó).
       *[0] 🌊 Si caes en un río, tu rival mueve dos veces.
    }
    🏁 Meta, con el número exacto
    🍀 Un punto. Para cruzar un río o llegar necesitas 2 y toda la hierba del tramo.
    ⚪ Un punto que aún falta.
    👣 Aquí empezó la última jugada.
    ☑️ Un ñu ya usó la casilla. El tablero indica cuál.
    🟫🟤 Ya nadie puede usarla.
migration-winner = ¡{ $player } gana la migración!
migration-won-race =
    { $player } llegó a la Meta con { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } de ventaja.
migration-won-pushed = { $other } empujó a { $player } a la Meta.
migration-won-at-night =
    { $word ->
        [points] Al anochecer iban a la par, y { $player } tenía más puntos.
        [second] Al anochecer empataban en casilla y puntos, y { $player } había movido en segundo lugar.
       *[square] Al anochecer, { $player } llevaba { $count ->
                [one] { $count } casilla
               *[other] { $count } casillas
            } de ventaja.
    }
migration-countdown =
    🌙 **{ $count ->
        [one] Último turno
       *[other] Quedan { $count } turnos
    }**, { $word ->
        [points] { $player } gana por puntos
        [second] { $player } gana si hay empate
       *[square] { $player } va delante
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
migration-prompt = { $player }, mueve { $count }
migration-moves-twice = Después mueves otra vez.
migration-moves-again = { $player } perdió un turno en el río.
migration-to-go = a { $count } de la meta
migration-lacks-grass = debe pastar 🌿
migration-stands-on = está en { $square }
migration-has-used = ya usó { $squares } de su tramo
migration-which =
    { $word ->
        [only] la { $square }
        [all] cada { $square }
       *[some] la { $places } { $square }
    }
migration-nth =
    { $count ->
        [1] primera
        [2] segunda
        [3] tercera
        [4] cuarta
       *[other] { $count }.ª
    }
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
migration-self-forward = Avanzar
migration-self-back = Retroceder
migration-other-forward = { $player } avanza
migration-other-back = { $player } atrás
migration-distance = { $move } { $count }
migration-pass = Pasar
migration-effect-wins = ¡ganas!
migration-effect-loses = ¡pierdes!
migration-effect-loses-turn = pierdes un turno
migration-effect-goes-again = repites turno
migration-effect-goes-twice = mueves 2 veces
migration-effect-gains-point = ganas un punto
migration-effect-gives-point = da un punto
migration-effect-gambles = te la juegas
migration-effect-crosses = cruzas el río
migration-effect-helps-cross = le haces cruzar
migration-why-before-start = no hay sitio
migration-why-river-behind = río ya cruzado
migration-why-overshoot = se pasa
migration-why-needs-points = exige 2 puntos
migration-why-needs-grass = falta pastar
migration-event-cut = sacó { $card } para ver quién empieza
migration-event-tied = Hubo empate y sacaron otra carta
migration-event-drew = sacó { $card }
migration-event-walked =
    { $word ->
        [back] retrocedió { $count }
       *[forward] avanzó { $count }
    }
migration-event-pushed =
    { $word ->
        [back] hizo retroceder { $count } a { $player }
       *[forward] hizo avanzar { $count } a { $player }
    }
migration-event-passed = no pudo mover
migration-event-crossed = cruzó el río
migration-event-grazed = ganó un punto
migration-event-wild =
    { $word ->
        [gain] ganó un punto al azar
        [loss] perdió un punto al azar
       *[nothing] probó suerte sin resultado
    }
migration-log-wild =
    { $word ->
        [gain] ganó un punto al azar con { $card }
        [loss] perdió un punto al azar con { $card }
       *[nothing] probó suerte sin resultado con { $card }
    }
migration-event-rains = recibió pasto nuevo con las lluvias
migration-event-river =
    { $count ->
        [0] cayó al río sin perder turno
        [1] cayó al río
       *[2] perdió un turno en el río
    }
migration-event-night =
    { $word ->
        [points] tenía más puntos al anochecer
        [second] se llevó el empate al anochecer
       *[square] iba delante al anochecer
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
migration-describe-used = { $kind } en la { $square }, ya usada
migration-describe-square = { $kind } en la { $square }
migration-describe-stretch = En ese tramo: { $squares }.
migration-describe-barred = No se puede: { $options }.
migration-move = { $move }: { $effects }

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
