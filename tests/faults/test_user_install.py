"""Games in a user install, on a real process. The loopback flags any request to their channels."""

import asyncio
import json
import time
from itertools import product
from random import Random

import pytest
import pytest_asyncio

from rules.features.user_install import is_user_install
from rules.games import GAMES
from rules.games.game import Level
from tests.faults.stage import (
    Table,
    controls,
    eventually,
    says,
    shows,
    soon,
    staged,
    together,
    told,
)
from tests.loopback import CALLBACK, DEFER, FOLLOW_UP, THINK, UPDATE, Loopback, NotOffered
from tests.matches import changed

pytestmark = pytest.mark.asyncio(loop_scope="module")
DAY = 24 * 60 * 60


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_stage():
    discord = Loopback()
    discord.allow_user_install()
    discord.emoji.add_tiles()
    async with staged(discord) as stage:
        await keeping_time(stage)
        yield stage
        assert "token-" not in stage.bot.log


async def keeping_time(stage):
    """Until its first heartbeat, a bot counts as away, and lets nobody claim."""
    since = time.time()

    async def beaten():
        return (await stage.store.hosting.last_heartbeat(1, 0) or 0) > since

    await eventually(beaten)


class UserInstallTable(Table):
    """An old copy of the board stays as it was until it is clicked: only the newest counts."""

    @property
    def boards(self):
        return super().boards[-1:]

    async def start(self):
        for person in self.people[1:]:
            await self.click(person, "join")
        await self.click(self.people[0], "start")
        return await self.caught_up()

    async def waiter(self):
        mover = await self.mover()
        return next(person for person in self.people if person is not mover)

    async def panel(self, person, action, message=None):
        """The private answer to a button of the board's."""
        click = await self.click(person, action, message)
        return await soon(lambda: next((m for m in click.followups if m.ephemeral), None))

    async def under_more(self, person, action):
        panel = await self.panel(person, "guestmore")
        return (await self.click(person, action, panel)).message

    async def playable_card(self):
        """Roll until the mover may play their card. Returns them and its panel."""
        while not any(step.startswith("play") for step in (await self.match()).position.legal()):
            await self.move()
        mover = await self.mover()
        return mover, await self.panel(mover, "card")

    def play(self, person, panel):
        if controls(panel, "play"):
            return self.click(person, "play", panel)
        menu = controls(panel, "target")[0]
        return person.choose(panel, menu, menu["options"][0]["value"])

    def an_hour_passes(self):
        for interaction in self.stage.discord.interactions.values():
            if interaction.channel is self.channel:
                interaction.expire()


def friends(stage, count=2):
    """Only the first has installed anything."""
    people = [stage.discord.add_user(name) for name in ("Alice", "Bob", "Cleo")[:count]]
    people[0].installed = True
    return people


def foreign_channel(stage):
    return stage.discord.add_guild(bot=False, commands=False).add_channel()


async def table_of(stage, lobby, people):
    match_id = int(controls(lobby, "guestmore")[0]["custom_id"].split(":")[1])
    table = UserInstallTable(stage, lobby.channel, people, match_id)
    await table.caught_up()
    return table


async def lobby(stage, game="migration", channel=None, people=None, **options):
    people = people or friends(stage)
    channel = channel or stage.discord.add_dm(*people)
    answer = await people[0].command(channel, "newgame", game=game, **options)
    return await table_of(stage, answer.message, people)


async def game(stage, game="migration", channel=None, people=None):
    table = await lobby(stage, game, channel, people)
    if game == "choppa":  # Or a long tunnel would now and then end the race before the test.
        await table.rewrite(house_rules=GAMES[game].tidy({"tiles": {"tunnel": 0}}))
    if (await table.start()).in_set_up:
        await table.past_set_up()
    return table


async def open_games(stage, person):
    return await stage.store.matches.of_person(person.id, is_open=True, most=99)


