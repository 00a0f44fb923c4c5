report-title = Informe
report-total =
    En las últimas { $weeks } semanas hubo { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } con { $people ->
        [one] { $people } persona
       *[other] { $people } personas
    }.
report-week =
    { $people ->
        [one] { $people } persona
       *[other] { $people } personas
    } (nuevas: { $new }) y { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
report-this-week = Esta semana, hasta ahora
report-last-week = La semana pasada
report-note = Una persona es nueva la semana de su primera partida aquí, y después repite. Las semanas empiezan el lunes (hora de { $city }).
report-chart = Un gráfico de barras de personas y partidas por semana.
report-empty = Nadie ha jugado en este servidor en las últimas { $weeks } semanas. `/newgame` abre una partida.
report-download = Descargar como CSV
report-files = Un archivo tiene una fila por semana, y el otro, una por persona. Ese contiene nombres, así que compártelo con cuidado.
report-players = Personas
report-new = Nuevas
report-returning = Repiten
report-games = Partidas
report-monday = Semana del
report-name = Nombre
report-weeks-played = Semanas jugadas
report-first-game = Primera partida
report-last-game = Última partida
refusal-report-too-often = Este servidor acaba de pedir varios informes. Inténtalo de nuevo en medio minuto.
