"""Migration on screen."""

from cogs.screens.game import GameScreens
from cogs.screens.migration import house, moves, telling, track

SCREENS = GameScreens(
    icon="🌍",
    colour=0xE8A33D,
    pieces={"buffalo": "🐃", "ram": "🐏"},
    drawing=track.drawing,
    roster=track.roster,
    prompt=moves.prompt,
    notes=moves.notes,
    controls=moves.controls,
    step_label=moves.step_label,
    phrase=telling.phrase,
    describe=telling.describe,
    consequences=telling.CONSEQUENCES,
    prompted="drew",
    forms={"board": house.FORM},
)
