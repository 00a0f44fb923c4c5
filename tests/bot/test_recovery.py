"""A host who loses a disk, moves the bot, starts afresh or goes back a release loses nothing."""
# ruff: noqa: F811

import asyncio
import io
import re
import shutil
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.client import now
from bot.doctor import backups as doctor
from bot.errors import HostError
from bot.places import backups_of, ledger_of, ledger_with_copy
from bot.settings import load_settings
from bot.wiring import running_engine
from data.db import postgres_server
from data.db.survey import OWNER
from data.transfer.backup import back_up
from tests.bot.test_own_data import (
    bytes_of,
    commands,
    copy_with_sqlite,
    knows,
    live,  # noqa: F401
    only_sqlite,
    rated_win,
    running,
    stampede,
    start,
)
from tests.data.conftest import location  # noqa: F401
from tests.loopback import BotProcess
from tests.loopback.process import PROJECT
from tests.loopback.protocol import APPLICATION_ID
from tests.postgres import postgres, postgres_url  # noqa: F401
from tests.rig import ANN, BOB, started


@only_sqlite
async def test_a_bot_that_was_tried_elsewhere_is_told_the_commands_and_they_work(
    live, discord, monkeypatch
):
    async with running(live) as engine:
        await started(engine, "migration")
    discord.commands = commands("newgame", "endgame", "leaderboard", "privacy")
    assert await stampede("backup", "move.db") == 0

    monkeypatch.setenv("STAMPEDE_DATABASE", "volume/stampede.db")
    with pytest.raises(HostError) as refused:
        await start()
    assert "`docker compose run --rm stampede start-afresh`" in str(refused.value)
    assert "`docker compose run --rm -T stampede restore - --yes <FILE`" in str(refused.value)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(bytes_of("move.db"))))
    assert await stampede("restore", "-", "--yes") == 0
    await start()
    assert await knows("volume/stampede.db", ANN)


@only_sqlite
@pytest.mark.parametrize("found", ["beside the backup", "in the backup folder"])
async def test_an_erasure_outlasts_the_loss_of_the_disk(live, discord, monkeypatch, found):
    monkeypatch.setenv("STAMPEDE_BACKUP_FOLDER", "other disk")
    backups, today = backups_of(load_settings()), datetime.now(UTC).date()
    ledger = ledger_with_copy(load_settings(), APPLICATION_ID)
    async with running_engine(live, now, ledger) as (engine, _):
        await engine.hosting.save_note(OWNER, str(APPLICATION_ID))
        await rated_win(engine)
        backups.renew(today)
        await engine.privacy.erase(ANN.id)

    new = str(backups.folder.with_name("new disk") / "new.db")
    monkeypatch.setenv("STAMPEDE_DATABASE", new)
    if found == "beside the backup":
        assert await stampede("restore", backups.file(today), "--yes") == 0
        async with running(new):
            pass
    else:
        assert await stampede("restore", shutil.copy(backups.file(today), "."), "--yes") == 0
        env = {"STAMPEDE_DATABASE": new, "STAMPEDE_BACKUP_FOLDER": backups.folder}
        async with BotProcess(discord, env=env):
            pass
    assert [await knows(new, person) for person in (ANN, BOB)] == [False, True]


@only_sqlite
async def test_an_erasure_outlasts_a_move_there_and_back(live):
    async with running(live) as engine:
        await rated_win(engine)
        back_up(live, Path("monday.db"))
    assert await stampede("move-data", live, "there.db") == 0
    async with running("there.db") as engine:
        await engine.privacy.erase(ANN.id)
    shutil.move(live, "aside.db")
    assert await stampede("move-data", "there.db", live) == 0

    assert await stampede("restore", "monday.db", "--yes") == 0
    async with running(live):
        assert [await knows(live, person) for person in (ANN, BOB)] == [False, True]


@only_sqlite
async def test_the_doctor_expects_no_backup_yet_after_a_move(live, monkeypatch):
    async with running(live):
        pass
    assert await stampede("move-data", live, "moved.db") == 0
    monkeypatch.setenv("STAMPEDE_DATABASE", "moved.db")
    assert doctor.examine(load_settings()).verdict == "ok"


