"""How the rivals look and what they say."""

from typing import Literal

from cogs.ui.words import Words
from rules.games.rivals import Rival

FACES = dict(zip(Rival, "🐢🦓🐗🦒🦏🐊🐘🦅", strict=True))
"""No game has one of these as a piece or a tile."""


def rival_name(rival: Rival, words: Words) -> str:
    """Return a name such as "Robo Rusty". Like every computer's name, it says what it is."""
    return words("computer-name", piece=rival.capitalize())


def style(rival: Rival, game: str, words: Words) -> str:
    """Return a short sentence on how the rival plays this game."""
    return words(f"{game}-style-{rival}")


def speech(rival: Rival, moment: Literal["greeting", "won", "lost"], words: Words) -> str:
    """Return the rival's face, and what it says. "won" means that the rival has won."""
    return f"{FACES[rival]} {words(f'rival-{rival}-{moment}')}"
