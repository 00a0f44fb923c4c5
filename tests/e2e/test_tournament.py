"""A game night, as its players and its organiser see it."""

import json
import re
from unittest.mock import patch

import discord
import pytest

from cogs.features.tournament.organiser import organiser
from cogs.features.tournament.screens import below_podium, own_place, standings
from cogs.ui.words import LANGUAGES, Words
from rules.contests.threads import Thread
from rules.features.tournament.entrants import Entrant
from rules.features.tournament.state import Phase, Snapshot, Tournament
from tests.e2e.test_allowed_channels import delete_channel_unheard
from tests.e2e.test_privacy import traces
from tests.limits import check_labels, check_message

pytestmark = pytest.mark.tuning(tick_seconds=2)
WEEK = 7 * 24 * 60 * 60


class Night:
    def __init__(self, world):
        self.world, self.host = world, world.person("Host", manage_events=True)

    async def open(self, people, **options):
        self.panel = await self.world.slash(self.host, "tournament", **options)
        for person in people:
            await self.world.click(person, self.message, "Join")
        return self.message

    async def begin(self, people, **options):
        await self.open(people, start=0, **options)
        await self.world.wait(10)
        return self.boards

    @property
    def message(self):
        return [m for m in self.world.messages() if "Tournament:" in m.text and not m.private][-1]

    @property
    def podiums(self):
        return [m for m in self.world.messages() if "The podium" in m.text]

    @property
    def boards(self):
        threads = self.world.channel.threads
        return [m for thread in threads for m in self.world.messages(thread) if m.controls("move")]

    async def people_at(self, board):
        ids = (await self.world.match(board)).people
        return [person for person in self.world.people if person.id in ids]

    async def leave(self, person, board):
        (thread,) = [t for t in self.world.channel.threads if t.id == board.channel_id]
        question = await self.world.slash(person, "leave", thread)
        assert "paused in the tournament, for at least 2 min" in question.text
        await self.world.click(person, question, "Leave the game")

    async def win(self, winner, board):
        """By the other's resignation, after five rounds."""
        (loser,) = [one for one in await self.people_at(board) if one is not winner]
        for _ in range(11):
            await self.world.move(board)
        await self.leave(loser, board)

    async def order(self, label):
        panel = await self.world.slash(self.host, "tournament")
        await self.world.click(self.host, panel, label)
        await self.world.click(self.host, panel, label)

    async def doze(self, seconds):
        """As `wait`, at less cost."""
        await self.world.restart(tick_seconds=seconds / 4)
        await self.world.wait(seconds)
        await self.world.restart(tick_seconds=2)

    async def own(self, person):
        return await self.world.click(person, self.message, "My place")


@pytest.fixture
def night(world):
    return Night(world)


async def test_a_night_from_the_command_to_the_champions_stats(world, night):
    ann, bob, cleo = world.crowd(3)
    assert "tournament" not in ann.available_commands(world.channel)
    message, now = await night.open([ann, bob]), world.engine.clock()
    assert message.labels == ["Join", "Pause", "My place", "How it works"]
    assert "If you miss your first turn of a game, you lose it" in message.text
    rules = await world.click(cleo, message, "How it works")
    assert rules.private
    assert "Nightfall" in rules.text
    assert "before you have both had 5 turns, that is a walkover" in rules.text
    assert f"<t:{round(now + 600)}:R>), and runs for 45 min" in message.text
    await night.doze(590)
    assert "Players: 2 of 64" in message.text
    assert [thread.name for thread in world.channel.threads] == ["Table 1"]
    assert not night.boards

    await world.wait(16)
    (board,), (thread,) = night.boards, world.channel.threads
    (ping,) = [m.text for m in world.messages(thread) if m.stored.content]
    assert ping.startswith(f"<@{ann.id}>, <@{bob.id}>, play has begun")
    assert (
        f"[at table 1](https://discord.com/channels/{world.guild.id}/{thread.id})" in message.text
    )
    assert (await night.own(ann)).links[0].endswith(f"/{thread.id}")
    assert "Once 2 players are free" in (await world.click(cleo, message, "Join")).text
    assert "tournament's table" in (await world.slash(cleo, "newgame", thread)).text
    await night.win(ann, board)
    assert "Ann scores 2 points in the tournament" in board.text
    assert not board.controls("rematch")
    assert "You are paused" in (await world.click(bob, board, "My place")).text

    await world.wait(9)
    (board,) = night.boards
    assert (await night.people_at(board), board.channel_id) == ([ann, cleo], thread.id)
    await night.order("End it now")
    await world.wait(8)
    assert "The last games still count" in message.text
    assert not night.podiums
    await night.win(ann, board)
    await world.wait(10)
    (top,) = night.podiums
    assert "🥇 **Ann**\n-# 5 points from 2 wins in 2 games" in top.text
    assert "🥈" not in top.text
    assert (
        "🏆 Won **1** tournament of Migration" in (await world.slash(bob, "stats", player=ann)).text
    )
    assert "tournament" not in (await world.slash(bob, "stats")).text
    await world.restart(tick_seconds=2)
    await world.wait(10)
    assert len(night.podiums) == 1