@only_sqlite
async def test_starting_afresh_keeps_the_old_backups_and_restore_describes_its_own(live, capsys):
    backups, today = backups_of(load_settings()), datetime.now(UTC).date()
    async with running(live) as engine:
        await started(engine, "migration")
    backups.renew(today)
    shutil.move(live, "lost.db")
    assert await stampede("start-afresh") == 0
    assert doctor.examine(load_settings()).verdict == "ok"
    assert await stampede("restore", "--yes") == 1
    for day in range(8):
        backups.renew(today + timedelta(day))

    (old,) = backups.folder.glob("*/*.db")
    capsys.readouterr()
    assert await stampede("restore", old, "--yes") == 0
    told = capsys.readouterr().out
    assert f"start-afresh` are in {old.parent}" in told
    assert "is 0 h old.\nGames in the backup: 1." in told


@only_sqlite
async def test_restore_puts_back_another_tools_copy_though_a_killed_bot_left_its_log(live):
    async with running(live) as engine:
        await started(engine, "migration")
        copy_with_sqlite(live, "copy.db")
        await started(engine, "migration", channel=2)
        shutil.copy(f"{live}-wal", "log of a killed bot")
    shutil.copy("log of a killed bot", f"{live}-wal")
    assert await stampede("restore", "copy.db", "--yes") == 0
    async with running(live) as engine:
        assert len(await engine.matches.in_server(9)) == 1


async def test_games_begun_under_an_older_release_stay_rated_after_the_next_upgrade(live):
    async with running(live):
        await asyncio.to_thread(back_up, live, Path("before.db"))
    assert await stampede("restore", "before.db", "--yes") == 0
    async with running_engine(live, now) as (engine, _):  # An older release keeps no ledger.
        await engine.go_on_from_backup()
        match = await started(engine, "migration")
    assert ledger_of(live).progress() > 1
    async with running(live) as engine:
        assert await engine.matches.get(match.id) == match


@pytest.mark.parametrize("location", ["postgres"], indirect=True)
@pytest.mark.parametrize("table", ["standings", "notes"])
async def test_a_postgresql_database_that_lost_a_table_is_restored(live, table, capsys):
    async with running(live) as engine:
        await started(engine, "migration")
        await asyncio.to_thread(back_up, live, Path("monday.db"))
        await started(engine, "migration", channel=2)
    async with postgres_server.changing(live) as db:
        await db.execute(f"DROP TABLE {table}")
    assert await stampede("backup", "tuesday.db") == 1
    assert "Run `stampede restore`" in capsys.readouterr().err

    if table == "notes":  # Without this table, nothing shows whether a bot is still running.
        assert await stampede("restore", "monday.db", "--yes") == 1
        assert "create an empty database" in capsys.readouterr().err
        return
    assert await stampede("restore", "monday.db", "--yes") == 0
    kept = re.search(r"kept as the schema (\w+)", capsys.readouterr().out)[1]
    async with postgres_server.snapshot(live) as db:
        assert await db.fetchval(f"SELECT COUNT(*) FROM {kept}.matches") == 2
    async with running(live) as engine:
        assert len(await engine.matches.in_server(9)) == 1


@pytest.mark.parametrize(
    ("page", "heading", "file"),
    [
        ("hosting.md", "## Backing up and restoring", "compose.yaml"),
        ("storage.md", "### PostgreSQL in Docker", "compose.postgres.yaml"),
    ],
)
def test_the_manuals_docker_recipes_name_services_that_exist(page, heading, file):
    text = (PROJECT / "docs/hosts" / page).read_text("utf-8")
    recipe = text.partition(heading)[2].partition("\n#")[0]
    services = re.findall(r"docker compose (?:cp|run --rm(?: -T)?) ([\w-]+)", recipe)
    defined = (PROJECT / file).read_text().partition("\nservices:")[2].partition("\nvolumes:")[0]
    assert services
    assert set(services) <= set(re.findall(r"^  ([\w-]+):", defined, re.MULTILINE))
