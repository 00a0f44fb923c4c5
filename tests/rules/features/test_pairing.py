"""Who is paired with whom, and what their games do to their rating and their next wait."""

from itertools import count

import pytest

from rules.engine.rating import Rating
from rules.features.pairing.ratings import Strength
from rules.features.pairing.search import Wish
from rules.match.parts import NO_SERVER, Pace, Person, Stop
from rules.refusal import Refusal
from tests.rig import under_way

ANN, BOB, CLEO, DEV, EVE = range(1, 6)
MINUTE, DAY = 60, 24 * 60 * 60


async def begin(rig, user_id, game="migration", pace=Pace.LIVE, guild_id=None, anyone=True):
    """Each person is on a server of their own, unless one is given."""
    wish = Wish(game, pace, 100 + user_id if guild_id is None else guild_id, anyone)
    return await rig.engine.pairing.queue.begin(Person(user_id, f"P{user_id}"), 50 + user_id, wish)


async def arrive(rig, user_id, *args, **wish):
    await begin(rig, user_id, *args, **wish)
    return await rig.engine.pairing.queue.look(user_id)


async def paired(rig, *user_ids, game="migration"):
    """Start a game of these people, however long any of them has to wait for it."""
    searches = [await begin(rig, user_id, game, Pace.SLOW) for user_id in user_ids]
    rig.now = max(each.starts_at for each in searches) + 10 * MINUTE
    return (await rig.engine.pairing.queue.look(user_ids[0])).match


async def set_rating(rig, user_id, rating):
    strength = Strength(user_id, "migration", Rating(rating=rating), games=1)
    await rig.database.write(*rig.store.strengths.saved([strength]))


def changes(match):
    return {match.seat(seat).user_id: each.change for seat, each in match.ending.ratings.items()}


async def test_searching_twice_does_not_pair_a_person_with_themselves(rig):
    assert not (await arrive(rig, ANN)).match
    assert not (await arrive(rig, ANN, guild_id=7)).match
    assert {*(await arrive(rig, BOB)).match.people} == {ANN, BOB}
    assert await rig.store.searches.people() == set()


@pytest.mark.parametrize(
    ("first", "second", "meet"),
    [
        ({}, {"pace": Pace.SLOW}, False),
        ({}, {"game": "choppa"}, False),
        ({}, {"anyone": False}, False),
        ({"anyone": False}, {}, False),
        ({"guild_id": 7, "anyone": False}, {"guild_id": 7}, True),
        ({"guild_id": 7}, {"guild_id": 7, "anyone": False}, True),
        ({"guild_id": NO_SERVER}, {}, True),
    ],
)
async def test_people_meet_only_if_both_asked_for_that(rig, first, second, meet):
    await arrive(rig, ANN, **first)
    assert bool((await arrive(rig, BOB, **second)).match) == meet


@pytest.mark.parametrize(("rating", "nearest"), [(1090, BOB), (1110, CLEO), (500, ANN)])
async def test_the_nearest_rating_is_chosen(rig, rating, nearest):
    for user_id, theirs in (ANN, 800), (BOB, 1000), (CLEO, 1200), (DEV, rating):
        await set_rating(rig, user_id, theirs)
        await begin(rig, user_id)
    assert {*(await rig.engine.pairing.queue.look(DEV)).match.people} == {DEV, nearest}


async def test_someone_who_is_there_is_preferred_to_someone_who_must_be_asked(rig):
    await set_rating(rig, BOB, 1400)
    await begin(rig, ANN)
    rig.now += 3 * MINUTE
    await begin(rig, BOB)
    assert {*(await arrive(rig, CLEO)).match.people} == {BOB, CLEO}


async def test_when_one_person_does_not_answer_the_next_is_asked(rig):
    queue = rig.engine.pairing.queue
    await begin(rig, ANN)
    rig.now += 1
    await begin(rig, BOB)
    rig.now += 3 * MINUTE
    assert [each.user_id for each in (await arrive(rig, CLEO)).to_ask] == [ANN]
    assert (await queue.look(CLEO)) == (None, [])
    rig.now += MINUTE
    assert (await queue.end_next()).user_id == ANN
    assert [each.user_id for each in (await queue.look(CLEO)).to_ask] == [BOB]
    await queue.confirm(BOB)
    assert {*(await queue.look(BOB)).match.people} == {BOB, CLEO}


async def test_a_slow_search_lasts_three_days_and_nobody_is_asked(rig):
    await arrive(rig, ANN, pace=Pace.SLOW)
    rig.now += 3 * DAY - 1
    assert (await arrive(rig, BOB, pace=Pace.SLOW)).match.terms.pace is Pace.SLOW
    await arrive(rig, CLEO, pace=Pace.SLOW)
    rig.now += 3 * DAY
    assert not (await arrive(rig, DEV, pace=Pace.SLOW)).match


async def test_commando_starts_at_once_with_four_and_after_half_a_minute_with_three(rig):
    queue = rig.engine.pairing.queue
    *early, last = [(await arrive(rig, user_id, "choppa")).match for user_id in range(1, 5)]
    assert early == [None] * 3
    assert (len(last.people), last.format.name, last.in_set_up) == (4, "commando", False)
    assert not any([(await arrive(rig, user_id, "choppa")).match for user_id in range(5, 8)])
    rig.now += 29
    assert await queue.to_look_at(9) == []
    rig.now += 1
    (due,) = await queue.to_look_at(9)
    assert {*(await queue.look(due.user_id)).match.people} == {5, 6, 7}


