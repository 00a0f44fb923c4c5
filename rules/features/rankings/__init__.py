"""Ratings, the leaderboard and a person's statistics."""
