"""Numbers a game's turns, in the same way for the Log, Replay, Review and the command line.

A turn is one player's step, with the draw that leads up to it and all that follows without a
choice. Turn 0 is the opening.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from cogs.board import story
from cogs.games import SCREENS
from cogs.ui.seat_labels import SeatLabels
from rules.games.choosers import moments_as_played
from rules.games.game import Event, State
from rules.games.moment import Moment
from rules.games.record import Record


class Turn(NamedTuple):
    events: list[Event]
    after: State
    end: int
    """How many of the record's steps have been taken when the turn is over."""
    choice: Moment | None = None
    """The player's step. It is None in the opening, and in a last turn that was never played."""


def turns_of(record: Record) -> list[Turn]:
    """Return the game's turns, so that turn n is at index n."""
    prompted, turns = SCREENS[record.game].prompted, [Turn([], record.start(), 0)]
    for end, moment in enumerate(moments_as_played(record), 1):
        last, events = turns[-1], moment.events
        awaits_choice = len(turns) > 1 and not last.choice
        if moment.before.to_move:
            drawn = turns.pop().events if awaits_choice else []
            turns.append(Turn(drawn + events, moment.after, end, moment))
        elif events and events[0].kind == prompted:
            turns.append(Turn(events, moment.after, end))
        elif events:  # A draw without events, such as two dice, only sets up the next turn.
            turns[-1] = Turn(last.events + events, moment.after, end, last.choice)
    return turns


def turn_of_step(turns: Sequence[Turn], step_number: int) -> int:
    return bisect_left(turns, step_number, key=lambda turn: turn.end)


def numbered(game: str, number: int, events: Sequence[Event], labels: SeatLabels) -> list[str]:
    """Return one turn's lines, numbered. The dot is escaped, or Discord would renumber the list."""
    lines = story.lines(game, events, labels)
    return [f"{number}\\. {lines[0]}", *lines[1:]] if number and lines else lines


def whole_story(game: str, turns: Sequence[Sequence[Event]], labels: SeatLabels) -> list[str]:
    return [line for at, events in enumerate(turns) for line in numbered(game, at, events, labels)]
