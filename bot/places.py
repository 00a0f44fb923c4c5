"""These functions say where the bot keeps its backups, its ledger and its cache."""

from pathlib import Path

import platformdirs

from bot.settings import HostSettings, data_dir
from data.db.ledger import Ledger, erasures_in
from data.db.location import is_postgres, postgres_digest, short_name, sqlite_path
from data.transfer.daily import DailyBackups


def described(location: str) -> str:
    """Name the database for the host, without showing any password."""
    if is_postgres(location):
        return f"{short_name(location)} on PostgreSQL"
    return str(sqlite_path(location))


def age_in_words(seconds: float) -> str:
    hours = max(seconds, 0) / 3600
    return f"{hours:.0f} h" if hours < 48 else f"{hours / 24:.0f} days"


def ledger_of(location: str) -> Ledger:
    if is_postgres(location):
        return Ledger(data_dir() / f"{short_name(location)}-{postgres_digest(location)}-ledger")
    return Ledger(Path(f"{sqlite_path(location)}-ledger"))


def ledger_with_copy(settings: HostSettings, application_id: int) -> Ledger:
    """Return the running bot's ledger, which keeps a copy of its erasures with the backups."""
    copy = erasures_in(backups_of(settings).folder, application_id)
    return Ledger(ledger_of(settings.database).path, copy)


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
