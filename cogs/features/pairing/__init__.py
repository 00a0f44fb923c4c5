"""/play, which finds people an opponent."""
