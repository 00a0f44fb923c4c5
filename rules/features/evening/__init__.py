"""An evening with friends: round after round, with a score and a queue."""
