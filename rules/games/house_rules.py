"""A game declares each house rule once. The lobby, records and the lab's flags follow from that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.refusal import Refusal

HouseRules = Mapping[str, Any]
"""Those in force, by name."""


@dataclass(frozen=True)
class Switch:
    name: str
    about: str
    """For the lab's `--help`. Players read the catalogue's `rule-NAME-effect`."""

    def tidy(self, value: object) -> bool | None:
        if not isinstance(value, bool):
            raise Refusal("house-rule-switch", name=self.name)
        return value or None


@dataclass(frozen=True)
class TypedRule:
    """One whose value is typed into a form, or picked from `presets`."""

    name: str
    about: str
    tidy: Callable[[Any], Any]
    """Refuses a bad value. One that changes nothing becomes None."""
    presets: Mapping[str, Any]
    read_flag: Callable[[str], Any]
    """Reads the lab's flag, or raises `ValueError`."""
    top_level: bool = False
    """Whether a record holds it beside `house_rules`, and not inside."""


HouseRule = Switch | TypedRule


class Format(NamedTuple):
    """A named set of house rules, under which a game is rated."""

    name: str
    house_rules: HouseRules
    quick_set_up: bool = False
    """Whether the set-up phase is left to the computer, unless the host says otherwise."""


CLASSIC = Format("classic", {})
"""The designer's rules."""
