"""A league: seasons of weekly games in divisions, for people who are never online together."""
