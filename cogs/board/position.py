"""The parts of a board that need no match, so that replays, puzzles and lessons look like it."""

from collections.abc import Sequence

from cogs.board.roster import roster
from cogs.games import SCREENS
from cogs.games.tiles import CameFrom, Tiles, picture
from cogs.ui.parts import Component, small, text
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import State


def position(
    game: str,
    view: State,
    labels: SeatLabels,
    tiles: Tiles,
    came_from: CameFrom,
    told: Sequence[str] = (),
) -> list[Component]:
    """Draw the board, a line for each player, and the sentences on what has just happened."""
    story = [text(*map(small, told))] if told else []
    board = picture(game, view, labels, tiles, came_from)
    return [*board, standing(game, view, labels, tiles), *story]


def standing(game: str, view: State, labels: SeatLabels, tiles: Tiles) -> Component:
    """Say where the players stand, with whatever plain emoji cannot show on the board."""
    screens = SCREENS[game]
    details = [] if tiles else screens.details(view, labels)
    countdown = screens.countdown(view, labels)
    return text(*roster(game, view, labels), *details, countdown and small(countdown))


def prompt(game: str, view: State, labels: SeatLabels) -> Component:
    screens = SCREENS[game]
    return text(*screens.prompt(view, labels), *map(small, screens.notes(view, labels)))
