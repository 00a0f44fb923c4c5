"""The backup folder holds a backup for each day, and a copy from before each upgrade.

The names of its files are the only record of which backups have been made.
"""

import filecmp
import glob
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from data.db import sqlite_file
from data.db.database import CannotOpen
from data.db.location import is_postgres, short_name
from data.transfer.backup import back_up

_SPARE_BYTES = 50_000_000
_SUSPICIOUS_GAP = timedelta(days=7)
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class DailyBackups:
    location: str
    folder: Path
    keep: int

    @property
    def name(self) -> str:
        """Backups are named after their database, so that several databases can share a folder."""
        return short_name(self.location)

    def file(self, day: date) -> Path:
        return self.folder / f"{self.name}-daily-{day}.db"

    def are_due(self, today: date) -> bool:
        """Say whether `renew` has anything to do."""
        try:
            if self.file(today) not in self.made(today):
                return True
            return bool(self._surplus(today) or self._dated_ahead(today))
        except OSError:
            return True

    def renew(self, today: date) -> int | None:
        """Make today's backup, and only then delete the oldest ones. Raises `CannotOpen`.

        Returns how many matches it holds, or None if it is already made or being made.
        """
        matches = None
        with self._in_folder(), suppress(Timeout), self._lock():
            # Left in place, such a file would pass for the backup of its day when that day came.
            # It is not deleted, because it may be the clock of today that is wrong.
            _move_into(self.folder / f"{self.name}-dated-after-{today}", self._dated_ahead(today))
            if self.file(today) not in self.made(today):
                matches = self._make(today)
            for old in self._surplus(today):
                old.unlink()
        return matches

    def make_before_upgrade(self, today: date, version: int) -> Path:
        """Make a copy that the bot never deletes, and return its path. Raises `CannotOpen`."""
        stem = f"{self.name}-before-upgrade-{today}-format-{version}"
        with self._in_folder():
            earlier = self._files("before-upgrade")
            names = (self.folder / f"{stem}-copy-{number}.db" for number in count(1))
            file = next(name for name in names if not name.exists())
            self._require_room(today)
            back_up(self.location, file)
            # An upgrade that fails at every restart must not fill the disk with identical copies.
            for other in earlier:
                if filecmp.cmp(file, other, shallow=False):
                    return file.replace(other)
        return file

    def set_aside(self, now: datetime) -> Path | None:
        """Move every backup to a subfolder, where the backups of a new database cannot push it out.

        Returns the subfolder, or None if there were no backups. Raises `CannotOpen`.
        """
        if not self.folder.is_dir():
            return None
        subfolder = self.folder / f"{self.name}-before-start-afresh-{now:%Y-%m-%d-%H%M%S}"
        with self._in_folder():
            files = self._files("daily") + self._files("before-upgrade")
            _move_into(subfolder, files)
        return subfolder if files else None

    def folders_set_aside(self) -> list[Path]:
        return sorted(self.folder.glob(f"{glob.escape(self.name)}-before-start-afresh-*"))

    def made(self, today: date) -> list[Path]:
        """Return the daily backups up to today, oldest first."""
        return [file for file in self._files("daily") if _day_of(file) <= today]

    def newest(self, today: date) -> Path | None:
        """Return the newest daily backup or, failing that, the newest copy from before an upgrade.

        Such a copy can be a new file with old contents, as when an old backup was just restored.
        """
        try:
            files = self.made(today) or self._files("before-upgrade")
        except OSError:
            return None
        return files[-1] if files else None

    def is_being_made(self) -> bool:
        try:
            if self._drafts.exists():
                with self._lock():
                    pass
        except Timeout:
            return True
        return False

    def _files(self, kind: str) -> list[Path]:
        """Return this database's backups of one kind, oldest first."""
        ours = re.compile(rf"{re.escape(self.name)}-{kind}-{_DATE.pattern}(-format-[\w-]+)?\.db")
        files = [f for f in self.folder.iterdir() if ours.fullmatch(f.name) and f.is_file()]
        return sorted(files, key=lambda file: (_day_of(file), file.stat().st_mtime))

    def _dated_ahead(self, today: date) -> list[Path]:
        """Tomorrow's is allowed, since machines that share the folder reach midnight apart."""
        return [file for file in self._files("daily") if _day_of(file) > today + timedelta(days=1)]

    def _surplus(self, today: date) -> list[Path]:
        made = self.made(today)
        # A long gap may mean that the clock has jumped ahead. The backup after such a gap
        # pushes out no other until a later one has followed it.
        if len(made) > 1 and _day_of(made[-1]) - _day_of(made[-2]) > _SUSPICIOUS_GAP:
            made.pop()
        return made[: -self.keep]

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
        shutil.rmtree(self._drafts, ignore_errors=True)  # A killed process may have left some.
        self._require_room(today)
        self._drafts.mkdir(exist_ok=True)
        try:
            return back_up(self.location, self.file(today), self._drafts)
        finally:
            shutil.rmtree(self._drafts, ignore_errors=True)

    def _require_room(self, today: date) -> None:
        """The games may be on the same disk, and a backup that filled it would stop their moves."""
        similar = self.made(today)[-1:] if is_postgres(self.location) else [Path(self.location)]
        needed = _SPARE_BYTES + sum(file.stat().st_size for file in similar)
        if shutil.disk_usage(self.folder).free < needed:
            raise CannotOpen(
                f"The disk is too full for a backup: {self.folder} needs {needed // 10**6:,} MB."
            )


def _day_of(file: Path) -> date:
    return date.fromisoformat(_DATE.findall(file.name)[-1])


def _move_into(folder: Path, files: list[Path]) -> None:
    for file in files:
        folder.mkdir(mode=0o700, exist_ok=True)
        file.replace(folder / file.name)
