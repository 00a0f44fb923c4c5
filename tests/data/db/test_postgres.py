"""What is particular to a PostgreSQL server."""

import asyncio
import os
import signal
import subprocess
import sys
import traceback
from contextlib import asynccontextmanager
from itertools import permutations

import asyncpg
import pytest

from data.db.database import CannotOpen, Statement
from data.engine.store import open_database, store_on
from rules.engine.store import Conflict, StoreError, StoreFull
from tests.data.samples import lobby, opened
from tests.postgres import PASSWORD


@pytest.fixture
def location(postgres_url):
    return postgres_url


@asynccontextmanager
async def connected(url):
    other = await asyncpg.connect(url)
    try:
        yield other
    finally:
        await other.close()


async def refusal(url):
    with pytest.raises(CannotOpen) as raised:
        await open_database(url)
    assert "\n" not in str(raised.value)
    assert PASSWORD not in "".join(traceback.format_exception(raised.value))
    return str(raised.value)


def raising(condition):
    return Statement(f"DO $$ BEGIN RAISE 'secret card' USING ERRCODE = '{condition}'; END $$")


async def test_a_bad_url_is_explained_without_the_password(postgres, location):
    assert "user or the password" in await refusal(location.replace(PASSWORD, f"{PASSWORD}2"))
    assert "no database of that name" in await refusal(postgres.url(PASSWORD))
    assert "malformed" in await refusal(f"postgres://127.0.0.1:{PASSWORD}/games")
    assert "malformed" in await refusal(f"{location}?sslmode={PASSWORD}")


async def test_a_missing_extra_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    assert "postgres extra" in await refusal("postgresql://")


def test_the_driver_is_not_imported_until_it_is_needed():
    code = "import sys, data.engine.store, data.transfer.backup; print('asyncpg' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


async def test_a_foreign_database_is_refused_untouched(postgres, location):
    postgres.sql(location, "CREATE TABLE recipes (name TEXT)")
    assert "another program" in await refusal(location)
    tables = postgres.sql(location, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    assert tables == "recipes"


async def test_a_read_only_database_is_refused(database, location):
    assert "read-only" in await refusal(f"{location}?default_transaction_read_only=on")


async def test_an_encoding_without_emoji_is_refused(postgres):
    assert "UTF8" in await refusal(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"))


@pytest.mark.parametrize("crash", [False, True])
async def test_the_pool_outlives_a_restart(postgres, location, store, crash):
    await asyncio.gather(*(store.matches.add(lobby(number)) for number in range(1, 5)))
    await asyncio.to_thread(postgres.stop, crash=crash)
    with pytest.raises(StoreError):
        await store.matches.add(lobby(5))
    assert "cannot be reached" in await refusal(location)

    await asyncio.to_thread(postgres.start)
    await store.matches.add(lobby(5))
    found = await asyncio.gather(*map(store.matches.get, range(1, 6)))
    assert found == [lobby(number) for number in range(1, 6)]


async def test_a_locked_table_fails_the_write_and_not_the_next(location, monkeypatch):
    monkeypatch.setattr("data.db.postgres.WAIT_SECONDS", 1)
    async with opened(location) as database:
        matches = store_on(database).matches
        async with connected(location) as other:
            await other.execute("BEGIN; LOCK TABLE members")
            with pytest.raises(StoreError):
                await matches.add(lobby())
        await matches.add(lobby())
        assert await matches.get(1) == lobby()


async def test_a_silent_server_is_hung_up_on(database, store, monkeypatch):
    ((backend,),) = await database.fetch("SELECT pg_backend_pid()")
    os.kill(backend, signal.SIGSTOP)
    try:
        with monkeypatch.context() as patch:
            patch.setattr("data.db.postgres.WAIT_SECONDS", 0.1)
            with pytest.raises(StoreError):
                await store.matches.add(lobby())
    finally:
        os.kill(backend, signal.SIGCONT)
    await store.matches.add(lobby())
    assert await store.matches.get(1) == lobby()


async def test_two_writes_that_deadlock_both_go_through(location):
    def adding(first, second):
        add = "UPDATE notes SET value = value || '+' WHERE name = $1"
        return Statement(add, first), Statement("SELECT pg_sleep(0.2)"), Statement(add, second)

    async with opened(f"{location}?deadlock_timeout=20ms") as database:
        hosting = store_on(database).hosting
        await asyncio.gather(hosting.save_note("a", ""), hosting.save_note("b", ""))
        await asyncio.gather(database.write(*adding("a", "b")), database.write(*adding("b", "a")))
        assert [await hosting.note("a"), await hosting.note("b")] == ["++", "++"]


async def test_a_second_try_waits_for_the_writes_that_it_could_deadlock_with(location):
    def adding(names):
        add = "UPDATE notes SET value = value || '+' WHERE name = $1"
        pause = Statement("SELECT pg_sleep(0.02)")
        return [part for name in names for part in (Statement(add, name), pause)]

    async with opened(f"{location}?deadlock_timeout=20ms") as database:
        hosting = store_on(database).hosting
        await asyncio.gather(*(hosting.save_note(name, "") for name in "abc"))
        await asyncio.gather(*(database.write(*adding(order)) for order in permutations("abc")))
        assert [await hosting.note(name) for name in "abc"] == ["+" * 6] * 3


async def test_errors_keep_their_kind_and_lose_their_text(database):
    kinds = {"disk_full": StoreFull, "deadlock_detected": Conflict, "io_error": StoreError}
    for condition, kind in kinds.items():
        with pytest.raises(kind) as raised:
            await database.write(raising(condition))
        assert "secret card" not in "".join(traceback.format_exception(raised.value))
