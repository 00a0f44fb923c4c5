"""Several processes pair people at once, on both databases."""

import asyncio
import time
from collections import Counter

from data.engine.store import store_on
from rules.features.pairing.search import Wish
from rules.match.parts import Pace, Person
from tests.data.samples import GUILD
from tests.rig import ScriptedAnalyst
from tests.wired import WiredEngine


async def test_nobody_is_paired_twice(database):
    engines = [
        WiredEngine(store_on(database), database, ScriptedAnalyst(), time.time) for _ in range(3)
    ]
    people = range(1, 31)
    for user_id in people:
        wish = Wish("migration", Pace.LIVE, GUILD, anyone=True)
        await engines[0].pairing.queue.begin(Person(user_id, "P"), user_id, wish)
    await engines[0].pairing.people.set_blocked(2, 1, True)
    looks = (each.pairing.queue.look(user_id) for each in engines for user_id in people)
    matches = [each.match for each in await asyncio.gather(*looks) if each.match]
    assert Counter(user_id for match in matches for user_id in match.people) == Counter(people)
    assert {1, 2} not in [{*match.people} for match in matches]
    assert len(await database.fetch("SELECT id FROM matches")) == 15
