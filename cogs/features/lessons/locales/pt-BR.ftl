# Machine-translated from en.ftl, which has the notes.

## Commands

command-learn = aprender
command-learn-about = Aprenda um jogo com uma partida curta, em particular

## Messages

learn-game = Aprender { $game }
learn-title = Lição: { $game }
learn-done = Você já pode jogar uma partida de verdade.
learn-unmet = Além disso:
learn-enough = Chega de treino!
refusal-old-lesson = Essa lição mudou. `/learn` começa de novo.

## Migration

migration-lesson-move = Você é { $piece } e corre até 🏁. Cada carta move você **ou o rival**, para a frente ou para trás. Você escolhe.
migration-lesson-grass = Cada 🌿 dá 1 ponto, uma vez.
migration-lesson-river = Se você cair no 🌊, o rival joga duas vezes. Empurre-o para lá!
migration-lesson-wild = Cada ⭐ é uma só aposta: +1, 0 ou −1 ponto.
migration-lesson-cross = Para cruzar o 🌊, tenha 2 pontos e paste todo 🌿 antes dele.
migration-lesson-finish = Para vencer, pare exatamente em 🏁, com 2 pontos.
migration-lesson-rains = Se 🌿 e ⭐ acabarem e você tiver menos de 2 pontos, a chuva os renova.

## Choppa

choppa-lesson-lay = Você é { $piece }. Primeiro, revezem-se montando a trilha; esta está quase pronta. Escolha uma peça e uma direção.
choppa-lesson-touch = Uma peça só pode tocar a anterior. 🚁 vai por último.
choppa-lesson-first = Corre primeiro quem vem depois de quem põe 🚁: você!
choppa-lesson-die = Com 1–5 você anda. “À frente” mostra aonde cada número leva.
choppa-lesson-hide = Com 6 você se esconde e não anda.
choppa-lesson-trap = 🌿🥾🪵❓ custam um turno.
choppa-lesson-tunnel = 🌀 leva à outra ponta, para a frente ou para trás.
choppa-lesson-advance = ⚡ faz você avançar 1.
choppa-lesson-retreat = ↩️ faz você voltar 1.
choppa-lesson-card = Jogue sua 🃏 secreta uma vez, em vez de rolar. Em partidas reais, ela fica em “Minha carta”.
choppa-lesson-choppa = Alcance ou passe 🚁 para vencer.
choppa-lesson-cards = As outras cartas são 💤 (espere e avance 5), 🔫 (um rival avança 2) e 💣 (um rival perde um turno).

## /help

help-learn = `/learn` ensina um jogo em poucos minutos
