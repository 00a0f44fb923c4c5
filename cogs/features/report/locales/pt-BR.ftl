report-title = Relatório
report-total =
    Nas últimas { $weeks } semanas houve { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } com { $people ->
        [one] { $people } pessoa
       *[other] { $people } pessoas
    }.
report-week =
    { $people ->
        [one] { $people } pessoa
       *[other] { $people } pessoas
    } (novas: { $new }) e { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
report-this-week = Esta semana, até agora
report-last-week = Semana passada
report-note = Uma pessoa é nova na semana da primeira partida aqui, e depois está de volta. As semanas começam na segunda (fuso: { $city }).
report-chart = Um gráfico de barras de pessoas e partidas por semana.
report-empty = Ninguém jogou neste servidor nas últimas { $weeks } semanas. `/newgame` abre uma partida.
report-download = Baixar como CSV
report-files = Um arquivo tem uma linha por semana, e o outro, uma por pessoa. Esse contém nomes, então compartilhe com cuidado.
report-players = Pessoas
report-new = Novas
report-returning = De volta
report-games = Partidas
report-monday = Semana de
report-name = Nome
report-weeks-played = Semanas jogadas
report-first-game = Primeira partida
report-last-game = Última partida
refusal-report-too-often = Este servidor acabou de pedir vários relatórios. Tente de novo em meio minuto.
