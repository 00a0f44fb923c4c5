"""What is hard to bring about through Discord: races, and analysis that is slow or broken."""

import asyncio

import pytest

from rules.engine import step_batch, turns
from rules.engine.store import StoreError
from rules.frozen import replace
from rules.games import dice
from rules.match.parts import Origin, Person, Status
from rules.refusal import Refusal
from tests.matches import changed
from tests.rig import ANN, BOB, CLEO, move, started, under_way


async def outcomes(*attempts):
    results = await asyncio.gather(*attempts, return_exceptions=True)
    return sorted(result.code if isinstance(result, Refusal) else "done" for result in results)


@pytest.mark.parametrize("processes", [1, 2])
async def test_of_two_at_once_exactly_one_happens(rig, processes):
    one, two = rig.engine, rig.engine if processes == 1 else rig.another_process()
    openings = (e.lobby.open(Origin(9, 1), "migration", ANN) for e in (one, two))
    assert await outcomes(*openings) == ["channel-taken", "done"]
    lobby = await one.matches.find(1)
    joins = one.lobby.join(lobby.id, BOB), two.lobby.join(lobby.id, CLEO)
    assert await outcomes(*joins) == ["done", "done"]
    match = await one.lobby.start(lobby.id, ANN.id)
    assert (len(match.seats), len(match.series.queue)) == (2, 1)
    assert await outcomes(move(one, match), move(two, match)) == ["done", "old-button"]


async def test_a_process_does_not_refuse_from_a_stale_cache(rig):
    match = await started(rig.engine)
    later = await move(rig.another_process(), match)
    assert (await move(rig.engine, later)).turn == match.turn + 2


async def test_two_games_ending_at_once_are_each_rated_once(rig):
    matches = [await under_way(rig.engine, await started(rig.engine, channel=at)) for at in (1, 2)]
    resignations = [rig.engine.endings.resign(m.id, BOB.id) for m in matches * 2]
    assert await outcomes(*resignations) == ["done", "done", "game-over", "game-over"]
    ann, bob = await rig.store.ratings.standings(9, "choppa", [ANN.id, BOB.id])
    assert (ann.games, ann.wins, ann.streak, bob.games, bob.wins) == (2, 2, 2, 2, 0)
    ended = [await rig.engine.matches.get(match.id) for match in matches]
    assert ann.rating == 1000 + sum(match.ending.ratings[1].change for match in ended)


async def test_a_failed_commit_and_a_timeout_draw_the_same_die(rig, monkeypatch):
    match, twin = [await started(rig.engine, channel=at, quick_set_up=True) for at in (1, 2)]
    at = match.progress.steps.count("\n") + 1

    async def fail(*_, **__):
        raise StoreError

    with monkeypatch.context() as patch:
        patch.setattr(rig.store.matches, "save", fail)
        with pytest.raises(StoreError):
            await move(rig.engine, match)
    clicked = await move(rig.engine, match)
    rig.now += 60
    for _ in ("the ping", "the timeout"):
        timed_out = await rig.engine.timers.wake(twin.id, lambda _: True)
    assert clicked.record().steps[at] == timed_out.record().steps[at]


async def test_every_draw_of_a_game_follows_from_its_seed(rig):
    house_rules = {"new_cards": True}
    match = await started(rig.engine, computers=["easy", "normal"], house_rules=house_rules)
    assert match.seen_by(1).seed is None
    assert match.record().seed is None
    while match.status != Status.FINISHED:
        match = await move(rig.engine, match)
    draws = [step for step in match.record().steps if step.startswith(("die", "deal"))]
    (verified,) = dice.verify(match.record(), [match.dice.seed_hash])
    assert verified.draws == len(draws)


async def test_analysis_is_shown_no_card_but_the_computers_own(rig):
    match = await started(rig.engine, others=(), computers=["hard"], quick_set_up=True)
    for _ in range(3):
        match = await move(rig.engine, match)
    assert {view.soldiers[0].card for view in rig.analyst.views} == {"hidden"}


@pytest.mark.parametrize("mood", ["hanging", "broken"])
async def test_a_computer_that_cannot_think_moves_after_the_answer(rig, mood, monkeypatch):
    monkeypatch.setattr(step_batch, "THINKING_SECONDS", 0.01)
    match = await started(
        rig.engine, others=(), computers=["hard"], coaching=False, quick_set_up=False
    )
    rig.analyst.mood = mood
    match = await move(rig.engine, match)
    assert (match.to_move, match.timing.wake_at) == (2, rig.now)
    assert await rig.engine.timers.wake(match.id, lambda _: True) is None

    rig.now += turns.PATIENCE_SECONDS + 1
    woken = await rig.engine.timers.wake(match.id, lambda _: True)
    assert woken.to_move == 1


async def test_a_board_that_cannot_be_shown_stops_the_clock_but_not_for_ever(rig):
    match, tries = await rig.engine.timers.hold((await started(rig.engine)).id), 0
    steps = match.progress.steps
    while match.timing.wake_at is not None:
        rig.now, tries = match.timing.wake_at, tries + 1
        await rig.engine.timers.wake(match.id, lambda _: True)
        match = await rig.engine.timers.hold(match.id)
    assert (match.ending.stopped, match.progress.steps) == ("unreachable", steps)
    assert rig.now == 1000 + 7 * 24 * 60 * 60
    assert tries < 80  # Sixty in the first half hour, and then ever more rarely.


async def test_leaving_never_raises_a_rating(rig):
    for channel in range(10, 30):  # Cleo becomes a strong player.
        match = await rig.engine.lobby.open(Origin(9, channel), "choppa", CLEO)
        await rig.engine.lobby.join(match.id, Person(100 + channel, "Novice"))
        await under_way(rig.engine, await rig.engine.lobby.start(match.id, CLEO.id))
        await rig.engine.endings.resign(match.id, 100 + channel)
    match = await started(rig.engine, others=(BOB, CLEO))
    for person in (BOB, CLEO):
        match = await rig.engine.endings.resign(match.id, person.id)
    assert match.ending.ratings[2].change == 0
    assert match.ending.ratings[3].change < 0


async def test_one_whom_the_predator_has_caught_has_no_vote(rig):
    match = await started(rig.engine, others=(BOB, CLEO), quick_set_up=True)

    async def caught(match):
        *others, cleo = match.position.soldiers
        return changed(
            match, state=replace(match.position, soldiers=(*others, replace(cleo, out="caught")))
        )

    await rig.engine.matches.change(match.id, caught)
    await rig.engine.endings.vote(match.id, ANN.id)
    assert (await rig.engine.endings.vote(match.id, BOB.id)).ending.stopped == "agreed"


async def test_settings_changed_at_once_are_all_kept(rig):
    choices = rig.engine.settings
    await asyncio.gather(
        choices.change_server(9, pace="slow"),
        choices.change_house_rules(9, "choppa", {"predator": True}),
        choices.change_server(9, threads=True),
    )
    kept = await rig.store.settings.settings(9)
    assert (kept.pace, kept.threads, kept.house_rules) == (
        "slow",
        True,
        {"choppa": {"predator": True}},
    )
