"""The screens of Get to da Choppa!"""

from cogs.games.choppa import art, card, jungle, moves, pile_form, previews, sentences
from cogs.games.choppa.explanation import explain
from cogs.games.screens import Art, Cards, GameScreens

SCREENS = GameScreens(
    icon="🚁",
    colour=jungle.COLOUR,
    pieces=jungle.PIECES,
    roster=jungle.roster,
    art=Art(art.grid, art.EMOJI, art.ICONS),
    legend=jungle.legend,
    prompt=moves.prompt,
    notes=moves.notes,
    controls=moves.controls,
    step_label=previews.step_label,
    next_round=moves.next_round,
    phrase=sentences.phrase,
    describe=sentences.describe,
    how_won=sentences.how_won,
    consequences=sentences.CONSEQUENCES,
    log_only=frozenset({"rolled-off"}),
    joined={"rolled-off": sentences.roll_off},
    folded={"laid": sentences.tiles_laid},
    # The direction in which a tile is laid changes nobody's chances.
    choice=lambda step: step.rpartition(" ")[0] if step.startswith("lay ") else step,
    explain=explain,
    forms={"tiles": pile_form.FORM},
    cards=Cards(card.panel_of, card.dm_of, card.assumed),
)
