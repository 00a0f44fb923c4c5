learn-game = Aprender { $game }
learn-title = Lección: { $game }
learn-done = Ya puedes jugar una partida de verdad.
learn-unmet = Además:
learn-enough = ¡Ya has practicado bastante!
refusal-old-lesson = Esa lección ha cambiado. `/learn` la empieza de nuevo.
