"""Opening and closing what the engine stands on."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import platformdirs

from data.store import open_database, store_on
from rules.analysis.analyst import Analyst
from rules.engine import Engine
from rules.engine.matches import Clock


def cache_dir() -> Path:
    return platformdirs.user_cache_path("stampede", appauthor=False)


@asynccontextmanager
async def running_engine(location: str, clock: Clock) -> AsyncIterator[Engine]:
    database = await open_database(location)
    analyst = Analyst(cache_dir())
    try:
        engine = Engine(store_on(database), analyst, clock)
        await engine.go_on_from_backup()
        yield engine
    finally:
        analyst.close()
        await database.close()
