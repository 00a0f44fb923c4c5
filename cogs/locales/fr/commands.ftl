# French. Machine-translated from ../en/commands.ftl, which has the notes.

language-name = Français

command-newgame = jouer
command-newgame-about = Ouvre une table de jeu
command-board = plateau
command-board-about = Ramène le plateau de ce salon tout en bas
command-leave = quitter
command-leave-about = Quitte la partie de ce salon
command-endgame = terminer
command-endgame-about = Mets fin à la partie de ce salon, par modération ou d'un commun accord
command-tournament = tournoi
command-tournament-about = Organise un tournoi dans ce salon, ou gère celui qui s'y trouve
command-games = parties
command-games-about = Liste tes parties en cours, d'abord celles qui t'attendent
command-rules = règles
command-rules-about = Lis les règles d'un jeu en bref
command-help = aide
command-help-about = Ce que fait Stampede, et ses commandes
command-leaderboard = classement
command-leaderboard-about = Qui joue le mieux sur ce serveur
command-stats = stats
command-stats-about = Cote, victoires, série et face-à-face d'une personne
command-replay = revoir
command-replay-about = Revois une partie terminée, cartes visibles
command-settings = paramètres
command-settings-about = Règle les salons, le rythme, les règles maison et la langue de ce serveur
command-notifications = notifications
command-notifications-about = Choisis ce que je peux t'envoyer
command-privacy = confidentialité
command-privacy-about = Consulte, exporte ou efface ce qui est conservé sur toi

command-option-game = jeu
command-option-game-about = Quel jeu
command-option-opponent = adversaire
command-option-opponent-about = La personne à défier, qui devra accepter
command-option-pace = rythme
command-option-pace-about = Jouer maintenant, ou sur plusieurs jours
command-option-format = format
command-option-format-about = Les règles d'origine, ou notre version d'un jeu
command-option-start = début
command-option-start-about = Minutes avant le début ; 10 par défaut
command-option-length = durée
command-option-length-about = Durée en minutes ; 45 par défaut
command-option-weekly = hebdomadaire
command-option-weekly-about = Le répéter chaque semaine à cette heure
command-option-player = personne
command-option-player-about = Les chiffres de qui ; par défaut, les tiens

command-choice-live = En direct : tout le monde est là
command-choice-slow = Lent : joue quand tu as le temps
command-choice-classic = Classique
command-learn = apprendre
command-learn-about = Apprends un jeu avec une courte partie, en privé
command-daily = énigmes
command-daily-about = Les trois énigmes du jour, en privé : trouve le meilleur coup
