"""The shipped tiles, kept under the simulator's virtual time."""

import pytest

from cogs.edge.emoji import LOOK_AGAIN_SECONDS, TileEmoji, shipped
from tests.e2e.world import build_bot


@pytest.fixture
def simcord_bot(database, analyst):
    bot = build_bot(database, analyst)
    bot.keeper = TileEmoji(bot, bot.engine.hosting, bot.budget, bot.engine.clock)

    async def setup_hook():  # The simulator waits only for work that the bot itself began.
        bot.keeper.start()

    bot.setup_hook = setup_hook
    return bot


async def test_the_tiles_are_uploaded_and_a_deleted_one_comes_back(world):
    env, keeper = world.env, world.env.bot.keeper
    await env.advance_time(1)
    assert all(keeper.ids(game).keys() == tiles.keys() for game, tiles in shipped().items())
    count = len(env.backend.application_emojis)

    env.backend.delete_application_emoji(next(iter(env.backend.application_emojis)))
    await env.advance_time(LOOK_AGAIN_SECONDS)
    assert len(env.backend.application_emojis) == count