async def test_the_commands_of_a_user_install(stage):
    offered = {c["name"]: c for c in stage.discord.commands if 1 in c["integration_types"]}
    playing = {"newgame", "journey", "learn", "daily"}
    assert set(offered) == playing | {"stats", "rules", "help", "privacy"}
    assert all(c["contexts"] == [0, 1, 2] and 0 in c["integration_types"] for c in offered.values())
    alice, bob = friends(stage)
    dm = stage.discord.add_dm(alice, bob)
    with pytest.raises(NotOffered):
        bob.command(dm, "newgame")
    help_text = (await alice.command(dm, "help")).text
    assert "no ratings and no pings" in help_text
    assert "/board" not in help_text
    assert "Migration" in (await alice.command(dm, "rules", game="migration")).text
    assert "30 days after it ends" in (await alice.command(dm, "privacy")).text

    for place in dm, foreign_channel(stage):
        puzzle = (await alice.command(place, "daily")).message
        while steps := controls(puzzle, "dailyanswer"):
            await alice.click(puzzle, steps[0])
            await alice.click(puzzle, controls(puzzle, "dailypage")[0])
        shared = (await alice.click(puzzle, controls(puzzle, "dailyshare")[0])).message
        assert not shared.ephemeral
        assert controls(
            (await bob.click(shared, controls(shared, "daily")[0])).message, "dailyanswer"
        )

    lesson = (await alice.command(dm, "learn")).message
    while steps := controls(lesson, "lesson"):
        await alice.click(lesson, steps[0])
    await table_of(stage, (await alice.click(lesson, controls(lesson, "choose")[0])).message, [])


async def test_both_games_run_to_the_end_by_answers_alone(stage):
    async def case(name, people, channel):
        table, rng = await lobby(stage, name, channel, people), Random(1)
        assert "Games here are not rated, and have no pings" in table.board.text
        match = await table.start()
        if match.in_set_up:
            await table.past_set_up()
        while (match := await table.match()).is_open:
            step = match.rules.simple_players[Level.NORMAL](match.position.view(match.to_move), rng)
            moves = controls(table.board, "move")
            move = next((m for m in moves if m["custom_id"].endswith(step)), moves[0])
            click = await (await table.mover()).click(table.board, move)
            if says(click, "refusal-too-fast"):
                await asyncio.sleep(0.2)
        assert (await table.caught_up()).position.winner
        assert "<:" in table.board.text
        assert len(channel.messages) == 1
        assert not await stage.store.ratings.standings_of(people[0].id)
        assert not any(person.notifications or person.dm.messages for person in people)

    stage.discord.traffic.clear()
    pair, trio, server = friends(stage), friends(stage, 3), foreign_channel(stage)
    cases = {
        "DM": case("migration", pair, stage.discord.add_dm(*pair)),
        "group DM": case("choppa", trio, stage.discord.add_dm(*trio)),
        "server": case("choppa", friends(stage), server),
    }
    await together(cases)
    assert not [r.route for r in stage.discord.traffic.log if r.uses_bot_token]
    assert not await stage.database.fetch(
        "SELECT 1 FROM servers WHERE guild_id = $1", server.guild.id
    )


async def test_the_place_decides_when_the_app_is_installed_both_ways(stage):
    async def opened(channel, people):
        await people[0].command(channel, "newgame", game="migration")
        (match,) = await open_games(stage, people[0])
        return match

    member = await opened(stage.channel(), friends(stage))
    assert (is_user_install(member.origin), member.unrated_because) == (False, None)
    commands_only = stage.discord.add_guild(bot=False).add_channel()
    assert is_user_install((await opened(commands_only, friends(stage))).origin)
    for shares_server in (True, False):
        (alice,) = friends(stage, 1)
        alice.shares_server = shares_server
        own = await opened(alice.dm, [alice])
        assert (is_user_install(own.origin), own.computers) == (not shares_server, 1)
        assert not controls(alice.dm.messages[0], "join")


