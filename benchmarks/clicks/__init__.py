"""Time real bot processes through the loopback Discord, beside two bare discord.py bots."""
