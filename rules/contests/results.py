"""Which contest a game counts for, and what a contest's end leaves behind."""

from typing import NamedTuple

from rules.match.parts import Origin


class Placing(NamedTuple):
    """One person on a podium."""

    place: int
    user_id: int
    name: str


class Title(NamedTuple):
    """How often one person has been champion of one game on one server."""

    game: str
    times: int
    latest: float


def contest_of(origin: Origin, kind: str) -> int | None:
    """The ID of the contest that began this match, if one of this kind did."""
    return origin.source.id if origin.source and origin.source.kind == kind else None
