# Machine-translated from en.ftl, which has the notes.

## Commands

command-replay = repetición
command-replay-about = Repasa una partida terminada, con las cartas boca arriba

## Messages

review = Análisis
replay = Repetición
replay-none = Aquí todavía no ha terminado ninguna partida.
replay-choose = Elige una partida
replay-won = { $player } ganó el { $day }.
replay-stopped = Se detuvo el { $day }.
replay-download = Descargar el registro
replay-record = Este archivo recoge cada paso de la partida. Con Stampede en tu equipo, `stampede replay` la narra y `stampede verify` comprueba que los dados fueron justos.
chart-chance = Probabilidad de ganar
chart-alt = Gráfico de líneas con la probabilidad de ganar de cada participante, en porcentaje, durante la partida.
chart-alt-line = { $player } empezó en el { $start } % y acabó en el { $end } %, con un mínimo del { $low } % y un máximo del { $high } %.
chart-turns = Turno
replay-turn = Turno { $number } de { $of }
replay-jump = Saltar a un turno
replay-about = Repasa una partida terminada, con todas las cartas boca arriba.
review-mistake =
    En el turno { $turn }, { $own ->
        [1] elegiste «{ $move }». Tu
       *[0] { $player } eligió «{ $move }». Su
    } probabilidad de ganar bajó del { $before } % al { $after } %.
review-costliest =
    { $count ->
        [one] La jugada más cara
       *[other] Las jugadas más caras
    }
review-better = Lo mejor era «{ $move }».
review-left =
    { $own ->
        [1] Abandonaste
       *[0] { $player } abandonó
    } la partida con un { $percent } % de probabilidad de ganar.
review-timed-out =
    { $own ->
        [1] Te quedaste
       *[0] { $player } se quedó
    } sin tiempo con un { $percent } % de probabilidad de ganar.
review-flawless =
    { $own ->
        [1] Ninguna de tus jugadas fue un error claro.
       *[0] Ninguna jugada fue un error claro.
    }
review-everyone = Toda la mesa
review-won =
    { $own ->
        [1] Ganaste
       *[0] { $player } ganó
    } { $cause ->
        [both] por jugar mejor y tener más suerte.
        [play] por jugar mejor.
        [play-despite-luck] por jugar mejor, a pesar de la mala suerte.
        [luck] gracias a la suerte.
        [luck-despite-play] gracias a la suerte, pese a cometer los errores más caros.
        [walkover] porque nadie más siguió en la partida.
       *[unclear] la partida.
    }
review-lost =
    { $own ->
        [1] Perdiste
       *[0] { $player } perdió
    } { $cause ->
        [both] por errores y mala suerte.
        [play] por errores.
        [play-despite-luck] por errores, a pesar de la buena suerte.
        [luck] por mala suerte.
        [luck-despite-play] por mala suerte, pese a jugar mejor.
       *[unclear] la partida.
    }
review-stopped =
    Cuando se detuvo la partida, { $own ->
        [1] tenías
       *[0] { $player } tenía
    } un { $percent } % de probabilidad de ganar.
review-lowest =
    Su probabilidad más baja fue del { $percent } %, { $turn ->
        [0] al principio
       *[other] tras el turno { $turn }
    }.
review-highest =
    Su probabilidad más alta fue del { $percent } %, { $turn ->
        [0] al principio
       *[other] tras el turno { $turn }
    }.
review-secrets = El gráfico conoce todas las cartas secretas, pero una jugada se juzga por lo que se podía ver.
retry = Reintentar
retry-choose = Elige una jugada
retry-best = Esa es la mejor jugada.
retry-as-good = Es casi tan buena como la mejor jugada.
retry-turn = Reintentar el turno { $turn }
retry-ask = Otra vez el turno { $turn }. ¿Encuentras la mejor jugada?
retry-same = Esa es la jugada de la partida. Había una mejor.
retry-better = Mejora la jugada de la partida, pero no es la mejor.
retry-no-better = No es mejor que la jugada de la partida.
retry-choose-other = O elige otra jugada

## /help

help-replay = `/replay` recorre una partida terminada
