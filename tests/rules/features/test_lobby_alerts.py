"""Who is told of an open lobby."""

from rules.match.parts import Origin
from tests.rig import ANN, BOB


async def test_nobody_is_called_to_a_lobby_while_its_board_cannot_be_shown(rig):
    engine = rig.engine
    await engine.alerts.subscribe(9, BOB.id)
    rig.now += 24 * 60 * 60
    lobby = await engine.lobby.open(Origin(9, 1), "choppa", ANN)
    assert await engine.alerts.audience(lobby) == []
    assert await engine.alerts.audience(await engine.deliveries.board_posted(lobby.id, 5)) == [2]
    assert await engine.alerts.audience(await engine.timers.hold(lobby.id)) == []
