"""The choice of games that /newgame offers."""

from collections.abc import Callable, Sequence

from cogs.games import SCREENS
from cogs.hooks import Hooks
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import BLUE, Component, Screen, button, divider, panel, row, text
from cogs.ui.words import Words


def chooser(words: Words, choose: Callable[[str], CustomId], features: Sequence[Hooks]) -> Screen:
    parts: list[Component | None] = [text(f"### {words('choose-game')}")]
    for game, screens in SCREENS.items():
        name = words(f"game-{game}")
        parts.append(divider())
        parts.append(text(f"**{name}**", words(f"{game}-pitch")))
        play = button(words("play-game", game=name), choose(game), BLUE, screens.icon)
        added = [button for each in features for button in each.game_buttons(game, words)]
        parts.append(row(play, *added))
    return panel(*parts)
