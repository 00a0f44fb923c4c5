"""What the engine does for a rival beyond what it does for any computer."""

from rules.engine import turns
from rules.games.rivals import Rival
from rules.match.parts import Origin
from tests.rig import ANN, move


async def against(engine, rival, game="migration"):
    match = await engine.lobby.open(Origin(9, 1), game, ANN)
    await engine.lobby.add_rival(match.id, ANN.id, rival)
    await engine.lobby.set_terms(match.id, ANN.id, coaching=False)
    return await engine.lobby.start(match.id, ANN.id)


async def test_a_rival_plays_by_habit_when_the_analyst_stays_away(rig):
    rig.analyst.mood = "failing"
    match = await against(rig.engine, Rival.RADAR)
    while match.to_move == 1:
        match = await move(rig.engine, match)
    assert await rig.engine.timers.wake(match.id, lambda _: True) is None
    rig.now += turns.PATIENCE_SECONDS + 1
    assert (await rig.engine.timers.wake(match.id, lambda _: True)).to_move == 1


async def test_a_rival_is_shown_no_card_but_its_own(rig):
    match = await against(rig.engine, Rival.MEMO, "choppa")
    await move(rig.engine, match)
    assert {view.soldiers[0].card for view in rig.analyst.views} == {"hidden"}


async def test_a_result_against_a_rival_counts_under_its_level(rig):
    match = await against(rig.engine, Rival.TURBO)
    await rig.engine.endings.resign(match.id, ANN.id)
    [result] = await rig.store.skill.computer_results(ANN.id)
    assert (result.level, result.ahead, result.behind) == ("easy", 0, 1)
