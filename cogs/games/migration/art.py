"""Draws the track in our own tiles, by choosing a picture from `tiles/` for each square."""

from collections.abc import Mapping, Sequence

from cogs.games.migration.track import NAMES, SQUARES, rows
from cogs.ui.seat_labels import SeatLabels
from rules.games.migration.board import PLAIN, START
from rules.games.migration.state import Migration

ICONS: Mapping[str, str] = {
    "🐃": "icon-buffalo",
    "🐏": "icon-ram",
    **{emoji: f"icon-{NAMES[letter]}" for letter, emoji in SQUARES.items()},
}
TICKS: Mapping[str, str] = {piece: f"icon-used-{piece}" for piece in ("buffalo", "ram")}
"""The legend's icon for the tick that each piece leaves on a square that it has used."""
_SKYLINE = ("tree", "herd", "herd", "sun", "herd", "tree", "herd", "herd", "tree", "tree", "herd")
_PIECES = {"buffalo": "🐃", "ram": "🐏"}
_GROUNDS = {NAMES[letter]: emoji for letter, emoji in SQUARES.items()}
_USED = ("", "-used-buffalo", "-used-ram", "-used-both")
EMOJI: Mapping[str, str] = {
    **dict.fromkeys(["rocks", *(f"sky-{sight}" for sight in _SKYLINE)], "▪️"),
    **{ground + used: emoji for ground, emoji in _GROUNDS.items() for used in _USED},
    **{
        f"{here}-on-{ground}{used}": _PIECES[here.partition("-")[0]]
        for here in (*_PIECES, "buffalo-ram", "ram-buffalo")
        for ground in _GROUNDS
        for used in _USED
    },
}
_MOST_TILES = 81  # More would leave too little of a message for the words.


def grid(
    view: Migration, pieces: Sequence[str], on_top: Sequence[int], came_from: Mapping[int, int]
) -> list[list[str]]:
    """Return a row of sky and then the track. Rocks pad short rows, so that the rivers line up."""
    seats = [seat for seat in dict.fromkeys([*on_top, 1, 2]) if seat in view.playing()]
    spans = rows(view.board)
    width = max(map(len, spans))
    filler = ["rocks"] if width * (len(spans) + 1) <= _MOST_TILES else []
    names, marked = [NAMES[letter] for letter in view.board.letters], 0
    for beast in view.herd:
        marked |= beast.used | 1 << beast.square
    for at in range(marked.bit_length()):
        if marked >> at & 1:
            names[at] = _square(view, at, pieces, seats)
    return [[f"sky-{sight}" for sight in _SKYLINE[:width]]] + [
        filler * (width - len(span)) + names[span.start : span.stop] for span in spans
    ]


def legend(_view: Migration, labels: SeatLabels, tiles: Mapping[str, str]) -> str:
    ticks = "".join(tiles[TICKS[seat.piece]] for seat in labels.seats)
    return f"{ticks} {labels.words('migration-used')}"


def _square(view: Migration, square: int, pieces: Sequence[str], seats: list[int]) -> str:
    letter = view.board.letters[square]
    herd = {pieces[seat - 1]: view.herd[seat - 1] for seat in seats}
    here = [piece for piece, beast in herd.items() if beast.square == square]
    used = [
        piece for piece, beast in herd.items() if beast.used >> square & 1 and piece not in here
    ]
    name = NAMES[letter]
    if here:
        name = "-".join([*here, "on", NAMES[PLAIN] if letter == START else name])
    return f"{name}-used-{'both' if len(used) == 2 else used[0]}" if used else name
