# Machine-translated from en.ftl, which has the notes.

watch-again = Ver de nuevo
watch-again-turn = Turno { $number } de { $of }
watch-again-about = Una animación de toda la partida de { $game }, jugada por { $players }.
watch-again-save = Abre la imagen para guardarla o compartirla.
refusal-no-gif = Ahora no se ha podido crear la animación. Inténtalo de nuevo en un momento.
