"""PostgreSQL behind PgBouncer, which refuses start-up parameters and shares out its connections."""

import asyncio

import pytest

from bot.doctor.database import examine
from data.db.database import CannotOpen, Each, Statement
from data.engine.store import open_database, store_on
from data.transfer.backup import back_up
from data.transfer.move import move
from rules.engine.store import Conflict, StoreError
from tests.data.samples import contents, lobby, opened, revised, use_every_table
from tests.postgres import PASSWORD


@pytest.fixture(params=["session", "transaction"])
def location(request, postgres, postgres_url):
    with postgres.behind_pgbouncer(postgres_url, request.param) as url:
        yield url


async def test_many_games_at_once_over_two_starts(location):
    async def play(matches, number):
        await matches.add(match := lobby(number))
        await matches.save(match, revised(match))
        with pytest.raises(Conflict):
            await matches.save(match, revised(match))
        assert await matches.get(number) == revised(match)

    for first in 1, 31:
        async with opened(location) as database:
            matches = store_on(database).matches
            await asyncio.gather(*(play(matches, number) for number in range(first, first + 30)))


async def test_a_write_has_its_time_limits_and_leaves_them_to_nobody_else(database):
    limits = [("statement_timeout",), ("idle_in_transaction_session_timeout",)]
    await database.write(Each("INSERT INTO notes VALUES ($1, current_setting($1))", limits))
    assert [row[0] for row in await database.fetch("SELECT value FROM notes")] == ["4s", "4s"]
    assert (await database.fetch("SHOW statement_timeout"))[0][0] == "0"


async def test_a_write_that_fails_is_undone(database):
    with pytest.raises(StoreError):
        await database.write(*[Statement("INSERT INTO notes VALUES ('twice', '')")] * 2)
    assert not await database.fetch("SELECT * FROM notes")


async def test_moving_in_the_doctor_and_backing_up(location, tmp_path):
    async with opened(tmp_path / "source.db") as source:
        await use_every_table(source)
        everything = await contents(source)
    await move(str(tmp_path / "source.db"), location, lambda done, whole: None)
    async with opened(location) as database:
        assert await contents(database) == everything
    assert "up to date" in (await examine(location))[0].text
    for name in "monday.db", "tuesday.db":
        assert await asyncio.to_thread(back_up, location, tmp_path / name) == 3


async def test_the_poolers_own_refusals_are_explained(postgres, postgres_url):
    with postgres.behind_pgbouncer(postgres_url, "statement") as url:
        for wrong, cause in (
            (url, "session or transaction mode"),
            (url.replace(PASSWORD, "hunter2"), "password"),
            (f"{url}?search_path=games", "parameters"),
        ):
            with pytest.raises(CannotOpen, match=cause):
                await open_database(wrong)
