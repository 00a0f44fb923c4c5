import argparse
import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.commands import move_data
from data.db.database import CannotOpen, Statement
from data.db.lock import claim
from data.db.schema import OLDEST_COPIED, tables
from data.db.sqlite_file import prepare
from data.engine.store import store_on
from data.transfer import sqlite
from data.transfer.backup import back_up
from data.transfer.move import move
from rules.engine.store import Shards, Unreadable
from tests.data.samples import NOW, contents, opened, playing, use_every_table
from tests.postgres import PASSWORD, postgres, postgres_url  # noqa: F401


async def run(source, target):
    parser = argparse.ArgumentParser()
    move_data.add_arguments(parser)
    return await asyncio.to_thread(move_data.run, parser.parse_args([str(source), str(target)]))


async def everything_in(location):
    async with opened(location) as database:
        return await contents(database)


@pytest.fixture
async def source(tmp_path):
    async with opened(tmp_path / "source.db") as database:
        await use_every_table(database)
    return tmp_path / "source.db"


@pytest.fixture(params=["sqlite", "postgres"])
def target(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return tmp_path / "target.db"


async def test_everything_goes_there_and_back(source, target, tmp_path, capsys, monkeypatch):
    for end in "sqlite", "postgres":
        monkeypatch.setattr(f"data.transfer.{end}.BATCH_ROWS", 2)
    everything, file = await everything_in(source), source.read_bytes()
    assert all(everything.values())
    assert await run(source, target) == 0
    assert source.read_bytes() == file
    async with opened(target) as database:
        matches = store_on(database).matches
        assert await matches.open_in_channel(2) == playing(2, "choppa")
        assert await matches.due(NOW + 60, Shards(), 9) == [1]

    assert await run(target, tmp_path / "back.db") == 0
    assert await everything_in(tmp_path / "back.db") == everything
    out, err = capsys.readouterr()
    assert "matches 3" in " ".join(out.split())
    assert "100%" in err
    assert PASSWORD not in out + err


async def test_a_target_with_data_is_refused(source, target, capsys):
    async with opened(target) as database:
        await store_on(database).hosting.save_note("mine", "all mine")
    before = await everything_in(target)
    with pytest.raises(CannotOpen, match="already holds data"):
        await run(source, target)
    assert await everything_in(target) == before
    assert capsys.readouterr() == ("", "")


async def test_an_interrupted_move_leaves_nothing_and_can_be_run_again(source, target):
    def interrupt(done, whole):
        if done > whole / 2:
            raise asyncio.CancelledError

    with pytest.raises(asyncio.CancelledError):
        await move(str(source), str(target), interrupt)
    assert not any((await everything_in(target)).values())
    assert await run(source, target) == 0


async def test_a_copy_that_differs_is_not_kept(source, tmp_path, monkeypatch):
    insert = sqlite._SqliteTables.insert

    async def garble(self, table, columns, rows):
        garbled = [("commands", "garbled")] if table == "notes" else rows
        await insert(self, table, columns, garbled)

    monkeypatch.setattr(sqlite._SqliteTables, "insert", garble)
    with pytest.raises(CannotOpen, match="notes differs"):
        await run(source, tmp_path / "target.db")
    assert not any((await everything_in(tmp_path / "target.db")).values())


async def test_a_damaged_match_does_not_stop_the_rest(source, target):
    async with opened(source) as database:
        await database.write(Statement("UPDATE matches SET body = x'ff0041' WHERE id = 1"))
    assert await run(source, target) == 0
    async with opened(target) as database:
        assert await store_on(database).matches.get(2) == playing(2, "choppa")
        with pytest.raises(Unreadable):
            await store_on(database).matches.get(1)


async def test_a_source_that_a_bot_holds_is_refused(source, tmp_path):
    with claim(str(source), Shards(2, (1,))), pytest.raises(CannotOpen, match="Stop it first"):
        await run(source, tmp_path / "target.db")
    assert not (tmp_path / "target.db").exists()


async def test_a_source_that_is_missing_or_of_no_use_is_refused(source, tmp_path, monkeypatch):
    (tmp_path / "empty.db").touch()
    (tmp_path / "junk.db").write_text("Dear diary. " * 100)
    with monkeypatch.context() as patch:
        patch.setattr("data.db.schema.latest", lambda: 1)
        prepare(tmp_path / "old.db")
    async with opened(source) as database:
        await database.write(Statement("INSERT INTO migrations VALUES (99)"))
    for name, why in (
        ("missing.db", "no database"),
        ("empty.db", "is empty"),
        ("junk.db", "cannot be read"),
        ("old.db", "older release"),
        ("source.db", "newer release"),
    ):
        with pytest.raises(CannotOpen, match=why):
            await run(tmp_path / name, tmp_path / "target.db")
    with pytest.raises(CannotOpen, match="the same database"):
        await run(source, source)
    assert not (tmp_path / "missing.db").exists()
    assert not (tmp_path / "target.db").exists()


@pytest.mark.parametrize("slip", ["postgresql:/me:hunter2@db/games", "host=db password=hunter2"])
async def test_a_slip_in_a_url_is_not_taken_for_a_files_name(source, slip, monkeypatch):
    monkeypatch.chdir(source.parent)
    for ends, which in ((source, slip), "target"), ((slip, source), "source"):
        with pytest.raises(CannotOpen, match=f"The {which} is not valid") as raised:
            await run(*ends)
        assert "hunter2" not in str(raised.value)
    assert [file.name for file in source.parent.iterdir()] == ["source.db"]


@pytest.fixture
def released(tmp_path):
    """A backup that the first release made."""
    script = Path(__file__).parents[1] / "compatibility/release_1_0_0/released/oldest-database.sql"
    with closing(sqlite3.connect(tmp_path / "released.db")) as db:
        db.executescript(script.read_text("utf-8"))
    return tmp_path / "released.db"


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        return {
            t: set(db.execute(f"SELECT * FROM {t}")) for t in (*tables(OLDEST_COPIED), "migrations")
        }


async def test_the_first_releases_backup_is_restored_unchanged(released, target):
    before = released.read_bytes()
    assert await run(released, target) == 0
    assert released.read_bytes() == before
    moved, upgraded = await everything_in(target), await everything_in(released)
    assert len(moved["matches"]) == 6
    assert moved == upgraded


async def test_the_first_releases_server_is_copied_unchanged(
    released,
    postgres,  # noqa: F811
    postgres_url,  # noqa: F811
    tmp_path,
    monkeypatch,
):
    with monkeypatch.context() as patch:
        patch.setattr("data.db.schema.latest", lambda: 3)
        await run(released, postgres_url)
    assert await asyncio.to_thread(back_up, postgres_url, tmp_path / "backup.db") == 6
    assert dump(tmp_path / "backup.db") | {"notes": None} == dump(released) | {"notes": None}
    assert await run(postgres_url, tmp_path / "moved.db") == 0
    assert postgres.sql(postgres_url, "SELECT MAX(number) FROM migrations") == "3"
    assert await everything_in(tmp_path / "moved.db") == await everything_in(postgres_url)
