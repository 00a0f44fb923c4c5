# Machine-translated from en.ftl, which has the notes.

## Commands

command-replay = replay
command-replay-about = Reveja uma partida terminada, com as cartas à mostra

## Messages

review = Análise
replay = Replay
replay-none = Nenhuma partida terminou aqui ainda.
replay-choose = Escolha uma partida
replay-won = { $player } venceu em { $day }.
replay-stopped = Foi interrompida em { $day }.
replay-download = Baixar o registro
replay-record = Este arquivo lista cada passo da partida. Com o Stampede no seu computador, `stampede replay` a narra, e `stampede verify` confere se os dados foram justos.
chart-chance = Chance de vencer
chart-alt = Gráfico de linhas com a chance de vencer de cada participante, em porcentagem, ao longo da partida.
chart-alt-line = { $player } começou com { $start }% e terminou com { $end }%, com mínima de { $low }% e máxima de { $high }%.
chart-turns = Turno
replay-turn = Turno { $number } de { $of }
replay-jump = Ir para um turno
replay-about = Reveja uma partida terminada, com todas as cartas à mostra.
review-mistake =
    No turno { $turn }, { $own ->
        [1] você
       *[0] { $player }
    } escolheu “{ $move }”. Sua chance de vencer caiu de { $before }% para { $after }%.
review-costliest =
    { $count ->
        [one] A jogada mais cara
       *[other] As jogadas mais caras
    }
review-better = O melhor era “{ $move }”.
review-left =
    { $own ->
        [1] Você
       *[0] { $player }
    } saiu da partida com { $percent }% de chance de vencer.
review-timed-out =
    { $own ->
        [1] Você
       *[0] { $player }
    } ficou sem tempo com { $percent }% de chance de vencer.
review-flawless =
    { $own ->
        [1] Nenhuma das suas jogadas foi um erro claro.
       *[0] Nenhuma jogada foi um erro claro.
    }
review-everyone = Toda a mesa
review-won =
    { $own ->
        [1] Você
       *[0] { $player }
    } { $cause ->
        [both] venceu por jogar melhor e ter mais sorte.
        [play] venceu por jogar melhor.
        [play-despite-luck] venceu por jogar melhor, apesar do azar.
        [luck] venceu por sorte.
        [luck-despite-play] venceu por sorte, apesar de cometer os erros mais caros.
        [walkover] venceu porque ninguém mais ficou na partida.
       *[unclear] venceu.
    }
review-lost =
    { $own ->
        [1] Você
       *[0] { $player }
    } { $cause ->
        [both] perdeu por erros e azar.
        [play] perdeu por erros.
        [play-despite-luck] perdeu por erros, apesar da sorte.
        [luck] perdeu por azar.
        [luck-despite-play] perdeu por azar, apesar de jogar melhor.
       *[unclear] perdeu.
    }
review-stopped =
    Quando a partida parou, { $own ->
        [1] você
       *[0] { $player }
    } tinha { $percent }% de chance de vencer.
review-lowest =
    Sua menor chance foi de { $percent }%, { $turn ->
        [0] no início
       *[other] após o turno { $turn }
    }.
review-highest =
    Sua maior chance foi de { $percent }%, { $turn ->
        [0] no início
       *[other] após o turno { $turn }
    }.
review-secrets = O gráfico conhece todas as cartas secretas, mas uma jogada é julgada pelo que dava para ver.
retry = Tentar de novo
retry-choose = Escolha uma jogada
retry-best = Essa é a melhor jogada.
retry-as-good = É quase tão boa quanto a melhor jogada.
retry-turn = Refazer o turno { $turn }
retry-ask = De novo o turno { $turn }. Você acha a melhor jogada?
retry-same = Essa é a jogada da partida. Havia uma melhor.
retry-better = É melhor que a jogada da partida, mas não é a melhor.
retry-no-better = Não é melhor que a jogada da partida.
retry-choose-other = Ou escolha outra jogada

## /help

help-replay = `/replay` percorre uma partida terminada
