# Machine-translated from en.ftl, which has the notes.

watch-again = Noch mal ansehen
watch-again-turn = Zug { $number } von { $of }
watch-again-about = Eine Animation der ganzen Partie { $game }, gespielt von { $players }.
watch-again-save = Öffne das Bild, um es zu speichern oder zu teilen.
refusal-no-gif = Die Animation ließ sich gerade nicht erstellen. Versuch es gleich noch einmal.
