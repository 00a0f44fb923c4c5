"""Every DM is paced, needs consent, and stops when Discord objects."""

import asyncio
import time
from types import SimpleNamespace

import discord
import pytest

from cogs.delivery.outbox import MOST_WAITING, Dm, Outbox
from cogs.platform.rates import Pacer
from cogs.ui.parts import notice
from rules.engine.dm_stop import DmStop
from rules.engine.preferences import Preferences
from rules.engine.store import StoreFull

DAY = 24 * 60 * 60


class Client:
    """Notes each DM that is opened, and refuses with `code` if there is one."""

    id = 555

    def __init__(self, code=0):
        self.code, self.opened, self.times = code, [], []

    async def create_dm(self, user):
        self.opened.append(user.id)
        self.times.append(time.monotonic())
        if self.code:
            raise discord.HTTPException(SimpleNamespace(status=403, reason=""), {"code": self.code})
        return self

    def get_partial_messageable(self, channel_id):
        return self

    async def send(self, **message):
        pass


def outbox_of(rig, client, per_second=float("inf"), pacer=None):
    """Each is as another process's, or as that after a restart."""
    engine = rig.another_process()
    stop = DmStop(engine.hosting, engine.clock)
    return Outbox(client, engine.settings, stop, pacer or Pacer(float("inf")), per_second)


def dm(user_id):
    return Dm(user_id, notice("Hello"), "once", lambda wants: wants.card_dms)


async def send_all(outbox, count):
    return await asyncio.gather(*(outbox.send(dm(user_id)) for user_id in range(1, count + 1)))


async def test_they_leave_one_after_another_with_a_gap(rig):
    client, began = Client(), time.monotonic()
    assert await send_all(outbox_of(rig, client, per_second=10), 4) == [True] * 4
    assert client.times[-1] - began > 0.25  # Three gaps, which a slow machine only lengthens.


async def test_those_beyond_the_bound_are_dropped_and_there_is_room_again_after(rig):
    outbox = outbox_of(rig, Client())
    assert await send_all(outbox, MOST_WAITING + 2) == [True] * MOST_WAITING + [False] * 2
    assert await outbox.send(dm(1))


async def test_an_urgent_one_passes_a_full_line_of_others(rig):
    class Counted(Pacer):
        async def wait_low_priority(self):
            await asyncio.sleep(0)
            if len(client.opened) == 1 and not urgent:
                urgent.append(asyncio.create_task(outbox.send(dm(999)._replace(urgent=True))))
                await asyncio.sleep(0)

    client, urgent = Client(), []
    outbox = outbox_of(rig, client, per_second=200, pacer=Counted(1))
    await send_all(outbox, MOST_WAITING)
    assert await urgent[0]
    assert client.opened.index(999) < MOST_WAITING / 2


async def test_consent_that_is_withdrawn_while_a_dm_waits_counts(rig):
    class Busy(Pacer):
        async def wait_low_priority(self):
            await rig.store.settings.save_preferences(1, Preferences(card_dms=False))

    client = Client()
    outbox = outbox_of(rig, client, pacer=Busy(1))
    assert [await outbox.send(dm(1)), await outbox.send(dm(2))] == [False, True]
    assert client.opened == [2]


@pytest.mark.parametrize("code", [20026, 40003])
async def test_an_objection_stops_every_process_for_a_day(rig, caplog, code):
    refusing, elsewhere = Client(code), Client()
    other = outbox_of(rig, elsewhere)
    assert await other.is_open()
    assert await send_all(outbox_of(rig, refusing, per_second=20), 18) == [False] * 18
    assert len(refusing.opened) == 1
    (error,) = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    assert f"(error {code}). No DM is sent for 24 hours." in error

    rig.now += DAY - 1
    assert not await other.send(dm(1))
    assert not elsewhere.opened
    rig.now += 2
    assert await other.send(dm(1))


async def test_one_persons_closed_dms_stop_nobody_elses(rig):
    outbox = outbox_of(rig, client := Client(50007))
    assert not await outbox.send(dm(1))
    client.code = 0
    assert await outbox.send(dm(2))
    assert client.opened == [1, 2]


async def test_a_stop_that_cannot_be_stored_still_holds_in_its_own_process(rig, monkeypatch):
    async def full(key, value):
        raise StoreFull

    monkeypatch.setattr(rig.store.hosting, "save_note", full)
    outbox = outbox_of(rig, client := Client(20026))
    assert [await outbox.send(dm(1)), await outbox.send(dm(2))] == [False, False]
    assert client.opened == [1]


async def test_a_stop_dated_by_a_clock_far_ahead_does_not_last_until_then(rig):
    rig.now += 30 * DAY
    outbox = outbox_of(rig, Client(40003))
    await outbox.send(dm(1))
    rig.now -= 28 * DAY
    assert await outbox.is_open()


async def test_a_persons_dm_is_opened_only_once(rig):
    client = Client()
    outbox = outbox_of(rig, client)
    assert [await outbox.reach(dm(user_id)) for user_id in (1, 2, 1)] == [client.id] * 3
    assert client.opened == [1, 2]
