"""Alone against computers: no clock, and a game that is put aside."""

import asyncio

import pytest

from rules.engine.restore import RESTORED
from rules.engine.store import Shards
from rules.frozen import replace
from rules.games.choppa.state import CAUGHT
from rules.match.parts import Origin, Pace, Source, Status, Stop
from rules.refusal import Refusal
from tests.rig import ANN, BOB, move, started

MINUTE, DAY = 60, 24 * 60 * 60


def alone(rig, **options):
    return started(rig.engine, others=(), computers=["easy"], **options)


async def after(rig, seconds, match):
    rig.now += seconds
    for match_id in await rig.engine.timers.due(rig.now, Shards(), 99):
        await rig.engine.timers.wake(match_id, lambda _: True)
    return await rig.engine.matches.get(match.id)


async def aside(rig, **options):
    return await after(rig, 15 * MINUTE, await alone(rig, **options))


@pytest.mark.parametrize("pace", Pace)
async def test_it_waits_then_is_put_aside_and_after_a_week_stopped(rig, pace):
    match = await alone(rig, pace=pace, coaching=False)
    assert not match.timing.wants_ping
    assert await after(rig, 15 * MINUTE - 1, match) == match
    assert (await after(rig, 1, match)).timing.aside
    assert await rig.engine.matches.find(1) is None
    assert (await after(rig, 7 * DAY - 1, match)).is_open
    ended = await after(rig, 1, match)
    assert (ended.status, ended.ending.stopped) == (Status.FINISHED, Stop.ABANDONED)
    assert ended.progress.steps == match.progress.steps
    standing, _ = await rig.engine.ratings.of_person(9, "choppa", ANN.id, ANN.id)
    assert standing.unrated_games == 0


@pytest.mark.parametrize("leaver_moves", [False, True])
async def test_the_clock_stops_when_the_last_other_person_leaves(rig, leaver_moves):
    match = await started(rig.engine, computers=["easy"])
    (leaver,) = [one for one in match.people if (one in match.awaited_ids) == leaver_moves]
    match = await rig.engine.endings.resign(match.id, leaver)
    assert match.timing.deadline is None
    assert match.in_set_up  # Nobody asked for a quick build.
    assert await after(rig, 14 * MINUTE, match) == match


async def test_the_clock_stops_when_the_other_person_was_caught_and_is_erased(rig):
    match = await started(rig.engine, computers=["easy"])
    (other,) = set(match.people) - set(match.awaited_ids)

    async def caught(match):
        soldiers, index = list(match.position.soldiers), match.seat_of(other) - 1
        soldiers[index] = replace(soldiers[index], out=CAUGHT)
        state = replace(match.position, soldiers=tuple(soldiers))
        return replace(match, progress=replace(match.progress, state=state))

    await rig.engine.matches.change(match.id, caught)
    (match,) = await rig.engine.privacy.erase(other)
    assert match.timing.deadline is None
    assert (await after(rig, 15 * MINUTE, match)).timing.aside


async def test_downtime_is_no_idleness(rig):
    await rig.engine.timers.keep_time(Shards(), 5)
    match = await alone(rig)
    rig.now += 60 * MINUTE
    await rig.engine.timers.keep_time(Shards(), 5)
    assert not (await after(rig, 0, match)).timing.aside
    assert (await after(rig, 15 * MINUTE, match)).timing.aside


async def test_a_board_that_could_not_be_shown_for_a_while_stays_aside(rig):
    match = await aside(rig)
    await rig.engine.timers.hold(match.id)
    assert (await rig.engine.timers.restart(match.id)).timing.aside


async def test_a_late_move_counts_if_the_channel_is_free(rig):
    match = await aside(rig)
    other = await rig.engine.lobby.open(Origin(9, 1), "choppa", BOB)
    with pytest.raises(Refusal, match="resume-taken"):
        await move(rig.engine, match)
    await rig.engine.lobby.cancel(other.id, BOB.id)
    moved = await move(rig.engine, match)
    assert moved.turn > match.turn
    assert await rig.engine.matches.find(1) == moved


