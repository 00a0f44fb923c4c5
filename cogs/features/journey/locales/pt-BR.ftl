## Commands

command-journey = jornada
command-journey-about = Jogue fase após fase contra oito rivais, em particular

## The map

journey-heading =
    { $game ->
        [choppa] As missões do Choppa
       *[migration] A Jornada
    }
journey-map =
    { $game ->
        [choppa] Missões do Choppa
       *[migration] Fases de Migration
    }
journey-pitch =
    { $game ->
        [choppa] Cada casa é uma missão, com três estrelas a ganhar.
       *[migration] Cada casa é uma fase, com três estrelas a ganhar.
    }
journey-stars = { $count } de { $of } estrelas
journey-title =
    { $game ->
        [choppa] Missão { $number }: { $level }
       *[migration] Fase { $number }: { $level }
    }
journey-play =
    { $game ->
        [choppa] Jogar a missão { $number }
       *[migration] Jogar a fase { $number }
    }
journey-go-on = Continuar jogando
journey-against = Contra { $rivals }
journey-earlier = Jogar uma de novo
journey-complete = Você ganhou todas as estrelas daqui. Muito bem!
journey-lesson = Primeiros passos
journey-lesson-about = Uma partida curta que se explica enquanto você joga.
journey-lesson-play = Aprender a jogar
journey-lesson-skip = Já sei as regras

## A level

journey-to-map = Mapa
journey-card-waits = Você pode jogá-la depois de sair da largada.
journey-goal-win = Vença
journey-goal-well = Jogue bem
journey-allowance =
    { $percent ->
        [0] A segunda estrela não admite erros claros.
       *[other] A segunda estrela admite { $percent }%.
    }
journey-goal-spoken =
    { $earned ->
        [1] Estrela ganha. { $goal }
       *[other] Estrela não ganha. { $goal }
    }
journey-well-explained = Jogar bem é acertar pelo menos metade das escolhas e ceder pouca chance de vitória no total, seja qual for a sua sorte.
refusal-journey-attempt-gone = Essa partida não existe mais. `/journey` mostra onde você está.
refusal-journey-closed = Ainda não está aberta. Ganhe uma estrela na anterior.

## The result

journey-won = Você venceu!
journey-caught = O Predador pegou você
journey-too-long = Ninguém venceu a tempo
journey-given-up =
    { $count ->
        [one] Seu erro cedeu { $percent }% de chance de vitória, o que é demais para a segunda estrela.
       *[other] Seus { $count } erros foram demais para a segunda estrela. O mais caro cedeu { $percent }% de chance de vitória.
    }
journey-kept = Com as tentativas anteriores, você tem { $count } das 3 estrelas.
journey-need-star = Basta uma estrela para seguir.
journey-well-no-choice = Desta vez, nenhuma escolha sua podia mudar muita coisa.
journey-well-unlucky = Você não cometeu nenhum erro: só faltou sorte.
journey-well-finest = “{ $move }” foi uma ótima jogada: qualquer outra cedia { $percent }% ou mais.
journey-well-count =
    { $count ->
        [0] Você foi até o fim, e agora conhece o terreno.
       *[other] Você acertou { $count } de { $of } escolhas.
    }
journey-unlocked = Agora você pode pôr { $rivals } nas suas partidas.
journey-next =
    { $game ->
        [choppa] Próxima missão
       *[migration] Próxima fase
    }
journey-again = Tentar de novo

## The costliest move

journey-retry = Refazer sua pior jogada
journey-retry-ask = Aqui você escolheu “{ $move }”. Acha uma jogada melhor?
journey-retry-right = É isso!
journey-retry-wrong = Há uma jogada melhor.
journey-back = Voltar ao resultado

## Other screens

journey-profile-stars =
    { $count ->
        [one] **{ $count }** estrela da Jornada
       *[other] **{ $count }** estrelas da Jornada
    }
journey-profile-beaten = Já venceu **{ $rival }**
journey-invitation = Sua primeira estrela está a poucos minutos.
journey-invitation-go = Abrir a Jornada
help-journey = `/journey` ensina fase a fase