async def test_a_challenge_and_house_rules_need_no_channel(stage):
    people = friends(stage)
    for channel in (stage.discord.add_dm(*people), foreign_channel(stage).add_thread(private=True)):
        table = await lobby(stage, "choppa", channel, people, opponent=people[1])
        options = await table.panel(people[0], "options")
        await table.click(
            people[0], "rule", (await table.click(people[0], "house", options)).message
        )
        await table.reaches(lambda match: match.terms.house_rules)
        await table.caught_up()
        assert (await table.start()).people == [person.id for person in people]
    assert not people[1].notifications


async def test_a_card_updates_the_board_whatever_has_become_of_its_token(stage):
    async def played(table, mover, panel):
        before = await table.match()
        click = await table.play(mover, panel)
        await table.reaches(lambda match: match.turn > before.turn)
        await table.caught_up()
        return click

    async def after_an_hour(opened_before):
        table = await game(stage, "choppa")
        mover, panel = await table.playable_card()
        old = table.board
        table.an_hour_passes()
        if not opened_before:
            panel = await table.panel(mover, "card")
        await played(table, mover, panel)
        assert (table.board is not old) == opened_before
        if opened_before:
            await table.click(mover, "describe", old)
            await soon(lambda: says(old, "board-moved"))
            await table.move()

    await together({"old panel": after_an_hour(True), "new panel": after_an_hour(False)})

    server = foreign_channel(stage)
    table, other = await game(stage, "choppa", server), await game(stage)
    mover, panel = await table.playable_card()
    await stage.forget_logins()
    await stage.bot.restart(kill=True)
    await keeping_time(stage)
    (board,) = (await played(table, mover, panel)).followups
    assert board is table.board
    await table.move()
    await other.move()
    assert not stage.discord.traffic.matching(f"* /guilds/{server.guild.id}*")


async def test_only_a_waiting_player_takes_a_turn_whose_time_is_up(stage):
    table = await game(stage)
    mover, waiter = await table.mover(), await table.waiter()
    deadline = str(round((await table.match()).timing.deadline))
    await told(table.click(waiter, "overdue"), "refusal-claim-early", time=deadline)
    before = await table.run_out_of_time()
    await told(table.click(mover, "overdue"), "refusal-claim-own-turn")
    offer = await table.panel(waiter, "overdue")
    assert (await table.match()).turn == before.turn

    stale = offer.latest
    await waiter.click(offer, "Claim the turn")
    after = await table.moved_once(before)
    assert after.seat(before.to_move).missed == 1
    await told(waiter.click(stale, "Claim the game"), "refusal-old-button")

    waiter = await table.waiter()
    await table.run_out_of_time()
    await waiter.click(await table.panel(waiter, "overdue"), "Claim the game")
    await soon(lambda: says(table.board, "winner-outlasted", player=waiter.name))
    assert "ran out of time and left the game" in table.board.text


async def test_a_turn_that_was_not_shown_cannot_be_claimed(stage):
    table = await game(stage, "choppa")
    mover, panel = await table.playable_card()
    stale = table.board.latest
    table.an_hour_passes()
    stage.discord.faults.fail(FOLLOW_UP, code=50013)
    await told(table.play(mover, panel), "user-install-behind")
    await table.reaches(lambda match: match.timing.held)
    assert table.board.latest is stale

    await table.run_out_of_time()
    click = await told(table.click(await table.waiter(), "overdue"), "refusal-old-button")
    assert click.answer == UPDATE
    match = await table.reaches(lambda match: not match.timing.held)
    assert match.timing.deadline > time.time() + 30
    await table.caught_up()


async def test_a_lost_answer_is_made_up_for(stage):
    table = await game(stage)
    before = await table.match()
    stage.discord.faults.reset(CALLBACK, times=2)
    table.click(await table.mover(), "move")
    await table.moved_once(before)
    assert len(table.channel.messages) == 1


