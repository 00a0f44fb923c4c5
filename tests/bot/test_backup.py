import argparse
import asyncio
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from bot.commands import backup
from data.db.database import CannotOpen
from data.db.sqlite_file import prepare
from data.engine.store import store_on
from tests.data.samples import contents, lobby, opened, playing, revised, use_every_table
from tests.postgres import postgres, postgres_url  # noqa: F401


@pytest.fixture
def back_up(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(location, file):
        monkeypatch.setenv("STAMPEDE_DATABASE", str(location))
        parser = argparse.ArgumentParser()
        backup.add_arguments(parser)
        return backup.run(parser.parse_args([str(file)]))

    return run


@pytest.fixture(params=["sqlite", "postgres"])
def live(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return tmp_path / "live" / "stampede.db"


def names(folder):
    return sorted(file.name for file in folder.iterdir())


async def test_a_backup_is_restored_and_played_on(back_up, live, tmp_path, capsys):
    file = tmp_path / "backups" / "monday.db"
    file.parent.mkdir()
    async with opened(live) as database:
        await use_every_table(database)
        assert await asyncio.to_thread(back_up, live, file) == 0
        everything = await contents(database)
    assert "Games in it: 3." in capsys.readouterr().out
    assert names(file.parent) == ["monday.db"]
    assert file.stat().st_mode & 0o777 == 0o600

    async with opened(file.rename(tmp_path / "restored.db")) as restored:
        everything["notes"].add(("restored", "yes"))
        assert await contents(restored) == everything
        matches = store_on(restored).matches
        match = await matches.get(2)
        assert match == playing(2, "choppa")
        await matches.save(match, revised(match, turn=9))
        assert (await matches.get(2)).turn == 9


async def test_a_backup_amid_writes_is_one_moment(back_up, live, tmp_path):
    async with opened(live) as database:
        matches = store_on(database).matches
        await matches.add(lobby(1))
        backing_up = asyncio.create_task(asyncio.to_thread(back_up, live, "copy.db"))
        for number in count(2):
            await matches.add(lobby(number))
            if backing_up.done():
                break
    assert backing_up.result() == 0
    async with opened(tmp_path / "copy.db") as copy:
        rows = await contents(copy)
    assert len(rows["members"]) == 2 * len(rows["matches"]) > 0


def test_nothing_is_overwritten(back_up, tmp_path):
    live = tmp_path / "live.db"
    prepare(live)
    (tmp_path / "link.db").symlink_to(live)
    (tmp_path / "old.db").write_text("precious")
    for name in "live.db", "link.db", "live.db-wal":
        with pytest.raises(CannotOpen, match="live database"):
            back_up(live, name)
    with pytest.raises(CannotOpen, match="already exists"):
        back_up(live, "old.db")
    assert (tmp_path / "old.db").read_text() == "precious"
    assert names(tmp_path) == ["link.db", "live.db", "old.db"]


def test_a_missing_source_or_folder_is_not_created(back_up, tmp_path):
    with pytest.raises(CannotOpen, match="no database"):
        back_up("live.db", "copy.db")
    with pytest.raises(CannotOpen, match="No backup was made"):
        back_up("live.db", "nowhere/copy.db")
    assert names(tmp_path) == []


def test_an_older_source_is_not_migrated(back_up, tmp_path, monkeypatch):
    live = tmp_path / "live.db"
    with monkeypatch.context() as patch:
        patch.setattr("data.db.schema.latest", lambda: 1)
        prepare(live)
    before = live.read_bytes()
    assert back_up(live, "copy.db") == 0
    assert live.read_bytes() == before


def test_a_corrupt_source_leaves_no_backup(back_up, tmp_path):
    live = tmp_path / "live.db"
    prepare(live)
    with closing(sqlite3.connect(live)) as db:
        (size,) = db.execute("PRAGMA page_size").fetchone()
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'notes'").fetchone()
    with live.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with pytest.raises(CannotOpen, match="No backup was made"):
        back_up(live, "copy.db")
    assert names(tmp_path) == ["live.db"]
