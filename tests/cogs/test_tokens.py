"""A token is a secret: the publisher keeps none longer than it can use it."""

import weakref
from types import SimpleNamespace

from cogs.delivery.publisher import BoardPublisher
from cogs.features.user_install.surface import UserInstallSurface
from cogs.platform.emoji import TileEmoji
from rules.features.user_install import SURFACE
from tests.rig import BOB
from tests.rules.features.test_user_install import begun


class Click:
    """Stands for its own webhook too, which is what holds the token."""

    message_id, channel_id, user_id, answered_before = 5, 1, BOB.id, False

    @property
    def interaction(self):
        return SimpleNamespace(followup=self)

    async def update(self, screen):
        pass


async def test_a_token_goes_when_it_lapses_and_when_its_game_ends(rig):
    surface = UserInstallSurface(rig.engine.clock)
    tiles = TileEmoji(None, rig.engine.lease("emoji"), None)
    publisher = BoardPublisher(rig.engine, {SURFACE: surface}, tiles, None, [])

    async def answered(match):
        await publisher.answer(click := Click(), match)
        return weakref.ref(click)

    match = await begun(rig)
    token = await answered(match)
    for seconds, kept in ((14 * 60, True), (60, False)):
        rig.now += seconds
        surface.forget_lapsed()
        assert (token() is not None) == kept
    token = await answered(await rig.engine.endings.resign(match.id, BOB.id))
    assert token() is None
