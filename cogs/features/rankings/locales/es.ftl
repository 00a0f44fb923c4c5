# Machine-translated from en.ftl, which has the notes.

## Commands

command-leaderboard = clasificación
command-leaderboard-about = Quiénes juegan mejor en este servidor
command-stats = estadísticas
command-stats-about = Puntuación, victorias, racha y cara a cara de una persona
command-option-player = persona
command-option-player-about = De quién son las cifras; si lo omites, las tuyas

## Messages

leaderboard-note = Puntúan las partidas de cualquier formato sin IA, consejos ni reglas caseras.
stats-rating = Puntuación **{ $rating }**
stats-streak = Racha de victorias: { $count } (récord: { $best })
stats-rival = Contra { $player }: { $ahead }–{ $behind }
stats-none = Aún no hay partidas que puntúen.
stats-unrated = Sin puntuar: { $record }
stats-accuracy =
    Precisión **{ $percent } %** en { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
stats-accuracy-about = Precisión: parte de las decisiones importantes sin error, en las últimas { $count } partidas aquí.
stats-weighing = Calculando la precisión…
stats-computers = Contra la IA: { $scores }
leaderboard-more = Listas, tu puesto y palmarés:
leaderboard-ever = General
leaderboard-month = Mes
leaderboard-this-month = Este mes
leaderboard-winners = Palmarés
leaderboard-off = Fuera de la lista
leaderboard-ever-about = Puntuación · victorias/partidas que puntúan
leaderboard-month-about = Puntos · victorias/partidas que puntúan este mes (UTC). Victoria: hasta +{ $win } por rival. Derrota: −{ $loss }, hasta 0. Desempate: más victorias, luego quien llegó antes.
leaderboard-winners-about = Quien más puntos logró cada mes.
leaderboard-off-about = Quien vuelve a la lista recupera todos sus puestos, también los de meses pasados.
leaderboard-ever-empty = Aún no hay partidas que puntúen.
leaderboard-month-empty = Este mes aún no hay partidas que puntúen.
leaderboard-winners-empty = Nadie ha ganado un mes todavía.
leaderboard-off-empty = No se ha quitado a nadie.
leaderboard-is = { $player }: n.º { $place }
leaderboard-you = **Tú:** n.º { $place } de { $of }
leaderboard-not-you = Con una partida que puntúe entras en esta lista.
leaderboard-mine = Mi puesto
leaderboard-tidy = Quitar a alguien
month-of-year =
    { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }
take-off-about =
    Para quienes se fueron. Salen de todas las listas de este servidor, y sus meses pasan al segundo puesto. No se borra nada: puedes deshacerlo en Fuera de la lista.
    Quien juega otra partida que puntúe vuelve a aparecer, pero no en los meses pasados.
take-off = Elige de esta página
take-off-here = Sigue en este servidor
take-off-gone = Dejó este servidor
put-back = Devolver a la lista

## The result of a game

result-walkover = La victoria no cuenta: se abandonó la partida antes de que cada uno tuviera { $turns } turnos.
result-early-leavers = Ganar no da puntos del mes por un rival que se fue antes de tener { $turns } turnos.
result-over-daily-limit = Para los puntos del mes solo cuentan las { $games } primeras partidas del día contra la misma persona.

## /help

help-leaderboard = `/leaderboard` y `/stats` muestran las puntuaciones
