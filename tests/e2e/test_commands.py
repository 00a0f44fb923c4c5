import re

import discord

from tests.compatibility.simulator import user_install


async def test_board_comes_down_and_the_old_copy_is_retired(world):
    old = await world.game("migration", [world.ann, world.bob])
    new = await world.slash(world.cleo, "board")
    assert not old.controls("move")
    assert old.links[0].endswith(f"/{new.id}")
    assert (await world.move(new)).id == new.id


async def test_leaving_needs_a_confirmation(world):
    board = await world.game("migration", [world.ann, world.bob])
    assert "not playing" in (await world.slash(world.cleo, "leave")).text
    question = await world.slash(world.ann, "leave")
    assert question.text.startswith("You are playing **Migration** with Bob.")
    await world.click(world.ann, question, "Never mind")
    assert board.controls("move")
    await world.click(world.ann, await world.slash(world.ann, "leave"), "Leave the game")
    assert "Bob was the last one left in the game." in board.text


async def test_the_movers_clock_runs_on_when_another_leaves(world):
    board = await world.game("choppa", world.crowd(3))
    leaver = next(person for person in world.people if person is not world.mover(board))
    before = await world.match(board)
    await world.wait(10)
    await world.click(leaver, await world.slash(leaver, "leave"), "Leave the game")
    assert f"{leaver.name} left the game." in board.text
    assert (await world.match(board)).timing.deadline == before.timing.deadline
    assert "no game" in (await world.slash(leaver, "games")).text


async def test_a_game_in_which_only_computers_remain_is_deserted(world):
    board = await world.game(
        "choppa", [world.ann], "Add computer", "Add easy computer", "Coaching: on"
    )
    await world.click(world.ann, await world.slash(world.ann, "leave"), "Leave the game")
    assert "Everyone has gone" in board.text


async def test_all_the_people_may_agree_to_end_a_game(world):
    board = await world.game("choppa", [world.ann, world.bob], "Add computer")
    assert "not playing" in (await world.slash(world.cleo, "endgame")).text
    await world.slash(world.ann, "endgame")
    assert "In favour: 1 of 2" in board.text
    await world.click(world.bob, board, "Play on")
    assert "In favour" not in board.text
    await world.slash(world.bob, "endgame")
    await world.click(world.ann, board, "End the game")
    assert "agreed to end" in board.text


async def test_a_moderator_ends_a_game_or_a_lobby(world):
    moderator = world.person("Mod", manage_messages=True)
    lobby = await world.lobby("migration", [world.ann, world.bob])
    assert "Only the host" in (await world.slash(world.bob, "endgame")).text
    await world.slash(moderator, "endgame")
    assert "cancelled" in lobby.text
    board = await world.game("migration", [world.ann, world.bob])
    await world.slash(moderator, "endgame")
    assert "A moderator ended the game. No winner." in board.text
    assert "Rating" not in board.text


async def test_games_lists_those_waiting_for_me_first(world):
    boards = []
    for name in ("one", "two"):
        world.channel = world.guild.create_text_channel(name)
        boards.append(await world.game("choppa", [world.ann, world.bob]))
    for board, wanted in zip(boards, (world.bob, world.ann), strict=True):
        if world.mover(board) is not wanted:
            await world.move(board)
    listed = (await world.slash(world.ann, "games")).text
    _, first, status, second, other_status = listed.splitlines()
    assert first.endswith(f"/{boards[1].id}) with Bob in <#{boards[1].channel_id}>")
    assert "It is your turn" in status
    assert f"/{boards[0].id})" in second
    assert "waiting for Bob" in other_status


async def test_rules_mark_our_rulings(world):
    offer = await world.slash(world.ann, "rules")
    rules = await world.click(world.ann, offer, "Rules: Migration")
    assert "The rains" not in rules.text
    rulings = (await world.click(world.ann, rules, "Special cases")).text
    assert rulings.index("Our rulings") < rulings.index("The rains")
    await world.click(world.ann, rules, "Get to da Choppa!")
    assert "Jason Pace" in rules.text


async def test_the_rulings_follow_the_tables_format(world):
    await world.slash(world.ann, "newgame", game="choppa", format="commando")
    rules = await world.slash(world.ann, "rules")
    assert "Those aboard" in (await world.click(world.ann, rules, "Special cases")).text


async def test_settings_take_manage_server(world):
    manager = world.person("Boss", manage_guild=True)
    assert "settings" not in world.ann.available_commands(world.channel)
    panel = await world.settings(manager, "Turn times")
    role = world.env.backend.guilds[world.guild.id].roles[world.guild.roles["Boss"].id]
    role.permissions = discord.Permissions.none().value
    refusal = await world.choose(manager, panel, "set", "slow")
    assert "Manage Server" in refusal.text


