"""Friends gain nothing by giving games up, and little by playing each other all day."""

import asyncio
from collections import Counter

import pytest

from rules.engine.downtime import DAY
from rules.match.parts import Origin, Person, Source, Terms
from tests.rig import ANN, BOB, CLEO, move, rigged, started, under_way
from tests.wired import full_board


@pytest.fixture
async def rig(tmp_path):
    async with rigged(tmp_path) as rig:
        yield rig


async def given_up(rig, turns=5, **table):
    """Ann wins, as the others leave once everyone has had so many turns."""
    match = await under_way(rig.engine, await started(rig.engine, **table), turns)
    for user_id in match.people[1:]:
        match = await rig.engine.endings.resign(match.id, user_id)
    return match


async def month(rig, game="choppa"):
    """Each person's points, wins and games."""
    summary = await rig.engine.leaderboards.summary(9, game, ANN.id)
    return {entry.name: entry[3:] for entry in summary.this_month.entries}


async def test_ten_instant_resignations_gain_nothing_and_still_cost(rig):
    for _ in range(10):
        match = await given_up(rig, turns=0)
    ann, rivals = await rig.engine.ratings.of_person(9, "choppa", ANN.id, ANN.id)
    assert (ann.rating, ann.games, ann.wins, ann.streak, rivals) == (1000, 0, 0, 0, [])
    bob, _ = await rig.engine.ratings.of_person(9, "choppa", BOB.id, BOB.id)
    assert bob.games == 10
    assert bob.rating < 1000
    assert await month(rig) == {"Bob": (0, 0, 10)}
    assert "given up before each player had 5 turns" in str(full_board(match.seen_by(None)))


@pytest.mark.parametrize("house_rules", [{}, {"two_dice": True}])
async def test_each_seat_needs_five_turns_and_laying_the_path_is_none(rig, house_rules):
    for lacks_one in (True, False):
        match = await started(rig.engine, house_rules=house_rules, quick_set_up=False)
        turns = Counter({1: 0, 2: 0})
        while True:
            mover = match.to_move
            turns[mover] += not match.in_set_up
            if min(turns.values()) == 5:
                break
            match = await move(rig.engine, match)
        if not lacks_one:
            await move(rig.engine, match)
        match = await rig.engine.endings.resign(match.id, BOB.id)
        assert match.ending.walkover == lacks_one
        assert ("earns no rating" in str(full_board(match.seen_by(None)))) == lacks_one


async def test_timing_out_early_is_a_walkover_too(rig):
    match = await started(rig.engine, "migration")
    while match.is_open:
        if match.awaited_ids == [ANN.id]:
            match = await move(rig.engine, match)
        else:
            rig.now = match.wake_at
            match = await rig.engine.timers.wake(match.id, lambda _: True)
    assert (match.position.winner, match.ending.walkover) == (match.seat_of(ANN.id), True)
    assert await month(rig, "migration") == {"Bob": (0, 0, 1)}


async def test_one_early_leaver_does_not_spoil_the_others_game(rig):
    match = await started(rig.engine, others=(BOB, CLEO))
    await under_way(rig.engine, await rig.engine.endings.resign(match.id, CLEO.id))
    match = await rig.engine.endings.resign(match.id, BOB.id)
    assert await month(rig) == {"Ann": (2, 1, 1), "Bob": (0, 0, 1), "Cleo": (0, 0, 1)}
    assert "who left before having 5 turns" in str(full_board(match.seen_by(None)))


async def test_spare_accounts_that_leave_at_once_neither_pay_nor_lift_the_daily_limit(rig):
    for number in range(10, 15):
        spare = Person(number, "Spare")
        match = await started(rig.engine, others=(BOB, spare))
        await under_way(rig.engine, await rig.engine.endings.resign(match.id, spare.id))
        await rig.engine.endings.resign(match.id, BOB.id)
    assert (await month(rig))["Ann"] == (6, 3, 3)


async def test_the_daily_limit_counts_for_each_pair_at_a_bigger_table(rig):
    for _ in range(3):
        await given_up(rig)
    match = await given_up(rig, others=(BOB, CLEO), quick_set_up=True)
    shown = str(full_board(match.seen_by(None)))
    assert await month(rig) == {"Ann": (6 + 2, 4, 4), "Bob": (0, 0, 3), "Cleo": (0, 0, 1)}
    assert "Only the first 3 games a day" in shown
    assert "left before having" not in shown


async def test_a_fourth_game_of_the_day_is_rated_but_neither_earns_nor_costs_points(rig):
    await given_up(rig, turns=0)  # It uses up none of the three.
    for _ in range(3):
        assert "this month" not in str(full_board((await given_up(rig)).seen_by(None)))
    fourth = await given_up(rig)
    assert fourth.ending.ratings[1].change > 0
    assert "Only the first 3 games a day" in str(full_board(fourth.seen_by(None)))
    lost = await under_way(rig.engine, await started(rig.engine))
    await rig.engine.endings.resign(lost.id, ANN.id)
    assert (await month(rig))["Ann"] == (6, 3, 3)

    await given_up(rig, others=(CLEO,))
    await given_up(rig, others=(BOB, CLEO), quick_set_up=True)
    rig.now += DAY
    await given_up(rig)
    assert (await month(rig))["Ann"] == (6 + 2 + 2 + 2, 6, 6)


async def test_games_that_end_at_once_do_not_pass_the_limit(rig):
    engine = rig.engine
    matches = [await under_way(engine, await started(engine, channel=at)) for at in range(1, 5)]
    await asyncio.gather(*(engine.endings.resign(match.id, BOB.id) for match in matches))
    assert (await month(rig))["Ann"] == (6, 3, 3)


async def test_an_organised_events_games_are_outside_the_limit(rig):
    engine = rig.engine
    for _ in range(4):
        origin = Origin(9, 1, source=Source("tournament", 77))
        match = await engine.lobby.without_lobby(origin, "choppa", [ANN, BOB], Terms())
        await under_way(engine, await engine.matches.add(match))
        await engine.endings.resign(match.id, BOB.id)
    await given_up(rig)
    assert (await month(rig))["Ann"] == (10, 5, 5)


async def test_only_the_last_days_games_are_kept_and_they_are_exported_and_erased(rig):
    await given_up(rig)
    rig.now += DAY
    match, fair_play = await given_up(rig), rig.engine.fair_play
    assert (await fair_play.export(BOB.id))["games_of_the_day"] == [
        {"guild_id": "9", "game": "choppa", "day": 1, "match_id": str(match.id)}
    ]
    await rig.engine.privacy.erase(BOB.id)
    assert (await fair_play.export(BOB.id))["games_of_the_day"] == []
