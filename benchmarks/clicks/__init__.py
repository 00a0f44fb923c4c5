"""Time real bot processes through the stand-in for Discord, beside two other discord.py bots."""
