"""/league: seasons of weekly games, in divisions."""
