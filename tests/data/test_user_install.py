from rules.engine.store import Shards
from rules.features.user_install import SURFACE, TRAITS
from rules.match.parts import NO_SERVER
from tests.data.samples import ANN, lobby


async def test_a_user_installs_matches_hold_no_channel_and_go_whole(database, store):
    usual = lobby(1)
    installed = [
        lobby(n, channel_id=1, guild_id=NO_SERVER, surface=SURFACE, traits=TRAITS) for n in (2, 3)
    ]
    for match in (*installed, usual):
        await store.matches.add(match)
    assert await store.matches.open_in_channel(1) == usual
    assert await store.matches.aside_after(0, Shards(), 9) == installed  # So a restore finds them.

    await store.matches.delete(2)
    assert [m.id for m in await store.matches.of_person(ANN, is_open=True, most=9)] == [3, 1]
    assert not await database.fetch("SELECT 1 FROM members WHERE match_id = 2")
