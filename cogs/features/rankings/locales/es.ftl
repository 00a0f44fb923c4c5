# Machine-translated from en.ftl, which has the notes.

## Commands

command-leaderboard = clasificación
command-leaderboard-about = Quiénes juegan mejor en este servidor

## Messages

leaderboard-note = Una partida entre personas puntúa, salvo que tenga consejos o reglas caseras. `/newgame` abre una.
stats-results = Resultados
stats-line-rating = Puntuación **{ $rating }** en { $game }
stats-line-wins =
    { $count ->
        [one] **{ $count }** victoria
       *[other] **{ $count }** victorias
    } en { $game }
stats-line-games =
    { $count ->
        [one] **{ $count }** partida
       *[other] **{ $count }** partidas
    } de { $game }
stats-rating = Puntuación **{ $rating }**
stats-rated = Con puntuación: { $record }
stats-streak = Victorias seguidas: { $count } ahora, récord de { $best }
stats-head-to-head = Cara a cara
stats-rival = Contra { $player }: ganó { $ahead }, perdió { $behind }
stats-computer = la IA ({ $level })
stats-ahead-counts = En una partida con más gente, quedar por delante de alguien cuenta como ganarle.
stats-none = Aún no hay partidas que puntúen.
stats-unrated = Sin puntuar: { $record }
stats-accuracy =
    Precisión **{ $percent } %** en { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
stats-accuracy-about = La precisión dice cuántas decisiones importantes no fueron un error. Abarca las últimas { $count } partidas en este servidor.
stats-weighing = Calculando la precisión…
leaderboard-more = Pulsa un juego para ver sus listas completas.
leaderboard-ever = General
leaderboard-month = Mes
leaderboard-winners = Palmarés
leaderboard-off = Fuera de la lista
leaderboard-ever-title = General, por puntuación
leaderboard-month-title = Este mes, por puntos
leaderboard-winners-title = Quién ganó los meses pasados
leaderboard-off-title = Fuera de la clasificación
leaderboard-ever-about = La puntuación empieza en { $start }. Sube al ganar y baja al perder. Con la misma puntuación se comparte el puesto.
leaderboard-month-about = Una victoria que puntúa da hasta { $win } puntos por rival. Una derrota resta { $loss }, pero nadie baja de 0. Con los mismos puntos se comparte el puesto. El mes acaba a medianoche UTC.
leaderboard-winners-about = Gana el mes quien tiene más puntos. Con los mismos puntos se comparte la victoria.
leaderboard-off-about = Quien vuelve a la lista recupera todos sus puestos, también los de meses pasados.
leaderboard-ever-empty = Aún no hay partidas que puntúen.
leaderboard-month-empty = Este mes aún no hay partidas que puntúen.
leaderboard-winners-empty = Nadie ha ganado un mes todavía.
leaderboard-off-empty = No se ha quitado a nadie.
leaderboard-is = { $player } está en el puesto { $place }.
leaderboard-you = Estás en el puesto { $place } de { $of }.
leaderboard-record = ganó { $wins } de { $games }
leaderboard-month-won =
    { $count ->
        [one] { $month }: ganó { $player }.
       *[other] { $month }: { $count } personas compartieron el primer puesto.
    }
leaderboard-not-you = Con una partida que puntúe entras en esta lista.
leaderboard-mine = Mi puesto
leaderboard-tidy = Quitar a alguien
take-off-about =
    Para quienes se fueron. Salen de todas las listas de este servidor, y sus meses pasan al segundo puesto. No se borra nada: puedes deshacerlo en Fuera de la lista.
    Quien juega otra partida que puntúe vuelve a aparecer, pero no en los meses pasados.
take-off = Elige a alguien
take-off-place = Puesto { $place }
take-off-here = Sigue en este servidor
take-off-gone = Dejó este servidor
put-back = Devolver a la lista

## The result of a game

result-walkover = La victoria es por abandono y no puntúa: la partida se dejó antes de que cada uno tuviera { $turns } turnos.
result-early-leavers = Un rival que se fue antes de tener { $turns } turnos no da puntos para la clasificación del mes.
result-over-daily-limit = Solo las { $games } primeras partidas del día contra la misma persona dan puntos para la clasificación del mes.

## /help

help-leaderboard = `/leaderboard` muestra a los mejores
