"""The daily puzzles, and a server's daily post."""