async def test_a_new_board_that_fails_to_arrive(stage):
    async def case(strike):
        table = await game(stage, "choppa")
        mover, panel = await table.playable_card()
        table.an_hour_passes()
        click = table.play(mover, panel)
        strike(f"POST /webhooks/*/{click.token}")
        return table, mover, click

    async def every_time():
        table, _, click = await case(lambda route: faults.reset(route, times=3))
        await told(click, "user-install-behind")
        await table.reaches(lambda match: match.timing.held)

    async def as_far_as_the_bot_knows():
        table, mover, click = await case(lambda route: faults.reset(route, after=True))
        spare, _ = await soon(lambda: len(click.followups) == 2 and click.followups)
        await table.caught_up()
        await table.click(mover, "describe", spare)
        await soon(lambda: says(spare, "board-moved"))

    faults = stage.discord.faults
    await together({"every time": every_time(), "but does": as_far_as_the_bot_knows()})


async def test_answers_that_had_to_be_deferred_still_bring_their_boards(stage):
    table, people = await game(stage), friends(stage)
    before, mover, dm = await table.match(), await table.mover(), stage.discord.add_dm(*people)
    with stage.locked():
        click, command = await asyncio.gather(
            table.click(mover, "move"), people[0].command(dm, "newgame", game="migration")
        )
        assert (click.answer, command.answer) == (DEFER, THINK)
    await table.moved_once(before)
    (board,) = await soon(lambda: dm.messages)
    await (await table_of(stage, board, people)).start()


async def test_the_winner_stays_on_in_a_group_dm(stage):
    alice, bob, cleo = trio = friends(stage, 3)
    table = await game(stage, channel=stage.discord.add_dm(*trio), people=[alice, bob])
    await table.click(cleo, "queue")
    await soon(lambda: "Queue: 1.\u00a0Cleo" in table.board.text)
    await table.click(alice, "resign", await table.under_more(alice, "askleave"))
    await soon(lambda: "Playing next: **Bob**, **Cleo**" in table.board.text)

    second = await table_of(stage, (await table.click(cleo, "rematch")).message, [bob, cleo])
    assert "Score: Bob **1**, Alice **0**, Cleo **0**" in second.board.text
    assert "Queue: 1.\u00a0Alice" in second.board.text
    assert {*(await second.match()).people} == {bob.id, cleo.id}
    await second.move()


async def test_a_friend_needs_no_command_to_end_leave_or_erase(stage):
    table = await game(stage)
    alice, bob = table.people
    assert says(await table.under_more(bob, "askend"), "user-install-voted")
    await soon(lambda: controls(table.board, "vote"))
    await table.click(alice, "vote")
    assert (await table.caught_up()).ending.stopped == "agreed"

    clicks = [table.click(person, "rematch") for person in (bob, alice)]
    assert all([await click for click in clicks])
    (second,) = await soon(lambda: [m for m in table.channel.messages[1:] if not m.ephemeral])
    table = await table_of(stage, second, [bob, alice])
    assert len(await open_games(stage, bob)) == 1
    await table.click(bob, "resign", await table.under_more(bob, "askleave"))
    await soon(lambda: says(table.board, "winner-outlasted", player="Alice"))
    assert controls(await table.panel(bob, "replay"), "frame")

    data = await table.under_more(bob, "owndata")
    export = (await table.click(bob, "export", data)).message
    (raw,) = export.files.values()
    assert len(json.loads(raw)["finished_games"]) == 2
    assert b"token" not in raw
    await table.click(bob, "erase", data)
    await table.click(bob, "forget", data)
    for (name,) in await stage.database.fetch("SELECT name FROM sqlite_master WHERE type='table'"):
        dump = repr(await stage.database.fetch(f"SELECT * FROM {name}"))
        assert str(bob.id) not in dump
        assert "token-" not in dump


