import os

from bot.client import now
from bot.wiring import running_engine
from rules.engine.dm_stop import DmStop
from tests.bot.test_doctor import report, start_once

DAY = 24 * 60 * 60


async def stop_dms(seconds_ago):
    async with running_engine(os.environ["STAMPEDE_DATABASE"], now) as (engine, _):
        await DmStop(engine.hosting, lambda: now() - seconds_ago).begin(20026)


async def test_it_fails_for_as_long_as_dms_are_stopped(discord):
    await start_once(discord)
    await stop_dms(DAY + 60)
    assert "DMs" not in await report()
    await stop_dms(60)
    found = (await report())["DMs"]
    assert found.startswith("FAIL Discord has flagged the bot as spam")
    assert "(error 20026). No DM is sent until 20" in found
