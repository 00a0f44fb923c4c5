"""Nightfall: choosing when, counting down to it, and who won by it."""

from cogs.screens.cast import Cast
from cogs.screens.game import TextForm
from cogs.screens.parts import small
from cogs.words import Words
from rules.house_rules import HouseRules
from rules.migration.state import Migration


def countdown(view: Migration, cast: Cast) -> str:
    """The turns left, and who would win now."""
    if view.winner or not (view.turns_left and view.second):
        return ""
    seat, why = view.lead()
    who = cast.piece(seat) if cast.terse else cast.name(seat)
    return cast.words("migration-countdown", count=view.turns_left, player=who, word=why)


def result(view: Migration, cast: Cast) -> str:
    if view.turns_left != 0:
        return ""
    seat, why = view.lead()
    return cast.words("migration-night-winner", player=cast.name(seat), word=why)


def _text(house_rules: HouseRules, words: Words) -> str:
    return str(house_rules.get("nightfall") or words("preset-nightfall-off"))


def _read(typed: str, words: Words) -> str | None:
    return None if typed.strip().lower() == words("preset-nightfall-off").lower() else typed


def _drawing(house_rules: HouseRules, words: Words) -> str:
    return small(words("migration-night-falls", count=house_rules.get("nightfall", 0)))


FORM = TextForm(_text, _read, _drawing)
