learn-game = Apprendre { $game }
learn-title = Leçon : { $game }
learn-done = Tu peux passer à une vraie partie.
learn-unmet = Et aussi :
learn-enough = Assez d'entraînement !
refusal-old-lesson = Cette leçon a changé. `/learn` la relance.
