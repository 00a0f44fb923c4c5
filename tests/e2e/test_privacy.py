import json

import pytest

from data.features.badges import SqlBadges
from tests.e2e.podiums import crown
from tests.e2e.searching import board_in_dm, search
from tests.e2e.under_way import under_way

DAY = 24 * 60 * 60
OF_THE_HOST = {"migrations", "heartbeats", "outages", "logins", "notes"}
OF_SERVERS = {
    "badge_queue",
    "champion_settings",
    "open_months",
    "podiums",
    "servers",
    "arenas",
    "arena_threads",
    "league_seasons",
    "league_fixtures",
    "daily_posts",
    "lobby_notices",
}
EXPORTED_AS = {
    "matches": "finished_games",
    "members": "finished_games",
    "preferences": "preferences",
    "standings": "standings",
    "rivalries": "standings",
    "entrants": "tournaments",
    "arena_reminders": "tournament_reminders",
    "league_entrants": "leagues",
    "daily_progress": "daily",
    "daily_results": "daily_results",
    "daily_reminders": "daily_reminder",
    "puzzle_practice": "puzzle_practice",
    "journey": "journey",
    "accuracy": "accuracy",
    "searches": "search",
    "pairing_people": "among_strangers",
    "pairing_blocks": "among_strangers",
    "pairing_ratings": "ratings_across_servers",
    "badges": "badges",
    "computer_results": "against_computers",
    "seasons": "seasons",
    "games_of_the_day": "games_of_the_day",
    "taken_off": "taken_off_leaderboards",
    "winners": "podiums",
    "role_holders": "champion_roles",
    "subscribers": "lobby_notices",
}
"""Every other table is about people: a new one needs a key here, and a row from `everywhere`."""


async def tables(database, column="%"):
    sql = (
        "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND c.name LIKE $1"
    )
    return {name for (name,) in await database.fetch(sql, column)}


async def traces(database, *needles):
    """The tables in which any of `needles` occurs."""
    names = await tables(database)
    dumps = {name: repr(await database.fetch(f"SELECT * FROM {name}")) for name in names}
    return {name for name, dump in dumps.items() if any(str(n) in dump for n in needles)}


@pytest.fixture
async def busy(world):
    """Someone with a finished game, a running one, a lobby, a challenge and a preference."""
    person, boards = world.person("Zephyrine"), {}

    def move_on(name):
        world.channel = world.guild.create_text_channel(name)

    boards["finished"] = await under_way(world, "migration", [person, world.bob])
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
    return person, boards


@pytest.fixture
async def everywhere(world, busy):
    """The same person, who has also used every other feature that stores something."""
    person, mod = (
        busy[0],
        world.person("Mod", manage_guild=True, manage_events=True, manage_roles=True),
    )
    await world.click(person, await world.slash(person, "notifications"), "Open lobbies: off")
    await world.engine.leaderboards.take_off(world.guild.id, person.id)
    world.channel = world.guild.create_text_channel("night")
    await world.game("migration", [person], "Add easy computer")
    await world.resign(person)
    await world.results(person)
    await SqlBadges(world.database).give(person.id, ["comeback"])
    settings = await world.scheduled(mod, "dailypost")
    await world.click(mod, settings, "Post in this channel")
    puzzle = await world.slash(person, "daily")
    for action in ("dailyanswer", "dailypage") * 3:
        await world.press(person, puzzle, puzzle.controls(action)[0])
    await world.click(person, puzzle, "Keep practising")
    await world.click(person, await world.click(person, puzzle, "Daily reminder"), "Remind me then")
    await world.click(person, await world.slash(person, "journey"), "I know the rules")
    await world.click(person, await world.slash(person, "play"), "Show my name: off")
    for each in (person, world.cleo, person):
        await search(world, each, "Slow game", "Anyone")
    paired = board_in_dm(world, person)
    await world.click(person, await world.under_more(person, paired, "Leave"), "Leave the game")
    await world.click(person, paired, "Do not match me with them again")
    await world.slash(mod, "tournament", start=5, weekly=True)
    (tournament,) = [message for message in world.messages() if message.controls("arenajoin")]
    for each in (person, world.bob):
        await world.click(each, tournament, "Join")
        await world.click(each, tournament, "Remind me every week")
    await world.slash(mod, "league")
    (league,) = [message for message in world.messages() if message.controls("leaguejoin")]
    await world.click(person, league, "Join")
    await world.click(mod, await world.scheduled(mod, "champions"), "Make a new role")
    await crown(world, person)
    return busy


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


async def test_every_table_is_exported_and_erasing_leaves_no_trace_in_any(world, everywhere):
    (person, boards), database = everywhere, world.database
    personal = await tables(database) - OF_THE_HOST - OF_SERVERS
    assert await tables(database, "%user%") <= personal
    assert await tables(database, "%name%") - personal == {"notes"}
    assert await traces(database, person.id, person.name) == personal

    panel = await world.slash(person, "privacy")
    export = json.loads(world.file(await world.click(person, panel, "Export my data")))
    assert {table for table, key in EXPORTED_AS.items() if export[key]} == personal
    await world.click(person, panel, "Erase my data")
    assert "cannot be undone" in panel.text
    assert "keep your name" in panel.text
    await world.click(person, panel, "Erase my data")

    assert "has been erased" in panel.text
    assert await traces(world.database, person.id, person.name) == set()
    assert "Ann was the last one left in the game." in boards["duel"].text
    assert "**Cleo** (host)" in boards["lobby"].text
    assert "**Player 1** left the game" in boards["running"].text
    await world.play_out(boards["running"])
    assert "**Player 1**" in (await world.click(world.bob, boards["finished"], "Replay")).text
    assert "0 wins in 1 game" in (await world.results(world.bob)).text
    assert await traces(world.database, person.id, person.name) == set()


async def test_erasing_finds_one_who_declined_or_was_removed(world):
    person = world.person("Zephyrine")
    declined = await world.slash(world.ann, "newgame", game="choppa", opponent=person)
    await world.click(world.bob, declined, "Join")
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
async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(world, everywhere):
    bot = world.env.bot
    bot.dispatch("guild_remove", bot.get_guild(world.guild.id))
    await world.wait(1)
    while await world.engine.matches.in_server(world.guild.id):
        await world.env.settle()
    await world.wait(29 * DAY)
    kept = await traces(world.database, world.guild.id, world.bob.id)
    assert {"matches", "arenas", "entrants", "daily_posts"} < kept
    await world.wait(4 * DAY)
    assert await traces(world.database, world.guild.id, world.bob.id) == set()
    assert await traces(world.database, everywhere[0].id) == {
        "preferences",
        "daily_progress",
        "daily_reminders",
        "puzzle_practice",
        "matches",  # The game from /play belongs to no server.
        "members",
        "pairing_people",
        "pairing_blocks",
        "pairing_ratings",
        "badges",
        "journey",
    }
