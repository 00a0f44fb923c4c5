"""Which contest a game counts for."""

from rules.match.parts import Origin


def contest_of(origin: Origin, kind: str) -> int | None:
    """The ID of the contest that began this match, if one of this kind did."""
    return origin.source.id if origin.source and origin.source.kind == kind else None
