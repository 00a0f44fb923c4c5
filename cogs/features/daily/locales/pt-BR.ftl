# Machine-translated from en.ftl, which has the notes.

## Commands

command-daily = enigmas
command-daily-about = Os três enigmas de hoje, em particular: ache a melhor jogada

## Messages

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

## Migration

migration-reason-cross = Você cruza o rio, e ninguém pode fazer você voltar à outra margem.
migration-reason-graze = Você precisa de 2 pontos para cruzar o rio, e este capim dá um com certeza.
migration-reason-wild = Sem 2 pontos você não sai do trecho, e esta casa de sorte dá um em 1 de 3 vezes.
migration-reason-near-finish = A Chegada fica ao seu alcance: dali, { $after } cartas em 6 vencem.
migration-reason-near-cross = Dali, você cruza o rio com { $after } cartas em 6, em vez de { $before }.
migration-reason-wade = Custa um turno, mas do rio qualquer carta leva você à outra margem.
migration-reason-safe = Você sai do perigo: ali, nenhuma carta deixa { $player } empurrar você para o rio.
migration-reason-river = { $player } cai no rio, então os dois próximos turnos são seus.
migration-reason-gamble = { $player } tem só os 2 pontos necessários, e esta casa de sorte tira um em 1 de 3 vezes.
migration-reason-deny-finish = { $player } podia vencer com { $before } cartas em 6. Dali, nenhuma alcança a Chegada.
migration-reason-deny-cross =
    { $player } podia cruzar o rio com { $before } cartas em 6. Depois, { $after ->
        [0] com nenhuma.
       *[other] só com { $after }.
    }

## /help

help-daily = `/daily` traz três enigmas por dia
