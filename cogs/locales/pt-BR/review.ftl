turn = Turno { $number }
chart-turns = Turno
replay-turn = Turno { $number } de { $of }
replay-jump = Ir para um turno
review-you =
    { $luck ->
        [good] Você teve sorte
        [bad] Você teve azar
       *[even] Você não teve sorte nem azar
    } { $play ->
        [good] e jogou melhor que a concorrência.
        [bad] e jogou pior que a concorrência.
        [even] e jogou no nível da concorrência.
       *[none] e houve pouco jogo para comparar.
    }
review-them =
    { $player } { $luck ->
        [good] teve sorte
        [bad] teve azar
       *[even] não teve sorte nem azar
    } { $play ->
        [good] e jogou melhor que a concorrência.
        [bad] e jogou pior que a concorrência.
        [even] e jogou no nível da concorrência.
       *[none] e houve pouco jogo para comparar.
    }
review-mistake = “{ $move }” custou { $cost } p.p.
review-costliest = Chance perdida, em pontos:
review-costliest-estimated = Perda estimada, em pontos:
review-better = Melhor: “{ $move }”.
review-left = sair custou { $cost } p.p.
review-timed-out = ficar sem tempo custou { $cost } p.p.
review-flawless =
    { $own ->
        [1] Nenhuma das suas jogadas foi um erro claro.
       *[0] Nenhuma jogada foi um erro claro.
    }
review-everyone = Toda a mesa
retry = Tentar de novo
retry-choose = Escolha uma jogada
retry-best = ✅ Essa é a melhor jogada.
retry-as-good = ✅ É praticamente tão boa quanto a melhor.
retry-same = Igual à da partida: { $cost } p.p. abaixo da melhor.
retry-better = Melhor que na partida, mas { $cost } p.p. abaixo da melhor.
retry-no-better = Não melhora a da partida: { $cost } p.p. abaixo da melhor.
retry-picked = sua escolha
retry-played = a jogada
stats-accuracy =
    Precisão **{ $percent }%** em { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
stats-accuracy-about = Precisão: parcela das escolhas importantes sem erro, nas últimas { $count } partidas aqui.
stats-weighing = Calculando a precisão…
stats-computers = Contra a IA: { $scores }
