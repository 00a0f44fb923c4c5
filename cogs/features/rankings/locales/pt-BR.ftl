# Machine-translated from en.ftl, which has the notes.

## Commands

command-leaderboard = ranking
command-leaderboard-about = Quem joga melhor neste servidor
command-stats = estatísticas
command-stats-about = Pontuação, vitórias, sequência e confrontos diretos de alguém
command-option-player = pessoa
command-option-player-about = De quem são os números; se ficar em branco, os seus

## Messages

leaderboard-note = São ranqueadas as partidas de qualquer formato sem IA, dicas nem regras da casa.
stats-rating = Pontuação **{ $rating }**
stats-streak = Sequência de vitórias: { $count } (recorde: { $best })
stats-rival = Contra { $player }: { $ahead }–{ $behind }
stats-none = Nenhuma partida ranqueada ainda.
stats-unrated = Não ranqueadas: { $record }
stats-accuracy =
    Precisão **{ $percent }%** em { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
stats-accuracy-about = Precisão: parcela das escolhas importantes sem erro, nas últimas { $count } partidas aqui.
stats-weighing = Calculando a precisão…
stats-computers = Contra a IA: { $scores }
leaderboard-more = Listas, sua posição e campeões:
leaderboard-ever = Geral
leaderboard-month = Mês
leaderboard-this-month = Este mês
leaderboard-winners = Campeões
leaderboard-off = Fora da lista
leaderboard-ever-about = Pontuação · vitórias/partidas ranqueadas
leaderboard-month-about = Pontos · vitórias/partidas ranqueadas do mês (UTC). Vitória: até +{ $win } por rival. Derrota: −{ $loss }, até 0. Desempate: mais vitórias, depois quem chegou antes.
leaderboard-winners-about = Quem fez mais pontos em cada mês.
leaderboard-off-about = Quem volta à lista recupera todas as posições, inclusive as de meses passados.
leaderboard-ever-empty = Nenhuma partida ranqueada ainda.
leaderboard-month-empty = Nenhuma partida ranqueada neste mês ainda.
leaderboard-winners-empty = Ninguém venceu um mês ainda.
leaderboard-off-empty = Ninguém foi tirado da lista.
leaderboard-is = { $player }: nº { $place }
leaderboard-you = **Você:** nº { $place } de { $of }
leaderboard-not-you = Uma partida ranqueada põe você nesta lista.
leaderboard-mine = Minha posição
leaderboard-tidy = Tirar alguém
month-of-year =
    { $month ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $year }
take-off-about =
    Para quem saiu. A pessoa some de todas as listas deste servidor, e os meses dela passam ao segundo lugar. Nada é apagado: você pode desfazer em Fora da lista.
    Quem joga uma nova partida ranqueada reaparece, mas não nos meses passados.
take-off = Escolha nesta página
take-off-here = Ainda neste servidor
take-off-gone = Saiu deste servidor
put-back = Devolver à lista

## The result of a game

result-walkover = A vitória não conta: a partida foi abandonada antes de cada um ter { $turns } turnos.
result-early-leavers = Vencer não dá pontos do mês por um rival que saiu antes de ter { $turns } turnos.
result-over-daily-limit = Para os pontos do mês, só contam as { $games } primeiras partidas do dia contra a mesma pessoa.

## /help

help-leaderboard = `/leaderboard` e `/stats` mostram as pontuações
