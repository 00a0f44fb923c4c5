"""Keeping two processes from serving the same shards from one SQLite file."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from data.db.database import CannotOpen
from data.db.location import is_postgres, sqlite_path
from rules.engine.store import Shards

_GATE_SECONDS = 10


@contextmanager
def claim(location: str, shards: Shards, *, to_read: bool = False) -> Iterator[None]:
    """Hold `shards` of the database, or raise `CannotOpen`. `Shards()` holds them all.

    The operating system releases the locks when the process ends, even after a crash.
    On PostgreSQL nothing is held: an old and a new process may overlap there.
    """
    with ExitStack() as held:
        if not is_postgres(location):
            path = sqlite_path(location)
            try:
                if to_read and not _may_lock(path):
                    _share(path, held)
                else:
                    _take(path, shards, held)
            except (Timeout, BlockingIOError):
                raise CannotOpen(
                    f"Another Stampede process is using the database {path}. Stop it first; "
                    "processes that share a file need the same shard count and different shards."
                ) from None
            except OSError as error:
                raise CannotOpen(
                    f"The folder {path.parent} cannot be written ({error.strerror}). "
                    "Check STAMPEDE_DATABASE, and the folder's permissions."
                ) from None
        yield


def _take(path: Path, shards: Shards, held: ExitStack) -> None:
    folder = Path(f"{path}-locks")
    folder.mkdir(parents=True, exist_ok=True)
    # The gate lets one process lock at a time, so that of two that start together one succeeds.
    with FileLock(folder / "gate", timeout=_GATE_SECONDS), ExitStack() as taken:
        # A process with another count of shards would overlap with ours, whichever it serves.
        for other in folder.glob("*-of-*"):
            if not other.name.endswith(f"-of-{shards.total}"):
                with _lock(other):
                    pass
        for shard in set(shards.ids):
            taken.enter_context(_lock(folder / f"{shard}-of-{shards.total}"))
        held.push(taken.pop_all())


def _may_lock(path: Path) -> bool:
    folder = Path(f"{path}-locks")
    return all(os.access(p, os.W_OK) for p in (path.parent, folder, folder / "gate") if p.exists())


def _share(path: Path, held: ExitStack) -> None:
    """Take shared locks in a folder that we cannot write to, since a bot may be running there."""
    if sys.platform != "win32":
        import fcntl

        for lock in Path(f"{path}-locks").glob("*"):
            fcntl.flock(held.enter_context(lock.open("rb")), fcntl.LOCK_SH | fcntl.LOCK_NB)


def _lock(path: Path) -> FileLock:
    return FileLock(path, timeout=0, thread_local=False)
