"""Tournaments, which seat and score up to 64 players by themselves."""
