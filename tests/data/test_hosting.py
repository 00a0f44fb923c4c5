"""The hosting store's contract, on both databases."""

import pytest

from rules.engine.store import Conflict, Login, Outage, Shards
from tests.data.samples import NOW


async def test_a_shard_finds_its_own_heartbeat_or_one_from_another_count(store):
    assert await store.hosting.last_heartbeat(2, 0) is None
    await store.hosting.heartbeat(Shards(2, (0, 1)), NOW, [])
    await store.hosting.heartbeat(Shards(2, (1,)), NOW + 5, [])
    assert await store.hosting.last_heartbeat(2, 0) == NOW
    assert await store.hosting.last_heartbeat(2, 1) == NOW + 5
    assert await store.hosting.last_heartbeat(3, 2) == NOW + 5


async def test_outages_come_in_order_and_only_the_latest_are_kept(store, monkeypatch):
    early, late = Outage(1, 0, NOW - 90, NOW - 60), Outage(1, 0, NOW - 30, NOW)
    await store.hosting.heartbeat(Shards(), NOW, [late, early])
    assert await store.hosting.outages(0) == [early, late]
    assert await store.hosting.outages(NOW - 60) == [late]
    await store.hosting.heartbeat(Shards(), NOW + 31 * 24 * 60 * 60, [])
    assert await store.hosting.outages(0) == [early, late]
    monkeypatch.setattr("data.engine.hosting.OUTAGES_KEPT", 1)
    await store.hosting.heartbeat(Shards(), NOW, [])
    assert await store.hosting.outages(0) == [late]


async def test_a_login_number_is_taken_once(store):
    first, beside, later = Login(0, 1, NOW), Login(1, 1, NOW + 1), Login(0, 2, NOW + 5)
    await store.hosting.add_login(beside, forget_before=0)
    await store.hosting.add_login(first, forget_before=0)
    with pytest.raises(Conflict):
        await store.hosting.add_login(first._replace(at=NOW + 2), forget_before=0)
    assert await store.hosting.logins(0) == [first, beside]
    await store.hosting.add_login(later, forget_before=NOW + 1)
    assert await store.hosting.logins(0) == [beside, later]
    assert await store.hosting.logins(NOW + 2) == [later]


async def test_a_note_is_replaced(store):
    assert await store.hosting.note("commands") is None
    await store.hosting.save_note("commands", "old")
    await store.hosting.save_note("commands", "new")
    assert await store.hosting.note("commands") == "new"


async def test_a_note_is_swapped_only_by_one_who_has_read_it(store):
    await store.hosting.swap_note("lease", None, "first")
    for stale in (None, "other"):
        with pytest.raises(Conflict):
            await store.hosting.swap_note("lease", stale, "late")
    await store.hosting.swap_note("lease", "first", "second")
    assert await store.hosting.note("lease") == "second"
