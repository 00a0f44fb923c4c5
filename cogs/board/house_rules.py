"""The lines that name a game's house rules and say what each does."""

from collections.abc import Collection

from cogs.board.formats import format_line
from cogs.games import SCREENS
from cogs.ui.parts import Component, small, text
from cogs.ui.words import Words
from rules.games import GAMES
from rules.games.house_rules import CLASSIC, Format, HouseRules


def house_rules_line(game: str, house_rules: HouseRules, words: Words) -> str:
    """Name the format or list the house rules. Under Classic the line is empty."""
    if not house_rules:
        return ""
    if which := GAMES[game].format_of(house_rules):
        return format_line(which, words)
    return words("house-rules-line", rules=rule_names(game, house_rules, words))


def rule_names(game: str, rules: Collection[str], words: Words) -> str:
    """List these house rules. Switches that together make up a format go by its name."""
    whole = [each for each in switch_formats(game) if each.house_rules.keys() <= {*rules}]
    named = {rule for each in whole for rule in each.house_rules}
    others = [r.name for r in GAMES[game].house_rules if r.name in rules and r.name not in named]
    keys = [*(f"format-{each.name}" for each in whole), *map(rule_key, others)]
    return ", ".join(map(words, keys))


def switch_formats(game: str) -> list[Format]:
    """The formats that consist only of switches. Players see each of them as one switch."""
    return [
        each
        for each in GAMES[game].own_formats
        if all(value is True for value in each.house_rules.values())
    ]


def rules_named(game: str, house_rules: HouseRules, words: Words) -> str:
    return house_rules_line(game, house_rules, words) or format_line(CLASSIC, words)


def variables(game: str, house_rules: HouseRules) -> dict[str, int]:
    """Return each house rule as 0, 1 or its number, so that a message can vary with the rules."""
    on = dict.fromkeys((rule.name for rule in GAMES[game].house_rules), 0)
    return on | {name: int(v) if isinstance(v, int) else 1 for name, v in house_rules.items()}


def _explained(game: str, rule: str, house_rules: HouseRules, words: Words) -> str:
    if form := SCREENS[game].forms.get(rule):
        return form.drawing(house_rules, words)
    key = rule_key(rule)
    return small(words("rule-explained", rule=words(key), effect=words(f"{key}-effect")))


def house_rules_in_full(game: str, house_rules: HouseRules, words: Words) -> Component | None:
    """Name the house rules, and say what each does."""
    effects = [_explained(game, rule, house_rules, words) for rule in house_rules]
    return text(house_rules_line(game, house_rules, words), *effects) if effects else None


def rule_key(rule: str) -> str:
    return f"rule-{rule.replace('_', '-')}"
