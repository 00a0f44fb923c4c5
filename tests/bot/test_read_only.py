"""`move-data` and `backup` from a folder that they can only read."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from data.db.lock import claim
from data.transfer.backup import back_up
from rules.engine.store import Shards
from tests.data.samples import contents, opened, use_every_table

# All is imported first, because the other user may not be able to read the checkout.
AS_A_READER = """
import concurrent.futures.thread, encodings.idna, os, sys, tqdm, tqdm.std
import bot.settings, cogs.ui.names, cogs.ui.words, data.db.schema, data.transfer.backup
from bot import cli
data.db.schema.latest(), cli.parser(), tqdm.tqdm.get_lock()
if os.geteuid() == 0:
    os.setuid(65534)  # Root may write anywhere.
sys.exit(cli.main())
"""


@pytest.fixture
def source():
    with TemporaryDirectory() as name:  # Not under pytest's folder, which is closed to others.
        Path(name).chmod(0o777)
        Path(name, "shut").mkdir()
        yield Path(name, "shut", "live.db")


def copy(command, source):
    """Shut the folder, and copy to `copy.db` beside it."""
    for path in source.parent, *source.parent.rglob("*"):
        path.chmod(0o555)
    words = [command, source, "copy.db"] if command == "move-data" else [command, "copy.db"]
    env = {"PYTHONPATH": str(Path(__file__).parents[2]), "STAMPEDE_DATABASE": str(source)}
    try:
        return subprocess.run(
            [sys.executable, "-c", AS_A_READER, *words],
            cwd=source.parents[1],
            env=os.environ | env,
            capture_output=True,
            text=True,
        )
    finally:
        for path in source.parent, *source.parent.rglob("*"):
            path.chmod(0o755)


@pytest.mark.parametrize("command", ["move-data", "backup"])
@pytest.mark.parametrize("left_by", ["a stop", "a crash", "a crash, less the index", "a backup"])
async def test_nothing_is_missed_and_nothing_changed(source, tmp_path, command, left_by):
    live = tmp_path / "live.db"
    with claim(str(live), Shards()):
        async with opened(live) as database:
            await use_every_table(database)
            everything = await contents(database)
            if left_by.startswith("a crash"):
                ignore = shutil.ignore_patterns("*-shm") if "index" in left_by else None
                shutil.copytree(tmp_path, source.parent, ignore=ignore, dirs_exist_ok=True)
    if left_by == "a stop":
        shutil.copytree(tmp_path, source.parent, dirs_exist_ok=True)
    if left_by == "a backup":
        back_up(str(live), source)
    before = {file: file.read_bytes() for file in source.parent.rglob("*.db*") if file.is_file()}

    done = await asyncio.to_thread(copy, command, source)
    assert done.returncode == 0, done.stderr
    assert {file: file.read_bytes() for file in before} == before
    if left_by == "a backup" or command == "backup":
        everything["notes"].add(("restored", "yes"))
    async with opened(source.parents[1] / "copy.db") as database:
        assert await contents(database) == everything


async def test_a_bot_that_runs_there_is_still_noticed(source):
    with claim(str(source), Shards()):
        async with opened(source):
            done = await asyncio.to_thread(copy, "move-data", source)
    assert "Stop it first" in done.stderr
    assert not (source.parents[1] / "copy.db").exists()
