"""A short guided game for each game, behind /learn."""
