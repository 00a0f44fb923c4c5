daily-title = Enigmas do dia
daily-number = Enigma { $number } de 3: { $grade }
daily-easy = Fácil
daily-medium = Médio
daily-hard = Difícil
daily-ask = A melhor jogada? Uma chance!
daily-right = A melhor jogada!
daily-wrong = Não é a melhor
daily-yours = sua jogada
daily-next = Próximo
daily-result = Resultado
daily-score = { $count } de 3
daily-streak = Sequência: { $count } (recorde: { $best })
daily-streak-rule = A sequência só acaba se você faltar dois dias seguidos, sem contar os dias em que fiquei fora do ar.
daily-following = Novos enigmas { $time }
daily-entered = A mensagem de amanhã neste servidor conta o seu resultado e cita os melhores.
daily-again = Ver de novo
daily-share = Compartilhar
daily-copy = Você não pode escrever neste canal. Aqui está seu resultado para copiar:
daily-new-day = Aquele dia acabou, então agora você vê os enigmas de hoje.
daily-play = Jogar os enigmas de hoje
daily-pitch = Três posições de { $game }, uma chance em cada. Você acha as melhores jogadas?
daily-yesterday = Ontem neste servidor
daily-nobody = Sem resultados. Comece você hoje!
daily-people =
    { $count ->
        [one] { $count } pessoa
       *[other] { $count } pessoas
    }
daily-post = Mensagem diária
daily-post-about = À meia-noite UTC: um botão para `/daily`, os resultados de ontem aqui e quem se saiu melhor. Ninguém recebe aviso.
daily-post-off = Desativada.
daily-post-gone = Desativada, porque o canal foi excluído.
daily-post-on = Ativada, em { $channel }. Próxima mensagem: { $time }.
daily-post-refused = Não consegui publicar em { $channel }. Confira minhas permissões lá. Próxima tentativa: { $time }.
daily-post-here = Publicar neste canal
daily-post-stop = Desativar
refusal-daily-over = Esse painel está desatualizado. `/daily` traz os enigmas de hoje.
refusal-daily-shared = Você acabou de compartilhar seu resultado aqui.
