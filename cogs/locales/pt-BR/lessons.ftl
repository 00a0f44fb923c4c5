learn-game = Aprender { $game }
learn-title = Lição: { $game }
learn-done = Você já pode jogar uma partida de verdade.
learn-unmet = Além disso:
learn-enough = Chega de treino!
refusal-old-lesson = Essa lição mudou. `/learn` começa de novo.
