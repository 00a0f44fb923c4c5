# Machine-translated from en.ftl, which has the notes.

## Commands

command-leaderboard = ranking
command-leaderboard-about = Quem joga melhor neste servidor

## Messages

leaderboard-note = Uma partida entre pessoas é ranqueada, a menos que tenha dicas ou regras da casa. `/newgame` abre uma.
stats-results = Resultados
stats-line-rating = Pontuação **{ $rating }** em { $game }
stats-line-wins =
    { $count ->
        [one] **{ $count }** vitória
       *[other] **{ $count }** vitórias
    } em { $game }
stats-line-games =
    { $count ->
        [one] **{ $count }** partida
       *[other] **{ $count }** partidas
    } de { $game }
stats-rating = Pontuação **{ $rating }**
stats-rated = Ranqueadas: { $record }
stats-streak = Vitórias seguidas: { $count } agora, recorde de { $best }
stats-head-to-head = Confrontos diretos
stats-rival = Contra { $player }: venceu { $ahead }, perdeu { $behind }
stats-computer = a IA ({ $level })
stats-ahead-counts = Em uma partida maior, terminar à frente de alguém conta como vitória contra essa pessoa.
stats-none = Nenhuma partida ranqueada ainda.
stats-unrated = Não ranqueadas: { $record }
stats-accuracy =
    Precisão **{ $percent }%** em { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
stats-accuracy-about = A precisão diz quantas escolhas importantes não foram um erro. Ela abrange as últimas { $count } partidas neste servidor.
stats-weighing = Calculando a precisão…
leaderboard-more = Aperte um jogo para ver as listas completas.
leaderboard-ever = Geral
leaderboard-month = Mês
leaderboard-winners = Campeões
leaderboard-off = Fora da lista
leaderboard-ever-title = Geral, por pontuação
leaderboard-month-title = Este mês, por pontos
leaderboard-winners-title = Quem venceu os meses passados
leaderboard-off-title = Fora do ranking
leaderboard-ever-about = A pontuação começa em { $start }. Ela sobe com vitórias e cai com derrotas. Pontuações iguais dividem a posição.
leaderboard-month-about = Uma vitória ranqueada dá até { $win } pontos por rival. Uma derrota custa { $loss }, mas ninguém fica abaixo de 0. Pontos iguais dividem a posição. O mês termina à meia-noite UTC.
leaderboard-winners-about = Vence o mês quem tem mais pontos. Pontos iguais dividem a vitória.
leaderboard-off-about = Quem volta à lista recupera todas as posições, inclusive as de meses passados.
leaderboard-ever-empty = Nenhuma partida ranqueada ainda.
leaderboard-month-empty = Nenhuma partida ranqueada neste mês ainda.
leaderboard-winners-empty = Ninguém venceu um mês ainda.
leaderboard-off-empty = Ninguém foi tirado da lista.
leaderboard-is = { $player } está na posição { $place }.
leaderboard-you = Você está na posição { $place } de { $of }.
leaderboard-record = venceu { $wins } de { $games }
leaderboard-month-won =
    { $count ->
        [one] { $month }: { $player } venceu.
       *[other] { $month }: { $count } pessoas dividiram o primeiro lugar.
    }
leaderboard-not-you = Uma partida ranqueada põe você nesta lista.
leaderboard-mine = Minha posição
leaderboard-tidy = Tirar alguém
take-off-about =
    Para quem saiu. A pessoa some de todas as listas deste servidor, e os meses dela passam ao segundo lugar. Nada é apagado: você pode desfazer em Fora da lista.
    Quem joga uma nova partida ranqueada reaparece, mas não nos meses passados.
take-off = Escolha alguém
take-off-place = Posição { $place }
take-off-here = Ainda neste servidor
take-off-gone = Saiu deste servidor
put-back = Devolver à lista

## The result of a game

result-walkover = A vitória foi por W.O. e não dá pontos: a partida foi abandonada antes de cada um ter { $turns } turnos.
result-early-leavers = Um rival que saiu antes de ter { $turns } turnos não dá pontos para o ranking do mês.
result-over-daily-limit = Só as { $games } primeiras partidas do dia contra a mesma pessoa dão pontos para o ranking do mês.

## /help

help-leaderboard = `/leaderboard` mostra os melhores
