"""The turns that the computer takes for people: the rest of the path, and a hopeless last turn."""

from rules.frozen import replace
from rules.games import dice
from rules.games.choppa import GAME as CHOPPA
from rules.games.moment import Chooser
from rules.match.parts import Origin, Source, Terms
from tests.rig import ANN, BOB, CLEO, move, started


async def test_the_host_finishes_the_path_for_everyone_and_the_game_stays_rated(rig):
    match = await started(rig.engine, others=(BOB, CLEO))
    match = await rig.engine.play.delegate_set_up(match.id, BOB.id)
    assert match.in_set_up
    match = await rig.engine.play.delegate_set_up(match.id, ANN.id)
    assert len(match.position.tiles) == 26
    assert match.unrated_because is None


async def test_the_next_person_may_finish_the_path_once_the_host_has_left(rig):
    match = await started(rig.engine, others=(BOB, CLEO))
    await rig.engine.endings.resign(match.id, ANN.id)
    assert not (await rig.engine.play.delegate_set_up(match.id, BOB.id)).in_set_up


async def test_a_game_that_an_event_began_has_no_host(rig):
    origin = Origin(9, 1, source=Source("event", 1))
    match = await rig.engine.lobby.without_lobby(origin, "choppa", (ANN, BOB), Terms())
    match = await rig.engine.matches.add(match)
    assert (await rig.engine.play.delegate_set_up(match.id, ANN.id)).in_set_up


async def test_a_hopeless_last_turn_needs_no_press_and_the_record_verifies(rig):
    people = [replace(BOB, id=number) for number in range(2, 9)]
    commando = CHOPPA.formats["commando"].house_rules
    match = await started(rig.engine, others=people, house_rules=commando)
    while match.is_open:
        match = await move(rig.engine, match)
    record = match.record()
    last_round = [each for each in record.moments() if each.before.last_round()]
    taken = [each for each in last_round if each.chooser is Chooser.COMPUTER]
    assert taken
    assert all(each.step.startswith("keep") for each in taken)
    assert record.end().winner not in [each.before.mover for each in taken]
    assert dice.verify(record)
