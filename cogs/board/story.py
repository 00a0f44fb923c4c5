"""Turns a game's events into lines of text, one for each turn with all its consequences."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec import Struct

from cogs.games import SCREENS
from cogs.ui.seat_labels import SeatLabels
from rules.engine.timers import MISSES_ALLOWED
from rules.games.game import Event

_SHARED = frozenset({"left", "won", "first", "timed-out"})
_FEWEST_LINES, _MOST_LINES = 3, 5

_Turn = list[Event]


class StoryLine(Struct, gc=False):
    """One line about a recent turn."""

    line: str
    turn: _Turn
    personal: bool
    """Whether it has just happened to a person, in which case the board may not leave it out."""
    opening: bool = False
    """Whether it belongs to the set-up. A full board may leave it out even if it is personal."""


def lines(game: str, events: Sequence[Event], labels: SeatLabels) -> list[str]:
    return [_line(game, labels, *turn) for turn in _turns(game, events)]


def told(game: str, events: Sequence[Event], labels: SeatLabels) -> list[str]:
    """Tell each turn as the board does, which leaves the small things to the Log."""
    return lines(game, events, labels)


def latest(
    game: str, events: Sequence[Event], fresh: int, labels: SeatLabels, people: Collection[int]
) -> list[StoryLine]:
    """Return the last few turns, and every new turn that involved one of `people`.

    `fresh` says how many of the last events are new.
    """
    screens, turns, new = SCREENS[game], _turns(game, events), 0
    while new < len(turns) and fresh > 0:
        new += 1
        fresh -= len(turns[-new])
    if turns and turns[-1][-1].kind == screens.prompted:
        turns.pop()
        new -= 1
    old, turns = turns[: len(turns) - new][-_FEWEST_LINES:], turns[len(turns) - new :]
    if len(turns) > _MOST_LINES:
        turns = _runs_joined(turns, screens.folded)
    old = old[max(0, len(old) + len(turns) - _FEWEST_LINES) :]
    story = [StoryLine(_line(game, labels, *turn), turn, False) for turn in old]
    for age, turn in zip(range(len(turns), 0, -1), turns, strict=True):
        personal = any(event.seat in people or event.target in people for event in turn)
        # In a big game the opening would fill the screen, and it is the same for everyone.
        kind = turn[0].kind
        opening = kind == "first" or kind in screens.joined or kind in screens.folded
        personal &= not (labels.crowded and opening)
        if personal or age <= _MOST_LINES:
            story.append(StoryLine(_line(game, labels, *turn), turn, personal, opening))
    return story


def since_own_turn(game: str, events: Sequence[Event], seat: int) -> int:
    """Count the events from this seat's latest decision to the end, or return 0 if it has none."""
    screens, count = SCREENS[game], 0
    for turn in reversed(_turns(game, events)):
        count += len(turn)
        decided = turn[0].kind not in screens.unasked and turn[-1].kind != screens.prompted
        if turn[0].seat == seat and decided:
            return count
    return 0


def _turns(game: str, events: Sequence[Event]) -> list[_Turn]:
    screens, timed_out = SCREENS[game], None
    turns: list[_Turn] = []
    for event in events:
        if event.kind not in screens.consequences and event.seat != timed_out:
            turns.append([event])
        # With no turn yet, this one's beginning is older than the recent events, so skip it.
        elif turns:
            turns[-1].append(event)
        timed_out = event.seat if event.kind == "timed-out" else None
    return _runs_joined(turns, screens.joined) if screens.joined else turns


def _runs_joined(turns: list[_Turn], kinds: Collection[str]) -> list[_Turn]:
    joined: list[_Turn] = []
    for turn in turns:
        if joined and turn[0].kind in kinds and turn[0].kind == joined[-1][0].kind:
            joined[-1] = joined[-1] + turn
        else:
            joined.append(turn)
    return joined


@lru_cache(maxsize=640)  # A line stays on the board for several turns.
def _line(game: str, labels: SeatLabels, *turn: Event) -> str:
    screens, words, first = SCREENS[game], labels.words, turn[0]
    if first.kind in screens.joined:
        return screens.joined[first.kind]([*turn], labels)
    if first.kind in screens.folded and len(turn) > 1:
        return screens.folded[first.kind]([*turn], labels)
    subject = first.seat
    line = f"{labels.tag(subject)} " if subject else ""
    for event in turn:
        if event.seat != subject:
            subject = event.seat
            line += f". **{labels.name(subject)}** "
        elif event is not first:
            line += ", "
        if event.kind == "timed-out" and _claimed(event, turn):
            line += words("event-claimed")
        elif event.kind in _SHARED and not words.has(f"{game}-event-{event.kind}"):
            line += words(f"event-{event.kind}", count=event.number)
        else:
            key, args = screens.phrase(event, labels)
            line += words(key, **args)
    return f"{line} {words('event-delegated')}" if first.delegated else line


def _claimed(timed_out: Event, turn: Sequence[Event]) -> bool:
    """Return whether a late player was removed by a claim, before they had used up their misses."""
    left = any(event.kind == "left" and event.seat == timed_out.seat for event in turn)
    return left and timed_out.number < MISSES_ALLOWED
