"""The daily puzzles, practice, the daily reminder, and a server's daily post."""
