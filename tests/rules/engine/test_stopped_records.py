"""A game that is stopped as someone leaves has a record that verifies, like any other."""

import pytest

from rules.games import GAMES, dice
from rules.games.game import Level
from rules.match.parts import Origin, Stop
from tests.rig import ANN


@pytest.mark.parametrize("name", GAMES["choppa"].formats)
async def test_the_last_person_leaves_on_their_own_turn(rig, name):
    lobby, house_rules = rig.engine.lobby, GAMES["choppa"].formats[name].house_rules
    match = await lobby.open(Origin(9, 1), "choppa", ANN, None, Level.EASY, house_rules)
    await lobby.add_computer(match.id, ANN.id, Level.EASY, 1)
    await lobby.start(match.id, ANN.id)
    match = await rig.engine.endings.resign(match.id, ANN.id)
    assert match.ending.stopped is Stop.DESERTED
    assert dice.verify(match.record(), [match.dice.seed_hash])