@pytest.mark.parametrize("block", [(ANN, BOB), (BOB, ANN)])
async def test_a_block_holds_both_ways(rig, block):
    await rig.engine.pairing.people.set_blocked(*block, True)
    assert not await paired(rig, ANN, BOB)
    await rig.engine.pairing.people.unblock_all(block[0])
    assert await paired(rig, ANN, BOB)


async def test_a_block_holds_between_two_whom_a_third_would_seat(rig):
    await rig.engine.pairing.people.set_blocked(CLEO, BOB, True)
    people = {*(await paired(rig, ANN, BOB, CLEO, DEV, game="choppa")).people}
    assert people in ({ANN, BOB, DEV}, {ANN, CLEO, DEV})


@pytest.mark.parametrize("meanwhile", ["block", "cancel", "server", "slow"])
async def test_what_happens_while_a_game_is_being_built_still_counts(rig, monkeypatch, meanwhile):
    other, build, calls = rig.another_process().pairing, rig.engine.lobby.on_own_boards, count()
    interruptions = {
        "block": lambda: other.people.set_blocked(ANN, BOB, True),
        "cancel": lambda: other.queue.cancel(ANN),
        "server": lambda: other.queue.set_anyone(100 + ANN, False),
        "slow": lambda: begin(rig, ANN, pace=Pace.SLOW),
    }

    async def interrupted(*args):
        if next(calls) == 0:
            await interruptions[meanwhile]()
        return await build(*args)

    monkeypatch.setattr(rig.engine.lobby, "on_own_boards", interrupted)
    await arrive(rig, ANN)
    assert not (await arrive(rig, BOB)).match
    assert next(calls) == 1


async def test_a_host_who_turns_strangers_off_leaves_only_each_servers_own(rig):
    await begin(rig, ANN, guild_id=7)
    await begin(rig, BOB)
    rig.engine.pairing.queue.strangers = False
    assert not (await rig.engine.pairing.queue.look(BOB)).match
    with pytest.raises(Refusal, match="anyone-off"):
        await begin(rig, CLEO)
    assert {*(await arrive(rig, DEV, guild_id=7, anyone=False)).match.people} == {ANN, DEV}


async def test_a_person_has_one_live_game_and_ten_in_all(rig):
    await arrive(rig, ANN)
    await arrive(rig, BOB)
    with pytest.raises(Refusal, match="in-live-game"):
        await begin(rig, ANN)
    for _ in range(9):
        assert await paired(rig, ANN, CLEO)
    with pytest.raises(Refusal, match="too-many-paired-games"):
        await begin(rig, ANN, pace=Pace.SLOW)


async def test_each_abandoned_game_lengthens_the_wait_and_a_finished_one_shortens_it(rig):
    async def wait(user_id):
        return (await begin(rig, user_id)).starts_at - rig.now

    for minutes in 2, 5, 15, 30, 30:
        await rig.engine.endings.resign((await paired(rig, ANN, BOB)).id, ANN)
        assert (await wait(ANN), await wait(BOB)) == (minutes * MINUTE, 0)
    assert not (await rig.engine.pairing.queue.look(BOB)).match
    match = await under_way(rig.engine, await paired(rig, ANN, BOB))
    await rig.engine.endings.resign(match.id, ANN)
    assert await wait(ANN) == 15 * MINUTE


async def test_running_out_of_time_is_abandoning(rig):
    match = await paired(rig, ANN, BOB)
    while match.is_open:
        rig.now = match.wake_at
        match = await rig.engine.timers.wake(match.id, lambda _: True)
    assert match.ending.stopped is Stop.DESERTED
    assert [(await rig.engine.pairing.people.player(each)).abandoned for each in (1, 2)] == [1, 1]


async def test_a_walkover_costs_the_leaver_and_gains_the_winner_nothing(rig):
    ended = await rig.engine.endings.resign((await paired(rig, ANN, BOB)).id, BOB)
    assert changes(ended).keys() == {BOB}
    assert changes(ended)[BOB] < 0
    assert await rig.engine.pairing.ratings.of_person(ANN) == []


async def test_only_three_games_a_day_against_one_person_are_rated(rig):
    async def beats(loser):
        match = await under_way(rig.engine, await paired(rig, ANN, loser))
        return changes(await rig.engine.endings.resign(match.id, loser))

    for _ in range(3):
        rated = await beats(BOB)
        assert rated[ANN] > 0 > rated[BOB]
    assert await beats(BOB) == {}
    assert (await beats(CLEO))[ANN] > 0
    rig.now += DAY
    assert (await beats(BOB))[ANN] > 0
    (strength,) = await rig.engine.pairing.ratings.of_person(ANN)
    assert (strength.games, strength.wins) == (5, 5)
    for table in "standings", "seasons":
        assert not await rig.database.fetch(f"SELECT * FROM {table}")


async def test_an_opponent_who_leaves_early_adds_nothing_to_the_win(rig):
    duel = await under_way(rig.engine, await paired(rig, DEV, EVE))
    for_one_opponent = changes(await rig.engine.endings.resign(duel.id, EVE))[DEV]
    match = await paired(rig, ANN, BOB, CLEO, game="choppa")
    await under_way(rig.engine, await rig.engine.endings.resign(match.id, CLEO))
    rated = changes(await rig.engine.endings.resign(match.id, BOB))
    assert rated[ANN] == for_one_opponent
    assert rated[CLEO] < 0
