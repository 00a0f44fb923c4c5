"""The Discord edge: commands and clicks in, messages out, and every word a player reads."""
