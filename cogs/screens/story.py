"""Events told as lines: one for each turn, with every link of its chain."""

from collections.abc import Sequence

from cogs.screens.cast import Cast
from cogs.screens.games import SCREENS
from rules.game import Event

_SHARED = frozenset({"left", "won", "first", "timed-out"})
_ROLL_OFF, _LAID = "rolled-off", "laid"
_FEWEST_LINES, _MOST_LINES, _MOST_CHARACTERS = 3, 7, 1200


def lines(game: str, events: Sequence[Event], cast: Cast) -> list[str]:
    return [_line(game, turn, cast) for turn in _turns(game, events)]


def latest(game: str, events: Sequence[Event], fresh: int, cast: Cast) -> list[str]:
    """For the board: all that the last `fresh` events hold if it fits, and never under a few."""
    turns = _turns(game, events)
    wanted = 0
    while wanted < len(turns) and fresh > 0:
        wanted += 1
        fresh -= len(turns[-wanted])
    if turns and turns[-1][-1].kind == "drew":
        turns.pop()  # The prompt tells of the card in hand.
        wanted -= 1
    turns = turns[-max(wanted, _FEWEST_LINES) :]
    if len(turns) > _MOST_LINES:
        turns = _with_building_folded(turns)
    told = [_line(game, turn, cast) for turn in turns[-_MOST_LINES:]]
    while sum(map(len, told)) > _MOST_CHARACTERS:
        del told[0]
    if earlier := len(turns) - len(told):
        told.insert(0, f"… {cast.words('more-in-log', count=earlier)}")
        if turns[0][0].kind == _ROLL_OFF:
            told.insert(0, _line(game, turns[0], cast))  # Everyone wants to see their own roll.
    return told


def _turns(game: str, events: Sequence[Event]) -> list[list[Event]]:
    turns: list[list[Event]] = []
    for event in events:
        if event.kind in SCREENS[game].CONSEQUENCES:
            if turns:  # Else its beginning has dropped out of the recent events.
                turns[-1].append(event)
        elif turns and event.kind == _ROLL_OFF == turns[-1][0].kind:
            turns[-1].append(event)
        else:
            turns.append([event])
    return turns


def _with_building_folded(turns: list[list[Event]]) -> list[list[Event]]:
    folded: list[list[Event]] = []
    for turn in turns:
        if folded and turn[0].kind == _LAID == folded[-1][0].kind:
            folded[-1] = folded[-1] + turn
        else:
            folded.append(turn)
    return folded


def _line(game: str, turn: list[Event], cast: Cast) -> str:
    words, first = cast.words, turn[0]
    if first.kind == _ROLL_OFF:
        return _roll_off(turn, cast)
    if first.kind == _LAID and len(turn) > 1:
        return words("tiles-laid", count=len(turn))
    subject = first.seat
    line = f"{cast.tag(subject)} " if subject else ""
    for event in turn:
        if event.seat != subject:
            subject = event.seat
            line += f". **{cast.name(subject)}** "
        elif event is not first:
            line += ", "
        if event.kind in _SHARED:
            line += words(f"event-{event.kind}", count=event.number)
        else:
            key, args = SCREENS[game].phrase(event, cast)
            line += words(key, **args)
    return line


def _roll_off(turn: list[Event], cast: Cast) -> str:
    """Each player's rolls side by side, so that ties and their breaking can be followed."""
    rolls: dict[int, list[int]] = {}
    for event in turn:
        rolls.setdefault(event.seat, []).append(event.number)
    ranked = sorted(rolls.items(), key=lambda entry: entry[1], reverse=True)
    told = ", ".join(f"{cast.name(seat)} {'→'.join(map(str, dice))}" for seat, dice in ranked)
    return cast.words("roll-for-order", rolls=told)
