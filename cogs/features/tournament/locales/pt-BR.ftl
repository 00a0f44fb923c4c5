# Machine-translated from en.ftl, which has the notes.

## Commands

command-tournament = torneio
command-tournament-about = Organize um torneio neste canal, ou gerencie o que já existe
command-option-start = início
command-option-start-about = Minutos até o início; 10, se omitido
command-option-length = duração
command-option-length-about = Minutos de duração; 45, se omitido
command-option-weekly = semanal
command-option-weekly-about = Repetir toda semana neste horário

## Messages

tournament-title = Torneio: { $format }
tournament-terms = mesas de { $sizes } · { $time } por turno
tournament-waiting = Começa { $time } e dura { $length }.
tournament-moved = Foi adiado porque eu estava offline.
tournament-running = Termina { $time }.
tournament-closing = O tempo acabou. As últimas partidas ainda contam.
tournament-finished = Terminou. Valeu por jogar!
tournament-no-winner = Terminou, e ninguém venceu uma partida.
tournament-cancelled = Foi cancelado.
tournament-repeats = Toda semana.
tournament-next = O próximo: { $time }.
tournament-scoring = Vitória vale { $win }, ou { $again } logo após outra. Derrota ou W.O. vale 0.
tournament-ties = Empate: menos partidas, depois quem chegou antes.
tournament-tables = Mesas:
tournament-thread = Mesa { $number }
tournament-no-threads = O Discord não me dá um novo tópico por ora, então há espera por mesa.
tournament-pause = Pausar
tournament-my-place = Minha posição
tournament-podium = O pódio: { $format }
tournament-place = Posição { $place } de { $of }
tournament-you-start = Você está dentro. Você começa { $time }, com um aviso na sua mesa.
tournament-you-wait = Você está dentro. Quando houver { $count } livres, você ganha uma mesa e um aviso.
tournament-you-wait-to-mix = Você espera novos adversários, para que a mesma mesa não jogue duas vezes seguidas.
tournament-watch = Ver uma partida
tournament-you-play = Sua partida está em andamento.
tournament-you-play-last = Termine sua partida: sua pausa começa depois dela.
tournament-you-left = Você saiu da sua partida. Quando ela acabar, volte com “Entrar”.
tournament-you-pause = Você está em pausa e mantém seus pontos. Volte com “Entrar”.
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
tournament-panel-note = `/tournament` aqui abre este painel de novo.
stopped-absent = Alguém não apareceu e está em pausa. Os demais ganham outra mesa.
stopped-voided = O torneio anulou esta partida. Ninguém vence.
refusal-organisers-only = Isso exige a permissão Gerenciar eventos.
refusal-tournament-channel = Um torneio precisa de um canal de texto, onde eu possa abrir as mesas como tópicos. Tente em um deles.
refusal-tournament-here = Este canal já tem um torneio.
refusal-tournament-too-many = Um servidor pode ter { $most } torneios por vez, contando os semanais. Cancele um com `/tournament` no canal dele.
refusal-tournament-start = Um torneio começa em 0 a { $most } minutos.
refusal-tournament-length = Um torneio dura de { $least } a { $most } minutos.
refusal-tournament-full = Este torneio está lotado: ele tem { $most } vagas.
refusal-tournament-over = O tempo deste torneio já acabou.
refusal-tournament-gone = Esse torneio não existe mais.
refusal-tournament-not-joined = Você não entrou neste torneio.
refusal-tournament-removed = A organização removeu você deste torneio.
refusal-tournament-table = Este tópico é uma mesa de torneio. Jogue sua própria partida no canal ou em outro tópico.

## /help

help-tournament = `/tournament` organiza uma noite de jogos que anda sozinha
