"""A damaged row harms nothing but itself, on both databases."""

import json

import pytest
from msgspec import to_builtins

from data.db.database import Statement
from data.engine import body
from rules.engine.preferences import ServerSettings
from rules.engine.store import Shards, StoreError, StoreFull, Unreadable
from rules.games import GAMES
from tests.data.samples import ANN, GUILD, NOW, SEED, contents, finished, lobby, playing, revised


async def overwrite(database, match, text=None, **fields):
    saved = json.loads(body.encode(match))
    for name, value in fields.items():
        (saved["progress"] if name in ("state", "steps") else saved)[name] = value
    text = json.dumps(saved) if text is None else text
    await database.write(Statement("UPDATE matches SET body = $2 WHERE id = $1", (match.id, text)))


async def test_an_unreadable_match_is_marked_as_damaged_and_frees_its_channel(
    store, database, caplog
):
    sound = playing(1, deadline=NOW)
    await store.matches.add(sound)
    damages = [{"text": ""}, {"text": "[]"}, {"text": f'{{"seed": "{SEED}'}, {"seats": 7}]
    for number, damage in enumerate([*damages, {"state": [], "steps": "dance\n"}], 2):
        match = playing(number, channel_id=99, deadline=NOW)
        await store.matches.add(match)
        await overwrite(database, match, **damage)
        for _ in range(2):
            with pytest.raises(Unreadable):
                await store.matches.get(number)
    assert await store.matches.open_in_server(GUILD) == [sound]
    assert await store.matches.due(NOW, Shards(), 9) == [1]
    assert await store.matches.unshown(NOW, Shards(), 9) == [1]
    assert len(caplog.records) == 5
    assert SEED not in caplog.text


async def test_a_page_of_damage_does_not_hide_the_matches_behind_it(store, database):
    for number in 1, 2, 3:
        await store.matches.add(finished(number))
    await overwrite(database, finished(2), "?")
    await overwrite(database, finished(3), "?")
    assert await store.matches.of_person(ANN, is_open=False, most=2) == [finished(1)]


async def test_sound_matches_are_listed_even_if_damage_cannot_be_marked(
    store, database, monkeypatch
):
    async def full(*statements):
        raise StoreFull

    await store.matches.add(lobby(1))
    await store.matches.add(lobby(2))
    await overwrite(database, lobby(2), "?")
    monkeypatch.setattr(database, "write", full)
    assert await store.matches.open_in_server(GUILD) == [lobby(1)]


async def test_a_bad_position_is_rebuilt_from_the_steps(store, database):
    for number, game in enumerate(GAMES, 1):
        match = playing(number, game)
        await store.matches.add(match)
        for state in None, [], 7, "junk", {"a": 1}, [None] * 7, [[]] * 13:
            await overwrite(database, match, state=state)
            assert await store.matches.get(number) == match


async def test_a_match_written_by_the_next_release_is_not_damage(store, database):
    match = playing()
    await store.matches.add(match)
    await overwrite(
        database, match, novelty=1, seats=[to_builtins(s) | {"new": 1} for s in match.seats]
    )
    assert await store.matches.get(1) == match


async def test_the_first_release_cannot_mark_this_ones_matches_as_damaged(store, database):
    as_released = (
        "UPDATE matches SET status = 'damaged', wake_at = NULL, unshown_since = NULL,"
        " revision = revision + 1 WHERE id = $1"
    )
    added, older = playing(1), playing(2)
    await store.matches.add(added)
    await store.matches.add(older)
    await database.write(Statement("UPDATE matches SET body_format = 1 WHERE id = 2"))
    await store.matches.save(older, revised(older))
    for match in added, revised(older):
        with pytest.raises(StoreError):
            await database.write(Statement(as_released, (match.id,)))
        assert await store.matches.get(match.id) == match


async def test_erasing_a_person_deletes_their_damaged_matches(store, database):
    await store.matches.add(lobby())
    await overwrite(database, lobby(), f"{ANN}")
    assert await store.matches.open_in_channel(1) is None
    await store.erase(ANN)
    assert str(ANN) not in str(await contents(database))


async def test_damaged_settings_give_way_to_the_defaults(store, database):
    await store.settings.save_settings(GUILD, ServerSettings(threads=True))
    for text in "?", "[]", '{"channels": 1}':
        await database.write(Statement("UPDATE servers SET settings = $1", (text,)))
        assert await store.settings.settings(GUILD) == ServerSettings()
