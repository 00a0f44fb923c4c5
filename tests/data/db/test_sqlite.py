"""What is particular to a SQLite file."""

import asyncio
import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from data.db.database import CannotOpen, Statement
from data.db.sqlite_file import prepare
from data.engine.store import open_database, store_on
from rules.engine.store import StoreError, StoreFull, Unreadable
from tests.data.samples import GUILD, lobby, opened, playing, revised


@pytest.fixture
def path(tmp_path):
    return tmp_path / "odd ?#% name.db"


@pytest.fixture
def location(path):
    return str(path)


def connected(path):
    return closing(sqlite3.connect(path, isolation_level=None))


def files(folder):
    """The shared-memory file is only an index of the log, and any reader may rebuild it."""
    return {f.name: f.read_bytes() for f in folder.iterdir() if not f.name.endswith("-shm")}


async def on_writer(database, sql):
    return await database._writer.run(lambda db: db.execute(sql).fetchone()[0])


async def test_commits_are_durable_and_the_file_is_private(database, path):
    assert await on_writer(database, "PRAGMA journal_mode") == "wal"
    assert await on_writer(database, "PRAGMA synchronous") == 2  # FULL
    assert path.stat().st_mode & 0o777 == 0o600


async def test_writes_that_wait_together_share_one_commit(database, store):
    ran = []
    await database._writer.set_trace_callback(ran.append)
    await asyncio.gather(*(store.matches.add(lobby(number)) for number in range(1, 21)))
    assert ran.count("COMMIT") == 1
    assert len(await store.matches.open_in_server(GUILD)) == 20


async def test_closing_finishes_the_writes_in_flight(path):
    async with opened(path) as database:
        adding = asyncio.create_task(store_on(database).matches.add(lobby()))
        await asyncio.sleep(0)
    await adding
    async with opened(path) as database:
        assert await store_on(database).matches.get(1) == lobby()


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("CREATE TABLE recipes (name TEXT)", "another program"),
        ("CREATE TABLE migrations (id INT, batch INT)", "another program"),
        ("CREATE TABLE migrations (number INT); INSERT INTO migrations VALUES (99)", "newer"),
    ],
)
@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
async def test_a_foreign_or_newer_file_is_refused_untouched(path, script, why, journal):
    with connected(path) as db:
        db.executescript(f"PRAGMA journal_mode = {journal}; {script}")
    before = files(path.parent)
    with pytest.raises(CannotOpen, match=why):
        await open_database(str(path))
    assert files(path.parent) == before


async def test_a_newer_release_that_crashed_keeps_its_log(database, path, tmp_path_factory):
    await database.write(Statement("INSERT INTO migrations VALUES (99)"))
    crashed = shutil.copytree(path.parent, tmp_path_factory.mktemp("crashed"), dirs_exist_ok=True)
    before = files(crashed)
    with pytest.raises(CannotOpen, match="newer"):
        await open_database(str(crashed / path.name))
    assert files(crashed) == before


def test_what_is_no_database_is_refused_untouched(path):
    path.write_text("Dear diary. " * 100)
    before = files(path.parent)
    for wrong in path, path.parent, path / "below.db":
        with pytest.raises(CannotOpen, match="cannot be written"):
            prepare(wrong)
    assert files(path.parent) == before


READ_ONLY = """
import os, sys
from pathlib import Path
from data.db import schema
from data.db.lock import CannotOpen, Shards, claim
from data.db.sqlite_file import prepare
schema.latest()
if os.geteuid() == 0:
    os.setuid(65534)  # Root may write anywhere.
old, new = map(Path, sys.argv[1:])
for attempt in lambda: prepare(old), lambda: prepare(new), claim(str(new), Shards()).__enter__:
    try:
        attempt()
    except CannotOpen as error:
        print(error)
"""


def test_a_read_only_file_or_folder_is_refused_in_one_line():
    with TemporaryDirectory() as name:
        folder = Path(name)
        old, new = folder / "old.db", folder / "shut" / "new.db"
        prepare(old)
        old.chmod(0o444)
        new.parent.mkdir(0o555)
        folder.chmod(0o777)
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
        command = [sys.executable, "-c", READ_ONLY, old, new]
        lines = subprocess.check_output(command, env=environment, text=True).splitlines()
    assert ["cannot be written" in line for line in lines] == [True] * 3
    assert "readonly" in lines[0]


async def test_a_locked_file_refuses_writes_but_answers_reads(path, monkeypatch):
    monkeypatch.setattr("data.db.sqlite_file.BUSY_SECONDS", 0.05)
    async with opened(path) as database:
        matches = store_on(database).matches
        await matches.add(lobby(1))
        with connected(path) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StoreError, match="locked"):
                await matches.add(lobby(2))
            with pytest.raises(CannotOpen, match="locked"):
                await open_database(str(path))
            assert await matches.open_in_server(GUILD) == [lobby(1)]
        await matches.add(lobby(2))
        assert await matches.get(2) == lobby(2)


async def test_a_full_disk_refuses_the_move_and_loses_nothing(database, store):
    match = playing()
    grown = revised(match, seed_hash="x" * 100_000)
    await store.matches.add(match)
    await on_writer(database, "PRAGMA max_page_count = 1")  # As low as it goes: the present size.
    with pytest.raises(StoreFull):
        await store.matches.save(match, grown)
    small, large = await asyncio.gather(
        store.hosting.save_note("small", "x"),
        store.matches.save(match, grown),
        return_exceptions=True,
    )
    assert isinstance(large, StoreFull)
    assert await store.hosting.note("small") == (None if isinstance(small, StoreFull) else "x")
    assert await store.matches.get(1) == match

    await on_writer(database, "PRAGMA max_page_count = 100000")
    await store.matches.save(match, grown)
    assert await store.matches.get(1) == grown


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the log among /proc's open files")
@pytest.mark.parametrize(
    ("number", "kind", "told"),
    [
        (None, StoreError, "disk I/O error"),
        (errno.EIO, StoreError, "Input/output error"),
        (errno.EROFS, StoreError, "Read-only file system"),
        (errno.EDQUOT, StoreFull, "quota"),
    ],
)
async def test_a_write_that_the_system_refuses_is_not_always_a_full_disk(
    store, path, monkeypatch, number, kind, told
):
    def refusing(**_):
        raise OSError(number, os.strerror(number))

    await store.hosting.save_note("kept", "x")
    make_open_file_read_only(Path(f"{path}-wal"))
    if number:
        monkeypatch.setattr("data.db.sqlite.TemporaryFile", refusing)
    with pytest.raises(StoreError, match=told) as raised:
        await store.hosting.save_note("lost", "x")
    assert type(raised.value) is kind


def make_open_file_read_only(path):
    with path.open("rb") as read_only:
        for link in Path("/proc/self/fd").iterdir():
            if link.resolve() == path.resolve():
                os.dup2(read_only.fileno(), int(link.name))


async def test_bytes_that_are_no_text_spoil_one_match_only(database, store):
    await store.matches.add(lobby(1))
    await store.matches.add(lobby(2))
    await database.write(Statement("UPDATE matches SET body = CAST(x'ff00' AS TEXT) WHERE id = 2"))
    assert await store.matches.open_in_server(GUILD) == [lobby(1)]
    with pytest.raises(Unreadable):
        await store.matches.get(2)
