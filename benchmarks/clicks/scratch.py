"""The scratch folder holds the databases. Each is filled once, and every run gets its own copy."""

import os
import shutil
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import orjson

from benchmarks.clicks.report import Failure, progress
from benchmarks.history import fill
from data.db.database import Database
from data.engine import body
from data.engine.store import open_database
from rules.match import Match
from tests.loopback.emoji import Emoji
from tests.wired import full_board

_BYTES_A_GAME = 5000
_FRESH_SECONDS = 12 * 60 * 60  # The stored games' clocks run out a day after the filling.
_SAMPLES = 32


@asynccontextmanager
async def opened(path: Path) -> AsyncIterator[Database]:
    database = await open_database(str(path))
    try:
        yield database
    finally:
        await database.close()


def in_tiles(match: Match) -> list[dict]:
    """Return a board as the bot draws it with the tiles that the benchmark's loopbacks have."""
    return full_board(match.seen_by(None), tiles=_tiles(match.game)).components


@cache
def _tiles(game: str) -> dict[str, str] | None:
    emoji = Emoji()
    emoji.add_tiles()
    return emoji.tiles(game)


class Scratch:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.samples = self.folder / "samples.json"

    @contextmanager
    def room(self) -> Iterator[Path]:
        with TemporaryDirectory(dir=self.folder) as name:
            yield Path(name)

    @asynccontextmanager
    async def database(self, open_games: int = 0, finished_games: int = 0) -> AsyncIterator[Path]:
        with self.room() as room:
            path = room / "stampede.db"
            if open_games or finished_games:
                original = await self._filled(open_games, finished_games)
                self._require_space(original.stat().st_size)
                shutil.copyfile(original, path)
                with path.open("rb+") as copy:
                    # Otherwise the bot's first commit would wait for the whole copy to reach the
                    # disk.
                    os.fsync(copy.fileno())
            async with opened(path):
                pass  # Opening the copy migrates it now, so that no timed start pays for that.
            yield path

    async def write_samples(self) -> None:
        """Write sample boards for the floor to send."""
        async with self.database(_SAMPLES) as path, opened(path) as database:
            bodies = [text for (text,) in await database.fetch("SELECT body FROM matches")]
        samples = [in_tiles(body.decode(text)) for text in bodies]
        self.samples.write_bytes(orjson.dumps(samples))

    async def _filled(self, open_games: int, finished_games: int) -> Path:
        path = self.folder / f"{open_games}-open-{finished_games}-finished.db"
        if path.exists() and time.time() - path.stat().st_mtime < _FRESH_SECONDS:
            return path
        path.unlink(missing_ok=True)
        self._require_space(2 * _BYTES_A_GAME * (open_games + finished_games))
        progress(f"storing {open_games:,} open and {finished_games:,} finished games")
        # It is filled in a separate folder, so that a half-filled database is never reused.
        with self.room() as room:
            async with opened(room / path.name) as database:
                await fill(database, open_games=open_games, finished_games=finished_games)
            return (room / path.name).rename(path)

    def _require_space(self, needed: int) -> None:
        if (free := shutil.disk_usage(self.folder).free) < needed:
            raise Failure(
                f"{self.folder} has {free / 1e9:.1f} GB free, of {needed / 1e9:.1f} needed"
            )
