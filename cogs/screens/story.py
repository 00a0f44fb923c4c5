"""Events told as lines: one for each turn, with every link of its chain."""

from collections.abc import Collection, Sequence

from cogs.screens.cast import Cast
from cogs.screens.games import SCREENS
from rules.game import Event

_SHARED = frozenset({"left", "won", "first", "timed-out"})
_FEWEST_LINES, _MOST_LINES, _MOST_CHARACTERS = 3, 7, 1200

_Turn = list[Event]


def lines(game: str, events: Sequence[Event], cast: Cast) -> list[str]:
    return [_line(game, turn, cast) for turn in _turns(game, events)]


def latest(game: str, events: Sequence[Event], fresh: int, cast: Cast) -> list[str]:
    """For the board: all that the last `fresh` events hold if it fits, and never under a few."""
    screens, turns, wanted = SCREENS[game], _turns(game, events), 0
    while wanted < len(turns) and fresh > 0:
        wanted += 1
        fresh -= len(turns[-wanted])
    if turns and turns[-1][-1].kind == screens.prompted:
        turns.pop()
        wanted -= 1
    turns = turns[-max(wanted, _FEWEST_LINES) :]
    if len(turns) > _MOST_LINES:
        turns = _runs_joined(turns, screens.folded)
    told = [_line(game, turn, cast) for turn in turns[-_MOST_LINES:]]
    while sum(map(len, told)) > _MOST_CHARACTERS:
        del told[0]
    if earlier := len(turns) - len(told):
        told.insert(0, f"… {cast.words('more-in-log', count=earlier)}")
        if turns[0][0].kind in screens.joined:
            told.insert(0, _line(game, turns[0], cast))
    return told


def _turns(game: str, events: Sequence[Event]) -> list[_Turn]:
    screens, turns = SCREENS[game], list[_Turn]()
    for event in events:
        moved_for = turns and [(e.kind, e.seat) for e in turns[-1]] == [("timed-out", event.seat)]
        if event.kind not in screens.consequences and not moved_for:
            turns.append([event])
        elif turns:  # Else its beginning has dropped out of the recent events.
            turns[-1].append(event)
    return _runs_joined(turns, screens.joined)


def _runs_joined(turns: list[_Turn], kinds: Collection[str]) -> list[_Turn]:
    joined: list[_Turn] = []
    for turn in turns:
        if joined and turn[0].kind in kinds and turn[0].kind == joined[-1][0].kind:
            joined[-1] = joined[-1] + turn
        else:
            joined.append(turn)
    return joined


def _line(game: str, turn: _Turn, cast: Cast) -> str:
    screens, words, first = SCREENS[game], cast.words, turn[0]
    if first.kind in screens.joined:
        return screens.joined[first.kind](turn, cast)
    if first.kind in screens.folded and len(turn) > 1:
        return screens.folded[first.kind](turn, cast)
    subject = first.seat
    line = f"{cast.tag(subject)} " if subject else ""
    for event in turn:
        if event.seat != subject:
            subject = event.seat
            line += f". **{cast.name(subject)}** "
        elif event is not first:
            line += ", "
        if event.kind in _SHARED and not words.has(f"{game}-event-{event.kind}"):
            line += words(f"event-{event.kind}", count=event.number)
        else:
            key, args = screens.phrase(event, cast)
            line += words(key, **args)
    return f"{line} {words('event-delegated')}" if first.delegated else line
