"""Migration's lesson: one river, and a star beyond it."""

from cogs.features.journey.lessons.lesson import Lesson
from rules.features.journey.lessons import LEARNER, Script
from rules.games.migration.board import RIVER
from rules.games.migration.state import MOVES, POINTS_TO_CROSS, Migration


def _situations(view: Migration) -> set[str]:
    stretch = view.board.stretch_at[view.herd[LEARNER - 1].square]
    reached = [view.destination(move)[1] for move in view.legal() if move in MOVES]
    situations = {
        "start": True,
        "may cross": any(piece.points >= POINTS_TO_CROSS for piece in view.herd),
        "river in reach": any(view.track[square] == RIVER for square in reached),
        "last stretch": stretch == view.board.stretches[-1],
    }
    return {name for name, seen in situations.items() if seen} | {
        code for move in MOVES if view.to_move and (code := view.obstacle(move))
    }


LESSON = Lesson(
    # This seed was chosen because it brings up most topics early, whatever the learner presses.
    Script({"board": "SG.GR.*..F"}, ("card 6", "card 1"), seed=2275),
    topics={
        "move": {"start"},
        "grass": {"start"},
        "river": {"river", "river in reach"},
        "wild": {"wild"},
        "cross": {"may cross", "needs-points", "needs-grass"},
        "finish": {"last stretch", "overshoot", "won"},
        "rains": {"rains"},
    },
    situations=_situations,
)
