"""Migration on screen: see `GameScreens`."""

from cogs.screens.migration.house import (
    PRESETS,
    SWITCHES,
    TYPED_RULE,
    read_typed_rule,
    typed_rule_drawing,
    typed_rule_text,
)
from cogs.screens.migration.moves import controls, prompt, step_label
from cogs.screens.migration.telling import CONSEQUENCES, describe, phrase
from cogs.screens.migration.track import drawing, standings

ICON = "🌍"
COLOUR = 0xE8A33D

__all__ = [
    "COLOUR", "CONSEQUENCES", "ICON", "PRESETS", "SWITCHES", "TYPED_RULE",
    "controls", "describe", "drawing", "phrase",
    "prompt", "read_typed_rule", "standings", "step_label", "typed_rule_drawing", "typed_rule_text",
]  # fmt: skip
