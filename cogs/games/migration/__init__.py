"""The screens of Migration."""

from cogs.games.migration import art, board_form, moves, night, sentences, track
from cogs.games.migration.explanation import explain
from cogs.games.screens import Art, GameScreens

SCREENS = GameScreens(
    icon="🌍",
    colour=0xE8A33D,
    pieces=art.PIECES,
    roster=track.roster,
    details=track.details,
    countdown=night.countdown,
    how_won=sentences.how_won,
    art=Art(art.grid, art.EMOJI, art.ICONS),
    legend=track.legend,
    prompt=moves.prompt,
    notes=moves.notes,
    controls=moves.controls,
    step_label=moves.step_label,
    phrase=sentences.phrase,
    describe=sentences.describe,
    consequences=sentences.CONSEQUENCES,
    log_only=frozenset({"cut", "tied", "drew", "night"}),
    prompted="drew",
    explain=explain,
    forms={"board": board_form.FORM, "nightfall": night.FORM},
)
