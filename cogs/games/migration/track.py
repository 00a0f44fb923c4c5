"""The emoji of the track, and the lines beside it: where each player stands, and the legend."""

from cogs.ui.parts import small
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.migration.board import FINISH, GRASS, PLAIN, RIVER, START, WILD
from rules.games.migration.state import POINTS_TO_CROSS, Migration

SQUARES = {START: "🚩", PLAIN: "🟨", GRASS: "🌿", WILD: "⭐", RIVER: "🌊", FINISH: "🏁"}
NAMES = {START: "start", PLAIN: "plain", GRASS: "grass", WILD: "wild", RIVER: "river"}
NAMES[FINISH] = "finish"
SPENT = {GRASS: "🟫", WILD: "🟤"}
"""The grass and wild squares that have nothing left for either player."""
POINT, POINT_NEEDED, PRINTS, BOTH = "🍀", "⚪", "👣", "👥"
_MOST_POINTS_DRAWN = 5


def fresh_for(view: Migration, square: int) -> list[int]:
    """Return the seats that can still graze on a square, now or when they reach its stretch."""
    stretch = view.board.stretch_at[square]
    if not stretch.grazing >> square & 1:
        return []
    herd = {seat: view.herd[seat - 1] for seat in view.playing()}
    return [s for s, it in herd.items() if it.square <= stretch.last and not it.used >> square & 1]


def roster(view: Migration, labels: SeatLabels) -> list[tuple[int, str]]:
    """List the leader first."""
    places = view.places()
    seats = sorted((1, 2), key=lambda seat: places[seat - 1])
    return [(seat, _standing(view, seat, labels)) for seat in seats]


def _standing(view: Migration, seat: int, labels: SeatLabels) -> str:
    piece, words = view.herd[seat - 1], labels.words
    if seat == view.left:
        return words("standing-left")
    to_go = len(view.track) - 1 - piece.square
    where = words("migration-to-go", count=to_go) if to_go else ""
    if not labels.terse:  # A screen reader is given no pictures.
        return ", ".join(filter(None, [where, words("points", count=piece.points)]))
    points = POINT * piece.points
    if piece.points > _MOST_POINTS_DRAWN:
        points = f"{POINT}×{piece.points}"
    if view.winner:
        return f"{where} {points}".strip()
    line = f"{where} {points}{POINT_NEEDED * (POINTS_TO_CROSS - piece.points)}"
    if piece.points >= POINTS_TO_CROSS and view.board.stretch_at[piece.square].grass & ~piece.used:
        return f"{line}, {words('migration-lacks-grass')}"
    return line


def details(view: Migration, labels: SeatLabels) -> list[str]:
    """Say what Unicode emoji cannot show: what a piece hides, and who has used which square."""
    words, lines = labels.words, []
    for seat in view.playing():
        square, facts = view.herd[seat - 1].square, []
        if view.track[square] == RIVER or fresh_for(view, square):
            facts.append(words("migration-stands-on", square=SQUARES[view.track[square]]))
        if used := [told for letter in SPENT if (told := _used(view, seat, letter, words))]:
            facts.append(words("migration-has-used", squares=", ".join(used)))
        if facts:
            lines.append(small(f"{labels.name(seat)} {', '.join(facts)}."))
    return lines


def _used(view: Migration, seat: int, letter: str, words: Words) -> str:
    """Name the squares of one kind that look fresh but are not for this seat: "the first 🌿"."""
    piece = view.herd[seat - 1]
    stretch = view.board.stretch_at[piece.square]
    alike = [at for at in range(stretch.first, stretch.last + 1) if view.track[at] == letter]
    places = [
        words("migration-nth", count=place)
        for place, at in enumerate(alike, 1)
        if piece.used >> at & 1 and at != piece.square and fresh_for(view, at)
    ]
    if not places:
        return ""
    which = "some" if len(places) < len(alike) else "all" if len(alike) > 1 else "only"
    return words("migration-which", word=which, places=", ".join(places), square=SQUARES[letter])


def legend(view: Migration, labels: SeatLabels) -> list[str]:
    return labels.words("migration-legend", gentle_river=int(view.gentle_river)).splitlines()
