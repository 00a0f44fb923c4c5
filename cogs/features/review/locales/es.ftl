# Machine-translated from en.ftl, which has the notes.

## Commands

command-replay = repetición
command-replay-about = Repasa una partida terminada, con las cartas boca arriba

## Messages

review = Análisis
replay = Repetición
replay-none = Aquí todavía no ha terminado ninguna partida.
replay-choose = Elige una partida
replay-won = Ganó { $player }
replay-stopped = Detenida
replay-download = Descargar el registro
replay-record = El registro de la partida. `stampede replay` la narra y `stampede verify` comprueba sus dados.
review-key = Qué cambió la probabilidad de cada cual, en puntos: la suerte, sus decisiones y las del resto.
review-player = suerte { $luck } · decisiones { $choices } · resto { $others }
review-exact = Estas cifras son exactas, y su suma da el resultado.
review-estimated = Estas cifras son estimaciones.
chart-chance = Probabilidad de ganar
chart-alt = Gráfico de líneas con la probabilidad de ganar de cada participante, en porcentaje, durante la partida.
chart-alt-line = { $player }: de { $start } a { $end }, mín. { $low }, máx. { $high }.
refusal-not-finished = Eso tendrá que esperar a que termine la partida.
chart-turns = Turno
replay-turn = Turno { $number } de { $of }
replay-jump = Saltar a un turno
review-you =
    { $luck ->
        [good] Tuviste suerte
        [bad] Tuviste mala suerte
       *[even] Tu suerte fue pareja
    } { $play ->
        [good] y jugaste mejor que la competencia.
        [bad] y jugaste peor que la competencia.
        [even] y jugaste a la par de la competencia.
       *[none] y hubo poco juego para comparar.
    }
review-them =
    { $player } { $luck ->
        [good] tuvo suerte
        [bad] tuvo mala suerte
       *[even] tuvo una suerte pareja
    } { $play ->
        [good] y jugó mejor que la competencia.
        [bad] y jugó peor que la competencia.
        [even] y jugó a la par de la competencia.
       *[none] y hubo poco juego para comparar.
    }
review-mistake = «{ $move }» costó { $cost } puntos.
review-costliest = Probabilidad perdida, en puntos:
review-costliest-estimated = Pérdida estimada, en puntos:
review-better = Mejor: «{ $move }».
review-left = abandonar costó { $cost } puntos.
review-timed-out = quedarse sin tiempo costó { $cost } puntos.
review-flawless =
    { $own ->
        [1] Ninguna de tus jugadas fue un error claro.
       *[0] Ninguna jugada fue un error claro.
    }
review-everyone = Toda la mesa
retry = Reintentar
retry-choose = Elige una jugada
retry-best = ✅ Esa es la mejor jugada.
retry-as-good = ✅ Es casi igual a la mejor jugada.
retry-same = Igual que en la partida: { $cost } puntos menos que la mejor.
retry-better = Mejor que en la partida, pero { $cost } puntos menos que la mejor.
retry-no-better = No mejora la partida: { $cost } puntos menos que la mejor.
retry-picked = tu elección
retry-played = la jugada

## /help

help-replay = `/replay` recorre una partida terminada
