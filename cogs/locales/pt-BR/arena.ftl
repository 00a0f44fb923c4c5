arena-title = Torneio: { $format }
arena-terms = mesas de { $sizes } · { $time } por turno
arena-waiting = Começa { $time } e dura { $length }.
arena-moved = Foi adiado porque eu estava offline.
arena-running = Termina { $time }.
arena-closing = O tempo acabou. As últimas partidas ainda contam.
arena-finished = Terminou. Valeu por jogar!
arena-no-winner = Terminou, e ninguém venceu uma partida.
arena-cancelled = Foi cancelado.
arena-repeats = Toda semana.
arena-next = O próximo: { $time }.
arena-scoring = Vitória vale { $win }, ou { $again } logo após outra. Derrota ou W.O. vale 0.
arena-ties = Empate: menos partidas, depois quem chegou antes.
arena-tables = Mesas:
arena-thread = Mesa { $number }
arena-no-threads = O Discord não me dá um novo tópico por ora, então há espera por mesa.
arena-pause = Pausar
arena-my-place = Minha posição
arena-podium = O pódio: { $format }
arena-place = Posição { $place } de { $of }
arena-you-start = Você está dentro. Você começa { $time }, com um aviso na sua mesa.
arena-you-wait = Você está dentro. Quando houver { $count } livres, você ganha uma mesa e um aviso.
arena-you-wait-to-mix = Você espera novos adversários, para que a mesma mesa não jogue duas vezes seguidas.
arena-watch = Ver uma partida
arena-you-play = Sua partida está em andamento.
arena-you-play-last = Termine sua partida: sua pausa começa depois dela.
arena-you-left = Você saiu da sua partida. Quando ela acabar, volte com “Entrar”.
arena-you-pause = Você está em pausa e mantém seus pontos. Volte com “Entrar”.
arena-no-pings = Mas seus avisos estão desligados: ligue-os com `/notifications`, ou você pode perder sua mesa.
arena-leave = No torneio, você fica em pausa por pelo menos { $time }.
arena-champion =
    { $count ->
        [one] Venceu um torneio { $time }
       *[other] Venceu { $count } torneios, o último { $time }
    }
arena-start = Começar agora
arena-end = Encerrar agora
arena-end-confirm = Encerrar o torneio agora? Nenhuma outra partida começa. As que estão em andamento vão até o fim e contam.
arena-cancel = Cancelar o torneio
arena-cancel-confirm = Cancelar o torneio? As partidas são interrompidas, ninguém vence e ele não se repete.
arena-weekly =
    { $on ->
        [1] Semanal: sim
       *[0] Semanal: não
    }
arena-remove = Remover
arena-remove-confirm = Remover **{ $player }**? A pessoa perde os pontos e a partida em andamento, e não pode voltar a este torneio.
arena-removed = A pessoa foi removida.
arena-panel-note = `/tournament` aqui abre este painel de novo.
stopped-absent = Alguém não apareceu e está em pausa. Os demais ganham outra mesa.
stopped-voided = O torneio anulou esta partida. Ninguém vence.
refusal-organisers-only = Isso exige a permissão Gerenciar eventos.
refusal-arena-channel = Um torneio precisa de um canal de texto, onde eu possa abrir as mesas como tópicos. Tente em um deles.
refusal-arena-here = Este canal já tem um torneio.
refusal-arena-too-many = Um servidor pode ter { $most } torneios por vez, contando os semanais. Cancele um com `/tournament` no canal dele.
refusal-arena-start = Um torneio começa em 0 a { $most } minutos.
refusal-arena-length = Um torneio dura de { $least } a { $most } minutos.
refusal-arena-full = Este torneio está lotado: ele tem { $most } vagas.
refusal-arena-over = O tempo deste torneio já acabou.
refusal-arena-gone = Esse torneio não existe mais.
refusal-arena-not-joined = Você não entrou neste torneio.
refusal-arena-removed = A organização removeu você deste torneio.
refusal-arena-table = Este tópico é uma mesa de torneio. Jogue sua própria partida no canal ou em outro tópico.
