"""Badges: their line on a result, their line in a profile, and the list of them all."""
