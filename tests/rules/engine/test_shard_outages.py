"""How downtime is counted when the bot has several shards."""

import pytest

from rules.engine.downtime import DAY, Downtime
from rules.engine.store import Outage, Shards
from rules.engine.uptime import Uptime

MINUTE = 60
ON_SHARD_0, ON_SHARD_1 = 2 << 22, 3 << 22
"""Server IDs. Discord finds a server's shard from the bits above the lowest 22."""


async def record(rig, *outages):
    rig.now = DAY
    await rig.store.hosting.heartbeat(Shards(2, (0, 1)), rig.now, outages)


async def test_a_shards_outage_gives_time_only_to_its_own_servers(rig):
    await record(rig, Outage(2, 1, 1000, 1300))
    uptime = Uptime(rig.store.hosting, lambda: rig.now)
    assert await uptime.lost(ON_SHARD_1, 0) == 300
    assert await uptime.lost(ON_SHARD_0, 0) == 0


@pytest.mark.parametrize(("minutes_apart", "days_down"), [(0, 0), (19, 0), (20, 1)])
async def test_outages_that_overlap_count_once_towards_a_days_hour(rig, minutes_apart, days_down):
    """Each of the two shards is away for 40 minutes."""
    first, second = 1000, 1000 + minutes_apart * MINUTE
    await record(
        rig, Outage(2, 0, first, first + 40 * MINUTE), Outage(2, 1, second, second + 40 * MINUTE)
    )
    assert await Downtime(rig.store.hosting, lambda: rig.now).days_down(range(1)) == days_down
