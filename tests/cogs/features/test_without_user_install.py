"""With the user install's line removed from the list of features."""

import logging

from bot.client import Stampede
from cogs.features.user_install.feature import UserInstallFeature
from rules.engine.store import Shards
from tests.rig import BOB
from tests.rules.features.test_user_install import DAY, begun, passes


def bot_without_it(rig):
    features = [each for each in rig.engine.features if not isinstance(each, UserInstallFeature)]
    return Stampede(rig.engine, features, Shards())


async def test_no_command_is_offered_to_user_installs(rig, monkeypatch):
    monkeypatch.setattr("bot.client.registration.offers_user_install", lambda application: True)

    async def offered(bot):
        await bot.add_commands()
        listed = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
        return {command["name"] for command in listed if 1 in command["integration_types"]}

    assert "newgame" in await offered(Stampede(rig.engine, rig.engine.features, Shards()))
    assert not await offered(bot_without_it(rig))


async def test_its_stored_games_cause_no_error_and_are_deleted_in_time(rig, caplog):
    publisher = bot_without_it(rig).publisher
    running, finished = await begun(rig), await begun(rig)
    publisher.deliver(running)
    publisher.deliver(await rig.engine.endings.resign(finished.id, BOB.id))
    await publisher.drain()
    assert (await rig.engine.matches.get(running.id)).timing.held

    await passes(rig, 30 * DAY)
    assert [await rig.store.matches.get(match.id) for match in (running, finished)] == [None, None]
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
