import asyncio
import shutil
from datetime import UTC, date, datetime

import pytest
from filelock import FileLock

from bot import backups as schedule
from bot.errors import HostError
from bot.settings import HostSettings, load_settings
from data.db.database import CannotOpen
from data.db.sqlite_file import prepare
from data.transfer.daily import DailyBackups
from tests.data.samples import contents, opened, use_every_table
from tests.loopback import until
from tests.postgres import postgres, postgres_url  # noqa: F401


@pytest.fixture
def backups(tmp_path):
    prepare(live := tmp_path / "games.db")
    return DailyBackups(str(live), tmp_path / "games.db-backups", keep=2)


def may(day):
    return date(2030, 5, day)


def days(backups):
    return sorted(int(file.stem[-2:]) for file in backups.folder.glob("games-daily-2030-05-??.db"))


def test_one_a_day_and_only_our_own_oldest_go(backups):
    backups.folder.mkdir()
    others = ["monday.db", "other-daily-2020-01-01.db", "games-daily-2020-01-01.db.gpg"]
    for name in others:
        (backups.folder / name).touch()
    for day in 1, 2, 9:
        assert backups.are_due(may(day))
        assert backups.renew(may(day)) == 0
        assert not backups.are_due(may(day))
        assert backups.renew(may(day)) is None
    assert days(backups) == [2, 9]
    assert all((backups.folder / name).exists() for name in others)

    fewer = DailyBackups(backups.location, backups.folder, keep=1)
    assert fewer.are_due(may(9))
    fewer.renew(may(9))
    assert days(backups) == [9]


def test_one_dated_ahead_by_a_wrong_clock_pushes_none_out_and_is_set_aside(backups):
    for day in 1, 2, 30:
        backups.renew(may(day))
    assert days(backups) == [1, 2, 30]
    assert backups.are_due(may(2))
    backups.renew(may(2))
    assert days(backups) == [1, 2]
    assert len(list(backups.folder.glob("*/games-daily-2030-05-30.db"))) == 1
    assert backups.newest(may(30)) == backups.file(may(2))
    assert backups.renew(may(30)) == 0
    backups.renew(may(31))
    assert days(backups) == [30, 31]


async def test_a_copy_from_before_an_upgrade_is_kept_once_and_is_not_the_default(backups):
    first = backups.make_before_upgrade(may(1), 8)
    assert backups.make_before_upgrade(may(1), 8) == first
    before = first.read_bytes()
    backups.renew(may(1))
    async with opened(backups.location) as database:
        await use_every_table(database)
    second = backups.make_before_upgrade(may(1), 8)
    assert set(backups.folder.glob("*upgrade*")) == {first, second}
    assert first.read_bytes() == before != second.read_bytes()
    assert backups.newest(may(1)) == backups.file(may(1))


def test_a_failed_one_pushes_none_out(backups, tmp_path, monkeypatch):
    for day in 1, 2:
        backups.renew(may(day))
    before = set(backups.folder.iterdir())
    full = shutil.disk_usage(tmp_path)._replace(free=1_000_000)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: full)
        with pytest.raises(CannotOpen, match="too full"):
            backups.renew(may(3))
    (tmp_path / "games.db").write_bytes(b"damaged" * 1000)
    with pytest.raises(CannotOpen, match="No backup was made"):
        backups.renew(may(3))
    assert set(backups.folder.iterdir()) == before
    assert backups.are_due(may(3))


def test_a_draft_is_left_to_its_process_and_cleared_once_that_has_gone(backups):
    draft = backups.folder / ".games-daily.drafts" / "half.db"
    draft.parent.mkdir(parents=True)
    draft.touch()
    with FileLock(backups.folder / ".games-daily.lock"):
        assert backups.renew(may(1)) is None
        assert draft.exists()
    assert backups.renew(may(1)) == 0
    assert not draft.exists()


async def test_postgresql_is_backed_up_under_its_databases_name(postgres_url, tmp_path):  # noqa: F811
    async with opened(postgres_url) as database:
        await use_every_table(database)
        everything = await contents(database)
        await asyncio.to_thread(DailyBackups(postgres_url, tmp_path, 1).renew, may(1))
        ((name,),) = await database.fetch("SELECT current_database()")
    everything["notes"].add(("restored", "yes"))
    async with opened(tmp_path / f"{name}-daily-2030-05-01.db") as restored:
        assert await contents(restored) == everything


async def test_they_go_to_the_folder_that_the_host_names(backups, tmp_path):
    folder = tmp_path / "another disk"
    settings = HostSettings(database=backups.location, daily_backups=2, backup_folder=str(folder))
    async with schedule.made_daily(settings, datetime(2030, 5, 1, tzinfo=UTC).timestamp):
        await until((folder / "games-daily-2030-05-01.db").exists, 60)
    assert not backups.folder.exists()


async def test_a_failure_is_logged_and_retried_and_midnight_brings_the_next(
    backups, monkeypatch, caplog
):
    monkeypatch.setattr(schedule, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(schedule, "RETRY_SECONDS", 0.01)
    now = datetime(2030, 5, 1, 23, 59, 59, tzinfo=UTC).timestamp()
    backups.folder.touch()  # In the folder's way.
    settings = HostSettings(database=backups.location, daily_backups=2)
    async with schedule.made_daily(settings, lambda: now):
        await until(lambda: "daily backup failed" in caplog.text, 60)
        assert f"{backups.folder} cannot be written" in caplog.text
        backups.folder.unlink()
        await until(lambda: days(backups) == [1], 60)
        now += 1
        await until(lambda: days(backups) == [1, 2], 60)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("STAMPEDE_DAILY_BACKUPS", "yes"),
        ("STAMPEDE_DAILY_BACKUPS", "-1"),
        ("STAMPEDE_BACKUP_FOLDER", "postgresql://db/games"),
    ],
)
def test_a_bad_setting_is_named(name, value, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert load_settings().daily_backups == 7
    monkeypatch.setenv(name, value)
    with pytest.raises(HostError, match=f"{name} is not valid"):
        load_settings()
