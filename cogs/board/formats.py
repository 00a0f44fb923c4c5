"""The menu and the lines for choosing a format, which is Classic or one of the game's own."""

from cogs.ui.custom_id import CustomId
from cogs.ui.parts import Component, option, select
from cogs.ui.words import Words
from rules.games import GAMES
from rules.games.house_rules import Format, HouseRules


def format_line(which: Format, words: Words) -> str:
    return words("format-line", format=words(f"format-{which.name}"))


def format_pitch(game: str, which: Format, words: Words) -> str:
    return words(f"{game}-{which.name}-pitch")


def format_select(
    custom_id: CustomId, game: str, house_rules: HouseRules, words: Words
) -> Component | None:
    rules = GAMES[game]
    if not rules.own_formats:
        return None
    current = rules.format_of(house_rules)
    options = (
        option(
            format_line(each, words),
            name,
            description=format_pitch(game, each, words),
            chosen=each == current,
        )
        for name, each in rules.formats.items()
    )
    return select(custom_id, words("format-none"), options)
