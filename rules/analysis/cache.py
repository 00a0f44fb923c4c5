"""Keeps solved boards on disk. The cache only saves time, so its failures are never errors."""

import hashlib
import logging
import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

log = logging.getLogger(__name__)

MOST_BYTES = 64_000_000
_CHECKSUM_BYTES = hashlib.sha256().digest_size


@lru_cache(maxsize=64)
def path_for(folder: Path, game: str, problem: str) -> Path:
    return folder / f"{game}-{hashlib.sha256(problem.encode()).hexdigest()[:32]}.solved"


def read(path: Path) -> bytes | None:
    """Return the stored solution, or None if the file is missing or damaged."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, solution = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    if checksum != hashlib.sha256(solution).digest():
        return None
    with suppress(OSError):
        os.utime(path)  # Mark it as used, since `_trim` drops the oldest files first.
    return solution


def keep(path: Path, solution: bytes) -> None:
    # The draft has the same suffix, so that `_trim` removes it if a crash leaves it behind.
    draft = path.with_suffix(f".{os.getpid()}.solved")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(hashlib.sha256(solution).digest() + solution)
        draft.replace(path)
        _trim(path.parent)
    except OSError as error:
        log.warning("Cannot keep a solved board in %s: %s", path.parent, error)
        with suppress(OSError):
            draft.unlink()


def _trim(folder: Path) -> None:
    files = {}
    for path in folder.glob("*-*.solved"):
        with suppress(FileNotFoundError):  # Another process may be trimming as well.
            files[path] = path.stat()
    kept = 0
    for path in sorted(files, key=lambda path: files[path].st_mtime_ns, reverse=True):
        kept += max(files[path].st_size, 4096)  # Even a tiny file takes a disk block.
        if kept > MOST_BYTES:
            path.unlink(missing_ok=True)
