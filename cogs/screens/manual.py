"""The rules of each game, and the help."""

from cogs import actions
from cogs.screens.formats import format_line, format_pitch
from cogs.screens.games import SCREENS, title
from cogs.screens.house import house_rules_in_full, variables
from cogs.screens.learn import offer
from cogs.screens.parts import Component, Screen, button, panel, row, rows, small, text
from cogs.words import Words
from rules.games import GAMES
from rules.house_rules import HouseRules


def rule_book(game: str, words: Words, house_rules: HouseRules | None = None) -> Screen:
    on = variables(game, house_rules or {})
    others = (
        button(words(f"game-{other}"), actions.turn_to_rules(other), emoji=SCREENS[other].icon)
        for other in SCREENS
        if other != game
    )
    return panel(
        text(title(game, words), words(f"{game}-rules", **on)),
        text(
            words("rulings-title"), words(f"{game}-rulings", **on), small(words(f"{game}-credit"))
        ),
        house_rules_in_full(game, house_rules or {}, words) or _own_formats(game, words),
        *rows(others),
        colour=SCREENS[game].colour,
    )


def _own_formats(game: str, words: Words) -> Component | None:
    lines = [
        small(f"**{format_line(own, words)}** · {format_pitch(game, own, words)}")
        for own in GAMES[game].own_formats
    ]
    return text(*lines) if lines else None


def help_panel(words: Words, *, dms: bool) -> Screen:
    """What a newcomer needs. A phone has no room for the rest."""
    rest = button(words("help-other-commands"), actions.other_commands())
    return rule_books(words, words("help", dms=int(dms)), row(rest))


def other_commands(words: Words) -> Screen:
    return panel(text(f"### {words('help-other-commands')}", words("help-rest")))


def rule_books(words: Words, above: str, below: Component | None = None) -> Screen:
    """A button for each game's lesson, and one for its rules."""
    books = (
        button(
            words("rules-of", game=words(f"game-{game}")), actions.open_rules(game), emoji=s.icon
        )
        for game, s in SCREENS.items()
    )
    lessons = filter(None, (offer(game, words) for game in SCREENS))
    return panel(text(above), *rows(lessons), *rows(books), below)
