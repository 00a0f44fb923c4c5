# Machine-translated from en.ftl, which has the notes.

## Commands

command-replay = replay
command-replay-about = Reveja uma partida terminada, com as cartas à mostra

## Messages

review = Análise
replay = Replay
replay-none = Nenhuma partida terminou aqui ainda.
replay-choose = Escolha uma partida
replay-won = { $player } venceu
replay-stopped = Interrompida
replay-download = Baixar o registro
replay-record = O registro da partida. `stampede replay` a narra, e `stampede verify` confere suas rolagens.
review-key = O que mudou a chance de cada pessoa, em pontos: a sorte, as próprias escolhas e as escolhas alheias.
review-player = sorte { $luck } · escolhas { $choices } · alheias { $others }
review-exact = Estes números são exatos, e a soma dá o resultado.
review-estimated = Estes números são estimativas.
chart-chance = Chance de vencer
chart-alt = Gráfico de linhas com a chance de vencer de cada participante, em porcentagem, ao longo da partida.
chart-alt-line = { $player }: de { $start } a { $end }, mín. { $low }, máx. { $high }.
refusal-not-finished = Isso precisa esperar o fim da partida.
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

## /help

help-replay = `/replay` percorre uma partida terminada
