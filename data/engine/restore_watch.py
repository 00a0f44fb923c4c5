"""Keeping the ledger up to date, and comparing it with the database to notice a restore.

The database is always written before the ledger. After a crash or a power cut it can therefore be
ahead of the ledger, but it is behind only if an older copy has been put back.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from data.db import schema
from data.db.database import CannotOpen, Database, Each, Statement
from data.db.ledger import Ledger
from rules.engine import Engine
from rules.engine.privacy import Privacy
from rules.engine.store import StoreError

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

    async def repeat_erasures(self, privacy: Privacy) -> int:
        """Erase again the people whom a restore has brought back. Returns how many there were."""
        in_ledger = await asyncio.to_thread(self._ledger.erasure_ids)
        in_database = await self._db.fetch("SELECT name FROM notes WHERE value = 'erasure'")
        missed = in_ledger - {name for (name,) in in_database}
        if not missed:
            return 0
        everyone = await privacy.people()
        people = await asyncio.to_thread(self._ledger.erased_among, everyone, missed)
        for user_id in people:
            await privacy.erase(user_id)
        await self._db.write(Each(_NOTE_ERASURE, [(name,) for name in sorted(missed)]))
        return len(people)

    @asynccontextmanager
    async def watching(self, engine: Engine) -> AsyncIterator[None]:
        """Advance the count every few seconds and at each ending, and record each erasure."""
        await self._count_one()
        # A final board shows the seed, so from then on an older copy must not pass unnoticed.
        engine.matches.after_ending.append(self.advance)
        # This is an erasure's last step, so a copy taken halfway counts as one from before it.
        engine.privacy.after_erasure.append(self.record_erasure)
        ticking = asyncio.create_task(self._tick())
        try:
            yield
        finally:
            ticking.cancel()
            await asyncio.wait([ticking])
            with suppress(TimeoutError):
                await asyncio.wait_for(self.advance(), _LAST_COUNT_SECONDS)

    async def advance(self) -> None:
        """Raise the count, so that any copy taken before now has a lower one. Logs a failure."""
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
        """Note an erasure in the ledger, so that it can be repeated after a restore.

        The database gets only a random ID. A copy that holds it was taken after the erasure.
        """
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
