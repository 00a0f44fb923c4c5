"""How premoves and auto-roll treat a player who has let their time run out."""

import pytest

from tests.rig import move, started


async def with_only_a_roll_left(rig):
    """A race of two, and its waiting seat, whose next turn will offer no card."""
    match = await started(rig.engine, quick_set_up=True)
    while match.position.soldiers[2 - match.to_move].card:
        step = match.position.legal()[-1]  # This plays a card whenever one can be played.
        match = await rig.engine.play.move(match.id, match.awaited_ids[0], match.turn, step)
    return match, 3 - match.to_move


async def with_missed_turns(rig, match, seat, missed):
    async def change(match):
        return match.with_seat(seat, missed=missed)

    return await rig.engine.matches.change(match.id, change)


@pytest.mark.parametrize(("missed", "is_asked"), [(0, False), (1, True)])
async def test_auto_roll_stops_for_one_who_has_just_missed_a_turn(rig, missed, is_asked):
    match, seat = await with_only_a_roll_left(rig)
    await rig.engine.play.set_auto_roll(match.id, match.seat(seat).user_id, True)
    match = await with_missed_turns(rig, match, seat, missed)
    asked = set()
    for _ in range(3):  # Either player may have to sit out a turn.
        match = await move(rig.engine, match)
        asked.add(match.to_move)
    assert (seat in asked) is is_asked


async def test_a_premove_ends_a_run_of_missed_turns(rig):
    match, seat = await with_only_a_roll_left(rig)
    await with_missed_turns(rig, match, seat, 2)
    match = await rig.engine.play.move(match.id, match.seat(seat).user_id, match.turn, "roll")
    assert match.premoves.steps == {seat: "roll"}
    assert match.seat(seat).missed == 0
