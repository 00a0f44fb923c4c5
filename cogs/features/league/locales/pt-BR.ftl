## Commands

command-league = liga
command-league-about = Veja a liga deste servidor ou abra uma neste canal
command-option-weeks = semanas
command-option-weeks-about = Quantas semanas uma temporada dura no máximo, com uma partida por semana. Se omitir, 5.
command-option-signup = inscrição
command-option-signup-about = Em quantos dias a temporada começa. Se omitir, em 3.
command-choice-short = Anoitecer (20 turnos, cabe em uma semana)
help-league = `/league` tem uma partida por semana, em divisões

## The season's message

league-title = Liga: { $game }
league-starts = A temporada { $number } começa em { $time }.
league-running = Temporada { $number }, semana { $week } de { $weeks }. A semana termina { $time }.
league-finished = A temporada { $number } acabou.
league-cancelled = Esta liga foi encerrada.
league-pitch = Você joga uma partida por semana por até { $weeks } semanas, e move quando tiver tempo.
league-players = Participantes: { $count } de { $of }
league-others = e mais { $count }
league-too-few = Com menos de { $least } participantes, o início é adiado em uma semana.
league-no-threads = O Discord me dá novos tópicos aos poucos, então algumas partidas começam um pouco depois.
league-more-divisions =
    { $count ->
        [one] Há mais uma divisão em Minha divisão.
       *[other] Há mais { $count } divisões em Minha divisão.
    }
league-my-division = Minha divisão
league-podium = Essa foi a temporada { $number }.

## Tables and fixtures

league-division = Divisão { $number }
league-week = Semana { $number }
league-moves-up = sobe
league-moves-down = desce
league-was-removed = fora por decisão da organização
league-corrections =
    { $count ->
        [one] A organização corrigiu um resultado.
       *[other] A organização corrigiu { $count } resultados.
    }
league-pair = { $player } contra { $other }
league-under-way = em jogo
league-rests = { $player } folga
league-division-done = Esta divisão já jogou todas as partidas.
league-beat = { $player } venceu { $other }
league-drew = { $player } e { $other } empataram
league-both-lost = { $player } e { $other } perderam
league-why-absent = por ausência
league-why-held-up = que atrasou a partida
league-why-ahead = pela posição
league-why-withdrawn = desistência
league-why-stopped = partida interrompida
league-why-corrected = corrigido pela organização
league-result = Na liga, { $outcome }.
league-result-walkover = Na liga, ela conta mesmo assim: { $outcome }.

## A player's own page

league-you-in = Você está dentro. Vou te avisar quando sua primeira partida começar.
league-you-next = Você joga a próxima temporada, que começa uma semana após o fim desta.
league-you-play = Nesta semana você joga contra { $player }.
league-you-wait = Sua partida contra { $player } começa assim que tiver um tópico.
league-you-done = Sua partida desta semana está decidida.
league-you-rest = Você não tem partida nesta semana.
league-you-leave = Você sai da liga depois desta temporada.
league-you-withdrawn = Você está fora desta temporada. Toque em Entrar para jogar a próxima.
league-no-pings = Mas seus avisos estão desligados: ligue-os com `/notifications`, ou você pode perder suas partidas.
league-leave-question = Quando você quer sair da liga? Se sair agora, perde as partidas que faltam.
league-leave-later = Após esta temporada
league-leave-now = Agora

## Play now

league-play-now = Jogar agora
league-you-ready = Perguntei a quem joga contra você. Se também tocar em Jogar agora, a partida fica ao vivo. Sua oferta termina { $time }.
league-ping-ready = { $player }, { $other } quer jogar ao vivo. A oferta termina { $time }. Para aceitar, toque em Jogar agora no tabuleiro: { $url }
league-ping-live = { $player }, a partida agora é ao vivo, com { $time } por turno: { $url }

## How it works