async def test_choppa_seats_four_of_five_and_the_fifth_next(world, night):
    people = [*world.crowd(3), world.person("Dev"), world.person("Eve")]
    (board,) = await night.begin(people, game="choppa")
    assert "Commando" in (await world.click(world.ann, night.message, "How it works")).text
    assert await night.people_at(board) == people[:4]
    while board.controls("move"):
        await world.move(board)
    await world.wait(9)
    (board,) = night.boards
    assert people[4] in await night.people_at(board)
    assert night.message.text.count("** 2 points") == 1


@pytest.mark.parametrize("moves", [0, 1])
async def test_one_who_does_not_turn_up_costs_one_turn_and_gives_nothing(world, night, moves):
    (board,) = await night.begin([world.ann, world.bob])
    await world.click(world.cleo, night.message, "Join")
    for _ in range(moves):
        await world.move(board)
    absent, present = world.mover(board), world.other(board)
    await world.wait(30 + 10)
    assert "did not turn up" in board.text
    assert f"{absent.name} did not move in time" in board.text
    assert f"{present.name} did not" not in board.text
    assert "Rating" not in board.text
    assert await night.people_at(*night.boards) == [present, world.cleo]
    assert "** 2 points" not in night.message.text
    assert f"3\\. **{absent.name}** 0 points, paused" in night.message.text
    own = await night.own(absent)
    assert "You are paused" in own.text
    assert "Once 2 players are free" in (await world.click(absent, own, "Join")).text


async def test_an_early_resignation_scores_nothing_and_costs_two_minutes(world, night):
    (board,) = await night.begin([world.ann, world.bob])
    for _ in range(10):
        await world.move(board)
    await night.leave(world.bob, board)
    await world.click(world.bob, night.message, "Join")
    await world.wait(118)
    assert not night.boards
    assert "A walkover scores no points in the tournament" in board.text
    assert "**Ann** 0 points" in night.message.text
    await world.wait(12)
    assert night.boards


async def test_a_pair_that_has_just_played_is_told_why_it_waits_and_then_meets_others(world, night):
    first, second = await night.begin([*world.crowd(3), world.person("Dev")])
    pair, (thread, _) = await night.people_at(first), world.channel.threads
    await world.slash(pair[0], "endgame", thread)
    await world.click(pair[1], first, "End the game")
    await world.wait(20)
    (note,) = [message for message in world.messages(thread) if "⏳" in message.text]
    for told in (note, await night.own(pair[0])):
        assert "You wait for new opponents" in told.text
        assert told.links[0].endswith(f"/{second.channel_id}")
    assert [board.id for board in night.boards] == [second.id]

    others = await night.people_at(second)
    await world.slash(others[0], "endgame", world.channel.threads[1])
    await world.click(others[1], second, "End the game")
    await world.wait(10)
    tables = [await night.people_at(board) for board in night.boards]
    assert [sum(one in pair for one in table) for table in tables] == [1, 1]


