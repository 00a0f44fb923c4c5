"""Opening and writing, on both databases."""

import asyncio
import re

import pytest

from data.db import schema
from data.db.database import CannotOpen, Each, Statement
from data.engine.store import open_database
from rules.engine.store import Conflict, StoreError
from tests.data.samples import contents, opened, use_every_table

NOTE = "INSERT INTO notes VALUES ($1, 'secret card')"


def note(name):
    return Statement(NOTE, (name,))


async def names(database):
    return {row[0] for row in await database.fetch("SELECT name FROM notes")}


async def test_writes_that_wait_together_fail_alone(database):
    await database.write(note("taken"))
    results = await asyncio.gather(
        database.write(note("a"), note("b")),
        database.write(note("c"), Statement("DELETE FROM logins", must_change=True)),
        database.write(note("d"), note("taken")),
        database.write(Each(NOTE, [("e",), ("taken",)])),
        database.write(note("f"), Statement("DELETE FROM nowhere")),
        database.write(note("g"), Statement("DELETE FROM logins WHERE number = $1", (2**64,))),
        database.write(note("h")),
        return_exceptions=True,
    )
    kinds = [result and type(result) for result in results]
    assert kinds == [None, Conflict, *[StoreError] * 4, None]
    assert await names(database) == {"taken", "a", "b", "h"}


async def test_a_write_that_fails_by_itself_is_undone_and_quotes_no_row(database):
    with pytest.raises(StoreError) as raised:
        await database.write(Each(NOTE, [("hidden",), ("hidden",)]))
    assert not re.search("hidden|secret", str(raised.value))
    assert await names(database) == set()


async def test_a_cancelled_write_is_whole_or_absent_and_harms_no_other(database):
    doomed = asyncio.create_task(database.write(note("a"), note("b")))
    other = asyncio.create_task(database.write(note("c")))
    await asyncio.sleep(0)
    doomed.cancel()
    await other
    assert await names(database) in ({"c"}, {"a", "b", "c"})


async def test_an_id_too_large_to_store_is_a_store_error(store):
    with pytest.raises(StoreError):
        await store.matches.get(2**64)


async def test_a_closed_database_raises_store_errors(location):
    async with opened(location) as database:
        pass
    with pytest.raises(StoreError):
        await names(database)
    with pytest.raises(StoreError):
        await database.write(note("a"))


async def test_many_first_opens_at_once_migrate_once(location):
    databases = await asyncio.gather(*(open_database(location) for _ in range(6)))
    rows = await databases[0].fetch("SELECT number FROM migrations ORDER BY number")
    await asyncio.gather(*(database.close() for database in databases))
    assert [row[0] for row in rows] == list(range(1, schema.latest() + 1))


def release_with(monkeypatch, script):
    scripts = {**schema._migrations(), schema.latest() + 1: schema.statements(script)}
    monkeypatch.setattr(schema, "_migrations", lambda: scripts)


async def test_an_upgrade_keeps_the_data_and_shuts_out_the_old_release(
    database, location, monkeypatch
):
    await use_every_table(database)
    before = await contents(database)
    with monkeypatch.context() as patch:
        release_with(patch, "CREATE TABLE extra (n BIGINT);\r\nINSERT INTO extra VALUES (7);")
        async with opened(location) as upgraded:
            assert (await upgraded.fetch("SELECT n FROM extra"))[0][0] == 7
    with pytest.raises(CannotOpen, match="newer release"):
        await open_database(location)
    assert await contents(database) == before


async def test_a_migration_that_fails_changes_nothing(database, location, monkeypatch):
    await database.write(note("kept"))
    release_with(monkeypatch, "DELETE FROM notes;\nDELETE FROM nowhere;\n")
    with pytest.raises(CannotOpen):
        await open_database(location)
    assert await names(database) == {"kept"}


async def test_every_table_is_listed_for_copying(tmp_path):
    async with opened(tmp_path / "db") as database:
        created = await database.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert {name for (name,) in created} == {"migrations", *schema.tables()}


async def test_an_unknown_url_is_refused_without_being_quoted():
    with pytest.raises(CannotOpen, match="postgresql://") as raised:
        await open_database("mysql://ann:hunter2@/games")
    assert "hunter2" not in str(raised.value)