async def test_settings_shape_new_games(world):
    manager, elsewhere = (
        world.person("Boss", manage_guild=True),
        world.guild.create_text_channel("x"),
    )
    panel = await world.settings(manager, "Channels")
    await world.choose(manager, panel, "channels", world.channel)
    await world.click(manager, panel, "Always start in a thread: off")
    await world.click(manager, panel, "Back to settings")
    await world.click(manager, panel, "Turn times")
    for nth, value in enumerate(("slow", "120", "7200")):
        await world.choose(manager, panel, "set", value, nth=nth)
    await world.click(manager, panel, "Back to settings")
    await world.click(manager, await world.click(manager, panel, "Migration"), "Short")

    refusal = await world.slash(world.ann, "newgame", elsewhere)
    assert f"games are played in <#{world.channel.id}>" in refusal.text
    news = await world.slash(world.ann, "newgame", game="migration")
    (thread,) = world.channel.threads
    assert f"<#{thread.id}>" in news.text
    (lobby,) = world.messages(thread)
    assert "Another board" in lobby.text
    await world.option(world.ann, lobby, "Slow: 2 h a turn")
    assert "live game, with 2 min a turn" in lobby.text


async def test_the_board_speaks_the_servers_language_and_a_reply_the_persons(world):
    manager = world.person("Boss", manage_guild=True)
    await world.choose(manager, await world.settings(manager, "Language and boards"), "set", "de")
    board = await world.slash(world.ann, "newgame", game="migration")
    assert "Beitreten" in board.labels
    assert "already have a seat" in (await world.click(world.ann, board, "Beitreten")).text
    (registered,) = [r.json for r in world.env.http_requests if r.method == "PUT"]
    for command in registered:
        assert {"de", "fr", "es-ES", "es-419", "pt-BR"} == set(command["description_localizations"])


async def test_a_vote_to_end_lapses_after_two_rounds(world):
    board = await world.game("choppa", [world.ann, world.bob])
    await world.slash(world.ann, "endgame")
    for _ in range(5):
        assert "In favour: 1 of 2" in board.text
        await world.move(board)
    assert "In favour" not in board.text


async def test_a_vote_in_a_slow_game_says_who_asked_and_pings_the_others_once_a_turn(world):
    ann, bob, cleo = world.crowd(3)
    board = await world.game("choppa", [ann, bob, cleo], pace="slow")

    def vote_pings():
        return [ping.partition(" asks")[0] for ping in world.pings() if "asks to end" in ping]

    await world.slash(cleo, "endgame")
    await world.click(ann, board, "End the game")
    assert "Cleo asks to end the game" in board.text
    assert vote_pings() == [f"<@{ann.id}>, <@{bob.id}>, Cleo"]
    await world.click(bob, board, "Play on")
    assert vote_pings() == []
    await world.slash(cleo, "endgame")
    assert vote_pings() == []


async def test_a_vote_in_a_live_game_pings_nobody(world):
    await world.game("migration", [world.ann, world.bob])
    await world.slash(world.ann, "endgame")
    assert world.pings() == []


async def commands_in_help(world, person):
    first = await world.slash(person, "help")
    pages = first.text + (await world.click(person, first, "More commands")).text
    return {*re.findall(r"</(\w+):", pages)}


async def test_help_names_exactly_the_commands_that_its_reader_has(world):
    everything = {command.name for command in world.env.bot.tree.get_commands()} - {"help"}
    boss = world.person("Boss", manage_guild=True, manage_events=True)
    assert await commands_in_help(world, boss) == everything
    assert await commands_in_help(world, world.ann) == everything - {"settings", "tournament"}
    in_a_dm = await commands_in_help(world, world.env.create_user("Solo"))
    assert in_a_dm == everything - {"settings", "tournament", "league", "leaderboard"}


async def test_the_first_button_of_help_leads_to_a_lobby(world):
    page = await world.slash(world.ann, "help")
    chooser = await world.click(world.ann, page, page.labels[0])
    await world.click(world.ann, chooser, "Play Migration")
    assert not chooser.private
    assert "Join" in chooser.labels


async def test_a_friend_who_has_no_commands_is_not_told_to_use_one(world):
    owner = world.person("Uma", use_external_apps=True)
    with user_install(owner):
        board = await world.game("migration", [owner], "Add computer")
        refusal = await world.press(world.bob, board, board.controls("move")[0])
        assert refusal.text == "You are not playing in this game."
        anywhere = {"newgame", "journey", "learn", "daily", "rules", "stats", "privacy"}
        assert await commands_in_help(world, owner) == anywhere
    board = await world.game("migration", [world.ann], "Add computer")
    assert "</newgame:" in (await world.press(world.bob, board, board.controls("move")[0])).text
