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
    FAILED = auto()
    """The database failed. The match is still marked as unshown there, and is found again later."""


class BoardEvent(Enum):
    CHANGED = auto()
    CLICKED = auto()
    READ = auto()
    """The newest state of the match is being read, in order to draw it."""
    DRAWN = auto()
    DRAWING_FAILED = auto()
    SIDE_MESSAGES_FAILED = auto()


class NextStep(Enum):
    WAIT = auto()
    DRAW = auto()
    RUN_SIDE_MESSAGES = auto()
    MARK_SHOWN = auto()
    GIVE_UP = auto()


# Any event that is not listed here leaves the stage as it is.
_NEXT = {
    (Stage.CURRENT, BoardEvent.CHANGED): Stage.BEHIND,
    (Stage.CURRENT, BoardEvent.SIDE_MESSAGES_FAILED): Stage.FAILED,
    (Stage.BEHIND, BoardEvent.READ): Stage.DRAWING,
    (Stage.DRAWING, BoardEvent.CHANGED): Stage.OVERTAKEN,
    (Stage.DRAWING, BoardEvent.DRAWN): Stage.CURRENT,
    (Stage.DRAWING, BoardEvent.DRAWING_FAILED): Stage.FAILED,
    (Stage.OVERTAKEN, BoardEvent.READ): Stage.DRAWING,
    (Stage.OVERTAKEN, BoardEvent.DRAWN): Stage.BEHIND,
    (Stage.OVERTAKEN, BoardEvent.DRAWING_FAILED): Stage.BEHIND,
    (Stage.FAILED, BoardEvent.CHANGED): Stage.BEHIND,
    (Stage.FAILED, BoardEvent.CLICKED): Stage.CURRENT,
}


@dataclass(slots=True)
class BoardLife:
    stage: Stage = Stage.CURRENT
    busy: int = 0
    """How many clicks and side messages are being handled. Neither holds up a drawing."""

    @property
    def drawing(self) -> bool:
        return self.stage in (Stage.DRAWING, Stage.OVERTAKEN)

    def handle(self, event: BoardEvent) -> None:
        self.stage = _NEXT.get((self.stage, event), self.stage)

    def next_step(self, *, has_side_messages: bool) -> NextStep:
        if self.stage is Stage.BEHIND:
            return NextStep.DRAW
        if self.drawing or self.busy:
            return NextStep.WAIT
        if self.stage is Stage.FAILED:
            return NextStep.GIVE_UP
        return NextStep.RUN_SIDE_MESSAGES if has_side_messages else NextStep.MARK_SHOWN
