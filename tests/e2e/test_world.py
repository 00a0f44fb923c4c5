"""The driver sends only what a client could, unless it is told to act as a stale one."""

import pytest
from simcord import SetupError


async def test_what_is_not_on_offer_cannot_be_sent(world):
    for name, options, why in (
        ("dance", {}, "dance"),
        ("help", {"topic": "x"}, "no option 'topic'"),
        ("newgame", {"opponent": "Bob"}, "opponent"),
        ("newgame", {"pace": "brisk"}, "brisk"),
        ("settings", {}, "settings"),
    ):
        with pytest.raises(SetupError, match=why):
            await world.slash(world.ann, name, **options)
    world.env.backend.commands[None]["help", 1]["contexts"] = [0]
    with pytest.raises(SetupError, match="help"):
        await world.slash(world.env.create_user("Solo"), "help")


async def test_a_stale_client_reaches_the_bot_which_must_guard_itself(world):
    assert "Manage Server" in (await world.stale_slash(world.ann, "settings")).text
    solo = world.env.create_user("Solo")
    for name in ("settings", "leaderboard"):
        assert "only in a server" in (await world.stale_slash(solo, name)).text
    with pytest.raises(SetupError, match="settings"):
        await world.slash(world.ann, "settings")
