"""Draws the track in Unicode emoji, and says where each wildebeest stands."""

from functools import lru_cache

from cogs.ui.parts import small
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.migration.board import FINISH, GRASS, PLAIN, RIVER, START, WILD, Board, Stretch
from rules.games.migration.state import POINTS_TO_CROSS, Migration, Wildebeest

SQUARES = {START: "🚩", PLAIN: "🟨", GRASS: "🌿", WILD: "⭐", RIVER: "🌊", FINISH: "🏁"}
NAMES = {START: "start", PLAIN: "plain", GRASS: "grass", WILD: "wild", RIVER: "river"}
NAMES[FINISH] = "finish"
USED = "✅"
_WIDEST = 11


@lru_cache(maxsize=64)
def rows(board: Board) -> list[range]:
    """Return the squares of each row. A stretch is one row, or several if too wide for a phone."""
    return [
        range(first, min(first + _WIDEST, stretch.last + 1))
        for stretch in board.stretches
        for first in range(stretch.first, stretch.last + 1, _WIDEST)
    ]


def roster(view: Migration, labels: SeatLabels) -> list[tuple[int, str]]:
    return [(seat, _standing(view, seat, labels.words)) for seat in (1, 2)]


def _standing(view: Migration, seat: int, words: Words) -> str:
    if seat == view.left:
        return words("standing-left")
    piece, letters = view.herd[seat - 1], view.board.letters
    points = words("migration-points", count=piece.points)
    if view.winner:
        return f"{points} · {words('standing-square', square=piece.square)}"
    under = words("migration-standing-on", square=SQUARES[letters[piece.square]])
    lacks = needs(view, piece, view.board.stretch_at[piece.square], words)
    return f"{points} · {under}\n{small(lacks)}"


def details(view: Migration, labels: SeatLabels) -> list[str]:
    """Show which grass and wild squares of its stretch each wildebeest has used."""
    lines = []
    for seat in view.playing():
        piece = view.herd[seat - 1]
        grazing = view.board.stretch_at[piece.square].grazing
        squares = [at for at in range(len(view.track)) if grazing >> at & 1]
        marks = [USED if piece.used >> at & 1 else SQUARES[view.track[at]] for at in squares]
        if piece.used and len(marks) < _WIDEST:
            lines.append(f"{labels.piece(seat)}: {''.join(marks)}")
    return (
        [small(f"{' · '.join(lines)} · {USED} {labels.words('migration-used')}")] if lines else []
    )


def needs(view: Migration, piece: Wildebeest, stretch: Stretch, words: Words) -> str:
    """Say what a wildebeest still needs before it can leave its stretch."""
    goal = NAMES[view.board.letters[stretch.last]]
    if (short := POINTS_TO_CROSS - piece.points) > 0:
        return words("migration-needs-points", count=short, goal=goal)
    if ungrazed := (stretch.grass & ~piece.used).bit_count():
        return words("migration-needs-grass", count=ungrazed, goal=goal)
    return words("migration-ready", goal=goal)
