"""The clock of a game in a user install, and how long it is kept."""

import pytest

from rules.engine.deliveries import has_side_messages
from rules.engine.downtime import DOUBT_SECONDS
from rules.engine.store import Shards
from rules.features.user_install import Claims, in_user_install
from rules.games.game import Level
from rules.match.parts import NO_SERVER, Origin, Pace
from rules.refusal import Refusal
from tests.rig import ANN, BOB, CLEO, move

DAY = 24 * 60 * 60
FRIENDS = in_user_install(Origin(NO_SERVER, 1, visited=9))


async def begun(rig, game="migration", others=(BOB,), pace=None):
    await passes(rig, 0)
    match = await rig.engine.lobby.open(FRIENDS, game, ANN, pace)
    for person in others:
        await rig.engine.lobby.join(match.id, person)
    return await rig.engine.lobby.start(match.id, ANN.id)


async def passes(rig, seconds):
    """With the bot running all the while."""
    rig.now += seconds
    await rig.engine.timers.keep_time(Shards(), seconds)
    for match_id in await rig.engine.timers.due(rig.now, Shards(), 9):
        await rig.engine.timers.wake(match_id, lambda match: True)


def claims(engine):
    return Claims(engine.matches, engine.timers, engine.uptime)


def claim(rig, match, *, game=False):
    waiting = next(user_id for user_id in match.people if user_id not in match.awaited_ids)
    return claims(rig.engine).claim(match.id, waiting, match.turn, game)


@pytest.mark.parametrize("pace", Pace)
async def test_no_clock_takes_a_turn_and_nobody_is_pinged(rig, pace):
    match = await begun(rig, "choppa", pace=pace)
    assert not has_side_messages(match)
    await passes(rig, 6 * DAY)
    assert await rig.engine.matches.get(match.id) == match
    assert (await move(rig.engine, match)).turn > match.turn


async def test_a_claim_waits_for_the_whole_time_and_a_third_ends_the_game(rig):
    match = await begun(rig)
    late = match.to_move
    for missed in (1, 2, 3):
        while match.to_move != late:
            match = await move(rig.engine, match)
        await passes(rig, 59)
        with pytest.raises(Refusal, match="claim-early"):
            await claim(rig, match)
        await passes(rig, 1)
        with pytest.raises(Refusal, match="not-a-player"):
            await claims(rig.engine).claim(match.id, CLEO.id, match.turn, True)
        match = await claim(rig, match)
        assert match.seat(late).missed == missed
    assert match.position.winner == 3 - late


async def test_of_three_only_the_late_player_is_put_out(rig):
    match = await begun(rig, "choppa", (BOB, CLEO))
    await passes(rig, 60)
    after = await claim(rig, match, game=True)
    assert after.is_open
    assert set(match.people) - set(after.people) == set(match.awaited_ids)


async def test_time_in_which_the_bot_was_away_cannot_be_claimed(rig):
    match = await begun(rig)
    await passes(rig, 20)
    rig.now += 3600
    rig.engine = rig.another_process()
    with pytest.raises(Refusal, match="shutting-down"):
        await claim(rig, match)
    await passes(rig, 0)
    await passes(rig, 39)
    with pytest.raises(Refusal, match="claim-early"):
        await claim(rig, match)
    await passes(rig, 1)
    assert (await claim(rig, match)).turn > match.turn


async def test_a_held_turn_gets_its_whole_time_once_it_is_shown(rig):
    match = await begun(rig)
    await rig.engine.timers.hold(match.id)
    await passes(rig, 3600)
    with pytest.raises(Refusal, match="claim-unshown"):
        await claim(rig, match)
    await rig.engine.timers.restart(match.id)
    await passes(rig, 59)
    with pytest.raises(Refusal, match="claim-early"):
        await claim(rig, match)


