"""The track, a row for each stretch, with each wildebeest in a lane of its own above it."""

from functools import lru_cache

from cogs.screens.cast import Cast
from cogs.screens.parts import small
from cogs.words import Words
from rules.migration.board import FINISH, GRASS, PLAIN, RIVER, START, WILD, Board, Stretch
from rules.migration.state import POINTS_TO_CROSS, Migration, Wildebeest

SQUARES = {START: "🚩", PLAIN: "🟨", GRASS: "🌿", WILD: "⭐", RIVER: "🌊", FINISH: "🏁"}
NAMES = {START: "start", PLAIN: "plain", GRASS: "grass", WILD: "wild", RIVER: "river"}
NAMES[FINISH] = "finish"
USED, AIR = "✅", "▪️"
_WIDEST = 11


@lru_cache(maxsize=64)
def rows(board: Board) -> list[tuple[range, str]]:
    """Each row's squares and their emoji. A stretch too wide for a phone takes several."""
    spans = [
        range(first, min(first + _WIDEST, stretch.last + 1))
        for stretch in board.stretches
        for first in range(stretch.first, stretch.last + 1, _WIDEST)
    ]
    return [(span, "".join(SQUARES[board.letters[at]] for at in span)) for span in spans]


def drawing(view: Migration, cast: Cast) -> str:
    lines: list[str] = []
    for span, squares in rows(view.board):
        lanes = [_lane(view.herd[seat - 1], cast.piece(seat), span) for seat in view.playing()]
        if any(lanes) and lines:
            lines.append("")  # So that a lane is seen to belong to the row beneath it.
        lines += [*filter(None, lanes), squares]
    return "\n".join(lines)


def legend(view: Migration, words: Words) -> str:
    return small(words("migration-legend"))


def standings(view: Migration, cast: Cast) -> list[tuple[int, str]]:
    return [(seat, _standing(view, seat, cast.words)) for seat in (1, 2)]


def _lane(piece: Wildebeest, emoji: str, span: range) -> str:
    marks = [emoji if at == piece.square else USED if piece.used >> at & 1 else AIR for at in span]
    while marks and marks[-1] == AIR:
        marks.pop()
    return "".join(marks)


def _standing(view: Migration, seat: int, words: Words) -> str:
    if seat == view.left:
        return words("standing-left")
    piece = view.herd[seat - 1]
    stretch = view.board.stretch_at[piece.square]
    facts = [words("migration-points", count=piece.points)]
    if view.winner:
        return f"{facts[0]} · {words('standing-square', square=piece.square)}"
    for letter, squares in ((GRASS, stretch.grass), (WILD, stretch.grazing & ~stretch.grass)):
        if squares:
            facts.append(
                f"{SQUARES[letter]} {(squares & piece.used).bit_count()}/{squares.bit_count()}"
            )
    return f"{' · '.join(facts)}\n{small(needs(view, piece, stretch, words))}"


def needs(view: Migration, piece: Wildebeest, stretch: Stretch, words: Words) -> str:
    """What a wildebeest still lacks to leave its stretch."""
    goal = NAMES[view.board.letters[stretch.last]]
    if (short := POINTS_TO_CROSS - piece.points) > 0:
        return words("migration-needs-points", count=short, goal=goal)
    if ungrazed := (stretch.grass & ~piece.used).bit_count():
        return words("migration-needs-grass", count=ungrazed, goal=goal)
    return words("migration-ready", goal=goal)
