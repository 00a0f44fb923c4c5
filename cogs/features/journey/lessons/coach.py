"""What a lesson says to the learner: a tip on each new thing, and a word on their last move."""

from collections.abc import Sequence

from cogs.features.journey.lessons.lesson import Lesson
from cogs.games import SCREENS
from cogs.ui.names import escaped
from cogs.ui.seat_labels import SeatLabels
from rules.analysis.results import Hint
from rules.features.journey.lessons import Stage

_FIRST_TIPS = 2
_WORTH_A_WORD = 0.03
"""A beginner is not corrected for a move that loses less of the chance to win than this."""


def topics(lesson: Lesson, so_far: Sequence[Stage]) -> tuple[list[str], list[str]]:
    """The topics to explain at the last stage, and those that are still unexplained after it."""
    left, waiting, due = dict(lesson.topics), list[str](), list[str]()
    for stage in so_far:
        seen = {name for e in stage.events for name in (e.kind, f"{e.kind} {e.word}")}
        seen |= lesson.situations(stage.view)
        for topic in [topic for topic, signs in left.items() if signs & seen]:
            waiting.append(topic)
            del left[topic]
        most = lesson.tips_at_once if stage.step else _FIRST_TIPS
        due, waiting = waiting[:most], waiting[most:]
    return due, [*waiting, *left]


def feedback(game: str, so_far: Sequence[Stage], advice: Hint | None, labels: SeatLabels) -> str:
    """Judge the learner's last move by `advice`."""
    if not advice:
        return ""
    screens, view, chosen = SCREENS[game], so_far[-2].view, so_far[-1].step
    best, chance = advice.moves[0]
    least = max(advice.noise, _WORTH_A_WORD)
    mistakes = [step for step, after in advice.moves if chance - after >= least]
    move, better = (escaped(screens.step_label(view, step, labels)) for step in (chosen, best))
    if not mistakes:
        return f"👍 {labels.words('learn-fine', move=move)}"
    if chosen in mistakes:
        _, why = screens.explain(view, best, chosen, labels)
        said = labels.words("learn-mistake", move=move, why=why, better=better)
        return f"🤔 {' '.join(said.split())}"
    why, _ = screens.explain(view, chosen, None, labels)
    return f"👍 {labels.words('learn-good', move=move)} {why}".strip()