league-how = Como funciona
format-short = Anoitecer em 20 turnos
league-how-games = Toda semana eu começo sua partida em um tópico e te aviso lá. Ela vale rating, e o formato é { $format }. Você fica na liga até sair.
league-how-table = A tabela
league-how-divisions = Você enfrenta toda a sua divisão, de até { $most }. O topo sobe para a próxima temporada, e o fim desce.
league-how-points = Uma vitória vale { $win }, e um empate { $draw }. Desempatam o confronto direto, depois as vitórias sobre os mais fortes, depois a ordem inicial.
league-how-time = O tempo
league-how-turns = Um turno pode levar { $time }. Se deixar passar o primeiro, ou três seguidos, você perde por ausência. Se ninguém aparecer, os dois perdem. Com duas ausências, fica de fora.
league-how-unfinished = Se a semana acabar antes, perde quem mais atrasou a partida. As primeiras { $time } de um turno nunca contam, então dormir não custa nada. Se ninguém atrasou, vence quem está na frente.
league-how-live = Se os dois tocarem em Jogar agora, a partida fica ao vivo. Se um turno se esgotar, ela volta a ser lenta, sem punição.

## For the organiser

league-organise = Organizar
league-terms = O formato é { $format }. Uma temporada dura até { $weeks } semanas, em divisões de até { $most }.
league-too-long = Neste formato, muitas partidas só terminam na sua semana se forem jogadas ao vivo.
league-panel-note = Daqui em diante ela roda sozinha. Até o início, `/league` com opções a altera. Para jogar também, toque em Entrar na mensagem da liga.
league-start = Começar agora
league-starting = A temporada está começando. As semanas vão terminar neste dia da semana, neste horário.
league-end = Encerrar a liga
league-end-confirm = Encerrar a liga? As partidas são interrompidas, ninguém vence esta temporada e não haverá outra.
league-choose-fixture = Corrigir um resultado
league-correct-question = Qual é o resultado de **{ $player }** contra **{ $other }** na semana { $week }? Uma partida em jogo é interrompida. A tabela dirá que a organização o corrigiu.
league-wins = { $player } vence
league-draw = Empate
league-both-lose = Os dois perdem
league-choose-player = Remover alguém
league-remove = Remover
league-remove-confirm = Remover **{ $player }**? A pessoa perde as partidas que faltam e só pode voltar quando esta temporada acabar.
league-removed = A pessoa foi removida.

## In /settings

league-name = Liga
league-about = Uma partida por semana, em divisões, para quem nunca está online ao mesmo tempo.
league-set-up-note = Há { $days } dias para entrar, e depois a primeira temporada começa.
league-length = Temporadas de até { $weeks } semanas
league-length-about = Divisões de até { $most }
league-open = Abrir neste canal
league-scheduled-start = A temporada { $number } começa em { $channel } em { $time }.
league-scheduled-week = A temporada { $number } está em jogo em { $channel }. A semana { $week } termina { $time }.

## Refusals

refusal-league-none = Este servidor ainda não tem essa liga. Quem tem a permissão Gerenciar eventos pode abrir uma com `/league`.
refusal-league-here = Este canal já tem uma liga. Abra a do outro jogo em outro canal.
refusal-league-exists = Este jogo já tem uma liga, em { $channels }. Use `/league` lá para alterá-la.
refusal-league-format = { $game } não pode ser jogado nesse formato. Omita o formato para usar o que cabe em uma semana.
refusal-league-weeks = Uma temporada dura de { $least } a { $most } semanas.
refusal-league-days = A inscrição dura de { $least } a { $most } dias.
refusal-league-started = Esta temporada já começou. A liga pode ser alterada na semana antes da próxima.
refusal-league-too-few = Uma temporada precisa de pelo menos { $least } participantes.
refusal-league-full = Esta liga está cheia: ela tem { $most } vagas.
refusal-league-over = Essa temporada acabou. Use `/league` para ver a atual.
refusal-league-gone = Essa liga não existe mais.
refusal-league-not-joined = Você não está nesta liga.
refusal-league-no-such-player = Essa pessoa não está nesta liga.
refusal-league-removed = A organização removeu você desta temporada.
refusal-league-ready-already = Já perguntei a quem joga contra você. Se também tocar em Jogar agora, a partida fica ao vivo.
refusal-league-table = Este tópico é uma mesa da liga. Jogue sua própria partida no canal a que ele pertence.
