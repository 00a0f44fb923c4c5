# What Discord shows in its command picker.
# A name is 1-32 lower-case letters without spaces; any other text is at most 100 characters.

language-name = English

command-newgame = newgame
command-newgame-about = Open a lobby for a game
command-board = board
command-board-about = Bring this channel's board to the bottom
command-leave = leave
command-leave-about = Leave this channel's game
command-endgame = endgame
command-endgame-about = End this channel's game, as a moderator or by agreement
command-tournament = tournament
command-tournament-about = Hold a tournament in this channel, or manage the one that is here
command-games = games
command-games-about = List your running games, those waiting for you first
command-rules = rules
command-rules-about = Read a game's rules in short
command-help = help
command-help-about = What Stampede does, and its commands
command-leaderboard = leaderboard
command-leaderboard-about = This server's best players
command-stats = stats
command-stats-about = A player's rating, wins, streak and head to head
command-replay = replay
command-replay-about = Step through a finished game, cards face up
command-settings = settings
command-settings-about = Set this server's channels, pace, house rules and language
command-notifications = notifications
command-notifications-about = Choose what I may send you
command-privacy = privacy
command-privacy-about = See, export or erase what is stored about you

command-option-game = game
command-option-game-about = Which game
command-option-opponent = opponent
command-option-opponent-about = Someone to challenge, who must accept
command-option-pace = pace
command-option-pace-about = Play it now, or over days
command-option-format = format
command-option-format-about = The designer's rules, or our own take on a game
command-option-start = start
command-option-start-about = Minutes until it starts; 10, if left out
command-option-length = length
command-option-length-about = Minutes that it runs; 45, if left out
command-option-weekly = weekly
command-option-weekly-about = Repeat it at this time every week
command-option-player = player
command-option-player-about = Whose figures; yours, if left out

command-choice-live = Live: everyone is here now
command-choice-slow = Slow: move when you have time
command-choice-classic = Classic
command-learn = learn
command-learn-about = Learn a game by playing a short one, in private
command-daily = daily
command-daily-about = Today's three puzzles, in private: find the best move
