"""A match as the JSON in `matches.body`.

A field that is missing takes its default and one that is unknown is dropped, so that two
releases can serve one database during an upgrade.
"""

from contextlib import suppress
from typing import Any, TypeVar

import orjson

from rules.analysis.results import Odds
from rules.engine.match import Match, Options, Seat
from rules.game import Event

T = TypeVar("T", Seat, Options, Event)


def encode(match: Match) -> str:
    fields = match._asdict()
    fields["state"] = match.state and match.state.save()
    return orjson.dumps(fields, default=tuple).decode()


def decode(body: str) -> Match:
    """Raises almost anything if `body` is damaged."""
    fields = orjson.loads(body)
    saved = fields.pop("state")
    fields["seats"] = tuple([_known(Seat, seat) for seat in fields["seats"]])
    fields["options"] = _known(Options, fields["options"])
    fields["recent"] = tuple([_known(Event, event) for event in fields["recent"]])
    if odds := fields["odds"]:
        fields["odds"] = Odds(tuple(odds[0]), odds[1])
    match = Match(**{name: fields[name] for name in Match._fields if name in fields})
    rules = match.rules
    if saved is None and not match.steps:
        return match
    with suppress(Exception):
        return match._replace(state=rules.load(saved))
    # The saved position is only a short cut: the steps are the game.
    return match._replace(state=match.record().end())


def _known(kind: type[T], values: list[Any]) -> T:
    return kind(*values[: len(kind._fields)])
