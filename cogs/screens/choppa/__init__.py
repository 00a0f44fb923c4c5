"""Get to da Choppa! on screen: see `GameScreens`."""

from cogs.screens.choppa.house import (
    PRESETS,
    SWITCHES,
    TYPED_RULE,
    read_typed_rule,
    typed_rule_drawing,
    typed_rule_text,
)
from cogs.screens.choppa.jungle import drawing, standings
from cogs.screens.choppa.moves import controls, prompt, step_label
from cogs.screens.choppa.telling import CONSEQUENCES, describe, phrase

ICON = "🚁"
COLOUR = 0x3BA55D

__all__ = [
    "COLOUR", "CONSEQUENCES", "ICON", "PRESETS", "SWITCHES", "TYPED_RULE",
    "controls", "describe", "drawing", "phrase",
    "prompt", "read_typed_rule", "standings", "step_label", "typed_rule_drawing", "typed_rule_text",
]  # fmt: skip
