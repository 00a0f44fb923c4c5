"""Finds the game that a command is about. In a DM that has several, it asks."""

from collections.abc import Callable

from cogs.features.play.screens.my_games import which_game
from cogs.platform.reply import Reply
from cogs.ui.custom_id import CustomId
from rules.engine import Engine
from rules.match import Match
from rules.refusal import Refusal


async def game_meant(
    engine: Engine, reply: Reply, choose: Callable[[int], CustomId], chosen_id: int | None
) -> Match | None:
    """Return the game, or None if the person has been asked. They answer by pressing `choose`."""
    games = await engine.aside.games_for_command(reply.channel_id, reply.user_id)
    games = [match for match in games if chosen_id in (None, match.id)]
    if not games:
        raise Refusal("old-button")
    if len(games) == 1:
        return games[0]
    views = [match.shown_to(reply.user_id) for match in games]
    await reply.private(which_game(views, reply.user_id, choose, reply.words))
    return None
