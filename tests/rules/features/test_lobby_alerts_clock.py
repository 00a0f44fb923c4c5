"""Lobby alerts recover when a clock that ran ahead is put right."""

import pytest

from rules.engine.downtime import DAY
from rules.engine.store import Shards
from rules.match.parts import Origin
from tests.rig import ANN, BOB, rigged

HOUR = 60 * 60


async def lobby_that_waits(rig, channel):
    match = await rig.engine.lobby.open(Origin(9, channel), "choppa", ANN)
    await rig.engine.deliveries.board_posted(match.id, 100 + channel)
    rig.now += 61
    return match


@pytest.mark.parametrize("alerted", [True, False], ids=["alerted", "passed over"])
async def test_alerts_go_on_after_the_clock_was_a_month_ahead(tmp_path, alerted):
    async with rigged(tmp_path) as rig:
        alerts, rig.now = rig.engine.alerts, 100.0 * DAY
        await alerts.subscribe(9, BOB.id)
        rig.now += 30 * DAY
        await lobby_that_waits(rig, 1)
        (ahead,) = await alerts.due(Shards(), 8)
        if alerted:
            assert await alerts.claim(ahead, [BOB.id]) == [BOB.id]
        else:
            await alerts.pass_over(ahead)
        rig.now -= 30 * DAY
        assert await alerts.due(Shards(), 8) == []

        if alerted:  # Bob really was pinged, so he still gets his three hours of peace.
            rig.now += HOUR
            await lobby_that_waits(rig, 2)
            assert await alerts.due(Shards(), 8) == []
            rig.now += 2 * HOUR
        later = await lobby_that_waits(rig, 3)
        assert [match.id for match in await alerts.due(Shards(), 8)] == [later.id]
        assert await alerts.claim(later, [BOB.id]) == [BOB.id]
