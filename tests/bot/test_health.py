import asyncio
import time

import pytest

from bot.client import Stampede
from bot.monitoring import health
from bot.wiring import running_engine
from rules.engine.store import Shards, StoreError

NOW = 1e9


@pytest.fixture
async def bot(tmp_path):
    async with running_engine(str(tmp_path / "stampede.db"), lambda: NOW) as (engine, features):
        bot = Stampede(engine, features, Shards(2, (0, 1)))
        bot.timekeeper.last_tick = time.monotonic()
        for shard in (0, 1):
            await bot.on_shard_ready(shard)
        yield bot


async def test_one_shard_that_is_away_is_named(bot):
    assert await health.troubles(bot) == []
    await bot.on_shard_disconnect(1)
    assert await health.troubles(bot) == ["the gateway is not connected (shard 1)"]


async def test_stalled_timers(bot):
    bot.timekeeper.last_tick -= health.STALLED_SECONDS + 1
    assert await health.troubles(bot) == ["the timers are not ticking"]


async def failing(_key):
    raise StoreError("disk I/O error")


async def silent(_key):
    await asyncio.Event().wait()


@pytest.mark.parametrize("query", [failing, silent])
async def test_a_database_that_does_not_answer(bot, monkeypatch, query):
    monkeypatch.setattr(bot.engine.hosting, "note", query)
    monkeypatch.setattr(health, "DATABASE_SECONDS", 0.05)
    assert await health.troubles(bot) == ["the database is not answering"]
