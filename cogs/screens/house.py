"""House rules: the line that names them, and the private panel that changes them."""

from collections.abc import Iterator

from cogs import actions
from cogs.screens.formats import format_line, format_select
from cogs.screens.games import SCREENS
from cogs.screens.parts import (
    GREEN,
    GREY,
    Component,
    Screen,
    button,
    divider,
    panel,
    row,
    rows,
    small,
    text,
)
from cogs.words import Words
from rules.games import GAMES
from rules.house_rules import CLASSIC, HouseRules, Switch, TypedRule

_FEW_SWITCHES = 3
"""With more, the panel stays short by leaving their effects to a button."""


def house_rules_line(game: str, house_rules: HouseRules, words: Words) -> str:
    """Empty under the designers' rules."""
    if not house_rules:
        return ""
    if which := GAMES[game].format_of(house_rules):
        return format_line(which, words)
    return words("house-rules-line", rules="; ".join([words(_key(rule)) for rule in house_rules]))


def rules_named(game: str, house_rules: HouseRules, words: Words) -> str:
    return house_rules_line(game, house_rules, words) or format_line(CLASSIC, words)


def variables(game: str, house_rules: HouseRules) -> dict[str, int]:
    """Each house rule as 0, 1 or its number, so that a text can be true of the game in play."""
    on = dict.fromkeys((rule.name for rule in GAMES[game].house_rules), 0)
    return on | {name: int(v) if isinstance(v, int) else 1 for name, v in house_rules.items()}


def house_rule_effects(game: str, house_rules: HouseRules, words: Words) -> list[str]:
    forms = SCREENS[game].forms
    return [
        forms[rule].drawing(house_rules, words)
        if rule in forms
        else small(words(f"{_key(rule)}-effect"))
        for rule in house_rules
    ]


def house_rules_in_full(game: str, house_rules: HouseRules, words: Words) -> Component | None:
    """Their names, and what each does."""
    effects = house_rule_effects(game, house_rules, words)
    return text(house_rules_line(game, house_rules, words), *effects) if effects else None


def house_panel(owner: str, game: str, house_rules: HouseRules, words: Words) -> Screen:
    """`owner` is the ID of a lobby, or the game's name for a server's defaults."""
    parts: list[Component | None] = [text(f"### {words('house-rules')}: {words(f'game-{game}')}")]
    parts.append(format_select(actions.house_format(owner), game, house_rules, words))
    for rule in GAMES[game].house_rules:
        if isinstance(rule, TypedRule):
            form = button(words(f"type-{rule.name}"), actions.open_form(owner, rule.name))
            parts.append(text(SCREENS[game].forms[rule.name].drawing(house_rules, words)))
            parts += rows([*_presets(owner, rule, house_rules.get(rule.name), words), form])
    switches = _switches(game)
    parts.append(divider() if switches and any(parts[1:]) else None)
    parts += rows(_switch(owner, name, name in house_rules, words) for name in switches)
    many = len(switches) > _FEW_SWITCHES
    effects = [] if many else [small(_explained(name, words)) for name in switches]
    return panel(
        *parts,
        text(*effects) if effects else None,
        divider(),
        row(
            button(words("explain"), actions.explain_switches(game)) if many else None,
            button(words("trial"), actions.try_out(owner)),
            button(words("variants"), actions.variants(owner)),
        ),
        colour=SCREENS[game].colour,
    )


def switches_explained(game: str, words: Words) -> Screen:
    lines = (_explained(name, words) for name in _switches(game))
    return panel(text(*lines), colour=SCREENS[game].colour)


def _switches(game: str) -> list[str]:
    return [rule.name for rule in GAMES[game].house_rules if isinstance(rule, Switch)]


def _switch(owner: str, rule: str, on: bool, words: Words) -> Component:
    label = words("switch-rule", rule=words(_key(rule)), on=int(on))
    return button(label, actions.switch_rule(owner, rule, not on), GREEN if on else GREY)


def _explained(rule: str, words: Words) -> str:
    return f"**{words(_key(rule))}** · {words(f'{_key(rule)}-effect')}"


def _presets(owner: str, rule: TypedRule, chosen: object, words: Words) -> Iterator[Component]:
    for name, value in rule.presets.items():
        style, tick = (GREEN, "✔️") if rule.tidy(value) == chosen else (GREY, "")
        label = words(f"preset-{rule.name}-{name}")
        yield button(label, actions.preset(owner, name, rule.name), style, tick)


def _key(rule: str) -> str:
    return f"rule-{rule.replace('_', '-')}"
