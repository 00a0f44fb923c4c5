"""A game's events, with who chose what."""

from collections import Counter
from collections.abc import Iterator

from rules.frozen import replace
from rules.games.game import PASS, Event, leaver
from rules.games.moment import Chooser, Moment
from rules.games.record import Record


def told(events: list[Event], chooser: Chooser, seat: int, missed: int) -> list[Event]:
    """The events of one of `seat`'s steps. `missed` counts its timeouts in a row, with this one."""
    if chooser is Chooser.TIMEOUT:
        return [Event("timed-out", seat, missed), *events]
    if chooser is Chooser.COMPUTER:
        return [replace(event, delegated=True) for event in events]
    return events


def told_moments(record: Record) -> Iterator[Moment]:
    missed = Counter[int]()
    for moment in record.moments():
        seat = leaver(moment.step, moment.before) or moment.before.to_move
        if seat and moment.step != PASS:
            missed[seat] = missed[seat] + 1 if moment.chooser is Chooser.TIMEOUT else 0
            moment = moment._replace(events=told(moment.events, moment.chooser, seat, missed[seat]))
        yield moment
