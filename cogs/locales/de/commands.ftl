# German. Machine-translated from ../en/commands.ftl, which has the notes.

language-name = Deutsch

command-newgame = neuesspiel
command-newgame-about = Öffne eine Lobby für ein Spiel
command-board = brett
command-board-about = Hol das Spielbrett dieses Kanals nach unten
command-leave = verlassen
command-leave-about = Verlass die Partie in diesem Kanal
command-endgame = beenden
command-endgame-about = Beende die Partie in diesem Kanal, als Mod oder einvernehmlich
command-tournament = turnier
command-tournament-about = Veranstalte ein Turnier in diesem Kanal, oder verwalte das laufende
command-games = partien
command-games-about = Deine laufenden Partien, zuerst die, die auf dich warten
command-rules = regeln
command-rules-about = Lies die Regeln eines Spiels in Kürze
command-help = hilfe
command-help-about = Was Stampede kann und welche Befehle es gibt
command-leaderboard = rangliste
command-leaderboard-about = Die Besten auf diesem Server
command-stats = statistik
command-stats-about = Wertung, Siege, Serie und direkte Vergleiche einer Person
command-replay = replay
command-replay-about = Geh eine beendete Partie mit offenen Karten durch
command-settings = einstellungen
command-settings-about = Leg Kanäle, Tempo, Hausregeln und Sprache dieses Servers fest
command-notifications = benachrichtigungen
command-notifications-about = Lege fest, was ich dir schicken darf
command-privacy = datenschutz
command-privacy-about = Sieh ein, exportiere oder lösche, was über dich gespeichert ist

command-option-game = spiel
command-option-game-about = Welches Spiel
command-option-opponent = gegen
command-option-opponent-about = Wen du herausforderst; die Person muss annehmen
command-option-pace = tempo
command-option-pace-about = Jetzt spielen oder über mehrere Tage
command-option-format = format
command-option-format-about = Die Originalregeln oder unsere eigene Fassung eines Spiels
command-option-start = beginn
command-option-start-about = Minuten bis zum Beginn; ohne Angabe 10
command-option-length = dauer
command-option-length-about = Dauer in Minuten; ohne Angabe 45
command-option-weekly = wöchentlich
command-option-weekly-about = Jede Woche um diese Zeit wiederholen
command-option-player = person
command-option-player-about = Wessen Zahlen; ohne Angabe deine

command-choice-live = Live: Alle sind gerade da
command-choice-slow = Langsam: Zieh, wenn du Zeit hast
command-choice-classic = Klassisch
command-learn = lernen
command-learn-about = Lerne ein Spiel in einer kurzen Partie, die nur du siehst
command-daily = tagesrätsel
command-daily-about = Die drei Rätsel des Tages, nur für dich: Finde den besten Zug
