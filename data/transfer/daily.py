"""A folder with a backup for each day, and one from before each upgrade.

Its files' names are the only record of what is done.
"""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from filelock import FileLock, Timeout

from data.db import sqlite_file
from data.db.database import CannotOpen
from data.db.location import is_postgres, short_name
from data.transfer.backup import back_up

_SPARE_BYTES = 50_000_000


@dataclass(frozen=True)
class DailyBackups:
    location: str
    folder: Path
    keep: int

    @property
    def name(self) -> str:
        """After the database, so that another's backups in the folder are not taken for ours."""
        return short_name(self.location)

    def file(self, day: date) -> Path:
        return self.folder / f"{self.name}-daily-{day}.db"

    def are_due(self, today: date) -> bool:
        try:
            made = self.made(today)
        except OSError:
            return True
        return self.file(today) not in made or len(made) > self.keep

    def renew(self, today: date) -> int | None:
        """Make today's, and only then delete the oldest. Raises `CannotOpen`.

        Returns how many matches it holds, or None if another process makes it or has made it.
        """
        matches = None
        with self._in_folder(), suppress(Timeout), self._lock():
            if self.file(today) not in self.made(today):
                matches = self._make(today)
            for old in self.made(today)[: -self.keep]:
                old.unlink()
        return matches

    def make_before_upgrade(self, today: date, version: int) -> Path:
        """Raises `CannotOpen`. The bot never deletes this copy."""
        file = self.folder / f"{self.name}-before-upgrade-{today}-format-{version}.db"
        with self._in_folder():
            # An upgrade that fails at every restart must not fill the disk with copies.
            file.unlink(missing_ok=True)
            self._require_room(today)
            back_up(self.location, file)
        return file

    def made(self, today: date) -> list[Path]:
        """The daily ones, oldest first."""
        return self._dated("daily", today)

    def newest(self, today: date) -> Path | None:
        """Of the daily ones and those from before an upgrade."""
        try:
            return next(reversed(self._dated("daily|before-upgrade", today)), None)
        except OSError:
            return None

    def is_being_made(self) -> bool:
        try:
            if self._drafts.exists():
                with self._lock():
                    pass
        except Timeout:
            return True
        return False

    def _dated(self, kinds: str, today: date) -> list[Path]:
        """Oldest first. One that a wrong clock dated ahead must not take a true one's place."""
        ours = re.compile(
            rf"{re.escape(self.name)}-(?:{kinds})-(\d{{4}}-\d\d-\d\d)(?:-format-\d+)?\.db"
        )
        found = []
        for file in self.folder.iterdir():
            if (named := ours.fullmatch(file.name)) and named[1] <= str(today) and file.is_file():
                found.append((named[1], file.stat().st_mtime, file))
        return [file for *_, file in sorted(found)]

    @contextmanager
    def _in_folder(self) -> Iterator[None]:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            yield
        except OSError as error:
            why = sqlite_file.reason(error)
            raise CannotOpen(
                f"The folder {self.folder} cannot be written ({why}). "
                "Mend that, or change STAMPEDE_BACKUP_FOLDER."
            ) from None

    def _lock(self) -> FileLock:
        return FileLock(self.folder / f".{self.name}-daily.lock", timeout=0)

    @property
    def _drafts(self) -> Path:
        return self.folder / f".{self.name}-daily.drafts"

    def _make(self, today: date) -> int:
        shutil.rmtree(self._drafts, ignore_errors=True)  # A process that was killed left them.
        self._require_room(today)
        self._drafts.mkdir(exist_ok=True)
        try:
            return back_up(self.location, self.file(today), self._drafts)
        finally:
            shutil.rmtree(self._drafts, ignore_errors=True)

    def _require_room(self, today: date) -> None:
        """The games may be on the same disk, and a backup that filled it would stop their moves."""
        like = self.made(today)[-1:] if is_postgres(self.location) else [Path(self.location)]
        needed = _SPARE_BYTES + sum(file.stat().st_size for file in like)
        if shutil.disk_usage(self.folder).free < needed:
            raise CannotOpen(
                f"The disk is too full for a backup: {self.folder} needs {needed // 10**6:,} MB."
            )
