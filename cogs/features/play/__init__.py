"""Playing a game: /newgame, the lobby, moves, leaving, the rules and help."""
