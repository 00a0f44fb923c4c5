"""Nightfall's form, its countdown, and the sentence that says who won when night fell."""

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
    leader = labels.piece(seat) if labels.terse else labels.name(seat)
    return labels.words("migration-countdown", count=view.turns_left, player=leader, word=why)


def result(view: Migration, labels: SeatLabels) -> str:
    if view.turns_left != 0:
        return ""
    seat, why = view.lead()
    return labels.words("migration-night-winner", player=labels.name(seat), word=why)


def _text(house_rules: HouseRules, words: Words) -> str:
    return str(house_rules.get("nightfall") or words("preset-nightfall-off"))


def _read(typed: str, words: Words) -> str | None:
    return None if typed.strip().lower() == words("preset-nightfall-off").lower() else typed


def _drawing(house_rules: HouseRules, words: Words) -> str:
    return small(words("migration-night-falls", count=house_rules.get("nightfall", 0)))


FORM = TextForm(_text, _read, _drawing)
