leaderboard-more = Listas, tu puesto y palmarés:
leaderboard-ever = General
leaderboard-month = Mes
leaderboard-this-month = Este mes
leaderboard-winners = Palmarés
leaderboard-off = Fuera de la lista
leaderboard-ever-about = Puntuación · victorias/partidas que puntúan
leaderboard-month-about = Puntos · victorias/partidas que puntúan este mes (UTC). Victoria: +{ $win } por rival. Derrota: −{ $loss }, hasta 0. Desempate: más victorias, luego quien llegó antes.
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
notices-switch =
    { $on ->
        [1] Salas abiertas: sí
       *[0] Salas abiertas: no
    }
notices-about = En este servidor puedo avisarte cuando una sala espera gente: como mucho una vez cada { $hours } horas.
notices-offer = Avísame de salas abiertas
notice-lobby = 🔔 **{ $player }** abrió una partida de { $game } y busca con quién jugar.
notice-go = Ir a la sala
notice-stop = No avisarme más

result-walkover = La victoria no cuenta: se abandonó la partida antes de que cada uno tuviera { $turns } turnos.
result-over-daily-limit = Sin puntos del mes: solo cuentan las { $games } primeras partidas del día contra los mismos rivales.
