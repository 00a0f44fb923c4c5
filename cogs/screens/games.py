"""What the shared screens need from each game's own, and which game has which."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from cogs.screens import choppa, migration
from cogs.screens.cast import Cast
from cogs.screens.choppa.card import card_dm, card_panel
from cogs.screens.parts import Component
from cogs.words import Words
from rules.engine.match import Table
from rules.game import Event, HouseRules


class GameScreens(Protocol):
    """Each `view` is that game's state, as the viewer may know it."""

    ICON: str
    COLOUR: int
    CONSEQUENCES: frozenset[str]
    """The kinds of event that follow from the one before. Every other kind begins a line."""
    SWITCHES: tuple[str, ...]
    """The house rules that are on or off."""
    TYPED_RULE: str
    """The house rule that is typed into a form, or picked from PRESETS."""
    PRESETS: Mapping[str, Any]

    def drawing(self, view: Any, cast: Cast) -> str:
        """The board, in rows of emoji."""

    def standings(self, view: Any, cast: Cast) -> list[tuple[int, str]]:
        """Each seat in the order to show them, with a few words on where it stands."""

    def prompt(self, view: Any, cast: Cast) -> list[str]:
        """What the mover is to do, and what they should know."""

    def controls(self, table: Table, cast: Cast, pick: str) -> Sequence[Component | None]:
        """The mover's rows. `pick` is what was last chosen in a select, if anything."""

    def step_label(self, view: Any, step: str, cast: Cast) -> str:
        """What a legal step will do, in a few words without markup."""

    def phrase(self, event: Event, cast: Cast) -> tuple[str, dict[str, str | int]]:
        """The catalogue's key and arguments for one of the game's events."""

    def describe(self, view: Any, seat: int | None, cast: Cast) -> list[str]:
        """The position in plain sentences, for a screen reader."""

    def typed_rule_text(self, house_rules: HouseRules, words: Words) -> str:
        """The typed rule's value, as it stands in the form."""

    def read_typed_rule(self, typed: str, words: Words) -> Any: ...

    def typed_rule_drawing(self, house_rules: HouseRules) -> str: ...


SCREENS: dict[str, GameScreens] = {"migration": migration, "choppa": choppa}
# For each game that deals secrets: a seat's private panel, and the DM that tells of it.
CARD_PANELS = {"choppa": card_panel}
CARD_DMS = {"choppa": card_dm}


def title(game: str, words: Words) -> str:
    return f"### {SCREENS[game].ICON} {words(f'game-{game}')}"
