# Machine-translated from en.ftl, which has the notes.

watch-again = Ver de novo
watch-again-turn = Turno { $number } de { $of }
watch-again-about = Uma animação da partida inteira de { $game }, jogada por { $players }.
watch-again-save = Abra a imagem para salvar ou compartilhar.
refusal-no-gif = Não foi possível criar a animação agora. Tente de novo em instantes.