async def test_games_that_begin_during_25_seconds_of_503s_wait_and_keep_their_threads(world, night):
    await night.open([world.person(f"Player {number}") for number in range(64)], start=1)
    await world.wait(58)
    threads = [thread.id for thread in world.channel.threads]
    world.env.inject_error("*", "/channels/*", status=503, times=None)
    await world.wait(25)
    assert not night.boards
    world.env.backend.faults.clear()
    await world.wait(20)
    assert len(threads) == 32
    assert sorted(board.channel_id for board in night.boards) == sorted(threads)
    assert not await world.database.fetch("SELECT 1 FROM matches WHERE status <> 'playing'")


async def test_a_game_goes_on_after_a_server_outage_of_95_seconds(world, night):
    (board,) = await night.begin([world.ann, world.bob])
    guild = world.env.bot.get_guild(world.guild.id)
    guild.unavailable = True  # The simulator has no outages.
    world.env.inject_error("*", "/channels/*", status=503, times=None)
    await world.wait(95)
    guild.unavailable = False
    world.env.backend.faults.clear()
    assert (await world.match(board)).timing.held
    for _ in range(6):
        if (await world.match(board)).timing.held:
            await world.wait(10)
    match = await world.match(board)
    assert (match.is_open, match.timing.held) == (True, False)
    await world.move(board)
    assert (await world.match(board)).turn == match.turn + 1


async def test_a_thread_that_refuses_the_bot_frees_its_players_for_another(world, night):
    await night.open([world.ann, world.bob], start=1)
    await world.wait(10)
    (thread,) = world.channel.threads
    world.env.inject_error("*", f"/channels/{thread.id}/*", status=403, code=50001, times=None)
    await world.wait(70)
    (board,) = night.boards
    assert board.channel_id != thread.id


async def test_a_game_waits_while_the_whole_channel_is_shut(world, night):
    (board,) = await night.begin([world.ann, world.bob])
    channel = world.env.bot.get_channel(world.channel.id)
    with patch.object(type(channel), "permissions_for", lambda *_: discord.Permissions.none()):
        world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
        await world.wait(130)
        assert (await world.match(board)).timing.held
    world.env.backend.faults.clear()
    await world.wait(20)
    assert (await world.match(board)).is_open


async def test_leave_under_more_warns_of_the_pause(world, night):
    (board,) = await night.begin([world.ann, world.bob])
    question = await world.under_more(world.ann, board, "Leave")
    assert "paused in the tournament" in question.text


async def test_one_who_leaves_a_game_that_goes_on_is_not_sent_back_to_it(world, night):
    (board,) = await night.begin(world.crowd(3), game="choppa")
    await night.leave(world.ann, board)
    for label in ("My place", "Join"):
        own = await world.click(world.ann, night.message, label)
        assert "You have left your game. Once it is over" in own.text
        assert not own.labels
    assert "under way" in (await night.own(world.bob)).text


async def test_an_organiser_at_a_table_has_the_panel_and_can_tell_namesakes_apart(world, night):
    one, other = world.person("🦊"), world.person("🐸")
    await night.begin([one, other])
    panel = await world.slash(night.host, "tournament", world.channel.threads[0])
    await world.choose(night.host, panel, "arenapick", str(other.id))
    assert f"<@{other.id}>" in panel.text


async def test_a_name_cannot_make_a_list_and_the_65th_waits(world, night):
    message = await night.open([world.person("1. FC Köln")], start=24 * 60)
    for number in range(63):
        await world.click(world.person(f"Player {number}"), message, "Join")
    own = await world.click(world.ann, message, "Join")
    assert "you are number 1 on the waiting list" in own.text
    assert "Leave the waiting list" in own.labels
    await world.wait(8)
    assert "Players: 64 of 64, and 1 on the waiting list" in message.text
    assert "1. FC Köln" in message.text
    assert not re.search(r"^\d+\. ", message.text, re.MULTILINE)


async def test_a_game_ended_by_vote_counts_for_nobody_and_a_pause_follows_the_game(world, night):
    (board,) = await night.begin([world.ann, world.bob])
    assert "not joined" in (await world.click(world.cleo, night.message, "Pause")).text
    assert "Finish your game" in (await world.click(world.ann, night.message, "Pause")).text
    await world.slash(world.ann, "endgame", world.channel.threads[0])
    await world.click(world.bob, board, "End the game")
    await world.wait(12)
    assert not night.boards
    assert "**Ann** 0 points, paused\n2\\. **Bob** 0 points\n" in night.message.text


