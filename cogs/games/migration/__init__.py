"""The screens of Migration."""

from cogs.games.migration import art, board_form, moves, night, sentences, signs, track
from cogs.games.screens import Art, GameScreens

SCREENS = GameScreens(
    icon="🌍",
    colour=0xE8A33D,
    pieces={"buffalo": "🐃", "ram": "🐏"},
    drawing=track.drawing,
    roster=track.roster,
    details=track.details,
    countdown=night.countdown,
    won_otherwise=night.result,
    art=Art(art.grid, art.ICONS, art.legend),
    prompt=moves.prompt,
    notes=moves.notes,
    controls=moves.controls,
    step_label=moves.step_label,
    phrase=sentences.phrase,
    signs=signs.signs,
    describe=sentences.describe,
    consequences=sentences.CONSEQUENCES,
    prompted="drew",
    forms={"board": board_form.FORM, "nightfall": night.FORM},
)
