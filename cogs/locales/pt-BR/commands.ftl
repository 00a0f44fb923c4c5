# Brazilian Portuguese. Machine-translated from ../en/commands.ftl, which has the notes.

language-name = Português do Brasil

command-newgame = novapartida
command-newgame-about = Abra uma sala para jogar
command-board = tabuleiro
command-board-about = Traga o tabuleiro deste canal para o fim da conversa
command-leave = sair
command-leave-about = Saia da partida deste canal
command-endgame = encerrar
command-endgame-about = Encerre a partida deste canal, pela moderação ou de comum acordo
command-tournament = torneio
command-tournament-about = Organize um torneio neste canal, ou gerencie o que já existe
command-games = partidas
command-games-about = Veja suas partidas em andamento, primeiro as que esperam por você
command-rules = regras
command-rules-about = Leia um resumo das regras de um jogo
command-help = ajuda
command-help-about = O que o Stampede faz e quais são seus comandos
command-leaderboard = ranking
command-leaderboard-about = Quem joga melhor neste servidor
command-stats = estatísticas
command-stats-about = Pontuação, vitórias, sequência e confrontos diretos de alguém
command-replay = replay
command-replay-about = Reveja uma partida terminada, com as cartas à mostra
command-settings = configurações
command-settings-about = Defina os canais, o ritmo, as regras da casa e o idioma deste servidor
command-notifications = notificações
command-notifications-about = Escolha o que posso enviar a você
command-privacy = privacidade
command-privacy-about = Veja, exporte ou apague o que está guardado sobre você

command-option-game = jogo
command-option-game-about = Qual jogo
command-option-opponent = oponente
command-option-opponent-about = Quem você desafia; a pessoa precisa aceitar
command-option-pace = ritmo
command-option-pace-about = Jogar agora ou ao longo de dias
command-option-format = formato
command-option-format-about = As regras originais ou a nossa versão de um jogo
command-option-start = início
command-option-start-about = Minutos até o início; 10, se omitido
command-option-length = duração
command-option-length-about = Minutos de duração; 45, se omitido
command-option-weekly = semanal
command-option-weekly-about = Repetir toda semana neste horário
command-option-player = pessoa
command-option-player-about = De quem são os números; se ficar em branco, os seus

command-choice-live = Ao vivo: todo mundo está aqui
command-choice-slow = Lento: jogue quando tiver tempo
command-choice-classic = Clássico
command-learn = aprender
command-learn-about = Aprenda um jogo com uma partida curta, em particular
command-daily = enigmas
command-daily-about = Os três enigmas de hoje, em particular: ache a melhor jogada
