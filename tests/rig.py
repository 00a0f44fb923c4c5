"""Run the engine on a real database, with a clock and an analyst that the test controls."""

import asyncio
from contextlib import asynccontextmanager
from random import Random
from types import SimpleNamespace

from data.db.database import Statement
from data.engine.store import open_database
from rules.analysis.results import Odds
from rules.games.game import Level
from rules.match.parts import Origin, Person
from rules.refusal import Refusal
from tests.wired import WiredEngine, all_stores

ANN, BOB, CLEO = (Person(number, name) for number, name in enumerate(("Ann", "Bob", "Cleo"), 1))


class BusyLane:
    async def run(self, asker, job):
        raise Refusal("analysis-busy")


class ScriptedAnalyst:
    """This analyst answers at once, hangs or fails, as `mood` says, and records what it sees."""

    def __init__(self):
        self.mood, self.views, self.lab = "quick", [], BusyLane()

    def prepare(self, match_id, asker, game, house_rules):
        pass

    def forget(self, match_id):
        pass

    async def choose(self, asker, game, view, seconds):
        return view.legal()[0] if await self._think(view, seconds) else None

    async def rival_step(self, asker, game, view, rival, rng, seconds):
        return await self.choose(asker, game, view, seconds)

    async def odds(self, asker, game, view, seconds):
        seats = len(view.places())
        return Odds((1 / seats,) * seats, exact=False) if await self._think(view, seconds) else None

    async def figures(self, asker, record):
        raise Refusal("analysis-failed")

    async def _think(self, view, seconds):
        self.views.append(view)
        if self.mood == "hanging":
            await asyncio.sleep(seconds)
        return self.mood == "quick"


async def open_unsynced(path):
    """Open a SQLite file whose commits do not wait for the disk, which only a power cut needs."""
    database = await open_database(str(path))
    await database.write(Statement("PRAGMA synchronous = OFF"))
    return database


@asynccontextmanager
async def rigged(tmp_path):
    database = await open_unsynced(tmp_path / "db")
    rig = SimpleNamespace(now=1000.0, analyst=ScriptedAnalyst(), store=all_stores(database))
    rig.database = database

    def another_process():
        return WiredEngine(
            rig.store, database, rig.analyst, lambda: rig.now, lambda: "07" * 32, Random(1)
        )

    rig.engine, rig.another_process = another_process(), another_process
    yield rig
    await database.close()


async def started(engine, game="choppa", others=(BOB,), computers=(), channel=1, **options):
    match = await engine.lobby.open(Origin(9, channel), game, ANN)
    for seen, level in enumerate(computers):
        await engine.lobby.add_computer(match.id, ANN.id, Level(level), seen)
    if options:
        await engine.lobby.set_terms(match.id, ANN.id, **options)
    for person in others:
        await engine.lobby.join(match.id, person)
    return await engine.lobby.start(match.id, ANN.id)


def move(engine, match):
    return engine.play.move(match.id, match.awaited_ids[0], match.turn, match.position.legal()[0])


async def under_way(engine, match, turns=5):
    """Play until everyone has had `turns` turns. After five, giving up is no longer a walkover."""
    had = dict.fromkeys(match.position.playing(), 0)
    while min(had.values()) < turns:
        had[match.to_move] += not match.in_set_up
        match = await move(engine, match)
    return match
