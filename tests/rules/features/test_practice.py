"""Choosing and rating practice puzzles, and the days on which a reminder is sent."""

import asyncio
from itertools import pairwise
from statistics import mean

import pytest

from rules.engine.downtime import DAY
from rules.features.daily.practice import REMEMBERED, rating_after
from rules.features.daily.puzzles import book, of_day
from rules.features.daily.reminders import HOUR, Message
from rules.features.daily.themes import theme
from tests.rig import ANN, BOB, rigged

TODAY = 20_850


@pytest.fixture
async def rig(tmp_path):
    async with rigged(tmp_path) as rig:
        rig.now = TODAY * DAY
        yield rig


async def practise(rig, person, count, *, right):
    puzzles = []
    for _ in range(count):
        puzzles.append(puzzle := (await rig.engine.practice.next_puzzle(person.id)).puzzle)
        step = [*puzzle.chances][0 if right else -1]
        await rig.engine.practice.answer(person.id, puzzle.fingerprint, step)
    return puzzles


@pytest.mark.parametrize(
    ("rating", "puzzle", "solved", "after"),
    [
        (1000, 1000, True, 1020),
        (1000, 1000, False, 980),
        (1000, 1400, True, 1036),  # One in eleven is expected to solve it.
        (1000, 1400, False, 996),
        (2500, 500, True, 2501),
        (410, 400, False, 400),
    ],
)
def test_a_surprise_moves_the_rating_most(rating, puzzle, solved, after):
    assert rating_after(rating, puzzle, solved=solved) == after


async def test_puzzles_follow_the_rating_and_do_not_soon_repeat(rig):
    strong = await practise(rig, ANN, REMEMBERED + 1, right=True)
    weak = await practise(rig, BOB, 40, right=False)
    assert len({puzzle.fingerprint for puzzle in strong}) == REMEMBERED + 1
    themes = [theme(puzzle.view, puzzle.best) for puzzle in strong[:40]]
    assert sum(one == next_one for one, next_one in pairwise(themes)) <= 2
    assert mean(p.rating for p in strong[20:40]) > mean(p.rating for p in weak[20:]) + 200


async def test_answers_from_two_processes_at_once_count_once(rig):
    puzzle = (await rig.engine.practice.next_puzzle(ANN.id)).puzzle
    told = await asyncio.gather(
        *(
            rig.another_process().practice.answer(ANN.id, puzzle.fingerprint, s)
            for s in puzzle.chances
        )
    )
    assert told[0].answered == 1
    assert all(each == told[0] for each in told)


async def test_a_search_that_ends_after_an_erasure_stores_nothing(rig):
    await practise(rig, ANN, 1, right=True)
    await rig.engine.privacy.erase(ANN.id)
    await rig.engine.practice.add_mistakes(ANN.id, [book("practice-commando")[0]], 7, [7])
    assert await rig.engine.privacy.people() == set()


async def sent_at(rig, day, hour):
    """What two processes send, if both find the same reminders due."""
    rig.now = (TODAY + day) * DAY + hour * HOUR
    due, processes = await rig.engine.reminders.due(9), (rig.engine, rig.another_process())
    claims = (process.reminders.claim(each) for each in due for process in processes)
    return [message for message in await asyncio.gather(*claims) if message]


async def test_playing_starts_the_count_of_ignored_reminders_again(rig):
    await rig.engine.reminders.start(ANN.id, 18, "en")
    sent = []
    for day in range(8):
        sent.append(await sent_at(rig, day, 18))
        if day == 2:
            await rig.engine.daily.answer(ANN.id, TODAY + 2, 0, of_day(TODAY + 2)[0].best)
    assert sent == [[Message.REMINDER]] * 6 + [[Message.STOPPED], []]


async def test_no_reminder_comes_hours_late_or_twice_in_a_day(rig):
    await rig.engine.reminders.start(ANN.id, 8, "en")
    assert await sent_at(rig, 0, 12) == []
    assert await sent_at(rig, 1, 9) == [Message.REMINDER]
    await rig.engine.reminders.start(ANN.id, 20, "en")
    assert await sent_at(rig, 1, 20) == []
    assert await sent_at(rig, 2, 20) == [Message.REMINDER]


async def test_reminders_go_on_after_a_clock_that_was_a_month_ahead(rig):
    await rig.engine.reminders.start(ANN.id, 8, "en")
    await sent_at(rig, 30, 8)
    assert await sent_at(rig, 1, 7) == []
    assert await sent_at(rig, 1, 8) == [Message.REMINDER]
