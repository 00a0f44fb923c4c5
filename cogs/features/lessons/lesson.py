"""What a game's lesson is made of."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rules.features.lessons import Script


class Lesson(NamedTuple):
    """For a game that `/learn` teaches. Each topic's line is `GAME-lesson-TOPIC`."""

    script: Script
    topics: Mapping[str, set[str]]
    """What brings each up: an event's kind, its kind and word ("carried tunnel"), or a sight."""
    sights: Callable[[Any], set[str]]
    """Names for what there is to be seen in a view."""
    card_plays: Callable[[Any], Sequence[str]] = lambda _view: ()
    """The learner's legal steps that a real game keeps on a private panel."""
