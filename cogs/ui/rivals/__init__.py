"""How the rivals look and what they say."""

from typing import Literal

from cogs.ui.words import Words
from rules.games.rivals import Rival

FACES = dict(zip(Rival, "🐢🦓🐗🦒🦏🐊🐘🦅", strict=True))
"""No game has one of these as a piece or a tile."""
_GREETINGS = 3


def rival_name(rival: Rival, words: Words) -> str:
    """Return a name such as "Robo Rusty". Like every computer's name, it says what it is."""
    return words("computer-name", piece=rival.capitalize())


def style(rival: Rival, game: str, words: Words) -> str:
    """Return a short sentence on how the rival plays this game."""
    return words(f"{game}-style-{rival}")


def greeting(rival: Rival, occasion: int, words: Words) -> str:
    """Return the rival's face and a greeting. Consecutive occasions get different ones."""
    return f"{FACES[rival]} {words(f'rival-{rival}-greeting', number=occasion % _GREETINGS)}"


def speech(rival: Rival, moment: Literal["won", "lost"], words: Words) -> str:
    """Return the rival's face, and what it says when it has won or lost."""
    return f"{FACES[rival]} {words(f'rival-{rival}-{moment}')}"
