"""Read tables and podiums from the text of the bot's messages."""

import re

MEDALS = "🥇🥈🥉"


def rows(text):
    """Return the names and points of a table."""
    found = re.findall(rf"^(?:[{MEDALS}]|\d+\\\.) \*\*(.+?)\*\* (\d+)\spoint", text, re.MULTILINE)
    return [(name, int(points)) for name, points in found]


def podium(text):
    """Return the place, name and points of everyone whom a podium names."""
    found = re.findall(rf"^([{MEDALS}]) \*\*(.+?)\*\*\n-# (\d+)\spoint", text, re.MULTILINE)
    return [(MEDALS.index(medal) + 1, name, int(points)) for medal, name, points in found]


def ranking(text):
    """Return the place, name and score of each row of a leaderboard."""
    found = re.findall(r"^(\d+)\\\. \*\*(.+?)\*\* (\d+)", text, re.MULTILINE)
    return [(int(place), name, int(score)) for place, name, score in found]
