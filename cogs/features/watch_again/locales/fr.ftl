# Machine-translated from en.ftl, which has the notes.

watch-again = Voir l'animation
watch-again-turn = Tour { $number } sur { $of }
watch-again-about = Une animation de toute la partie de { $game }, jouée par { $players }.
watch-again-save = Ouvre l'image pour l'enregistrer ou la partager.
refusal-no-gif = L'animation n'a pas pu être créée. Réessaie dans un instant.
