"""The private panel that changes house rules."""

from collections.abc import Iterator
from typing import NamedTuple

from cogs.board.formats import format_pitch, format_select
from cogs.board.house_rules import rule_key, switch_formats
from cogs.features.house_rules import actions
from cogs.games import SCREENS
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import (
    GREEN,
    GREY,
    Component,
    Screen,
    button,
    divider,
    option,
    panel,
    row,
    rows,
    select,
    small,
    text,
)
from cogs.ui.words import Words
from rules.games import GAMES
from rules.games.house_rules import HouseRules, Switch, TypedRule

_MOST_PRESET_BUTTONS = 3
"""A rule with more presets than this offers them in a menu."""


class _Toggle(NamedTuple):
    """A button that turns one switch on or off, or all the switches of a format."""

    name: str
    effect: str
    on: bool
    flip: CustomId


def house_panel(owner: str, game: str, house_rules: HouseRules, words: Words) -> Screen:
    """`owner` is the ID of a lobby, or the game's name for a server's defaults."""
    heading = words("house-rules-title", game=words(f"game-{game}"))
    is_format = GAMES[game].format_of(house_rules)
    rated = words("house-rules-rated" if is_format else "house-rules-unrated")
    parts = [
        text(f"### {heading}", small(rated)),
        format_select(actions.house_format(owner), game, house_rules, words),
    ]
    for rule in GAMES[game].house_rules:
        if isinstance(rule, TypedRule):
            parts.append(text(SCREENS[game].forms[rule.name].drawing(house_rules, words)))
            parts += _value_controls(owner, rule, house_rules.get(rule.name), words)
    if toggles := [*_toggles(owner, game, house_rules, words)]:
        effects = (words("rule-explained", rule=each.name, effect=each.effect) for each in toggles)
        parts += [divider(), text(*map(small, effects))]
        parts += rows(_toggle_button(each, words) for each in toggles)
    return panel(
        *parts,
        divider(),
        row(
            button(words("trial"), actions.try_out(owner)),
            button(words("variants"), actions.variants(owner)),
        ),
        colour=SCREENS[game].colour,
    )


def _toggles(owner: str, game: str, house_rules: HouseRules, words: Words) -> Iterator[_Toggle]:
    """A format's switches share one toggle.

    A code can turn on only some of them. Those then get toggles of their own, so that the panel
    shows every rule that is in force.
    """
    folded: set[str] = set()
    for each in switch_formats(game):
        on = each.house_rules.keys() <= house_rules.keys()
        folded |= {rule for rule in each.house_rules if on or rule not in house_rules}
        flip = actions.switch_format(owner, each.name, not on)
        yield _Toggle(words(f"format-{each.name}"), format_pitch(game, each, words), on, flip)
    for rule in GAMES[game].house_rules:
        if isinstance(rule, Switch) and rule.name not in folded:
            key, on = rule_key(rule.name), rule.name in house_rules
            flip = actions.switch_rule(owner, rule.name, not on)
            yield _Toggle(words(key), words(f"{key}-effect"), on, flip)


def _toggle_button(toggle: _Toggle, words: Words) -> Component:
    label = words("switch-rule", rule=toggle.name, on=int(toggle.on))
    return button(label, toggle.flip, GREEN if toggle.on else GREY)


def _value_controls(
    owner: str, rule: TypedRule, value: object, words: Words
) -> list[Component | None]:
    """The rule's presets, and the button for typing any other value."""
    form = button(words(f"type-{rule.name}"), actions.open_form(owner, rule.name))
    labels = {name: words(f"preset-{rule.name}-{name}") for name in rule.presets}
    chosen = next((name for name, each in rule.presets.items() if rule.tidy(each) == value), None)
    if len(labels) > _MOST_PRESET_BUTTONS:
        options = (option(label, name, chosen=name == chosen) for name, label in labels.items())
        menu = select(actions.choose_preset(owner, rule.name), words(rule_key(rule.name)), options)
        return [menu, row(form)]
    buttons = []
    for name, label in labels.items():
        style, tick = (GREEN, "✔️") if name == chosen else (GREY, "")
        buttons.append(button(label, actions.preset(owner, name, rule.name), style, tick))
    return rows([*buttons, form])
