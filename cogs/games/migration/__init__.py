"""The screens of Migration."""

from cogs.games.migration import art, board_form, moves, night, sentences, track
from cogs.games.screens import Art, GameScreens

SCREENS = GameScreens(
    icon="🌍",
    colour=0xE8A33D,
    pieces={"buffalo": "🐃", "ram": "🐏"},
    roster=track.roster,
    details=track.details,
    countdown=night.countdown,
    how_won=night.result,
    art=Art(art.grid, art.EMOJI, art.ICONS, art.legend),
    legend=lambda _view, labels: labels.words("migration-legend").split(" · "),
    prompt=moves.prompt,
    notes=moves.notes,
    controls=moves.controls,
    step_label=moves.step_label,
    phrase=sentences.phrase,
    describe=sentences.describe,
    consequences=sentences.CONSEQUENCES,
    prompted="drew",
    forms={"board": board_form.FORM, "nightfall": night.FORM},
)
