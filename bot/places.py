"""Where the bot keeps its backups, its ledger and its cache."""

from pathlib import Path

import platformdirs

from bot.settings import HostSettings, data_dir
from data.db.ledger import Ledger
from data.db.location import is_postgres, postgres_digest, short_name, sqlite_path
from data.transfer.daily import DailyBackups


def described(location: str) -> str:
    """The database in words for the host, without any password."""
    if is_postgres(location):
        return f"{short_name(location)} on PostgreSQL"
    return str(sqlite_path(location))


def ledger_of(location: str) -> Ledger:
    if is_postgres(location):
        return Ledger(data_dir() / f"{short_name(location)}-{postgres_digest(location)}-ledger")
    return Ledger(Path(f"{sqlite_path(location)}-ledger"))


def backups_of(settings: HostSettings) -> DailyBackups:
    if settings.backup_folder:
        folder = Path(settings.backup_folder).absolute()
    elif is_postgres(settings.database):
        folder = data_dir() / "backups"
    else:
        folder = Path(f"{sqlite_path(settings.database)}-backups")
    return DailyBackups(settings.database, folder, settings.daily_backups)


def cache_dir() -> Path:
    return platformdirs.user_cache_path("stampede", appauthor=False)
