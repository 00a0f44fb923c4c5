"""Solutions on disk. The cache only saves time, so nothing that goes wrong with it is an error."""

import hashlib
import io
import logging
import os
from contextlib import suppress
from pathlib import Path

import numpy as np

from rules.analysis.migration.solver import MOST_PIECES, Solution, solve
from rules.migration.state import Migration, Wildebeest

log = logging.getLogger(__name__)

MOST_BYTES = 64_000_000
VERSION = 1
"""Raise it when the rules or the file's layout change."""
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def pack(solution: Solution) -> bytes:
    file = io.BytesIO()
    np.save(file, np.array(solution.pieces, dtype=np.int64))
    np.save(file, solution.values)
    return file.getvalue()


def unpack(packed: bytes) -> Solution:
    file = io.BytesIO(packed)
    pieces = tuple(Wildebeest(*row) for row in np.load(file).tolist())
    return Solution(pieces, np.load(file))


class Cache:
    """Packed solutions, each under the position that its game starts from."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def solved(self, start: Migration) -> bytes:
        """The solution from disk, or else a new one, which is kept for next time."""
        packed = self.read(start)
        if packed is None:
            packed = pack(solve(start))
            try:
                self._write(self._path(start), packed)
                self._trim()
            except OSError as error:
                log.warning("Cannot keep a solved board in %s: %s", self._folder, error)
        return packed

    def read(self, start: Migration) -> bytes | None:
        path = self._path(start)
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        checksum, packed = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if checksum != hashlib.sha256(packed).digest():
            return None
        with suppress(OSError):
            os.utime(path)  # The least recently used go first.
        return packed

    def _path(self, start: Migration) -> Path:
        key = repr((VERSION, MOST_PIECES, start.save()))
        return self._folder / f"migration-{hashlib.sha256(key.encode()).hexdigest()[:32]}.solved"

    def _write(self, path: Path, packed: bytes) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.solved")  # If left behind, it is trimmed too.
        try:
            draft.write_bytes(hashlib.sha256(packed).digest() + packed)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _trim(self) -> None:
        files = {}
        for path in self._folder.glob("migration-*.solved"):
            with suppress(FileNotFoundError):  # Another process may be trimming as well.
                files[path] = path.stat()
        kept = 0
        for path in sorted(files, key=lambda path: files[path].st_mtime_ns, reverse=True):
            kept += max(files[path].st_size, 4096)  # Even a tiny file takes a block.
            if kept > MOST_BYTES:
                path.unlink(missing_ok=True)
