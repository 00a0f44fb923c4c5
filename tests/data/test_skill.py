"""Accuracy and results against computers, on both databases."""

import re

from benchmarks.history import BIG_SERVER, REGULAR, fill
from data.db.database import Statement
from data.db.location import is_postgres
from data.features.rankings.skill import SqlSkill
from rules.features.rankings.skill import ComputerResult, GameAccuracy
from tests.data.samples import GAME, NOW
from tests.data.test_plans import Explaining


async def test_recent_games_are_found_by_index_and_weighed_once(database, store, location):
    await fill(database, open_games=0, finished_games=1000, now=NOW)
    matches = await store.matches.of_person(REGULAR, is_open=False, most=3)
    newest, *older = [match.id for match in matches]
    for good in (3, 4):
        await store.skill.add_accuracies(REGULAR, [GameAccuracy(newest, GAME, good, 5)])
    recent = await store.skill.recent(BIG_SERVER, REGULAR, 3)
    assert [*recent.items()] == [(newest, (newest, GAME, 3, 5)), *((at, None) for at in older)]
    assert await store.skill.recent(BIG_SERVER + 1, REGULAR, 3) == {}

    # As if erased meanwhile.
    await store.skill.add_accuracies(7, [GameAccuracy(newest, GAME, 1, 1)])
    assert await store.skill.accuracies(7) == []

    if is_postgres(location):
        await database.write(Statement("ANALYZE"))
    spy = Explaining(database, "EXPLAIN" if is_postgres(location) else "EXPLAIN QUERY PLAN")
    await SqlSkill(spy).recent(BIG_SERVER, REGULAR, 20)
    assert "members_by_person" in spy.plan
    assert not re.search("(SCAN|Seq Scan on) (matches|members)|matches_by_server", spy.plan)

    await store.privacy.set_removed(BIG_SERVER, NOW)
    await store.erase_servers(NOW)
    assert await store.skill.accuracies(REGULAR) == []


async def test_results_against_computers_add_up(database, store):
    for ahead in (1, 0, 1):
        result = ComputerResult(1, 2, GAME, "hard", ahead, 1 - ahead)
        await database.write(*store.skill.add_computer_results([result]))
    assert await store.skill.computer_results(2) == [(1, 2, GAME, "hard", 2, 1)]