async def test_the_organiser_removes_a_player_for_good_and_cancels(world, night):
    await night.open(world.crowd(3), weekly=True)
    await world.click(night.host, night.panel, "Start now")
    await world.wait(10)
    (board,) = night.boards
    panel = await world.slash(night.host, "tournament")
    await world.choose(night.host, panel, "arenapick", str(world.bob.id))
    await world.click(night.host, panel, "Remove")
    await world.wait(16)
    assert "Bob" not in night.message.text
    assert "has removed you" in (await world.click(world.bob, night.message, "Join")).text
    (board,) = night.boards
    assert await night.people_at(board) == [world.ann, world.cleo]

    await night.order("Cancel the tournament")
    await world.wait(12)
    assert "game was called off" in board.text
    assert "It was cancelled" in night.message.text
    assert not night.podiums
    assert "already has" not in (await world.slash(night.host, "tournament")).text
    role = world.env.backend.guilds[world.guild.id].roles[world.guild.roles["Host"].id]
    role.permissions = discord.Permissions.none().value
    assert "Manage Events" in (await world.click(night.host, panel, "Weekly: on")).text


async def test_a_weekly_one_comes_back_in_the_same_threads(world, night):
    (board,) = await night.begin([world.ann, world.bob], weekly=True, length=5)
    first, starts = night.message, round(world.engine.clock() - 10)
    await night.win(world.bob, board)
    await night.doze(300)
    await world.wait(10)
    assert f"The next one starts on <t:{starts + WEEK}:F>" in night.podiums[0].text
    panel = await world.slash(night.host, "tournament")
    for label in ("Weekly: on", "Weekly: off"):
        await world.click(night.host, panel, label)
    await world.wait(10)
    announced = night.message
    assert announced.id != first.id
    assert f"It starts on <t:{starts + WEEK}:F>" in announced.text
    for person in (world.ann, world.bob):
        await world.click(person, announced, "Join")
    await night.doze(WEEK - 3000)
    await world.wait(10)
    assert [m.id for m in world.messages() if m.id >= announced.id and m.controls("arenajoin")] == [
        night.message.id
    ]
    assert night.message.id != announced.id
    await world.click(night.host, await world.slash(night.host, "tournament"), "Start now")
    await world.wait(10)
    assert [each.channel_id for each in night.boards] == [board.channel_id]


async def test_a_rush_of_players_is_shown_in_one_edit_every_five_seconds(world, night):
    message = await night.open([], start=24 * 60)
    for number in range(20):
        await world.click(world.person(f"Player {number}"), message, "Join")
        await world.wait(1)
    await world.wait(8)
    assert "Players: 20 of 64" in message.text
    assert sum(r.path.endswith(f"/{message.id}") for r in world.env.http_requests) <= 28 / 5 + 1


async def test_my_place_opens_on_my_page_and_warns_of_pings_that_are_off(world, night):
    people = [world.person(f"Player {number}") for number in range(10)]
    await night.begin(people[:9])
    await world.click(people[9], await world.slash(people[9], "notifications"), "Pings: on")
    own = await world.click(people[9], night.message, "Join")
    assert "your pings are off" in own.text
    assert "10\\. **Player 9**" in own.text
    assert "Player 0" not in own.text
    assert "Player 0" in (await world.click(people[9], own, "Back")).text


async def test_privacy_exports_and_erases_a_champion_who_is_playing_again(world, night):
    person = world.person("Zephyrine")
    await night.win(person, *await night.begin([person, world.bob]))
    await night.order("End it now")
    await world.wait(10)
    assert await night.begin([person, world.bob, world.cleo])
    panel = await world.slash(person, "privacy")
    data = json.loads(world.file(await world.click(person, panel, "Export my data")))
    assert [(t["points"], t["place"]) for t in data["tournaments"]] == [(2, 1), (0, 0)]
    assert "entrants" in await traces(world.database, person.id)
    assert await traces(world.database, night.host.id) == set()

    await world.erase(person)
    await world.wait(12)
    assert await traces(world.database, person.id, person.name) == set()
    assert "Zephyrine" not in night.message.text
    assert await night.people_at(*night.boards) == [world.bob, world.cleo]
    assert "tournament" not in (await world.slash(world.bob, "stats")).text


