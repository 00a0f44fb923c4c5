"""The rules of an evening: who moves first, and which rounds count."""

from itertools import count

import pytest

from rules.engine.fair_play import GAMES_A_DAY
from rules.features.evening.evenings import Evenings
from rules.features.evening.queue import MOST_WAITING
from rules.games import dice
from rules.match.parts import Pace, Person
from rules.refusal import Refusal
from tests.rig import ANN, BOB, CLEO, move, rigged, started, under_way


@pytest.fixture
async def rig(tmp_path):
    async with rigged(tmp_path) as rig:
        seeds = count(1)
        rig.engine.lobby._new_seed = lambda: f"{next(seeds):064x}"
        rig.evenings = Evenings(rig.engine.matches, rig.engine.lobby)
        yield rig


async def won_by_ann(rig, match):
    for user_id in match.people:
        if user_id != ANN.id:
            match = await rig.engine.endings.resign(match.id, user_id)
    return match


def next_round(rig, result, starter=ANN):
    return rig.evenings.next_round(result.origin, result.id, starter)


@pytest.mark.parametrize(("game", "others"), [("migration", [BOB]), ("choppa", [BOB, CLEO])])
async def test_the_first_move_goes_round_the_table_and_the_dice_still_verify(rig, game, others):
    match, openers = await started(rig.engine, game, others, quick_set_up=True), []
    size = 1 + len(others)
    for _ in range(2 * size):
        openers += match.awaited_ids
        result = await won_by_ann(rig, await under_way(rig.engine, match, turns=1))
        assert dice.verify(result.record())
        match = await next_round(rig, result)
    assert len({*openers[:size]}) == size
    assert openers[size:] == openers[:size]


async def test_people_come_and_go_between_races_and_the_computer_stays(rig):
    result = await won_by_ann(rig, await started(rig.engine, "choppa", [BOB], ["easy"]))
    result = await rig.engine.endings.as_moderator(result.id, 99)
    await rig.evenings.drop_out(result.id, BOB.id)
    await rig.evenings.join(result.id, CLEO)
    match = await next_round(rig, result)
    assert ({*match.people}, match.computers) == ({ANN.id, CLEO.id}, 1)
    assert len({seat.piece for seat in match.seats}) == 3


async def test_nothing_rolls_for_someone_who_may_have_gone_and_one_missed_turn_ends_it(rig):
    first = await started(rig.engine, "choppa", [BOB, CLEO], pace=Pace.SLOW)
    await rig.engine.endings.as_moderator(first.id, 99)
    match = await next_round(rig, first)
    while match.awaited_ids != [BOB.id]:
        match = await move(rig.engine, match)
    match = await rig.engine.matches.change(
        match.id, lambda late: rig.engine.timers.time_out(late, late.to_move)
    )
    assert BOB.id not in match.people
    result = await won_by_ann(rig, match)
    assert not result.ending.ratings
    assert BOB.id not in result.series.queued_ids


async def test_rounds_are_rated_and_the_daily_limit_between_two_people_holds(rig):
    match, met_too_often = await started(rig.engine, "migration"), []
    for _ in range(GAMES_A_DAY + 1):
        match = await under_way(rig.engine, match)
        as_if_over = match.ended(rig.now)
        unearned = await rig.engine.fair_play.unearned(as_if_over, match.seat_of(ANN.id))
        met_too_often.append(bool(unearned.met_too_often))
        result = await won_by_ann(rig, match)
        assert len(result.ending.ratings) == 2
        match = await next_round(rig, result)
    assert met_too_often == [False] * GAMES_A_DAY + [True]


async def test_the_queue_has_a_limit(rig):
    match = await started(rig.engine, "migration")
    for number in range(MOST_WAITING):
        await rig.evenings.join(match.id, Person(100 + number))
    with pytest.raises(Refusal, match="evening-queue-full"):
        await rig.evenings.join(match.id, CLEO)
