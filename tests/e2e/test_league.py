"""A league, as its players and its organiser see it."""

import discord
import pytest

from cogs.features.league.screens import standings
from cogs.features.settings.screens import AUTOMATIC
from cogs.ui.words import LANGUAGES
from rules.features.league import seasons
from rules.features.league.fixtures import Fixture
from rules.features.league.state import Season, Snapshot
from rules.features.league.table import Entrant
from rules.frozen import replace
from rules.match.parts import Origin
from tests.limits import check_message

HOUR = 60 * 60
pytestmark = pytest.mark.tuning(tick_seconds=2)


class League:
    def __init__(self, world):
        self.world, self.host = world, world.person("Host", manage_events=True)

    async def open(self, people, **options):
        self.panel = await self.world.slash(self.host, "league", **options)
        for person in people:
            await self.world.click(person, self.message, "Join")

    async def start(self, people, **options):
        await self.open(people, **options)
        await self.world.click(self.host, self.panel, "Start now")
        await self.world.wait(20)
        return self.boards

    async def next_week(self):
        await self.world.restart(tick_seconds=24 * HOUR)
        await self.world.wait(7 * 24 * HOUR)
        await self.world.restart(tick_seconds=2)
        await self.world.wait(20)

    async def organise(self):
        page = await self.world.slash(self.host, "league")
        await self.world.click(self.host, page, "Organise")
        return page

    @property
    def message(self):
        return [m for m in self.world.messages() if "League:" in m.text and not m.private][-1]

    @property
    def boards(self):
        threads = self.world.channel.threads
        return [m for t in threads for m in self.world.messages(t) if "Play now" in m.labels]

    def thread(self, board):
        return next(each for each in self.world.channel.threads if each.id == board.channel_id)


@pytest.fixture
def league(world):
    return League(world)


async def test_a_season_is_played_through_and_the_next_opens(world, league):
    await league.start([world.ann, world.bob], weeks=3)
    assert "Season 1, week 1 of 3" in league.message.text
    for _ in range(3):
        (board,) = league.boards
        page = await world.slash(world.ann, "league")
        assert "This week you play Bob." in page.text
        question = await world.slash(world.bob, "leave", league.thread(board))
        await world.click(world.bob, question, "Leave the game")
        assert "In the league it counts all the same: Ann beat Bob." in board.text
        await league.next_week()

    final, podium, following = (m for m in world.messages() if m.parts and not m.private)
    assert "Season 1 is over" in final.text
    assert "🥇 **Ann** 6 points" in final.text
    assert "Ann" in podium.text
    assert "Season 2 starts" in following.text
    assert "**Ann**, **Bob**" in following.text


async def test_play_now_asks_the_other_player_and_then_makes_the_game_live(world, league):
    (board,) = await league.start([world.ann, world.bob], game="choppa")
    assert "I have asked" in (await world.click(world.ann, board, "Play now")).text
    assert f"<@{world.bob.id}>, Ann is ready" in world.messages(league.thread(board))[-1].text
    assert "not playing" in (await world.click(league.host, board, "Play now")).text
    await world.click(world.bob, board, "Play now")
    assert "Play now" not in board.labels
    await world.wait(70)
    assert len(league.boards) == 1


async def test_the_table_says_what_an_organiser_did(world, league):
    await league.start([world.ann, world.bob])
    panel = await league.organise()
    await world.choose(league.host, panel, "leaguefixture", "1")
    await world.click(league.host, panel, "Bob wins")
    await world.choose(league.host, panel, "leagueplayer", world.ann)
    await world.click(league.host, panel, "Remove")
    await world.wait(10)
    assert "Bob beat Ann (corrected by an organiser)" in league.message.text
    assert "**Ann** 0 points, removed by an organiser" in league.message.text
    assert league.boards == []


async def test_only_an_organiser_sets_it_up_and_may_change_it_until_it_starts(world, league):
    assert "no such league" in (await world.slash(world.ann, "league")).text
    await league.open([world.ann])
    assert "Manage Events" in (await world.slash(world.ann, "league", weeks=3)).text
    assert "Organise" not in (await world.slash(world.ann, "league")).labels
    assert "at least 2" in (await world.click(league.host, league.panel, "Start now")).text
    panel = await world.slash(league.host, "league", weeks=7, format="classic")
    assert "up to 7 weeks, in divisions of up to 8" in panel.text
    assert "only if they are played live" in panel.text
    assert "already has a league" in (await world.slash(league.host, "league", game="choppa")).text


