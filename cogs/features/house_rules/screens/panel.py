"""The private panel that changes house rules."""

from collections.abc import Iterator

from cogs.board.formats import format_select
from cogs.board.house_rules import _key
from cogs.features.house_rules import actions
from cogs.games import SCREENS
from cogs.ui.parts import (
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
from cogs.ui.words import Words
from rules.games import GAMES
from rules.games.house_rules import HouseRules, Switch, TypedRule

_FEW_SWITCHES = 3
"""A game with more switches than this explains them behind a button, to keep the panel short."""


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
