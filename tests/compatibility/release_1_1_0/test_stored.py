"""Release 1.1.0's database opens whole, where it is and after a move to PostgreSQL."""

import json
import sqlite3
from contextlib import closing

import pytest

from data.engine import body
from data.engine.store import store_on
from data.transfer.move import move
from tests.compatibility.release_1_1_0.files import facts, released_database
from tests.data.samples import opened
from tests.postgres import postgres, postgres_url  # noqa: F401


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(released_database(tmp_path / "old.db"))) as database:
        yield database


@pytest.fixture(params=["sqlite", "postgres"])
def target(request):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else None


@pytest.fixture
async def upgraded(tmp_path, target):
    source = released_database(tmp_path / "stampede.db")
    if target:
        await move(str(source), target, lambda *_: None)
    async with opened(target or source) as database:
        yield database


async def test_every_row_is_still_there(old, upgraded):
    tables = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for (table,) in tables:
        # The next test compares the bodies, which a migration has rewritten.
        columns = [column[1] for column in old.execute(f"PRAGMA table_info({table})")]
        query = f"SELECT {', '.join(name for name in columns if name != 'body')} FROM {table}"
        then, now = set(old.execute(query)), set(map(tuple, await upgraded.fetch(query)))
        assert then <= now if table in ("migrations", "notes") else then == now, table


async def test_every_match_keeps_all_its_facts(old, upgraded):
    matches = store_on(upgraded).matches
    for match_id, text in old.execute("SELECT id, body FROM matches"):
        then, match = json.loads(text), await matches.get(match_id)
        if tournament_id := then["origin"].pop("arena_id"):
            then["origin"]["source"] = {"kind": "tournament", "id": tournament_id}
        now = json.loads(body.encode(match))
        assert set(then["terms"].pop("chosen")) == set(now["terms"]["chosen"])
        assert facts(then) - facts(now) == set()
        if match.progress.steps:
            assert match.position == match.record().end()
