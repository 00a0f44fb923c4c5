# Machine-translated from en.ftl, which has the notes.

## Commands

command-tournament = torneio
command-tournament-about = Organize um torneio neste canal, ou gerencie o que já existe
command-option-when = quando
command-option-when-about = Quando começa, como 20h, sexta 19:30 ou em 2 horas. Se ficar em branco, em 10 minutos.
command-option-zone = fuso
command-option-zone-about = Uma cidade do seu fuso horário. Eu a guardo para este servidor.
command-option-ping = aviso
command-option-ping-about = Um cargo para mencionar pouco antes do início
command-option-start = início
command-option-start-about = Em quantos minutos começa, se você não der um horário
command-option-length = duração
command-option-length-about = Quantos minutos dura. Se ficar em branco, 45.
command-option-weekly = semanal
command-option-weekly-about = Repetir toda semana neste horário

## Messages

tournament-title = Torneio: { $game }
tournament-terms = Você joga uma partida atrás da outra, com { $time } para cada turno.
tournament-waiting = Começa em { $date } ({ $time }) e dura { $length }.
tournament-moved = Foi adiado porque eu estava offline.
tournament-running = Termina { $time }. Dá para entrar atrasado.
tournament-closing = O tempo acabou. As últimas partidas ainda contam.
tournament-finished = Terminou. Valeu por jogar!
tournament-no-winner = Terminou, e ninguém venceu uma partida.
tournament-cancelled = Foi cancelado.
tournament-repeats = Ele se repete toda semana.
tournament-next = O próximo começa em { $time }.
tournament-players = Participantes: { $count } de { $of }
tournament-others = e mais { $count }
tournament-at-table = na mesa { $number }
tournament-paused = em pausa
tournament-scoring = Uma vitória vale { $win } pontos, ou { $again } logo após outra.
tournament-no-show = Se você perder seu primeiro turno de uma partida, perde a partida e fica em pausa.
tournament-ties = Com pontos iguais, fica à frente quem jogou menos partidas. Se isso também empatar, quem chegou primeiro aos pontos.
tournament-tie-games = { $player } fica à frente de { $other } por precisar de menos partidas.
tournament-tie-first = { $player } fica à frente de { $other } por chegar primeiro a esses pontos.
tournament-how = Como funciona
tournament-how-tables = Aperte “Entrar”, antes ou depois do início. Sempre que você estiver livre, eu arrumo uma mesa em um tópico e aviso você lá. Ninguém é eliminado, e toda partida é ranqueada.
tournament-how-format = O formato é { $format }. { $pitch }
tournament-how-points = Pontos
tournament-walkover = Se seu último rival sair antes de ambos terem { $turns } turnos, é um W.O. Ele não dá pontos, mas não quebra sua sequência.
tournament-how-away = Se você se ausentar
tournament-how-pause = Aperte “Pausar” para não receber novas partidas. Você mantém seus pontos e volta com “Entrar”.
tournament-how-leaving = O mesmo acontece se você sair de uma partida ou perder { $count } turnos seguidos.
tournament-no-threads = O Discord não me dá um novo tópico por ora, então há espera por mesa.
tournament-pause = Pausar
tournament-my-place = Minha posição
tournament-podium = O pódio: { $game }
tournament-score = { $points } por { $record }
tournament-place = Você está na posição { $place } de { $of }, com { $score }.
tournament-you-start = Você está dentro. Você começa { $time }, com um aviso na sua mesa.
tournament-you-wait = Você está dentro. Quando houver { $count } pessoas livres, você ganha uma mesa e um aviso.
tournament-you-wait-to-mix = Você espera novos adversários, para que a mesma mesa não jogue duas vezes seguidas.
tournament-watch = Ver uma partida
tournament-you-play = Sua partida está em andamento.
tournament-you-play-last = Termine sua partida: sua pausa começa depois dela.
tournament-you-left = Você saiu da sua partida. Quando ela acabar, volte com “Entrar”.
tournament-you-pause = Você está em pausa, então não recebe partidas. Seus pontos ficam. Volte com “Entrar”.
tournament-no-pings = Mas seus avisos estão desligados: ligue-os com `/notifications`, ou você pode perder sua mesa.
tournament-leave = No torneio, você fica em pausa por pelo menos { $time }.
tournament-champion =
    { $count ->
        [one] Venceu um torneio { $time }
       *[other] Venceu { $count } torneios, o último { $time }
    }
tournament-start = Começar agora
tournament-end = Encerrar agora
tournament-end-confirm = Encerrar o torneio agora? Nenhuma outra partida começa. As que estão em andamento vão até o fim e contam.
tournament-cancel = Cancelar o torneio
tournament-cancel-confirm = Cancelar o torneio? As partidas são interrompidas, ninguém vence e ele não se repete.
tournament-weekly =
    { $on ->
        [1] Semanal: sim
       *[0] Semanal: não
    }
