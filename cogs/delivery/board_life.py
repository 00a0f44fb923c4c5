"""The stages that a board goes through while it is published, and what to do next in each."""

from dataclasses import dataclass
from enum import Enum, auto


class Stage(Enum):
    CURRENT = auto()
    """The board shows the newest state, or the match is held and its timer will try again."""
    BEHIND = auto()
    DRAWING = auto()
    OVERTAKEN = auto()
    """The board is being drawn, but the match has changed again meanwhile."""
    STRANDED = auto()
    """The database failed. The match is still marked as unshown there, and is found again later."""


class News(Enum):
    CHANGED = auto()
    CLICKED = auto()
    READ = auto()
    """The newest state of the match is being read, in order to draw it."""
    DRAWN = auto()
    DRAWING_FAILED = auto()
    SIDE_MESSAGES_FAILED = auto()


class Duty(Enum):
    WAIT = auto()
    DRAW = auto()
    RUN_SIDE_MESSAGES = auto()
    MARK_SHOWN = auto()
    LET_GO = auto()


# Any event that is not listed here leaves the stage as it is.
_NEXT = {
    (Stage.CURRENT, News.CHANGED): Stage.BEHIND,
    (Stage.CURRENT, News.SIDE_MESSAGES_FAILED): Stage.STRANDED,
    (Stage.BEHIND, News.READ): Stage.DRAWING,
    (Stage.DRAWING, News.CHANGED): Stage.OVERTAKEN,
    (Stage.DRAWING, News.DRAWN): Stage.CURRENT,
    (Stage.DRAWING, News.DRAWING_FAILED): Stage.STRANDED,
    (Stage.OVERTAKEN, News.READ): Stage.DRAWING,
    (Stage.OVERTAKEN, News.DRAWN): Stage.BEHIND,
    (Stage.OVERTAKEN, News.DRAWING_FAILED): Stage.BEHIND,
    (Stage.STRANDED, News.CHANGED): Stage.BEHIND,
    (Stage.STRANDED, News.CLICKED): Stage.CURRENT,
}


@dataclass(slots=True)
class BoardLife:
    stage: Stage = Stage.CURRENT
    busy: int = 0
    """How many clicks and side messages are being handled. Neither holds up a drawing."""

    @property
    def drawing(self) -> bool:
        return self.stage in (Stage.DRAWING, Stage.OVERTAKEN)

    def hear(self, news: News) -> None:
        self.stage = _NEXT.get((self.stage, news), self.stage)

    def duty(self, *, has_side_messages: bool) -> Duty:
        if self.stage is Stage.BEHIND:
            return Duty.DRAW
        if self.drawing or self.busy:
            return Duty.WAIT
        if self.stage is Stage.STRANDED:
            return Duty.LET_GO
        return Duty.RUN_SIDE_MESSAGES if has_side_messages else Duty.MARK_SHOWN
