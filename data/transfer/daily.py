"""A folder with one backup for each day. Its files' names are the only record of what is done."""

import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from filelock import FileLock, Timeout

from data import sqlite_file
from data.database import CannotOpen
from data.location import is_postgres, sqlite_path
from data.transfer.backup import back_up

_SPARE_BYTES = 50_000_000


@dataclass(frozen=True)
class DailyBackups:
    location: str
    folder: Path
    keep: int

    def file(self, day: date) -> Path:
        return self.folder / f"{self._name}-{day}.db"

    def are_due(self, today: date) -> bool:
        try:
            made = self._made(today)
        except OSError:
            return True
        return self.file(today) not in made or len(made) > self.keep

    def renew(self, today: date) -> int | None:
        """Make today's, and only then delete the oldest. Raises `CannotOpen`.

        Returns how many matches it holds, or None if another process makes it or has made it.
        """
        matches = None
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with suppress(Timeout), FileLock(self.folder / f".{self._name}.lock", timeout=0):
                if self.file(today) not in self._made(today):
                    matches = self._make(today)
                for old in self._made(today)[: -self.keep]:
                    old.unlink()
        except OSError as error:
            why = sqlite_file.reason(error)
            raise CannotOpen(f"The folder {self.folder} cannot be written ({why}).") from None
        return matches

    @property
    def _name(self) -> str:
        """After the database, so that another's backups in the folder are not taken for ours."""
        if is_postgres(self.location):
            named = re.search(r"://[^/?]*/([\w-]+)(\?|$)", self.location)
            return f"{named[1] if named else 'postgres'}-daily"
        return f"{sqlite_path(self.location).stem}-daily"

    def _made(self, today: date) -> list[Path]:
        """Oldest first. One that a wrong clock dated ahead must not take a true one's place."""
        ours = re.compile(rf"{re.escape(self._name)}-\d{{4}}-\d\d-\d\d\.db")
        files = (file for file in self.folder.iterdir() if ours.fullmatch(file.name))
        return sorted(file for file in files if file.is_file() and file <= self.file(today))

    def _make(self, today: date) -> int:
        drafts = self.folder / f".{self._name}.drafts"
        shutil.rmtree(drafts, ignore_errors=True)  # A process that was killed left them.
        self._require_room(today)
        drafts.mkdir(exist_ok=True)
        try:
            return back_up(self.location, self.file(today), drafts)
        finally:
            shutil.rmtree(drafts, ignore_errors=True)

    def _require_room(self, today: date) -> None:
        """The games may be on the same disk, and a backup that filled it would stop their moves."""
        like = self._made(today)[-1:] if is_postgres(self.location) else [Path(self.location)]
        needed = _SPARE_BYTES + sum(file.stat().st_size for file in like)
        if shutil.disk_usage(self.folder).free < needed:
            raise CannotOpen(
                f"The disk is too full for a backup: {self.folder} needs {needed // 10**6:,} MB."
            )
