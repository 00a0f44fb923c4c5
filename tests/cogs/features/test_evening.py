"""A long evening of people with the worst names keeps to Discord's limits."""

import pytest

from cogs.ui.words import LANGUAGES
from rules.features.evening.queue import MOST_WAITING
from rules.features.evening.score import after_round
from rules.frozen import replace
from rules.match.parts import Person, Score, Series
from tests.cogs.test_screens import WIDEST, WORST_NAME, check, decisions, lobby_of, tiles_of
from tests.playing import random_record
from tests.wired import full_board


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("table", [WIDEST, ("choppa", 12, {})], ids=["migration", "choppa"])
def test_a_full_queue_and_a_long_score_fit(table, language):
    queue = tuple(Person(100 + number, WORST_NAME) for number in range(MOST_WAITING))
    series = Series(20, 3, tuple(Score(person, 3) for person in queue), queue)
    lobby = replace(lobby_of(*table, language), series=series)
    *turns, result = decisions(lobby, random_record(*table, seed=1))
    for match in (replace(lobby, series=Series(queue=queue)), *turns[::9], after_round(result)):
        check(full_board(match.seen_by(None), tiles=tiles_of(match.game)))
