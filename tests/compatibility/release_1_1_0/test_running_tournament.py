"""A tournament that was under way in a database of format 8, which knew only last opponents."""

from random import Random

from data.db import sqlite_file
from data.db.database import Statement
from data.engine.store import open_database, store_on
from rules.engine.store import Shards
from rules.features.tournament.state import Order
from tests.rig import ScriptedAnalyst
from tests.wired import WiredEngine

TOURNAMENT = (
    "INSERT INTO arenas VALUES (1, 9, 5, 'migration', 'en', 30, 0, 2700, 0, 2700, 0, NULL, 7, 0, 1)"
)
ENTRANT = (
    "INSERT INTO entrants VALUES (1, $1, $1, '', 'en', 'in', 0, 0, 0, $2, $3, 0, 1, 0, 0, 0, 1)"
)
THREAD = "INSERT INTO arena_threads VALUES ($1, 9, 5, $1)"


async def test_it_goes_on_with_new_opponents_and_ends(tmp_path):
    rows = [Statement(TOURNAMENT), Statement(THREAD, (1,)), Statement(THREAD, (2,))]
    for entrant in (1, "2", 2), (2, "1", 2), (3, "4", 0), (4, "3", 0):
        rows.append(Statement(ENTRANT, entrant))
    with sqlite_file.migrating(tmp_path / "db", 8) as old:
        sqlite_file.apply(rows, old)

    database = await open_database(str(tmp_path / "db"))
    try:
        store, seed = store_on(database), "07" * 32
        engine = WiredEngine(
            store, database, ScriptedAnalyst(), lambda: 1000.0, lambda: seed, Random(1)
        )
        await engine.timers.keep_time(Shards(), 1)
        _, begun = await engine.scheduler.step(1, lambda _: True, Shards())
        assert [len({1, 2} & {*match.people}) for match in begun] == [1, 1]
        for match in begun:
            await engine.deliveries.board_posted(match.id, 8)
            await engine.endings.void(match.id)
        await engine.tournaments.order(1, Order.END)
        snapshot, _ = await engine.scheduler.step(1, lambda _: True, Shards())
        first = snapshot.entrant(1)
        assert (first.place, first.opponents) == (1, (2, *first.met))
    finally:
        await database.close()
