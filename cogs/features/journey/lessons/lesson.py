"""What a game's lesson is made of."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rules.features.journey.lessons import Script


class Lesson(NamedTuple):
    """One game's lesson. The tip for each topic is the message `GAME-lesson-TOPIC`."""

    script: Script
    topics: Mapping[str, set[str]]
    """Each topic, with the things that bring it up.

    Such a thing is an event's kind, an event's kind and word ("carried tunnel"), or a situation.
    """
    situations: Callable[[Any], set[str]]
    """Names the situations that a view shows, such as "river in reach"."""
    tips_at_once: int = 1
    """The most tips on a screen, apart from the first, which has no move to comment on."""
    card_plays: Callable[[Any], Sequence[str]] = lambda _view: ()
    """The cards that the learner may play. A real game offers them under My card."""
