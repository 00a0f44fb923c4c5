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
daily-ask = Ache a melhor jogada. Você tem uma tentativa.
daily-right = Você achou a melhor jogada!
daily-wrong = Havia uma jogada melhor.
daily-next = Próximo
daily-result = Resultado
daily-score = { $count } de 3 certos
daily-streak =
    { $count ->
        [one] A sequência é de { $count } dia.
       *[other] A sequência é de { $count } dias.
    }
daily-streak-rule = Um dia conta se você responder aos três, acertando ou não. Sua sequência só acaba se você faltar dois dias seguidos, sem contar os dias em que fiquei fora do ar.
daily-following = Novos enigmas chegam { $time }.
daily-entered = A mensagem de amanhã neste servidor conta o seu resultado e cita os melhores.
daily-again = Veja um enigma de novo:
daily-share = Compartilhar
daily-copy = Você não pode escrever neste canal. Aqui está seu resultado para copiar:
daily-new-day = Aquele dia acabou, então agora você vê os enigmas de hoje.
daily-play = Jogar os enigmas de hoje
daily-pitch = Você acha a melhor jogada em três posições de { $game }? Você tem uma tentativa em cada.
daily-yesterday = Ontem neste servidor
daily-people =
    { $count ->
        [one] 1 pessoa acertou
       *[other] { $count } pessoas acertaram
    } { $score } de 3.
daily-post = Mensagem diária
daily-post-about = Todo dia publico um botão para os enigmas, com os resultados de ontem neste servidor. Ninguém recebe aviso. Os enigmas mudam à meia-noite UTC.
daily-post-off = A mensagem diária está desativada.
daily-post-gone = A mensagem diária está desativada, porque o canal foi excluído.
daily-post-on = Ela sai em { $channel }. A próxima chega às { $clock }, { $time }.
daily-post-midnight = Todo dia à meia-noite UTC
daily-post-hour = Todo dia às { $clock } ({ $city })
daily-post-refused = Não consegui publicar em { $channel }. Confira minhas permissões lá. Vou tentar de novo { $time }.
daily-post-here = Publicar neste canal
daily-post-stop = Desativar
daily-best-streak = Seu recorde é de { $count }.
daily-best =
    { $count ->
        [0] O melhor resultado foi de { $player }.
       *[other] O melhor resultado foi de { $player } e mais { $count }.
    }
daily-settings = Posso publicar os enigmas do dia em um canal todo dia.
refusal-daily-over = Esse painel está desatualizado. `/daily` traz os enigmas de hoje.
refusal-daily-shared = Você acabou de compartilhar seu resultado aqui.

## /help

help-daily = `/daily` traz três enigmas por dia

## A puzzle's answer

puzzle-after-yours = Assim fica o tabuleiro após sua jogada.
puzzle-after-best = Assim fica o tabuleiro após a melhor jogada.
puzzle-show-best = Ver a melhor jogada
puzzle-show-yours = Ver minha jogada
puzzle-theme = Tema: **{ $theme }**
puzzle-theme-crossing = Atravesse enquanto pode
puzzle-theme-grazing = Um ponto garantido
puzzle-theme-wild = Um risco que compensa
puzzle-theme-wading = Molhar os pés
puzzle-theme-reach = Chegar mais perto
puzzle-theme-safety = Fora de perigo
puzzle-theme-ducking = Para dentro do rio
puzzle-theme-trap = Armar uma cilada
puzzle-theme-spoiling = Forçar o risco
puzzle-theme-holding-back = Segurar o rival
puzzle-theme-last-defence = A última defesa
puzzle-theme-dusk = Na frente ao anoitecer
puzzle-theme-card = A hora da sua carta
puzzle-theme-small-die = Menos é mais
puzzle-theme-big-die = A toda velocidade
puzzle-theme-judgement = Questão de faro

## Practice

practice-open = Continuar treinando
practice-number = Enigma de treino { $number }
practice-own = Enigma de treino { $number }, de uma partida sua
practice-over = Você já passou desse enigma.
practice-rating =
    { $way ->
        [up] Seu nível nos enigmas sobe { $count }, para **{ $rating }**.
        [down] Seu nível nos enigmas cai { $count }, para **{ $rating }**.
       *[same] Seu nível nos enigmas continua em **{ $rating }**.
    }
practice-profile = Nível nos enigmas **{ $rating }**
daily-profile =
    { $count ->
        [one] **{ $count }** dia de enigmas
       *[other] **{ $count }** dias seguidos de enigmas
    }

## The daily reminder

reminder-title = Lembrete diário
reminder-ask = Quer um lembrete dos enigmas todo dia às **{ $time }**?
reminder-shift = { $hours } h
reminder-start = Sim, nesse horário
reminder-stop = Desativar
reminder-on = Eu lembro você dos enigmas do dia às **{ $time }**.
reminder-ask-zone = Seguir o horário de verão
reminder-zone = Ele segue o horário de { $city }.
reminder-off = Seu lembrete dos enigmas do dia está desativado.
reminder-about = O horário é o do seu fuso. O lembrete é uma DM, então você precisa permitir as minhas. Ele não vem se você já jogou no dia, e para se você ignorar { $count } seguidos.
reminder-dm = Os três enigmas de hoje esperam por você.
reminder-ignored = Você não jogou após meus últimos { $count } lembretes, então eu os desativei. Pode reativá-los quando quiser.