async def test_an_onlooker_can_replay_and_spoils_nothing(stage):
    table = await game(stage, channel=foreign_channel(stage))
    await table.click(
        table.people[1], "resign", await table.under_more(table.people[1], "askleave")
    )
    await soon(lambda: controls(table.board, "replay"))
    onlooker = stage.discord.add_user("Cleo")
    assert controls(await table.panel(onlooker, "replay"), "frame")
    more = await table.panel(onlooker, "guestmore")
    assert controls(more, "owndata")
    assert not controls(more, "askleave")
    refused = await table.click(onlooker, "showboard", more)
    assert refused.text == "You are not playing in this game."
    assert shows(table.board, await table.match())


async def test_a_deleted_board_blocks_nothing_and_can_be_had_back(stage):
    table = await game(stage)
    alice = table.people[0]
    table.board.delete()
    offer = (await alice.command(table.channel, "newgame")).message
    await alice.click(offer, "Bring the board down")
    await table.caught_up()
    await table.move()

    await alice.click(offer, "Start another")
    menu = offer.latest
    first, second = [await alice.click(menu, "Play Migration") for _ in range(2)]
    assert controls(first.message, "start")
    assert says(second, "refusal-old-button")
    assert len(await open_games(stage, alice)) == 2
    await table.move()


async def test_one_person_has_at_most_twenty_games(stage):
    table = await lobby(stage)
    alice, match = table.people[0], await table.match()
    for number in range(1, 20):
        await stage.store.matches.add(changed(match, id=match.id + number))
    elsewhere = stage.discord.add_dm(*table.people)
    await told(alice.command(elsewhere, "newgame"), "refusal-too-many-games", count=20)
    await table.click(alice, "leave")
    await lobby(stage, channel=elsewhere, people=table.people)


async def test_a_game_goes_on_when_its_server_adds_the_bot(stage):
    table = await game(stage, "choppa", foreign_channel(stage))
    table.channel.guild.restore()
    mover, panel = await table.playable_card()
    before = await table.match()
    table.an_hour_passes()
    await table.play(mover, panel)
    await table.reaches(lambda match: match.turn > before.turn)
    await table.caught_up()
    await stage.game(table.channel)


async def test_where_answers_are_private_it_says_why_and_keeps_no_lobby(stage):
    async def case(setting, value, **options):
        channel, (alice, _) = foreign_channel(stage), friends(stage)
        setattr(channel.guild, setting, value)
        answer = await told(alice.command(channel, "newgame", **options), "refusal-answers-private")
        assert not answer.message.controls
        assert not await open_games(stage, alice)
        setattr(channel.guild, setting, not value)
        await lobby(stage, channel=channel, people=[alice])

    async def in_mid_game():
        table = await game(stage, "choppa", foreign_channel(stage))
        mover, panel = await table.playable_card()
        table.an_hour_passes()
        table.channel.guild.hides_answers = True
        await told(table.play(mover, panel), "refusal-answers-private")
        await table.reaches(lambda match: match.timing.held)
        await table.click(mover, "describe")
        await table.reaches(lambda match: not match.timing.held)
        await table.move()

    await together(
        {
            "by permission": case("external_apps", False, game="choppa"),
            "lobby": case("hides_answers", True, game="choppa"),
            "choice of games": case("hides_answers", True),
            "in mid-game": in_mid_game(),
        }
    )


async def test_automod_is_named_and_stops_the_clock(stage):
    async def at_the_start():
        channel, (alice, _) = foreign_channel(stage), friends(stage)
        channel.guild.block_word("Alice")
        await told(alice.command(channel, "newgame", game="choppa"), "refusal-blocked")
        menu = (await alice.command(channel, "newgame")).message
        await told(alice.click(menu, "Play Migration"), "refusal-blocked")
        assert not await open_games(stage, alice)

    async def in_mid_game(by_card):
        table = await game(stage, "choppa", foreign_channel(stage))
        mover, panel = await table.playable_card()
        table.channel.guild.block_word("Bob")
        click = table.play(mover, panel) if by_card else table.click(mover, "move")
        await told(click, "refusal-blocked")
        await table.reaches(lambda match: match.timing.held)
        more = await told(table.click(mover, "guestmore"), "refusal-blocked")
        await soon(lambda: controls(more.followups[-1], "askleave"))
        table.channel.guild.blocked_words.clear()
        await table.click(mover, "describe")
        await table.reaches(lambda match: not match.timing.held)
        await table.move()

    await together({"lobby": at_the_start(), "move": in_mid_game(0), "card": in_mid_game(1)})


