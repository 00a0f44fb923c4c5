"""Keeping the ledger up to date, and comparing it with the database to notice a restore.

The database is always written before the ledger. After a crash or a power cut it can therefore be
ahead of the ledger, but it is behind only if an older copy has been put back.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from data.db import schema
from data.db.database import CannotOpen, Database, Each, Statement
from data.db.ledger import Ledger
from data.engine.matches import SqlMatches
from data.engine.settings import SqlSettings
from rules.engine.store import Store, StoreError, Write
from rules.match import Match

log = logging.getLogger(__name__)

COUNT_SECONDS = 5.0
_LAST_COUNT_SECONDS = 1.0
_READ_COUNT = "SELECT value FROM notes WHERE name = 'progress'"
_COUNT_ONE = (
    "INSERT INTO notes VALUES ('progress', '1') ON CONFLICT (name)"
    " DO UPDATE SET value = CAST(CAST(notes.value AS BIGINT) + 1 AS TEXT)"
)
_RAISE_COUNT = (
    "INSERT INTO notes VALUES ('progress', $1) ON CONFLICT (name) DO UPDATE SET"
    " value = excluded.value WHERE CAST(notes.value AS BIGINT) < CAST(excluded.value AS BIGINT)"
)
_NOTE_ERASURE = "INSERT INTO notes VALUES ($1, 'erasure') ON CONFLICT DO NOTHING"


class RestoreWatch:
    def __init__(self, database: Database, ledger: Ledger) -> None:
        self._db = database
        self._ledger = ledger
        self._counting = asyncio.Lock()
        self._counts_begun = 0
        self._last_count_done = 0

    async def mark_if_restored(self) -> bool:
        """If the database is behind the ledger, mark it as restored, and say so."""
        # The ledger is read first, because another process may raise both meanwhile.
        reached = await asyncio.to_thread(self._ledger.progress)
        if await self._count() >= reached:
            return False
        await self._db.write(schema.MARK_RESTORED, Statement(_RAISE_COUNT, (str(reached),)))
        return True

    async def repeat_erasures(self, erase: Callable[[int], Awaitable[object]]) -> int:
        """Erase again those whose erasure this database has not had. Returns how many."""
        made = await asyncio.to_thread(self._ledger.erasure_ids)
        had = await self._db.fetch("SELECT name FROM notes WHERE value = 'erasure'")
        missed = made - {name for (name,) in had}
        if not missed:
            return 0
        everyone: set[int] = set()
        for table in schema.tables(having="user_id"):
            rows = await self._db.fetch(f"SELECT DISTINCT user_id FROM {table}")
            everyone.update(user_id for (user_id,) in rows)
        people = await asyncio.to_thread(self._ledger.erased_among, everyone, missed)
        for user_id in people:
            await erase(user_id)
        await self._db.write(Each(_NOTE_ERASURE, [(name,) for name in sorted(missed)]))
        return len(people)

    @asynccontextmanager
    async def watching(self, store: Store) -> AsyncIterator[Store]:
        """Count every few seconds, and yield a store that reports endings and erasures."""
        await self._count_one()
        ticking = asyncio.create_task(self._tick())
        try:
            yield store._replace(
                matches=_WatchedMatches(self._db, self), settings=_WatchedSettings(self._db, self)
            )
        finally:
            ticking.cancel()
            await asyncio.wait([ticking])
            with suppress(TimeoutError):
                await asyncio.wait_for(self.advance(), _LAST_COUNT_SECONDS)

    async def advance(self) -> None:
        """Make every copy that was taken before now recognisably older. A failure is logged."""
        begun_before = self._counts_begun
        async with self._counting:
            if self._last_count_done > begun_before:
                return  # Games that end together share one count.
            self._counts_begun += 1
            try:
                await self._count_one()
            except (CannotOpen, StoreError) as error:
                log.warning("The ledger could not be brought up to date: %s", error)
            self._last_count_done = self._counts_begun

    async def record_erasure(self, user_id: int) -> None:
        """The database gets only a random ID, which shows that a copy is from after the erasure."""
        erasure_id = secrets.token_hex(16)
        await self._db.write(Statement(_NOTE_ERASURE, (erasure_id,)))
        try:
            await asyncio.to_thread(self._ledger.add_erasure, erasure_id, user_id)
        except CannotOpen as error:
            raise StoreError(str(error)) from None

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(COUNT_SECONDS)
            await self.advance()

    async def _count_one(self) -> None:
        await self._db.write(Statement(_COUNT_ONE))
        await asyncio.to_thread(self._ledger.raise_progress, await self._count())

    async def _count(self) -> int:
        rows = await self._db.fetch(_READ_COUNT)
        return int(rows[0][0]) if rows else 0


class _WatchedMatches(SqlMatches):
    def __init__(self, database: Database, watch: RestoreWatch) -> None:
        super().__init__(database)
        self._watch = watch

    async def save(
        self, before: Match, after: Match, writes: Sequence[Write] = (), *, show: bool = True
    ) -> None:
        await super().save(before, after, writes, show=show)
        if before.is_open and not after.is_open:
            await self._watch.advance()  # This must come before the final board shows the seed.


class _WatchedSettings(SqlSettings):
    def __init__(self, database: Database, watch: RestoreWatch) -> None:
        super().__init__(database)
        self._watch = watch

    async def forget_person(self, user_id: int) -> None:
        """This is the last step of an erasure, so a copy taken halfway counts as from before it."""
        await super().forget_person(user_id)
        await self._watch.record_erasure(user_id)
