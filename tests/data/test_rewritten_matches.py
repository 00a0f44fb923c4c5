"""Migration 11, on both databases and by each road that an old database can take."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data.db import schema, sqlite_file
from data.db.database import Statement
from data.engine import body
from data.engine.matches import SqlMatches
from data.transfer.move import copy
from rules.engine.store import Shards, Unreadable
from rules.features.user_install import TRAITS
from rules.games.moment import Chooser
from rules.match.parts import Source
from tests.data.samples import GUILD, NOW, opened, playing

RELEASE_1 = Path(__file__).parents[1] / "compatibility/release_1_0_0/released/oldest-database.sql"
ROW = "INSERT INTO matches VALUES ($1, $2, $1, 'playing', 0, NULL, NULL, $3, 2)"


@pytest.fixture(params=["upgraded in place", "moved"])
def arrive(request, location):
    async def arrive(file):
        await copy(str(file), location, lambda *_: None, upgrade=request.param == "moved")

    return arrive


def tournament_game(number):
    stored = json.loads(body.encode(playing(number, deadline=NOW)))
    del stored["origin"]["source"]
    stored["origin"]["arena_id"] = 77
    return json.dumps(stored)


async def test_every_batch_keeps_its_tournament_past_damaged_rows(
    arrive, location, tmp_path, monkeypatch
):
    monkeypatch.setattr("data.db.sqlite_file.REWRITE_BATCH_ROWS", 2)
    monkeypatch.setattr("data.db.postgres_server.REWRITE_BATCH_ROWS", 2)
    damaged = {2: "{", 3: "[]", 4: '{"origin": 1}'}
    with sqlite_file.migrating(tmp_path / "old.db", 8) as old:
        bodies = {number: tournament_game(number) for number in (1, 5, 6, 7)} | damaged
        sqlite_file.apply([Statement(ROW, (n, GUILD, text)) for n, text in bodies.items()], old)
    await arrive(tmp_path / "old.db")

    async with opened(location) as database:
        matches = SqlMatches(database)
        for number in 1, 5, 6, 7:
            match = await matches.get(number)
            assert match.origin.source == Source("tournament", 77)
            assert match.position == playing(number).position
            assert match.timing.deadline == NOW
        for number in damaged:
            with pytest.raises(Unreadable):
                await matches.get(number)


async def test_the_first_releases_games_open_whole(arrive, location, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(RELEASE_1.read_text("utf-8"))
        stored = [json.loads(text) for (text,) in old.execute("SELECT body FROM matches")]
    await arrive(tmp_path / "old.db")

    async with opened(location) as database:
        assert (await database.fetch(schema.VERSION))[0][0] == schema.latest()
        store = SqlMatches(database)
        matches = [await store.get(each["id"]) for each in stored]
        assert [match.progress.steps for match in matches] == [each["steps"] for each in stored]

        running = [match for match in matches if match.to_move]
        assert all(m.progress.decided == (m.turn - 1,) * len(m.seats) for m in running)

        # Someone who plays alone has no deadline any more, and is not woken at the old one.
        lone = next(match for match in running if match.alone)
        assert (lone.timing.deadline, lone.wake_at) == (None, lone.timing.idle_until)
        assert lone.id not in await store.due(lone.wake_at - 1, Shards(), 10)
        assert lone.id in await store.due(lone.wake_at, Shards(), 10)

        quick = next(match for match in matches if match.terms.quick_set_up)
        laid = [n for n, step in enumerate(quick.record().steps, 1) if step.startswith("lay")]
        assert quick.progress.chosen_by == dict.fromkeys(laid, Chooser.COMPUTER)


async def test_a_game_in_a_user_install_gets_the_traits_of_its_surface(arrive, location, tmp_path):
    stored = json.loads(body.encode(playing(1, deadline=NOW)))
    del stored["origin"]["traits"]
    stored["origin"]["surface"] = "guest"
    with sqlite_file.migrating(tmp_path / "old.db", 8) as old:
        sqlite_file.apply([Statement(ROW, (1, GUILD, json.dumps(stored)))], old)
    await arrive(tmp_path / "old.db")

    async with opened(location) as database:
        assert (await SqlMatches(database).get(1)).origin.traits == TRAITS
