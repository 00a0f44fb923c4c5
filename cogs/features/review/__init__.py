"""Looking back on a finished game: replays, reviews and trying a move again."""
