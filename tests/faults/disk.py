"""Runs the bot on a disk that remembers what SQLite has synced, so that the power can be cut.

Beside each of SQLite's files it keeps NAME.synced: the file as it was at its last sync.
With CARELESS set, the bot syncs less often than it should, to show that the test can fail.
"""

import _sqlite3
import ctypes
import os
import sys
import time
from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_int, c_void_p
from pathlib import Path

_SECTOR = 512
_SYNC_SECONDS = 0.02
"""A sync is made slow, so that most power cuts fall between a write and its sync."""
_Sync = CFUNCTYPE(c_int, c_void_p, c_int)


class _Methods(Structure):
    """This mirrors SQLite's struct sqlite3_io_methods."""

    _fields_ = (
        *(("version", c_int), ("before", c_void_p * 4)),
        *(("sync", _Sync), ("after", c_void_p * 13)),
    )


_Open = CFUNCTYPE(c_int, c_void_p, c_void_p, POINTER(POINTER(_Methods)), c_int, c_void_p)


class _Vfs(Structure):
    """This mirrors the first fields of SQLite's struct sqlite3_vfs."""

    _fields_ = (("sizes", c_int * 3), ("pointers", c_void_p * 3), ("open", _Open))


_kept = []
"""SQLite holds pointers to these objects, so Python must not free them."""


def cut_power(database, rng):
    """Simulate a power cut, which none, half or most of the unsynced sectors survive."""
    luck, lost = rng.choice((0, 0, 0.5, 0.95)), 0
    for path in database, Path(f"{database}-wal"):
        written = path.read_bytes() if path.exists() else b""
        disk = bytearray(_synced(path).read_bytes() if _synced(path).exists() else b"")
        for at in range(0, len(written), _SECTOR):
            if (sector := written[at : at + _SECTOR]) == disk[at : at + _SECTOR]:
                continue
            if rng.random() < luck:
                disk.extend(bytes(max(at - len(disk), 0)))
                disk[at : at + _SECTOR] = sector
            else:
                lost += 1
        path.write_bytes(disk)
        _synced(path).write_bytes(disk)
    Path(f"{database}-shm").unlink(missing_ok=True)
    return lost


def _synced(path):
    return Path(f"{path}.synced")


def _watch_syncs():
    find = ctypes.CDLL(getattr(_sqlite3, "__file__", None)).sqlite3_vfs_find
    find.restype = POINTER(_Vfs)
    vfs = find(None).contents
    real_open = _Open(ctypes.cast(vfs.open, c_void_p).value)

    def opened(own, name, file, flags, out):
        status = real_open(own, name, file, flags, out)
        if status == 0 and name:
            methods = _Methods.from_buffer_copy(file[0].contents)
            methods.sync = _noting(methods.sync, os.fsdecode(c_char_p(name).value))
            _kept.append(methods)
            file[0] = ctypes.pointer(methods)
        return status

    vfs.open = _Open(opened)
    _kept.append(vfs)


def _noting(sync, path):
    real_sync = _Sync(ctypes.cast(sync, c_void_p).value)
    # This is never closed, because closing it would drop SQLite's locks on the file.
    reader = os.open(path, os.O_RDONLY)

    def synced(file, flags):
        time.sleep(_SYNC_SECONDS)
        Path(f"{path}.next").write_bytes(os.pread(reader, os.fstat(reader).st_size, 0))
        Path(f"{path}.next").replace(_synced(path))
        return real_sync(file, flags)

    return _Sync(synced)


def _be_careless():
    from data.db import sqlite

    def connect(path, careful=sqlite.connect):
        db = careful(path)
        db.execute("PRAGMA synchronous = NORMAL")
        return db

    sqlite.connect = connect


if __name__ == "__main__":
    from bot import cli

    _watch_syncs()
    if os.getenv("CARELESS"):
        _be_careless()
    sys.exit(cli.main(["run"]))
