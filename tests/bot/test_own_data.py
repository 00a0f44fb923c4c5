"""A host's data is safe by default: what a start refuses, and what an upgrade or restore keeps."""

import asyncio
import io
import logging
import os
import shutil
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.cli import main
from bot.client import connection, now
from bot.doctor import backups as doctor
from bot.errors import HostError
from bot.places import backups_of, ledger_of
from bot.settings import load_settings
from bot.startup import prepare_database
from bot.wiring import running_engine
from data.db import postgres_server, schema, sqlite_file
from data.db.database import CannotOpen
from data.db.lock import claim
from data.db.survey import survey
from data.engine.store import store_on
from data.transfer.backup import back_up
from rules.engine.store import Shards
from tests.bot.test_doctor import report
from tests.data.conftest import location  # noqa: F401
from tests.data.samples import opened
from tests.loopback import BotProcess
from tests.loopback.process import PROJECT
from tests.loopback.protocol import APPLICATION_ID
from tests.postgres import postgres, postgres_url  # noqa: F401
from tests.rig import ANN, BOB, started

OLD_FORMAT = 3
"""That of release 1.0.0."""
OTHER_APPLICATION = 42
only_sqlite = pytest.mark.parametrize("location", ["sqlite"], indirect=True)


@pytest.fixture
def live(location, discord, tmp_path, monkeypatch):  # noqa: F811
    """The location of the database that the settings name."""
    monkeypatch.setenv("STAMPEDE_DATABASE", location)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr("data.db.survey.LISTEN_SECONDS", 0.2)
    monkeypatch.setattr("bot.monitoring.logs.set_up", lambda *_: None)
    return location


@asynccontextmanager
async def running(where):
    with claim(where, Shards()):
        async with running_engine(where, now, ledger_of(where)) as (engine, _):
            yield engine


async def start():
    settings = load_settings()
    await prepare_database(settings, await connection.application(settings))


async def stampede(*words):
    return await asyncio.to_thread(main, list(map(str, words)))


async def left_by_release_1(where, application=APPLICATION_ID):
    statements = schema.migrations_after(0, OLD_FORMAT)
    note = schema.Statement("INSERT INTO notes VALUES ($1, 'x')", (f"commands of {application}",))
    if "://" in where:
        async with postgres_server._transaction(where, "") as db:
            await postgres_server.apply([*statements, note], db)
    else:
        with sqlite_file.migrating(Path(where), OLD_FORMAT) as db:
            sqlite_file.apply([note], db)


def commands(*names):
    return [{"id": 1, "application_id": 1, "name": name, "description": "."} for name in names]


def bytes_of(file):
    return Path(file).read_bytes()


def overwrite_last_page(file):
    Path(file).write_bytes(bytes_of(file)[:-4096] + b"\xff" * 4096)


