# Spanish, for Spain and Latin America. Machine-translated from ../en/commands.ftl, which has the notes.

language-name = Español

command-newgame = nuevapartida
command-newgame-about = Abre una sala para jugar
command-board = tablero
command-board-about = Trae el tablero de este canal al final del chat
command-leave = abandonar
command-leave-about = Abandona la partida de este canal
command-endgame = terminar
command-endgame-about = Termina la partida de este canal, por moderación o de común acuerdo
command-tournament = torneo
command-tournament-about = Organiza un torneo en este canal, o gestiona el que ya hay
command-games = partidas
command-games-about = Muestra tus partidas en curso, primero las que te esperan
command-rules = reglas
command-rules-about = Lee un resumen de las reglas de un juego
command-help = ayuda
command-help-about = Qué hace Stampede y cuáles son sus comandos
command-leaderboard = clasificación
command-leaderboard-about = Quiénes juegan mejor en este servidor
command-stats = estadísticas
command-stats-about = Puntuación, victorias, racha y cara a cara de una persona
command-replay = repetición
command-replay-about = Repasa una partida terminada, con las cartas boca arriba
command-settings = ajustes
command-settings-about = Elige los canales, el ritmo, las reglas caseras y el idioma de este servidor
command-notifications = notificaciones
command-notifications-about = Elige qué puedo enviarte
command-privacy = privacidad
command-privacy-about = Consulta, exporta o borra lo que se guarda sobre ti

command-option-game = juego
command-option-game-about = Qué juego
command-option-opponent = rival
command-option-opponent-about = A quién desafías; tendrá que aceptar
command-option-pace = ritmo
command-option-pace-about = Jugar ahora o a lo largo de varios días
command-option-format = formato
command-option-format-about = Las reglas originales o nuestra versión de un juego
command-option-start = inicio
command-option-start-about = Minutos hasta el inicio; 10, si se omite
command-option-length = duración
command-option-length-about = Minutos que dura; 45, si se omite
command-option-weekly = semanal
command-option-weekly-about = Repetirlo cada semana a esta hora
command-option-player = persona
command-option-player-about = De quién son las cifras; si lo omites, las tuyas

command-choice-live = En vivo: todo el mundo está aquí
command-choice-slow = Lento: juega cuando tengas tiempo
command-choice-classic = Clásico
command-learn = aprender
command-learn-about = Aprende un juego con una partida corta, en privado
command-daily = retos
command-daily-about = Los tres retos de hoy, en privado: encuentra la mejor jugada
