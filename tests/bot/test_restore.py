"""A restored database carries the note `restored`, and a live one never does."""

import asyncio

import pytest

from bot.cli import main
from data.db import sqlite_file
from data.db.database import CannotOpen, Statement
from data.db.lock import claim
from data.engine.store import store_on
from data.transfer.backup import back_up
from data.transfer.move import move
from rules.engine.store import Shards
from tests.data.conftest import location  # noqa: F401
from tests.data.samples import opened, use_every_table
from tests.postgres import postgres, postgres_url  # noqa: F401


async def take_note(where):
    """As the engine does at its start."""
    async with opened(where) as database:
        note = await store_on(database).hosting.note("restored")
        await database.write(Statement("DELETE FROM notes WHERE name = 'restored'"))
    return note is not None


async def moved(source, target):
    await move(str(source), str(target), lambda done, whole: None)


@pytest.fixture
async def live(tmp_path):
    async with opened(tmp_path / "live.db") as database:
        await use_every_table(database)
    return tmp_path / "live.db"


@pytest.fixture
def backup(live, tmp_path):
    back_up(str(live), tmp_path / "backup.db")
    return tmp_path / "backup.db"


async def test_a_backup_is_marked_at_its_first_opening_only(live, backup):
    assert [await take_note(file) for file in (live, backup, backup)] == [False, True, False]


async def test_processes_that_start_together_mark_a_backup_and_no_new_file(backup, tmp_path):
    for file, marked in (backup, True), (tmp_path / "new.db", False):
        await asyncio.gather(*(asyncio.to_thread(sqlite_file.prepare, file) for _ in range(6)))
        assert await take_note(file) == marked


@pytest.mark.parametrize("step", ["apply", "_use_wal"])
async def test_a_start_that_dies_halfway_does_not_lose_the_mark(backup, monkeypatch, step):
    done = getattr(sqlite_file, step)

    def dying(*args):
        done(*args)
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(sqlite_file, step, dying)
        with pytest.raises(SystemExit):
            sqlite_file.prepare(backup)
    assert await take_note(backup)


@pytest.mark.parametrize("from_backup", [False, True])
async def test_a_move_marks_its_target_if_it_restores(live, backup, location, from_backup):  # noqa: F811
    await moved(backup if from_backup else live, location)
    assert await take_note(location) == from_backup


async def test_a_backup_given_as_the_target_by_mistake_stays_a_backup(live, backup):
    before = backup.read_bytes()
    with pytest.raises(CannotOpen, match="already holds data"):
        await moved(live, backup)
    assert backup.read_bytes() == before


async def test_the_command_marks_what_is_there(location, live, monkeypatch, capsys):  # noqa: F811
    monkeypatch.chdir(live.parent)
    monkeypatch.setenv("STAMPEDE_DATABASE", location)
    assert await asyncio.to_thread(main, ["mark-restored"]) == 1
    await moved(live, location)
    for _ in range(2):
        assert await asyncio.to_thread(main, ["mark-restored"]) == 0
    assert await take_note(location)

    monkeypatch.setenv("STAMPEDE_DATABASE", str(live))
    with claim(str(live), Shards()):
        assert await asyncio.to_thread(main, ["mark-restored"]) == 1
    assert "Stop it first" in capsys.readouterr().err
    assert not await take_note(live)
