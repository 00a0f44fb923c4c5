"""Adds to a game's events whether a step was a timeout, or was left to the computer."""

from collections import Counter
from collections.abc import Iterator

from rules.frozen import replace
from rules.games.game import PASS, Event, leaver
from rules.games.moment import Chooser, Moment
from rules.games.record import Record


def with_chooser(events: list[Event], chooser: Chooser, seat: int, missed: int) -> list[Event]:
    """Return the events of one of `seat`'s steps, marked with who chose it.

    `missed` is the number of the seat's timeouts in a row, including this one.
    """
    if chooser is Chooser.TIMEOUT:
        return [Event("timed-out", seat, missed), *events]
    if chooser is Chooser.COMPUTER:
        # Only the first event is the choice. The others follow from it, or are other players'.
        return [*(replace(event, delegated=True) for event in events[:1]), *events[1:]]
    return events


def moments_as_played(record: Record) -> Iterator[Moment]:
    """Replay a record, with the same events that the players saw during the game."""
    missed = Counter[int]()
    for moment in record.moments():
        seat = leaver(moment.step, moment.before) or moment.before.to_move
        if seat and moment.step != PASS:
            missed[seat] = missed[seat] + 1 if moment.chooser is Chooser.TIMEOUT else 0
            events = with_chooser(moment.events, moment.chooser, seat, missed[seat])
            moment = moment._replace(events=events)
        yield moment