async def test_two_processes_resume_it_once(rig):
    match, engines = await aside(rig), {2: rig.engine, 3: rig.another_process()}
    tries = [e.aside.resume(match.id, ANN.id, 9, channel) for channel, e in engines.items()]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(type(each).__name__ for each in outcomes) == ["AlreadyRunning", "Match"]
    assert sum([await rig.engine.matches.find(channel) is not None for channel in engines]) == 1


async def test_a_sixth_stops_the_one_put_aside_first(rig):
    matches = [await aside(rig) for _ in range(5)]
    await rig.engine.aside.resume(matches[0].id, ANN.id, 9, 1)
    await after(rig, 15 * MINUTE, matches[0])
    matches.append(await aside(rig))
    stopped = [(await rig.engine.matches.get(match.id)).ending.stopped for match in matches]
    assert stopped == [None, Stop.ABANDONED, None, None, None, None]


async def test_a_restore_gives_it_new_dice(rig):
    match = await aside(rig)
    await rig.store.hosting.save_note(RESTORED, "yes")
    await rig.engine.go_on_from_backup()
    restored = await rig.engine.matches.get(match.id)
    assert [earlier.seed for earlier in restored.dice.earlier] == [match.dice.seed]
    assert restored.timing == match.timing


async def test_removal_from_the_server_closes_it(rig):
    match = await aside(rig)
    await rig.engine.privacy.server_removed(9)
    assert (await rig.engine.matches.get(match.id)).ending.stopped is Stop.CLOSED


async def test_an_export_keeps_its_secrets_and_an_erasure_ends_it(rig):
    match = await aside(rig)
    assert [
        game async for game in rig.engine.privacy.export_games(ANN.id, type(match).record)
    ] == []
    (erased,) = await rig.engine.privacy.erase(ANN.id)
    assert (erased.status, erased.member_ids) == (Status.FINISHED, set())


async def test_the_time_of_joining_goes_with_the_person(rig):
    lobby = await rig.engine.lobby.open(Origin(9, 1), "choppa", ANN)
    assert (await rig.engine.lobby.join(lobby.id, BOB)).lobby.joined_at == {BOB.id: rig.now}
    (erased,) = await rig.engine.privacy.erase(BOB.id)
    assert erased.lobby.joined_at == {}


async def test_a_lone_default_is_no_term_of_a_rematch(rig):
    match = await alone(rig)
    assert not match.in_set_up
    await rig.engine.endings.resign(match.id, ANN.id)
    rematch = await rig.engine.lobby.rematch(Origin(9, 1), match.id, ANN)
    assert rematch.quick_set_up
    assert not (await rig.engine.lobby.join(rematch.id, BOB)).quick_set_up


async def test_an_organised_game_is_moved_by_its_event_and_not_by_a_player(rig):
    match = await started(rig.engine)
    organised = replace(
        match, id=7, origin=replace(match.origin, channel_id=2, source=Source("tournament", 5))
    )
    await rig.engine.matches.add(organised)
    assert (await rig.engine.aside.lose_channel(7, 2)).timing.aside
    with pytest.raises(Refusal):
        await rig.engine.aside.resume(7, ANN.id, 9, 3)
    moved = await rig.engine.aside.move(7, 3)
    assert (moved.origin.channel_id, moved.timing.deadline) == (3, rig.now + MINUTE)


async def test_late_news_of_its_old_channel_leaves_a_resumed_game_running(rig):
    match = await started(rig.engine)
    assert (await rig.engine.aside.lose_channel(match.id, 1)).timing.aside
    resumed = await rig.engine.aside.resume(match.id, BOB.id, 9, 2)
    assert await rig.engine.aside.lose_channel(match.id, 1) == resumed
