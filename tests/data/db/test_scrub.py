"""What is deleted and scrubbed is in none of a SQLite database's files."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from data.db.database import Statement
from tests.data.samples import opened
from tests.loopback import until

NAME = "Zebulon Quagga"
SAVE = "INSERT INTO notes VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value"


@pytest.fixture
async def erased(tmp_path):
    """The name was in an index, in a row that grew, and on pages that are now free."""
    async with opened(tmp_path / "stampede.db") as database:
        await database.write(Statement(SAVE, (NAME, "")), Statement(SAVE, ("long", NAME * 5000)))
        await database.scrub()  # So that it is in the file itself too.
        for length in range(1, 40):
            await database.write(Statement(SAVE, ("game", NAME + "." * 100 * length)))
        await database.write(
            Statement(SAVE, ("game", "A former player")),
            Statement("DELETE FROM notes WHERE name <> 'game'"),
        )
        assert holders(tmp_path) == {"stampede.db", "stampede.db-wal"}
        yield database


def holders(folder):
    return {file.name for file in folder.iterdir() if NAME.encode() in file.read_bytes()}


async def test_no_copy_is_left(erased, tmp_path):
    await erased.scrub()
    assert holders(tmp_path) == set()
    assert await erased.fetch("SELECT * FROM notes") == [("game", "A former player")]


async def test_amid_other_games_writes_and_reads(erased, tmp_path, monkeypatch):
    async def play(name):
        for turn in range(20):
            await erased.write(Statement(SAVE, (name, str(turn))))
            assert await erased.fetch("SELECT value FROM notes WHERE name = $1", name) == [
                (str(turn),)
            ]

    monkeypatch.setattr("data.db.sqlite._SCRUB_AGAIN_SECONDS", 0.01)
    await asyncio.gather(*map(play, "abcde"), erased.scrub(), erased.scrub())
    await until(lambda: not holders(tmp_path))


async def test_a_long_reader_delays_the_scrub_and_no_move(erased, tmp_path, monkeypatch):
    monkeypatch.setattr("data.db.sqlite._SCRUB_AGAIN_SECONDS", 0.01)
    with closing(sqlite3.connect(tmp_path / "stampede.db")) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM notes").fetchall()
        await erased.scrub()
        await erased.write(Statement(SAVE, ("move", "")))
        assert holders(tmp_path) == {"stampede.db-wal"}
    await until(lambda: not holders(tmp_path))


async def test_a_start_after_a_crash_finishes_the_job(erased, tmp_path, tmp_path_factory):
    crashed = shutil.copytree(tmp_path, tmp_path_factory.mktemp("crashed"), dirs_exist_ok=True)
    async with opened(crashed / "stampede.db"):
        assert holders(crashed) == set()