async def test_a_manager_sets_it_up_from_the_schedule(world, league):
    manager = world.person("Mia", manage_guild=True, manage_events=True)
    page = await world.scheduled(manager, "leagueschedule")
    await world.choose(manager, page, "leaguegame", "choppa")
    await world.choose(manager, page, "leaguelength", "7")
    await world.click(manager, page, "Open it in this channel")
    await world.wait(5)
    assert "League: Get to da Choppa!" in league.message.text
    assert "up to 7 weeks" in league.message.text
    assert "Start now" in (await world.scheduled(manager, "leagueschedule")).labels


async def test_a_player_leaves_after_the_season_or_at_once(world, league):
    await league.start([world.ann, world.bob])
    page = await world.slash(world.ann, "league")
    for label in ("Leave", "After this season"):
        await world.click(world.ann, page, label)
    assert "This week you play Bob. You leave the league after this season." in page.text
    for label in ("Join", "Leave", "Now"):
        await world.click(world.ann, page, label)
    await world.wait(10)
    assert "**Ann** 0 points, withdrawn" in league.message.text
    assert "Bob beat Ann" in league.message.text


async def test_a_deleted_message_and_a_deleted_thread_come_back(world, league):
    (board,) = await league.start([world.ann, world.bob])
    old = league.message
    world.env.backend.delete_message(old.channel_id, old.id)
    world.env.backend.delete_channel(board.channel_id)
    await world.wait(30)
    (moved,) = league.boards
    assert league.message.id != old.id
    assert moved.channel_id != board.channel_id
    assert f"/{moved.channel_id})" in league.message.text


async def test_a_table_that_is_deleted_just_before_the_end_is_still_shown(world, league):
    await league.start([world.ann, world.bob], weeks=3)
    await world.restart(tick_seconds=24 * HOUR)
    while "week 3 of 3" not in league.message.text:
        await world.wait(24 * HOUR)
    await world.wait(156 * HOUR)
    world.env.backend.delete_message(league.message.channel_id, league.message.id)
    await world.wait(72 * HOUR)
    assert any("Season 1 is over" in message.text for message in world.messages())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_message_holds_a_full_league_with_the_longest_names(language):
    season = Season(1, 2**62, 2**62, "choppa", "commando", language, 7, 0, 0, 0)
    entrants = [Entrant(1, n, n, "_" * 32) for n in range(1, 257)]
    season, *changes = seasons.started(Snapshot(season, entrants, [], [], 0), {}, 0)
    fixtures = [replace(f, match_id=1, thread_id=2**62) for f in changes if isinstance(f, Fixture)]
    entrants = [each for each in changes if isinstance(each, Entrant)]
    screen = standings(Snapshot(season, entrants, fixtures, [], 0))
    check_message({"components": screen.components})


async def test_it_follows_the_servers_language_and_so_does_a_night(world, league):
    await league.open([world.ann])
    await world.slash(league.host, "tournament", start=600)
    season, night = (each for each in world.messages() if not each.private)
    manager = world.person("Mia", manage_guild=True)
    panel = await world.settings(manager, "Language and boards")
    for value, titles in ("de", ("Liga:", "Turnier:")), (AUTOMATIC, ("League:", "Tournament:")):
        await world.choose(manager, panel, "set", value)
        await world.wait(12)
        assert titles[0] in season.text
        assert titles[1] in night.text


async def test_a_league_in_a_closed_channel_is_shown_only_to_those_who_may_enter(world):
    guild, closed = world.guild, discord.PermissionOverwrite(view_channel=False)
    staff = guild.create_text_channel("staff", overwrites={guild.default_role: closed})
    await world.env.settle()
    await world.engine.league.leagues.open(Origin(guild.id, staff.id), "migration")
    assert "no such league" in (await world.slash(world.ann, "league")).text
    assert "Season 1" in (await world.slash(world.person("A", administrator=True), "league")).text
