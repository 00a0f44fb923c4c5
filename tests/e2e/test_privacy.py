import json

import pytest

DAY = 24 * 60 * 60


async def traces(database, *needles):
    """The tables in which any of `needles` occurs."""
    tables = await database.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")
    dumps = {name: repr(await database.fetch(f"SELECT * FROM {name}")) for (name,) in tables}
    return {name for name, dump in dumps.items() if any(str(n) in dump for n in needles)}


@pytest.fixture
async def busy(world):
    """Someone with a finished game, a running one, a lobby, a challenge and a preference."""
    person, boards = world.person("Zephyrine"), {}

    def move_on(name):
        world.channel = world.guild.create_text_channel(name)

    boards["finished"] = await world.game("migration", [person, world.bob])
    await world.click(world.bob, await world.slash(world.bob, "leave"), "Leave the game")
    boards["running"] = await world.game("choppa", [person, world.ann, world.bob], pace="slow")
    move_on("duel")
    boards["duel"] = await world.game("migration", [person, world.ann])
    move_on("lobby")
    boards["lobby"] = await world.lobby("choppa", [person, world.cleo])
    move_on("alone")
    await world.lobby("choppa", [person])
    move_on("challenge")
    await world.slash(world.ann, "newgame", game="migration", opponent=person)
    await world.click(person, await world.slash(person, "notifications"), "Pings: on")
    await world.click(person, await world.slash(person, "notifications"), "Open lobbies: off")
    await world.engine.leaderboards.take_off(world.guild.id, person.id)
    return person, boards


async def test_an_export_holds_no_running_game(world, busy):
    person, boards = busy
    panel = await world.slash(person, "privacy")
    assert panel.links == ["https://example.org/privacy"]
    raw = world.file(await world.click(person, panel, "Export my data"))
    data = json.loads(raw)
    assert [game["record"]["players"] for game in data["finished_games"]] == [["Zephyrine", "Bob"]]
    assert data["standings"][0]["head_to_head"] == [{"rival": "Bob", "ahead": 1, "behind": 0}]
    (game,), (standing,) = data["finished_games"], data["standings"]
    assert data["user_id"] == standing["user_id"] == str(person.id)
    assert game["guild_id"] == standing["guild_id"] == str(world.guild.id)
    assert game["channel_id"] == str(boards["finished"].channel_id)
    assert data["preferences"] == {"card_dms": True, "pings": False}
    for secret in ((await world.match(boards["running"])).dice.seed, "deal ", str(world.bob.id)):
        assert secret.encode() not in raw


async def test_erasing_leaves_no_trace_in_any_table(world, busy):
    person, boards = busy
    everywhere = {"matches", "members", "standings", "rivalries", "preferences"}
    everywhere |= {"seasons", "taken_off", "subscribers"}
    assert await traces(world.database, person.id, person.name) == everywhere

    panel = await world.slash(person, "privacy")
    await world.click(person, panel, "Erase my data")
    assert "cannot be undone" in panel.text
    assert "keep your name" in panel.text
    await world.click(person, panel, "Erase my data")

    assert "has been erased" in panel.text
    assert await traces(world.database, person.id, person.name) == set()
    assert "Ann wins, as the last one left!" in boards["duel"].text
    assert "**Cleo** · host" in boards["lobby"].text
    assert "**Player 1** · left the game" in boards["running"].text
    await world.play_out(boards["running"])
    assert "**Player 1**" in (await world.click(world.bob, boards["finished"], "Replay")).text
    assert "0 wins in 1 game" in (await world.slash(world.bob, "stats")).text
    assert await traces(world.database, person.id, person.name) == set()


async def test_erasing_finds_one_who_declined_or_was_removed(world):
    person = world.person("Zephyrine")
    declined = await world.slash(world.ann, "newgame", game="choppa", opponent=person)
    await world.click(world.bob, declined, "Join or accept")
    await world.slash(person, "leave")
    assert "Zephyrine" in declined.text
    world.channel = world.guild.create_text_channel("other")
    removed = await world.lobby("choppa", [world.ann, person])
    await world.remove(world.ann, removed, "frog")

    await world.erase(person)
    assert await traces(world.database, person.id, person.name) == set()
    assert "Zephyrine" not in declined.text


@pytest.mark.parametrize("deleted", [False, True])
async def test_erasing_goes_on_past_a_lobby_that_is_cancelled_meanwhile(
    world, busy, monkeypatch, deleted
):
    person, boards = busy
    lobby, leave = await world.match(boards["lobby"]), world.engine.lobby.leave

    async def too_late(match_id, user_id):
        if match_id == lobby.id:
            cancelled = await world.engine.lobby.cancel(match_id, user_id)
            if deleted:
                await world.engine.deliveries.mark_shown({match_id: cancelled.revision})
                assert not await world.database.fetch(f"SELECT 1 FROM matches WHERE id={match_id}")
        return await leave(match_id, user_id)

    monkeypatch.setattr(world.engine.lobby, "leave", too_late)
    assert "has been erased" in (await world.erase(person)).text
    assert await traces(world.database, person.id, person.name) == set()


@pytest.mark.tuning(tick_seconds=2 * DAY)
async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(world, busy):
    bot = world.env.bot
    bot.dispatch("guild_remove", bot.get_guild(world.guild.id))
    await world.wait(1)
    while await world.engine.matches.in_server(world.guild.id):
        await world.env.settle()
    await world.wait(29 * DAY)
    assert "matches" in await traces(world.database, world.guild.id)
    await world.wait(4 * DAY)
    assert await traces(world.database, world.guild.id, world.bob.id) == set()
