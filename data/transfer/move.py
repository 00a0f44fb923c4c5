"""This module copies every row of one database into an empty one, and checks the copy."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from data.db import schema
from data.db.database import CannotOpen, Row
from data.db.location import checked, is_postgres, require_asyncpg, sqlite_path
from data.db.lock import claim
from data.transfer import Tables, sqlite
from rules.engine.store import Shards

Progress = Callable[[int, int], None]
"""This is called with the work done and the total. Each row counts when copied and when checked."""


@dataclass
class _Contents:
    """A table's rows are compared by the sum of their hashes, so they need not be sorted."""

    rows: int = 0
    digest: int = 0

    def add(self, rows: Sequence[Row]) -> None:
        self.rows += len(rows)
        for row in rows:
            self.digest += int.from_bytes(blake2b(repr(tuple(row)).encode()).digest())


async def move(source: str, target: str, progress: Progress) -> dict[str, int]:
    """Run `copy`, but refuse while a bot uses either file, as its later moves would be lost."""
    source, target = checked(source, "The source"), checked(target, "The target")
    with ExitStack() as held:
        if not is_postgres(source):
            path = existing_file(source)
            if not is_postgres(target) and sqlite_path(target) == path:
                raise CannotOpen("The source and the target are the same database.")
        held.enter_context(claim(source, Shards(), to_read=True))
        held.enter_context(claim(target, Shards()))
        return await copy(source, target, progress)


async def copy(
    source: str, target: str, progress: Progress, *, upgrade: bool = True
) -> dict[str, int]:
    """Copy one snapshot in one transaction, or raise `CannotOpen`. Returns each table's count."""
    restoring = not is_postgres(source) and sqlite.is_backup(existing_file(source))
    async with _reading(source) as old:
        _refuse_other_formats(version := await old.version())
        async with _writing(target) as new:
            if any([await new.count(table) for table in schema.tables()]):
                raise CannotOpen("The target already holds data, and was left untouched.")
            # The rows are copied in the source's format, so that the migrations then rewrite them.
            if version < schema.latest():
                await new.recreate(version)
            counts = await _copy_tables(old, new, schema.tables(version), progress)
            if upgrade:
                await new.migrate()
            if restoring:
                await new.mark_restored()
            return counts


async def overwrite_postgres(backup: str, url: str) -> None:
    """Replace all that the database holds, in one transaction and in the backup's own format."""
    from data.transfer import postgres

    async with _reading(backup) as old:
        _refuse_other_formats(version := await old.version())
        async with postgres.writing(url) as new:
            await new.recreate(version)
            await _copy_tables(old, new, schema.tables(version), lambda done, total: None)
            await new.mark_restored()


async def mark_restored(location: str) -> None:
    """Mark a copy that another tool put back, in case the ledger went back with it."""
    async with _reading(location) as db:
        if not await db.version():
            raise CannotOpen("The database is empty. Restore it first.")
    with claim(location, Shards()):
        async with _writing(location) as db:
            await db.mark_restored()


def existing_file(location: str) -> Path:
    path = sqlite_path(location)
    try:
        path.stat()
    except OSError as error:
        raise CannotOpen(f"There is no database at {path} ({error.strerror}).") from None
    return path


async def _copy_tables(
    old: Tables, new: Tables, tables: Sequence[str], progress: Progress
) -> dict[str, int]:
    counts = {table: await old.count(table) for table in tables}
    done, total = 0, 2 * sum(counts.values())
    for table, count in counts.items():
        sent, found = _Contents(), _Contents()
        columns = await old.columns(table)
        async for rows in old.batches(table, columns):
            await new.insert(table, columns, rows)
            sent.add(rows)
            progress(done + sent.rows, total)
        async for rows in new.batches(table, columns):
            found.add(rows)
            progress(done + count + found.rows, total)
        if found != sent or found.rows != count:
            raise CannotOpen(f"The copy of the table {table} differs, so nothing was kept.")
        done += 2 * count
    return counts


def _refuse_other_formats(version: int) -> None:
    schema.refuse_newer(version)
    if version == 0:
        raise CannotOpen("The source is empty: Stampede has never used it.")
    if version < schema.OLDEST_COPIED:
        raise CannotOpen(
            "The source is from an older release. Copy it with that release, "
            "or start this one on it once, which upgrades it."
        )


def _reading(location: str) -> AbstractAsyncContextManager[Tables]:
    if not is_postgres(location):
        return sqlite.reading(existing_file(location))
    require_asyncpg()
    from data.transfer import postgres

    return postgres.reading(location)


def _writing(location: str) -> AbstractAsyncContextManager[Tables]:
    if not is_postgres(location):
        return sqlite.writing(sqlite_path(location))
    require_asyncpg()
    from data.transfer import postgres

    return postgres.writing(location)
