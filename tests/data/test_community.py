"""The community store's contract, on both databases."""

from rules.engine.preferences import Preferences, ServerSettings
from rules.engine.store import Shards
from rules.features.rankings.standing import Rivalry, Standing
from tests.data.samples import (
    ANN,
    BOB,
    CAT,
    GAME,
    GUILD,
    NOW,
    OTHER_GUILD,
    contents,
    finish,
    lobby,
    playing,
    win,
)


async def test_settings_have_defaults_and_are_replaced(store):
    chosen = ServerSettings((1, 2**62), "slow", 30, 3600, True, "de", True, {GAME: {"board": "x"}})
    await store.settings.save_settings(GUILD, ServerSettings(threads=True))
    await store.settings.save_settings(GUILD, chosen)
    await store.matches.add(lobby())
    assert await store.settings.settings(GUILD) == chosen
    assert await store.settings.settings(OTHER_GUILD) == ServerSettings()


async def test_preferences_have_defaults_and_are_replaced(store):
    await store.settings.save_preferences(ANN, Preferences(card_dms=False))
    await store.settings.save_preferences(ANN, Preferences(pings=False))
    assert await store.settings.preferences(ANN) == Preferences(pings=False)
    assert await store.settings.preferences(BOB) == Preferences()


async def test_standings_come_in_the_order_asked_with_blanks_for_newcomers(store, database):
    await finish(database, playing(), win())
    ann, bob = win()[0]
    found = await store.ratings.standings(GUILD, GAME, [BOB, CAT, ANN])
    assert found == [bob, Standing(GUILD, GAME, CAT), ann]
    assert await store.ratings.standings(GUILD, GAME, []) == []


async def test_a_persons_standings_are_those_of_every_server(store, database):
    await finish(database, playing(1), win(BOB, ANN))
    await finish(database, playing(3, guild_id=OTHER_GUILD), win(CAT, ANN, guild=OTHER_GUILD))
    assert {s.guild_id for s in await store.ratings.standings_of(ANN)} == {GUILD, OTHER_GUILD}


async def test_rivalries_add_up_with_the_most_played_first(store, database):
    await finish(database, playing(1), win(ANN, CAT))
    await finish(database, playing(2), win(CAT, ANN, games=2))
    ann, bob = win(games=3)[0]
    await finish(database, playing(3), ((ann, bob._replace(games=1)), ((ANN, BOB),)))
    assert await store.ratings.rivalries(ANN, GUILD, GAME) == [
        Rivalry(GUILD, GAME, CAT, f"P{CAT}", ahead=1, behind=1),
        Rivalry(GUILD, GAME, BOB, f"P{BOB}", ahead=1, behind=0),
    ]
    for first_id, shown in ((0, CAT), (BOB, BOB)):
        (rivalry,) = await store.ratings.rivalries(ANN, GUILD, GAME, 1, first_id)
        assert rivalry.rival_id == shown


async def test_a_forgotten_person_is_in_no_table(store, database):
    await finish(database, playing(), win())
    await store.settings.save_preferences(ANN, Preferences(pings=False))
    await store.erase(ANN)
    holding = {table for table, rows in (await contents(database)).items() if str(ANN) in str(rows)}
    assert holding == set()
    assert await store.ratings.standings_of(BOB) == [win()[0][1]]


async def test_only_a_server_removed_before_the_given_time_is_purged(store, database, monkeypatch):
    monkeypatch.setattr("data.engine.privacy._PURGE_ROWS", 2)
    await finish(database, playing(9, guild_id=OTHER_GUILD), win(guild=OTHER_GUILD))
    others = await contents(database)
    for number in range(1, 6):
        await finish(database, playing(number), win(games=number))
    await store.privacy.set_removed(GUILD, NOW)
    assert await store.privacy.servers(Shards()) == {GUILD: NOW, OTHER_GUILD: None}

    everything = await contents(database)
    await store.erase_servers(NOW - 1)
    assert await contents(database) == everything
    await store.erase_servers(NOW + 1)
    assert await contents(database) == others


async def test_coming_back_or_a_new_game_calls_off_the_purge(store):
    for guild in GUILD, OTHER_GUILD:
        await store.settings.save_settings(guild, ServerSettings())
        await store.privacy.set_removed(guild, NOW)
    await store.privacy.set_removed(OTHER_GUILD, None)
    await store.matches.add(lobby())
    await store.erase_servers(NOW)
    assert await store.privacy.servers(Shards()) == {GUILD: None, OTHER_GUILD: None}


async def test_a_purge_stops_if_the_bot_is_invited_back_meanwhile(store, database, monkeypatch):
    await finish(database, playing(), win())
    everything, fetch = await contents(database), database.fetch
    await store.privacy.set_removed(GUILD, NOW)

    async def fetch_and_come_back(sql, *args):
        rows = await fetch(sql, *args)
        await store.privacy.set_removed(GUILD, None)
        return rows

    monkeypatch.setattr(database, "fetch", fetch_and_come_back)
    await store.erase_servers(NOW)
    assert await contents(database) == everything
