"""Why a puzzle's best move is the best, in a line that is worked out from the position."""

from cogs.ui.seat_labels import SeatLabels
from rules.features.daily.reasons import reason
from rules.games.migration.state import Migration


def explanation(view: Migration, move: str, labels: SeatLabels) -> str:
    if not (found := reason(view, move)):
        return ""
    kind, before, after = found
    rival = labels.name(3 - view.mover)
    return labels.words(f"migration-reason-{kind}", player=rival, before=before, after=after)