async def test_a_computer_that_is_late_still_moves(rig):
    rig.analyst.mood = "failing"
    match = await rig.engine.lobby.open(FRIENDS, "migration", ANN, opponent=Level.HARD)
    match = await rig.engine.lobby.start(match.id, ANN.id)
    while not match.awaits_computer:
        match = await move(rig.engine, match)
    rig.analyst.mood = "quick"
    await passes(rig, 1)
    assert not (await rig.engine.matches.get(match.id)).awaits_computer


async def test_idle_games_go_after_a_week_and_finished_ones_after_thirty_days(rig):
    idle, held, finished = [await begun(rig) for _ in range(3)]
    lone = await rig.engine.lobby.open(FRIENDS, "migration", CLEO, opponent=Level.EASY)
    await rig.engine.lobby.start(lone.id, CLEO.id)
    await rig.engine.timers.hold(held.id)
    await rig.engine.endings.resign(finished.id, BOB.id)

    async def kept():
        return [m.id for m in (idle, held, lone, finished) if await rig.store.matches.get(m.id)]

    await passes(rig, 7 * DAY - 1)
    assert len(await kept()) == 4
    await passes(rig, 3600)
    assert await kept() == [finished.id]
    await passes(rig, 23 * DAY - 3600)
    assert await kept() == [finished.id]
    await passes(rig, 1)
    assert await kept() == []
    assert await rig.store.privacy.servers(Shards()) == {}


async def test_a_lobby_waits_a_day_and_the_servers_removal_closes_nothing(rig):
    await passes(rig, 0)
    lobby = await rig.engine.lobby.open(FRIENDS, "migration", ANN)
    await rig.engine.privacy.server_removed(9)
    await passes(rig, DAY - 1)
    assert (await rig.engine.matches.get(lobby.id)).is_open
    await passes(rig, 1)
    assert (await rig.engine.matches.get(lobby.id)).ending.stopped == "expired"


async def test_a_silence_is_added_before_a_turn_can_be_claimed(rig):
    match = await begun(rig, pace=Pace.LIVE)
    rig.now += 55
    await rig.engine.timers.keep_time(Shards(), 30)
    await rig.engine.timers.keep_time(Shards(), 1)
    rig.now += 100  # Nothing is heard, until the claim is the first thing to come through.
    with pytest.raises(Refusal, match="shutting-down"):
        await claim(rig, match)
    await rig.engine.timers.note_silence(Shards(), 110)
    await passes(rig, 14)
    with pytest.raises(Refusal, match="claim-early"):
        await claim(rig, match)
    await passes(rig, 2)
    assert (await claim(rig, match)).turn > match.turn


async def test_claiming_a_turn_ends_ones_own_run_of_missed_turns(rig):
    match = await begun(rig)
    first_late = match.to_move
    await passes(rig, 60)
    match = await claim(rig, match)
    assert (match.to_move, match.seat(first_late).missed) == (3 - first_late, 1)
    await passes(rig, 60)
    assert (await claim(rig, match)).seat(first_late).missed == 0


async def test_a_clock_that_is_briefly_a_month_ahead_ends_and_deletes_nothing(rig):
    running, held, finished = [await begun(rig) for _ in range(3)]
    await rig.engine.timers.hold(held.id)
    await rig.engine.endings.resign(finished.id, BOB.id)

    rig.now += 31 * DAY
    await passes(rig, 0)
    await passes(rig, 5)
    await rig.engine.timers.wake(finished.id, lambda match: True)
    assert not await rig.engine.timers.due(rig.now, Shards(), 9)  # It holds up no other game.
    rig.now -= 31 * DAY
    await passes(rig, 0)

    after = [await rig.engine.matches.get(match.id) for match in (running, held, finished)]
    assert [match.status for match in after] == ["playing", "playing", "finished"]


async def test_after_a_real_month_of_downtime_a_finished_game_is_soon_deleted(rig):
    match = await begun(rig)
    await rig.engine.endings.resign(match.id, BOB.id)
    rig.now += 31 * DAY
    await passes(rig, 0)
    await passes(rig, DOUBT_SECONDS + 1)
    assert not await rig.store.matches.get(match.id)
