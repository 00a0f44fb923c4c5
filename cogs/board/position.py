"""The parts of a board that need no match, so that any position can be shown in the same way."""

from collections.abc import Iterable

from cogs.board.roster import roster
from cogs.games import SCREENS
from cogs.games.tiles import CameFrom, Tiles, picture
from cogs.ui.parts import MOST_CHARACTERS, Component, Screen, characters, small, text
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import State


def under_picture(
    game: str,
    view: State,
    labels: SeatLabels,
    tiles: Tiles,
    came_from: CameFrom,
    parts: Iterable[Component | None],
    *,
    title: Component | None = None,
    small_tiles: bool = False,
) -> Screen:
    """Put the board above `parts`. If our tiles would overfill the message, it is in Unicode."""
    above, below = [title] if title else [], [*filter(None, parts)]
    drawn = picture(game, view, labels, tiles, came_from, small=small_tiles)
    if characters(above + drawn + below) > MOST_CHARACTERS:
        drawn = picture(game, view, labels, None, came_from, small=small_tiles)
    return Screen(above + drawn + below)


def standing(game: str, view: State, labels: SeatLabels, tiles: Tiles) -> Component:
    """Say where the players stand, with whatever plain emoji cannot show on the board."""
    screens = SCREENS[game]
    details = [] if tiles else screens.details(view, labels)
    countdown = screens.countdown(view, labels)
    return text(*roster(game, view, labels), *details, countdown and small(countdown))


def prompt(game: str, view: State, labels: SeatLabels) -> Component:
    screens = SCREENS[game]
    return text(*screens.prompt(view, labels), *map(small, screens.notes(view, labels)))
