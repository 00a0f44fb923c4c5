"""Migration in the daily puzzles."""

from cogs.screens.cast import Cast
from cogs.screens.game import Puzzles
from cogs.screens.migration.moves import buttons
from rules.migration.reasons import reason
from rules.migration.state import Migration


def _why(view: Migration, move: str, cast: Cast) -> str:
    if not (found := reason(view, move)):
        return ""
    kind, before, after = found
    rival = cast.name(3 - view.mover)
    return cast.words(f"migration-reason-{kind}", player=rival, before=before, after=after)


PUZZLES = Puzzles(buttons, _why)
