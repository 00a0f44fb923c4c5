learn-game = { $game } lernen
learn-title = Übung: { $game }
learn-done = Du bist bereit für eine echte Partie.
learn-unmet = Außerdem:
learn-enough = Genug geübt!
refusal-old-lesson = Diese Übung hat sich geändert. `/learn` startet sie neu.