def copy_with_sqlite(source, target):
    """As `sqlite3 SOURCE '.backup TARGET'` does."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


async def rated_win(engine, channel=1):
    match = await started(engine, "migration", channel=channel)
    await engine.endings.resign(match.id, BOB.id)


async def knows(where, person):
    async with opened(where) as database:
        return bool(await database.fetch("SELECT 1 FROM members WHERE user_id = $1", person.id))


async def test_another_bots_database_is_refused_before_an_upgrade_until_taken_over(live, capsys):
    await left_by_release_1(live, OTHER_APPLICATION)
    with pytest.raises(HostError, match=r"another bot \(application 42\).*stampede take-over"):
        await start()
    assert (await survey(live)).version == OLD_FORMAT
    assert (await report())["start"].startswith("FAIL The database")

    assert await stampede("take-over") == 0
    assert "invite it to the old bot's servers" in capsys.readouterr().out
    await start()
    assert await survey(live) == (schema.latest(), {APPLICATION_ID})


async def test_a_real_bot_claims_its_database_and_backs_it_up_by_default(discord):
    async with BotProcess(discord, env={"STAMPEDE_DAILY_BACKUPS": ""}) as bot:
        path = bot.env["STAMPEDE_DATABASE"]
        async with asyncio.timeout(30):
            while "Backed up to" not in bot.log:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert f"The database is {path.resolve()}" in bot.log
        assert "which keeps 7" in bot.log
        assert await bot.terminate() == 0
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("DELETE FROM notes WHERE name LIKE 'commands of %'")

        before, discord.application["id"] = path.read_bytes(), str(OTHER_APPLICATION)
        assert await bot.run() == 1
        assert f"belongs to another bot (application {APPLICATION_ID})" in bot.log
        assert path.read_bytes() == before
        assert len(discord.gateway.identifies) == 1


@pytest.mark.parametrize("witness", ["ledger", "discord"])
async def test_a_lost_database_stops_a_bot_that_has_run_before(live, discord, witness):
    discord.commands = commands("newgame", "weather")  # Some other program's.
    await start()
    if witness == "ledger":
        ledger_of(live).raise_progress(5)
    else:
        discord.commands += commands("endgame", "leaderboard", "privacy")
    with pytest.raises(HostError, match=r"has run before.*stampede restore.*stampede start-afresh"):
        await start()
    assert (await survey(live)).version == 0

    assert await stampede("start-afresh") == 0
    await start()
    assert await stampede("start-afresh") == 1


async def test_an_upgrade_keeps_a_copy_that_can_be_gone_back_to(live, caplog):
    await left_by_release_1(live)
    with caplog.at_level(logging.INFO):
        await asyncio.gather(start(), start())  # As two shards' processes do.
    (copy,) = backups_of(load_settings()).folder.glob("*.db")
    assert caplog.text.count(str(copy)) == 1
    assert (await survey(live)).version == schema.latest()

    assert await stampede("restore", "--yes") == 0
    assert await survey(live) == (OLD_FORMAT, {APPLICATION_ID})


async def test_no_upgrade_begins_without_its_copy(live, tmp_path, monkeypatch):
    await left_by_release_1(live)
    (tmp_path / "file").touch()
    monkeypatch.setenv("STAMPEDE_BACKUP_FOLDER", "file/backups")
    with pytest.raises(CannotOpen, match=r"needs an upgrade.*cannot be written"):
        await start()
    assert await stampede("mark-restored") == 1
    assert (await survey(live)).version == OLD_FORMAT


async def test_no_upgrade_begins_while_the_old_release_runs(live):
    async def beat():
        async with postgres_server._transaction(live, "") as db:
            await db.execute("INSERT INTO heartbeats VALUES (2, $1, 1.8e9)", time.time_ns())

    async def keep_beating():
        while "://" in live:
            await beat()

    await left_by_release_1(live)
    if "://" in live:
        await beat()
    beating = asyncio.create_task(keep_beating())
    with claim(live, Shards(2, (1,))), pytest.raises(CannotOpen, match="Stop it first"):
        await start()
    beating.cancel()
    await asyncio.wait([beating])
    assert (await survey(live)).version == OLD_FORMAT


async def test_restore_takes_the_newest_backup_and_keeps_what_it_replaces(
    live, monkeypatch, capsys
):
    monkeypatch.setattr("data.engine.restore_watch.COUNT_SECONDS", 0.01)
    backups, today = backups_of(load_settings()), datetime.now(UTC).date()
    assert await stampede("restore", "--yes") == 1
    assert "There is no backup" in capsys.readouterr().err
    async with running(live) as engine:
        await asyncio.to_thread(backups.renew, today - timedelta(1))
        first = await started(engine, "migration")
        await asyncio.to_thread(backups.renew, today)
        second = await started(engine, "migration", channel=2)
        assert await stampede("restore", "--yes") == 1
        assert "Stop it first" in capsys.readouterr().err
    assert await stampede("restore") == 1
    assert "--yes" in capsys.readouterr().err

    assert await stampede("restore", "--yes") == 0
    kept = capsys.readouterr().out.partition("is kept as ")[2].partition(".\n")[0]
    async with running(live) as engine:
        (match,) = await engine.matches.in_server(9)
        assert (match.id, match.terms.restored) == (first.id, True)
    async with opened(kept) as replaced:
        assert await store_on(replaced).matches.get(second.id) == second


@only_sqlite
async def test_restore_reads_standard_input_and_refuses_what_is_no_backup(live, monkeypatch):
    async with running(live) as engine:
        back_up(live, Path("backup.db"))
        await started(engine, "migration")
    whole = bytes_of("backup.db")
    for given, status in (b"", 1), (b"Dear diary" * 99, 1), (whole[:-9000], 1), (whole, 0):
        assert await knows(live, ANN)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        assert await stampede("restore", "-", "--yes") == status
    assert not await knows(live, ANN)


@only_sqlite
@pytest.mark.parametrize("harm", ["log left behind", "page overwritten"])
async def test_a_damaged_file_is_refused_untouched_and_restore_mends_it(live, harm):
    async with running(live) as engine:
        await started(engine, "migration")
        back_up(live, Path("backup.db"))
        await started(engine, "migration", channel=2)
        shutil.copy(f"{live}-wal", "log of a killed bot")
    if harm == "log left behind":
        shutil.copy("backup.db", live)
        shutil.copy("log of a killed bot", f"{live}-wal")
        cause = "stampede.db-wal beside it is left from the file that it replaced"
    else:
        overwrite_last_page(live)
        cause = "SQLite says"
    before = bytes_of(live)
    with pytest.raises(CannotOpen, match=f"is damaged: .*{cause}.*stampede restore"):
        await start()
    assert bytes_of(live) == before

    assert await stampede("restore", "backup.db", "--yes") == 0
    await start()
    async with running(live) as engine:
        assert len(await engine.matches.in_server(9)) == 1


async def test_an_erasure_outlasts_a_restore_but_spares_someone_who_came_back(live):
    async with running(live) as engine:
        await rated_win(engine)
        await asyncio.to_thread(back_up, live, Path("before.db"))
        await engine.privacy.erase(ANN.id)
        await rated_win(engine)
        await asyncio.to_thread(back_up, live, Path("after.db"))

    assert await stampede("restore", "before.db", "--yes") == 0
    async with running(live) as engine:
        assert [await knows(live, person) for person in (ANN, BOB)] == [False, True]
        await rated_win(engine)
    async with running(live):
        assert await knows(live, ANN)

    assert await stampede("restore", "after.db", "--yes") == 0
    async with running(live):
        assert await knows(live, ANN)


@only_sqlite
async def test_the_ledger_names_nobody_and_moves_with_the_database(live):
    user_id = 912_345_678_901_234_567
    async with running(live) as engine:
        await engine.privacy.erase(user_id)
    stored = ledger_of(live).path.read_bytes() + bytes_of(live)
    assert str(user_id).encode() not in stored
    assert user_id.to_bytes(8) not in stored

    assert await stampede("move-data", live, "moved.db") == 0
    moved = ledger_of("moved.db")
    assert moved.erased_among([user_id - 1, user_id], moved.erasure_ids()) == [user_id]


@only_sqlite
async def test_a_copy_from_just_before_a_seed_was_shown_is_noticed_even_after_a_kill(live):
    async with running(live) as engine:
        match = await started(engine, "migration")
        copy_with_sqlite(live, "copy.db")
        await engine.endings.resign(match.id, BOB.id)
        shutil.copy(ledger_of(live).path, "ledger of a killed bot")
    shutil.copy("ledger of a killed bot", ledger_of(live).path)
    shutil.copy("copy.db", live)

    async with running(live) as engine:
        restored = await engine.matches.get(match.id)
        later = await started(engine, "migration", channel=2)
    assert restored.terms.restored
    assert restored.dice.seed != match.dice.seed
    async with running(live) as engine:
        assert await engine.matches.get(later.id) == later


async def test_a_crash_before_the_ledger_is_written_is_no_false_alarm(live):
    async with running(live) as engine:
        match = await started(engine, "migration")
        shutil.copy(ledger_of(live).path, "older ledger")
        await rated_win(engine, channel=2)
    shutil.copy("older ledger", ledger_of(live).path)
    async with running(live) as engine:
        assert await engine.matches.get(match.id) == match


def test_a_postgresql_databases_ledger_outlasts_a_new_password():
    same = ("ann:old@db/games", "bob:new@db/games?sslmode=require&password=new")
    others = ("ann:old@db/other", "ann:old@elsewhere/games", "ann:old@db/games?search_path=two")
    assert len({ledger_of(f"postgresql://{url}") for url in same}) == 1
    assert len({ledger_of(f"postgresql://{url}") for url in (*same, *others)}) == 4


@only_sqlite
async def test_the_doctor_tells_whether_backups_are_being_made(live, monkeypatch):
    def told():
        verdict, _, text = doctor.examine(load_settings())
        return f"{verdict} {text}"

    backups, today = backups_of(load_settings()), datetime.now(UTC).date()
    assert told().startswith("ok There is none yet")
    async with running(live):
        assert told().startswith("FAIL There is none yet")
    backups.renew(today - timedelta(3))
    then = time.time() - 3 * 24 * 3600
    os.utime(backups.file(today - timedelta(3)), (then, then))
    assert told().startswith("FAIL The newest is 3 days old")
    with monkeypatch.context() as patch:  # The bot has been off since then.
        patch.setattr(time, "time", lambda: then - 60)
        ledger_of(live).raise_progress(1)
    assert told().startswith("ok The newest is 3 days old")

    monkeypatch.setenv("STAMPEDE_BACKUP_FOLDER", f"{live}/backups")
    assert (await report())["backups"].startswith("FAIL None can be made")
    monkeypatch.setenv("STAMPEDE_DAILY_BACKUPS", "0")
    assert told().startswith("note None are made")


@pytest.mark.parametrize("file", ["compose.yaml", "compose.postgres.yaml"])
def test_composes_volumes_are_not_named_after_the_folder(file):
    assert "name: stampede" in (PROJECT / file).read_text().splitlines()
