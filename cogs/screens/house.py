"""House rules: the line that names them, and the private panel that changes them."""

from cogs.screens.games import SCREENS
from cogs.screens.parts import (
    GREEN,
    GREY,
    Component,
    Screen,
    address,
    button,
    divider,
    panel,
    row,
    small,
    text,
)
from cogs.words import Words
from rules.game import HouseRules
from rules.games import GAMES


def house_rules_line(game: str, house_rules: HouseRules, words: Words) -> str:
    """Empty under the designers' rules."""
    names = "; ".join([words(_key(rule)) for rule in house_rules])
    return words("house-rules-line", rules=names) if names else ""


def house_rules_in_full(game: str, house_rules: HouseRules, words: Words) -> Component | None:
    """Their names, and what each does."""
    screens = SCREENS[game]
    effects = [
        small(words(f"{_key(rule)}-effect"))
        if rule in screens.SWITCHES
        else screens.typed_rule_drawing(house_rules)
        for rule in house_rules
    ]
    return text(house_rules_line(game, house_rules, words), *effects) if effects else None


def house_panel(owner: str, game: str, house_rules: HouseRules, words: Words) -> Screen:
    """`owner` is the ID of a lobby, or the game's name for a server's defaults."""
    screens = SCREENS[game]
    typed = house_rules.get(screens.TYPED_RULE)
    presets = []
    for name, value in screens.PRESETS.items():
        tidied = GAMES[game].house_rules({screens.TYPED_RULE: value}).get(screens.TYPED_RULE)
        style = GREEN if tidied == typed else GREY
        label = words(f"preset-{name}")
        presets.append(
            button(label, address("preset", owner, name), style, "✔️" if tidied == typed else "")
        )
    switches = []
    for rule in screens.SWITCHES:
        on = rule in house_rules
        label = words("switch-rule", rule=words(_key(rule)), on=int(on))
        switches += [
            divider(),
            row(button(label, address("rule", owner, rule, int(not on)), GREEN if on else GREY)),
            text(small(words(f"{_key(rule)}-effect"))),
        ]
    return panel(
        text(f"### {words('house-rules')}: {words(f'game-{game}')}"),
        text(screens.typed_rule_drawing(house_rules)),
        row(*presets, button(words(f"type-{screens.TYPED_RULE}"), address("type", owner))),
        *switches,
        colour=screens.COLOUR,
    )


def _key(rule: str) -> str:
    return f"rule-{rule.replace('_', '-')}"
