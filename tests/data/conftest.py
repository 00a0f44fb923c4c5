from collections.abc import AsyncIterator
from pathlib import Path
from types import SimpleNamespace

import pytest

from data.db.database import Database
from data.engine.store import open_database
from tests.postgres import postgres, postgres_url  # noqa: F401
from tests.wired import all_stores


@pytest.fixture(params=["sqlite", "postgres"])
def location(request: pytest.FixtureRequest, tmp_path: Path) -> str:
    """A test that asks for this, or for `database` or `store`, runs on both databases."""
    if request.param == "postgres":
        return str(request.getfixturevalue("postgres_url"))
    return str(tmp_path / "stampede.db")


@pytest.fixture
async def database(location: str) -> AsyncIterator[Database]:
    database = await open_database(location)
    yield database
    await database.close()


@pytest.fixture
def store(database: Database) -> SimpleNamespace:
    return all_stores(database)
