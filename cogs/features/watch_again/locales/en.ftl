watch-again = Watch again
watch-again-turn = Turn { $number } of { $of }
# This describes the picture for a screen reader.
watch-again-about = An animation of the whole game of { $game }, played by { $players }.
watch-again-save = Open the picture to save or share it.
refusal-no-gif = The animation could not be made just now. Try again in a moment.
