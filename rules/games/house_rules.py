"""How a game declares its house rules and formats.

Each is declared once. The lobby, game records and the lab's flags all read that declaration.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.refusal import Refusal

HouseRules = Mapping[str, Any]
"""The house rules that are in force, each with its value."""


@dataclass(frozen=True)
class Switch:
    """A house rule that is either on or off.

    The game reads it in `start_state`. It needs the keys `rule-NAME` and `rule-NAME-effect`, with
    hyphens for underscores.
    """

    name: str
    about: str
    """The text for the lab's `--help`. Players read the message `rule-NAME-effect` instead."""

    def tidy(self, value: object) -> bool | None:
        if not isinstance(value, bool):
            raise Refusal("house-rule-switch", name=self.name)
        return value or None


@dataclass(frozen=True)
class TypedRule:
    """A house rule whose value a player types into a form, or picks from `presets`.

    It needs a `TextForm` in the screens' `forms`, and the keys `rule-NAME`, `type-NAME`,
    `type-NAME-help` and, for each preset, `preset-NAME-PRESET`.
    """

    name: str
    about: str
    tidy: Callable[[Any], Any]
    """Returns the value in its standard form, or None if it changes nothing.

    A bad value raises `Refusal`.
    """
    presets: Mapping[str, Any]
    read_flag: Callable[[str], Any]
    """Reads the value from the lab's command-line flag, or raises `ValueError`."""
    top_level: bool = False
    """Whether a game record has this as a key of its own, and not inside `house_rules`."""


HouseRule = Switch | TypedRule


class Format(NamedTuple):
    """A named set of house rules.

    A game that is played in a format can be rated. It needs the keys `format-NAME`,
    `command-choice-NAME`, `GAME-NAME-pitch` and `GAME-classic-pitch`. If it adds a way to win,
    `won_otherwise` in the screens reports that.
    """

    name: str
    house_rules: HouseRules
    quick_set_up: bool = False
    """Whether the set-up phase is left to the computer, unless the host says otherwise."""


CLASSIC = Format("classic", {})
"""The game as its designer wrote it, with no house rules."""
