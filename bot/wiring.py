"""Opening and closing what the engine stands on."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import platformdirs

from data.ledger import Ledger
from data.restore_watch import RestoreWatch
from data.store import open_database, store_on
from rules.analysis.analyst import Analyst
from rules.engine import Engine
from rules.engine.matches import Clock

log = logging.getLogger(__name__)


def cache_dir() -> Path:
    return platformdirs.user_cache_path("stampede", appauthor=False)


@asynccontextmanager
async def running_engine(
    location: str, clock: Clock, ledger: Ledger | None = None
) -> AsyncIterator[Engine]:
    """A database that is thrown away afterwards, such as the demo's, needs no ledger."""
    async with AsyncExitStack() as stack:
        database = await open_database(location)
        stack.push_async_callback(database.close)
        analyst = Analyst(cache_dir())
        stack.callback(analyst.close)
        store = store_on(database)
        if ledger is not None:
            watch = RestoreWatch(database, ledger)
            # This engine's store is not watched, so a repeated erasure does not count as a new one.
            await _go_on_after_restore(Engine(store, analyst, clock), watch)
            store = await stack.enter_async_context(watch.watching(store))
        yield Engine(store, analyst, clock)


async def _go_on_after_restore(engine: Engine, watch: RestoreWatch) -> None:
    if await watch.mark_if_restored():
        log.warning(
            "The database is an older copy than the one last used. "
            "Running games go on from it, unrated and with new dice."
        )
    # This comes first, so that the games which an erased person now leaves are no longer rated.
    await engine.go_on_from_backup()
    if erased := await watch.repeat_erasures(engine.privacy.erase):
        log.info("People erased again, because the restored copy still held them: %d", erased)