tournament-remove = Remover
tournament-remove-confirm = Remover **{ $player }**? A pessoa perde os pontos e a partida em andamento, e não pode voltar a este torneio.
tournament-removed = A pessoa foi removida.
tournament-took-part = Participantes: { $count }
tournament-queued = e { $count } na lista de espera
tournament-you-queue = Está lotado, então você é o número { $place } da lista de espera. Quando alguém pausa, a próxima pessoa entra, e eu a aviso antes de jogar.
tournament-leave-queue = Sair da lista de espera
tournament-skipped = Esta semana não haverá.
tournament-last-chance = Ninguém venceu uma partida aqui ultimamente. Se nenhuma for vencida desta vez, o torneio semanal termina.
tournament-lapsed = Após { $count } semanas sem vitórias, ele não se repete mais. Quem organiza pode começá-lo de novo.
tournament-keep = Manter mesmo assim
tournament-remind = Lembrar toda semana
tournament-remind-stop = Parar de lembrar
tournament-reminder = O torneio de { $game } começa { $time }.
tournament-reminder-on = Eu aviso você toda semana em { $channel }, { $time } antes do torneio. Para jogar, aperte também “Entrar”.
tournament-reminder-off = Só lembro você deste torneio nas semanas em que você entrar nele.
tournament-event = Para jogar, aperte “Entrar” na mensagem do torneio em { $channel }.
tournament-choose-role = Escolha um cargo para mencionar
tournament-role-on = Eu menciono { $mention } { $time } antes de cada início.
tournament-role-off = Não menciono nenhum cargo.
tournament-weekly-hour = Toda semana: { $time } em { $city }, no verão e no inverno.
tournament-no-zone = Não sei o fuso deste servidor, então a hora não segue o horário de verão. Defina-o em `/settings`.
tournament-skip = Pular uma semana
tournament-skip-confirm = Pular o torneio de { $date }? O próximo será em { $time }, e todos entram de novo.
tournament-move = Remarcar
tournament-move-title = Quando deve começar?
tournament-move-help = Por exemplo: sexta 20h, amanhã 19:30 ou 20h São Paulo
tournament-move-which = Ele passa para { $time }. Só desta vez, ou toda semana?
tournament-move-once = Só desta vez
tournament-move-for-good = Toda semana
tournament-move-done = Foi remarcado. Quem entrou continua dentro.
tournament-ask-zone = Em que fuso horário é isso? Eu o guardo para este servidor.
tournament-other-zone = Se o seu não aparece, escreva sua cidade depois do horário, como “20h Manaus”.
tournament-which-zone = Esse nome serve para mais de um fuso horário. Qual você quer?
tournament-choose-zone = Escolha uma cidade com a sua hora
tournament-which-time = Qual horário você quer? São horários de { $city }.
tournament-clocks-change = O relógio muda por volta dessa hora.
night-title = Noite de jogos
night-about = Um torneio toda semana, que monta as mesas e conta os pontos sozinho.
night-wants-events = Cada noite de jogos apareceria entre os eventos do servidor.
night-set-up = Faça um torneio toda semana em { $channel }.
night-start = Anunciar
night-summary = { $game } em { $channel }, em { $date }.
permission-create-events = Criar eventos
tournament-panel-note = Use `/tournament` neste canal para abrir este painel de novo. Para jogar também, aperte “Entrar” na mensagem do torneio.
tournament-choose-player = Remover alguém
tournament-absent = { $player } não jogou a tempo, então perde esta partida e fica em pausa. Enquanto o torneio durar, “Entrar”, em “Minha posição”, encerra a pausa.
tournament-others-go-on = Os demais não perdem nada.
tournament-scored = { $player } soma { $points } no torneio.
tournament-walkover-scored = Um W.O. não dá pontos no torneio.
refusal-when-unknown = Não entendo “{ $name }” como horário. Tente 20h, sexta 19:30 ou em 2 horas.
refusal-when-no-time = A que horas? “{ $name }” só diz o dia. Acrescente a hora, como sexta 20h.
refusal-tournament-past = Esse horário já passou. Informe um que ainda vai chegar.
refusal-tournament-too-far = Um torneio pode ser marcado com até { $most } dias de antecedência.
refusal-tournament-when-and-start = Você deu um horário e também os minutos até o início. Dê só um dos dois.
refusal-tournament-question-gone = Não sei mais do que tratava esta pergunta. Informe o horário de novo.
refusal-tournament-begun = Este torneio já começou ou terminou, então não pode ser remarcado.
refusal-tournament-not-weekly = Este canal não tem mais um torneio semanal.
refusal-tournament-reminders-full = Já lembro { $most } pessoas deste torneio, e não cabem mais.
refusal-tournament-role-everyone = Não menciono todo mundo. Escolha um cargo que as pessoas peguem por quererem o aviso.
refusal-tournament-role-not-yours = Você não pode mencionar { $mention }, então não faço isso por você. Escolha outro cargo.
refusal-tournament-role-not-mine = O Discord não me deixa mencionar { $mention }. Nas configurações do cargo, permita que qualquer um o mencione.
refusal-tournament-here = Este canal já tem um torneio.
refusal-tournament-too-many = Um servidor pode ter { $most } torneios por vez, contando os semanais. Eles estão em { $channels }. Use `/tournament` lá para cancelar um.
refusal-tournament-start = Um torneio começa em 0 a { $most } minutos.
refusal-tournament-length = Um torneio dura de { $least } a { $most } minutos.
refusal-tournament-full = Este torneio está lotado, e a lista de espera também.
refusal-tournament-over = É tarde demais para isso. Este torneio terminou ou está nas últimas partidas.
refusal-tournament-gone = Esse torneio não existe mais.
refusal-tournament-not-joined = Você não entrou neste torneio.
refusal-tournament-removed = A organização removeu você deste torneio.
refusal-tournament-table = Este tópico é uma mesa de torneio. Jogue sua própria partida no canal a que ele pertence.

## /help

help-tournament = `/tournament` organiza uma noite de jogos que anda sozinha