async def test_an_erased_champions_title_passes_to_nobody(world, night):
    ann, bob = world.ann, world.bob
    await night.win(ann, *await night.begin([ann, bob]))
    await world.click(bob, night.message, "Join")
    await night.doze(130)
    await world.wait(4)
    await night.order("End it now")
    await night.win(bob, *night.boards)
    await world.wait(12)
    assert "🥇 **Ann**" in night.podiums[0].text
    await world.erase(ann)
    assert "place 2 of 2" in (await night.own(bob)).text
    assert "tournament" not in (await world.slash(bob, "stats")).text


async def test_what_cannot_be_held_is_refused_with_the_reason(world, night):
    denied = {world.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    closed = world.guild.create_text_channel("closed", overwrites=denied)
    assert "Create Public Threads" in (await world.slash(night.host, "tournament", closed)).text
    assert "5 to 240" in (await world.stale_slash(night.host, "tournament", length=0)).text
    assert "0 to 10,080" in (await world.stale_slash(night.host, "tournament", start=-1)).text
    assert "Manage Events" in (await world.stale_slash(world.ann, "tournament")).text
    for number in range(4):
        channel = world.guild.create_text_channel(f"night-{number}")
        answer = await world.slash(night.host, "tournament", channel)
    assert "3 tournaments at a time" in answer.text
    first = world.guild.channels["night-0"]
    assert f"<#{first.id}>" in answer.text
    delete_channel_unheard(world, first)
    await world.restart(tick_seconds=2)
    assert "Start now" in (await world.slash(night.host, "tournament", channel)).labels


def test_the_podium_says_how_each_tie_was_broken():
    over = Tournament(1, 1, 1, "migration", "en", 30, 0, 60, 0, 60, outcome=Phase.FINISHED)
    results = [("Ann", 4, 2, 9), ("Bob", 4, 3, 1), ("Cleo", 2, 1, 1), ("Dev", 2, 1, 2)]
    entrants = [
        Entrant(1, at, at, name, points=points, games=games, scored_at=when, place=at)
        for at, (name, points, games, when) in enumerate(results, 1)
    ]
    said = str(below_podium(Snapshot(over, entrants, [], 60), Words()))
    assert "Ann is ahead of Bob for needing fewer games" in said
    assert "Bob is ahead" not in said
    assert "Cleo is ahead of fourth place for reaching these points first" in said


def fullest(language, name="W" * 32, game="migration"):
    """The tallest and longest screens of a full tournament."""
    far = 10**18
    tournament = Tournament(far, far, far, game, language, 30, 0, 2700, 0, 2 * 10**9, weeks_left=1)
    entrants = [
        Entrant(far, far + n, n, name, match_id=1, thread_id=far + n // 2, points=99, games=40)
        for n in range(64)
    ]
    snapshot = Snapshot(tournament, entrants, [Thread(far + n, n + 1) for n in range(32)], 1)
    words = Words(language)
    lacking = ", ".join(
        words(f"permission-{p}") for p in ("send-messages", "create-public-threads")
    )
    return [
        standings(snapshot),
        standings(snapshot, words("refusal-missing-permissions", permissions=lacking)),
        own_place(snapshot, far, None, words, words("tournament-no-pings")),
        organiser(snapshot, words, words("refusal-tournament-here")),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_tournaments_screens_keep_to_discords_limits(language):
    for screen in fullest(language, "@_" * 16):
        body = {"components": screen.components, "flags": 1 << 15}
        check_message(body)
        check_labels(body)


async def test_board_lets_a_latecomer_join_without_finding_the_message(world, night):
    await night.open([world.ann])
    place = await world.slash(world.bob, "board")
    await world.click(world.bob, place, "Join")
    assert place.private
    assert "Pause" in place.labels
