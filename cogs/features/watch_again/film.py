"""Decides what each frame of a game's GIF shows, and for how long. This runs in a worker."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from cogs.board.turns import Turn, turns_of
from cogs.features.watch_again.frames import Frame, Player
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import tile_rows
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games import GAMES
from rules.games.record import Record
from rules.match.parts import Seat

MOST_FRAMES = 300
"""A longer game shows this many of its turns, evenly spaced. That bounds the file and memory."""
_NEAR = (0, -1, 1, -2, 2)
_WHOLE_MS, _SLOWEST_MS, _RESULT_MS = 45_000, 800, 2500


def make_gif(record: Record, seats: Sequence[Seat], language: str) -> bytes:
    from cogs.features.watch_again.drawing import draw_gif  # Only workers load Pillow.

    labels = seat_labels(record.game, seats, Words(language))
    screens = SCREENS[record.game]
    players = [
        Player(
            screens.art.icons[screens.pieces[seat.piece]],
            labels.label(number),
            labels.words(f"piece-{seat.piece}"),
        )
        for number, seat in enumerate(seats, 1)
    ]
    title = labels.words(f"game-{record.game}")
    return draw_gif(record.game, title, players, frames_of(record, labels))


def frames_of(record: Record, labels: SeatLabels) -> list[Frame]:
    """The final position comes first, since that is all that shows where GIFs do not play.

    The GIF loops, so the same frame also follows the last turn.
    """
    turns = turns_of(record)
    last = len(turns) - 1
    count = min(last + 1, MOST_FRAMES)
    numbers = [at * last // max(count - 1, 1) for at in range(count)]
    milliseconds = min(_WHOLE_MS // count, _SLOWEST_MS)
    frames = _steadied([_frame(record.game, turns, each, labels, milliseconds) for each in numbers])
    result = frames[-1]._replace(milliseconds=_RESULT_MS)
    if winner := turns[-1].after.winner:
        caption = labels.words("result-winner", player="{}")
        result = result._replace(caption=caption, seat=winner)
    return [result, *frames]


def _frame(
    game: str, turns: Sequence[Turn], number: int, labels: SeatLabels, milliseconds: int
) -> Frame:
    """Show a turn as an onlooker saw it, which leaves out every secret card."""
    turn, last = turns[number], len(turns) - 1
    came_from = GAMES[game].came_from(turns[number - 1].after, turn.after) if number else {}
    rows = tile_rows(game, turn.after.view(None), labels, came_from)
    return Frame(
        {(down, across): name for down, row in enumerate(rows) for across, name in enumerate(row)},
        labels.words("watch-again-turn", number=number, of=last),
        turn.choice.before.to_move if turn.choice else None,
        number / max(last, 1),
        milliseconds,
    )


def _steadied(frames: list[Frame]) -> list[Frame]:
    """Keep the track in one place. A board can grow at its top or left, and would then jump."""
    steady = frames[:1]
    for frame in frames[1:]:
        steady.append(_moved(frame, *_best_fit(frame, steady[-1])))
    top, left = (min(cell[axis] for each in steady for cell in each.tiles) for axis in (0, 1))
    return [_moved(frame, -top, -left) for frame in steady]


def _best_fit(frame: Frame, before: Frame) -> tuple[int, int]:
    """Find the shift that lays most of a frame's tiles on their likes. Rare tiles count most."""
    counts, (top, left) = Counter(frame.tiles.values()), min(before.tiles)

    def fit(shift: tuple[int, int]) -> float:
        tiles = _moved(frame, *shift).tiles.items()
        return sum(1 / counts[name] for cell, name in tiles if before.tiles.get(cell) == name)

    return max(((top + down, left + across) for down, across in product(_NEAR, _NEAR)), key=fit)


def _moved(frame: Frame, down: int, across: int) -> Frame:
    tiles = {(row + down, column + across): name for (row, column), name in frame.tiles.items()}
    return frame._replace(tiles=tiles)