async def test_a_computers_move_in_another_process_is_shown_by_the_one_with_the_token(stage):
    """The test stands in for the other process, and for the computer that keeps it waiting."""
    table = await game(stage)
    match, mover = await table.match(), await table.mover()
    thinking = match.with_seat(match.to_move, user_id=None, level=Level.HARD).seats
    waiter = await table.waiter()
    await table.rewrite(seats=thinking, deadline=time.time() + DAY)
    await table.panel(waiter, "describe")
    assert controls(table.board, "refresh")
    await table.rewrite(seats=match.seats)
    await table.caught_up()
    assert await table.mover() is mover


async def test_an_idle_game_goes_and_its_board_says_so_when_clicked(stage):
    table = await game(stage)
    table.an_hour_passes()
    await table.rewrite(deadline=time.time() - 7 * DAY, since=time.time())

    async def gone():
        return await table.match() is None

    await eventually(gone)
    board = table.board
    await table.click(table.people[1], "describe")
    assert board.text == "That game is no longer there."  # This friend has no /newgame.


async def test_a_board_that_was_deleted_gives_the_turn_its_time_again(stage):
    table = await game(stage)
    mover, waiter = await table.mover(), await table.waiter()
    mover.installed = waiter.installed = True
    for (person, afresh), by_command in product([(mover, False), (waiter, True)], (True, False)):
        offer = await table.panel(person, "guestmore")
        await table.run_out_of_time()
        table.board.delete()
        if by_command:
            offer = (await person.command(table.channel, "newgame")).message
        await person.click(offer, "Bring the board down")
        await table.caught_up()
        await table.at_rest()
        assert ((await table.match()).timing.deadline > time.time() + 30) == afresh


async def test_someone_who_is_out_cannot_give_a_late_player_more_time(stage):
    table = await game(stage, "choppa", people=friends(stage, 3))
    gone = await table.waiter()
    offer = await table.panel(gone, "guestmore")
    await table.click(gone, "resign", await table.under_more(gone, "askleave"))
    await table.reaches(lambda match: len(match.people) == 2)
    before, old = await table.run_out_of_time(), table.board
    await gone.click(offer, "Bring the board down")
    await table.caught_up()
    await table.at_rest()
    assert table.board is not old
    assert (await table.match()).timing == before.timing


async def test_a_setting_that_takes_no_turn_leaves_the_board_alone(stage):
    table = await game(stage, "choppa")
    waiter = await table.waiter()
    panel = await table.panel(waiter, "card")
    table.an_hour_passes()
    await table.click(waiter, "routine", panel)
    await asyncio.sleep(0.3)
    assert len(table.channel.messages) == 1


async def test_a_daily_result_that_only_its_owner_would_see_can_be_copied_and_erased(stage):
    channel, (alice, _) = foreign_channel(stage), friends(stage)
    channel.guild.external_apps = False
    puzzle = (await alice.command(channel, "daily")).message
    while steps := controls(puzzle, "dailyanswer"):
        await alice.click(puzzle, steps[0])
        await alice.click(puzzle, controls(puzzle, "dailypage")[0])
    assert says(await alice.click(puzzle, controls(puzzle, "dailyshare")[0]), "daily-copy")
    practice = (await alice.click(puzzle, "Keep practising")).message
    await alice.click(practice, controls(practice, "practiceanswer")[0])
    assert "Your puzzle rating" in practice.text
    await alice.click(puzzle, "Your data")  # A friend who came by Share has no /privacy.
    assert controls(puzzle, "erase")
    assert "for the puzzles" in puzzle.text
