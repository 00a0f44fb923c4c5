"""A private report on who plays on a server, for those who manage it."""
