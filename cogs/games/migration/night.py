"""Nightfall's form and its countdown."""

import re

from cogs.games.screens import TextForm
from cogs.ui.parts import small
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.house_rules import HouseRules
from rules.games.migration.state import Migration


def countdown(view: Migration, labels: SeatLabels) -> str:
    """Say how many turns are left, and who would win if night fell now."""
    if view.winner or not (view.turns_left and view.second):
        return ""
    seat, why = view.lead()
    leader = labels.name(seat)
    return labels.words("migration-countdown", count=view.turns_left, player=leader, word=why)


def _text(house_rules: HouseRules, words: Words) -> str:
    return str(house_rules.get("nightfall") or words("preset-nightfall-off"))


def _read(typed: str, words: Words) -> str | None:
    """Read a number of turns, also with words around it, as in "40 turns"."""
    if typed.strip().lower() == words("preset-nightfall-off").lower():
        return None
    numbers: list[str] = re.findall(r"-?\d+(?:[.,]\d+)?", typed)
    return numbers[0] if len(numbers) == 1 else typed


def _drawing(house_rules: HouseRules, words: Words) -> str:
    return small(words("migration-night-falls", count=house_rules.get("nightfall", 0)))


FORM = TextForm(_text, _read, _drawing)
