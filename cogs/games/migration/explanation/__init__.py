"""Says why one move is better than another, in sentences that speak to the mover."""

from cogs.ui.seat_labels import SeatLabels
from rules.games.migration.board import FINISH
from rules.games.migration.reasons import Reason, against_move, for_move
from rules.games.migration.state import Migration


def explain(view: Migration, better: str, worse: str | None, labels: SeatLabels) -> tuple[str, str]:
    praise = _sentence(view, for_move(view, better, worse), labels)
    return praise, _sentence(view, against_move(view, worse, better), labels) if worse else ""


def _sentence(view: Migration, reason: Reason, labels: SeatLabels) -> str:
    stretch = view.board.stretch_at[view.herd[view.mover - 1].square]
    return labels.words(
        f"migration-reason-{reason.kind}",
        player=labels.name(3 - view.mover),
        before=reason.before,
        after=reason.after,
        goal="finish" if view.track[stretch.last] == FINISH else "river",
    )
