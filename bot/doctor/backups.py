"""The doctor checks here that the daily backups are being made."""

import os
import time
from datetime import UTC, date, datetime

from bot.doctor.finding import FAIL, NOTE, OK, Finding
from bot.places import age_in_words, backups_of, ledger_of
from bot.settings import HostSettings
from data.db.database import CannotOpen
from data.db.sqlite_file import reason
from data.transfer.daily import DailyBackups

_HOUR = 60 * 60


def examine(settings: HostSettings) -> Finding:
    if not settings.daily_backups:
        return Finding(NOTE, "backups", "None are made, because STAMPEDE_DAILY_BACKUPS is 0.")
    backups = backups_of(settings)
    try:
        _require_folder(backups)
        verdict, text = _check_newest(backups, ledger_of(settings.database).last_run())
    except CannotOpen as error:
        verdict, text = FAIL, str(error)
    except OSError as error:
        verdict, text = FAIL, f"{backups.folder} cannot be read ({reason(error)})."
    return Finding(verdict, "backups", text)


def _require_folder(backups: DailyBackups) -> None:
    nearest = next(path for path in (backups.folder, *backups.folder.parents) if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise CannotOpen(
            f"None can be made, because {nearest} is not a folder that the bot can write to. "
            "Mend that, or change STAMPEDE_BACKUP_FOLDER."
        )


def _check_newest(backups: DailyBackups, last_run: float | None) -> tuple[str, str]:
    now = time.time()
    made = backups.made(_day(now)) if backups.folder.exists() else []
    if made:
        age = age_in_words(now - made[-1].stat().st_mtime)
        newest = f"The newest is {age} old: {made[-1]}."
    else:
        newest = f"There is none yet in {backups.folder}."
    if last_run is None:
        return OK, f"{newest} `stampede run` makes one each day."
    # The bot is given an hour after midnight to make the new day's backup.
    due = backups.file(_day(min(last_run, now) - _HOUR))
    if made and made[-1] >= due:
        return OK, newest
    if backups.is_being_made():
        return NOTE, f"{newest} One is being made now."
    return FAIL, f"{newest} The bot has run without making one. Its log says why."


def _day(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()
