# Machine-translated from en.ftl, which has the notes.

## Commands

command-learn = aprender
command-learn-about = Aprenda um jogo com uma partida curta, em particular

## Messages

learn-game = Aprender { $game }
learn-title = Lição: { $game }
learn-done = Você já pode começar a Jornada, ou jogar com amigos.
learn-unmet = Esta partida não mostrou todas as regras:
learn-enough = Chega de treino!
learn-won = Você venceu!
learn-lost = Desta vez, { $player } venceu.
learn-not-done = Siga para a Jornada, ou refaça a lição com outras jogadas.
learn-again = Tentar de novo
learn-good = “{ $move }” foi uma boa jogada.
learn-mistake = “{ $move }” foi uma jogada fraca. { $why } “{ $better }” era melhor.
learn-fine = “{ $move }” serviu. Todas as suas opções eram parecidas.
refusal-old-lesson = Essa lição mudou. `/learn` começa de novo.

## Migration

migration-lesson-move = Você é { $piece } e corre até a Chegada 🏁. A cada turno você recebe um número e move você **ou o rival** essa distância, para a frente ou para trás.
migration-lesson-grass = Cada capim 🌿 dá 1 ponto 🍀 na primeira vez que você para nele.
migration-lesson-river = Se você cair no rio 🌊, o rival joga duas vezes. Você também pode empurrá-lo para lá, mas um ponto costuma valer mais.
migration-lesson-wild = Uma casa de sorte ⭐ age na primeira vez que você para nela. Você ganha um ponto, perde um ou nada acontece.
migration-lesson-cross = Para cruzar o rio 🌊, você precisa de 2 pontos e de ter parado em todo capim 🌿 antes dele.
migration-lesson-finish = Para vencer, pare exatamente na Chegada 🏁 com 2 pontos.
migration-lesson-rains = Se você já usou todo o capim e as casas de sorte ao seu alcance e ainda não tem 2 pontos, as chuvas os renovam.

## Choppa

choppa-lesson-lay = Você é { $piece }. Antes da corrida, vocês montam a trilha por turnos, e esta está quase pronta. Aperte uma direção para pôr a próxima peça.
choppa-lesson-touch = Uma peça só pode tocar a anterior. O Choppa 🚁 é posto por último.
choppa-lesson-first = O computador pôs o Choppa 🚁, então você começa a corrida.
choppa-lesson-die = Role o dado. De 1 a 5, você anda essa distância pela trilha.
choppa-lesson-hide = Com 6 você se esconde e não anda.
choppa-lesson-trap = Os cipós 🌿, a lama 🥾, a ponte quebrada 🪵 e perder o rumo ❓ são armadilhas. Cada uma custa um turno.
choppa-lesson-tunnel = O túnel 🌀 leva você à outra ponta, mesmo que fique para trás.
choppa-lesson-advance = Um Avanço ⚡ leva você 1 para a frente.
choppa-lesson-retreat = Um Recuo ↩️ leva você 1 para trás.
choppa-lesson-card = Você pode jogar sua carta secreta 🃏 uma vez, em vez de rolar. Numa partida de verdade, ela fica em **Minha carta**.
choppa-lesson-choppa = Vence quem primeiro alcançar ou passar o Choppa 🚁.
choppa-lesson-cards = Há outras três cartas. Com Descanso, você espera um turno e depois anda 5. Cobertura faz um rival avançar 2, e Granada o faz perder um turno.

## /help

help-learn = `/learn` ensina um jogo em poucos minutos
