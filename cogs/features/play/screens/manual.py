"""The rules of each game, and the help."""

from collections.abc import Sequence

from cogs.board.formats import format_line, format_pitch
from cogs.board.house_rules import house_rules_in_full, variables
from cogs.features.play import actions
from cogs.games import SCREENS, title
from cogs.hooks import NEW_GAME_PLACE, HelpLine, Hooks
from cogs.ui.parts import BLUE, Component, Screen, button, panel, row, rows, small, text
from cogs.ui.words import CanUse, Words, only_usable
from rules.games import GAMES
from rules.games.house_rules import HouseRules


def rule_book(
    game: str, words: Words, house_rules: HouseRules | None = None, match_id: int | None = None
) -> Screen:
    """Give the rules, with those of a match if there is one. The rulings are one press away."""
    rule_values = variables(game, house_rules or {})
    others = (
        button(words(f"game-{other}"), actions.turn_to_rules(other), emoji=SCREENS[other].icon)
        for other in SCREENS
        if other != game
    )
    return panel(
        text(
            title(game, words),
            words(f"{game}-rules", **rule_values),
            small(words(f"{game}-credit")),
        ),
        house_rules_in_full(game, house_rules or {}, words) or _own_formats(game, words),
        *rows([button(words("rulings"), actions.rulings(game, match_id)), *others]),
        colour=SCREENS[game].colour,
    )


def rulings_page(game: str, words: Words, house_rules: HouseRules | None = None) -> Screen:
    rulings = words(f"{game}-rulings", **variables(game, house_rules or {}))
    return panel(
        text(title(game, words), words("rulings-title"), rulings), colour=SCREENS[game].colour
    )


def _own_formats(game: str, words: Words) -> Component | None:
    lines = [
        small(line)
        for own in GAMES[game].own_formats
        for line in (f"**{format_line(own, words)}**", format_pitch(game, own, words))
    ]
    return text(*lines) if lines else None


def help_panel(
    words: Words, features: Sequence[Hooks], note: str, can_use: CanUse = lambda _name: True
) -> Screen:
    """Lead with starting a game, and list only what a newcomer needs. `note` is about the place."""
    added = [line for feature in features for line in feature.help_lines(words)]
    lines = sorted([HelpLine(NEW_GAME_PLACE, words("help-newgame")), *added])
    commands = "\n".join([*(line.text for line in lines), words("help-rules")])
    return panel(
        text(words("help")),
        row(button(words("help-start"), actions.new_game(), BLUE)),
        text(only_usable(commands, can_use)),
        text(small(note) if note else "", small(words("help-describe"))),
        row(button(words("help-other-commands"), actions.other_commands())),
    )


def other_commands(
    words: Words, features: Sequence[Hooks], can_use: CanUse = lambda _name: True
) -> Screen:
    added = "".join(f"\n{line}" for each in features for line in each.more_help_lines(words))
    commands = only_usable(words("help-rest", commands=added), can_use)
    return panel(text(f"### {words('help-other-commands')}", commands))


def rule_books(words: Words, features: Sequence[Hooks]) -> Screen:
    """A button for each game's rules, and below them any that the features add."""
    books = (
        button(
            words("rules-of", game=words(f"game-{game}")),
            actions.open_rules(game),
            emoji=screens.icon,
        )
        for game, screens in SCREENS.items()
    )
    added = [b for game in SCREENS for each in features for b in each.game_buttons(game, words)]
    return panel(text(words("rules-choose")), *rows(books), *rows(added))
