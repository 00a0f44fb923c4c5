"""A weekly game night: its time, its reminders and its Discord event."""

import json
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from data.db.database import Statement
from tests.e2e.test_tournament import WEEK, Night

pytestmark = pytest.mark.tuning(tick_seconds=2)


@pytest.fixture
def night(world):
    return Night(world)


def start_of(message):
    return int(re.search(r"<t:(\d+):F>", message.text)[1])


def clock_at(message, zone):
    return f"{datetime.fromtimestamp(start_of(message), ZoneInfo(zone)):%a %H:%M}"


def server(world):
    return world.env.backend.guilds[world.guild.id]


def events(world):
    listed = server(world).scheduled_events.values()
    return [datetime.fromisoformat(each.scheduled_start_time).timestamp() for each in listed]


def reminders(world):
    return [message for message in world.messages() if "tournament starts" in message.text]


def take_from_bot(world, **permissions):
    (role,) = [each for each in server(world).roles.values() if each.managed]
    role.permissions &= ~discord.Permissions(**permissions).value


async def test_a_typed_time_and_city_are_understood_and_the_zone_is_remembered(world, night):
    offered = await night.host.autocomplete(world.channel, "tournament", "zone", "new y")
    assert offered[0]["value"] == "America/New_York"
    message = await night.open([], when="Tuesday 8 PM", zone="new york")
    assert clock_at(message, "America/New_York") == "Tue 20:00"
    other = world.guild.create_text_channel("more")
    panel = await world.slash(night.host, "tournament", other, when="Sunday 19.30")
    assert clock_at(panel, "America/New_York") == "Sun 19:30"


async def test_an_unclear_time_is_asked_about_before_anything_is_posted(world, night):
    question = await world.slash(night.host, "tournament", when="Monday 7:15", weekly=True)
    assert "In which time zone" in question.text
    await world.choose(night.host, question, "arenazone", "Europe/Berlin")
    assert [label[-5:] for label in question.labels] == ["07:15", "19:15"]
    assert all(message.private for message in world.messages())
    await world.click(night.host, question, question.labels[1])
    await world.wait(6)
    assert clock_at(night.message, "Europe/Berlin") == "Mon 19:15"
    assert "Every week: Mon, 19:15 in Berlin" in question.text


async def test_a_city_in_two_zones_is_asked_about_and_bad_input_names_its_cause(world, night):
    for options, said in (
        ({"when": "8pm", "zone": "Atlantis"}, "no time zone for “Atlantis”"),
        ({"when": "soon"}, "cannot read “soon”"),
        ({"when": "8pm", "start": 5}, "only one of them"),
    ):
        assert said in (await world.slash(night.host, "tournament", **options)).text
    question = await world.slash(night.host, "tournament", when="Monday 8pm", zone="Portland")
    await world.choose(night.host, question, "arenazone", "America/Los_Angeles")
    assert clock_at(question, "America/Los_Angeles") == "Mon 20:00"


async def test_only_those_who_asked_or_joined_are_pinged_and_only_once(world, night):
    role = world.guild.create_role("Gamers", mentionable=True)
    message = await night.open([world.bob], start=20, weekly=True, ping=role)
    await world.click(world.ann, message, "Remind me every week")
    await world.click(world.cleo, message, "Remind me every week")
    notifications = await world.slash(world.cleo, "notifications")
    await world.click(world.cleo, notifications, "Stop reminding me")
    await night.doze(280)
    assert not reminders(world)
    await world.wait(30)
    await night.doze(60)
    (ping,) = reminders(world)
    assert ping.text.endswith(f"<@&{role.id}> <@{world.ann.id}> <@{world.bob.id}>")
    (sent,) = [r.json for r in world.env.http_requests if "tournament starts" in str(r.json)]
    allowed = sent["allowed_mentions"]
    assert (allowed["parse"], [*map(int, allowed["roles"])]) == ([], [role.id])
    assert [*map(int, allowed["users"])] == [world.ann.id, world.bob.id]
    assert "You are in" in (await world.click(world.ann, ping, "Join")).text

    async def exported():
        privacy = await world.slash(world.ann, "privacy")
        export = await world.click(world.ann, privacy, "Export my data")
        return json.loads(world.file(export))["tournament_reminders"]

    assert [each["channel_id"] for each in await exported()] == [str(world.channel.id)]
    await night.order("Cancel the tournament")
    assert await exported() == []


async def test_a_role_is_pinged_only_if_the_organiser_could_ping_it(world, night):
    everyone = server(world).roles[world.guild.id]
    everyone.permissions &= ~discord.Permissions(mention_everyone=True).value
    role = world.guild.create_role("Staff", mentionable=False)
    await night.open([], start=60)
    refusal = await world.choose(night.host, night.panel, "arenarole", role)
    assert "You cannot ping" in refusal.text
    chief = world.person("Chief", manage_events=True, mention_everyone=True)
    panel = await world.slash(chief, "tournament")
    await world.choose(chief, panel, "arenarole", role)
    assert f"I ping <@&{role.id}> 15 min before" in panel.text


async def test_the_event_follows_a_move_a_skipped_week_and_a_cancellation(world, night):
    first = await night.open([world.ann], when="Tuesday 20:00", zone="UTC", weekly=True)
    usual = start_of(first)
    await world.wait(4)
    await night.doze(20)
    assert events(world) == [usual]

    later = datetime.fromtimestamp(usual, ZoneInfo("UTC")) + timedelta(days=1)
    await world.fill(night.host, night.panel, "Move", f"{later:%d %B} 8pm")
    await world.click(night.host, night.panel, "Only this one")
    await world.wait(8)
    assert events(world) == [start_of(first)] == [usual + WEEK / 7]
    assert "Ann" in first.text

    await night.order("Skip a week")
    await night.doze(80)
    assert "This week's is skipped" in first.text
    assert events(world) == [start_of(night.message)] == [usual + WEEK]

    await night.order("Cancel the tournament")
    await world.wait(8)
    assert events(world) == []


async def test_an_event_whose_answer_was_lost_is_not_made_again(world, night):
    await night.open([], start=60)
    await world.wait(4)
    await world.database.write(Statement("UPDATE arenas SET event_id = 0, event_at = 0", ()))
    await night.doze(20)
    assert events(world) == [start_of(night.message)]


async def test_a_manager_sets_a_night_up_with_menus_and_needs_no_events(world, night):
    take_from_bot(world, create_events=True, manage_events=True)
    await world.restart(tick_seconds=2)
    manager = world.person("Manager", manage_guild=True, manage_events=True)
    assert "Create Events" in (await world.settings(manager, "Schedule")).text
    page = await world.scheduled(manager, "night")
    await world.choose(manager, page, "nightchoice", "nightstart:migration:1:20", nth=1)
    await world.choose(manager, page, "nightchoice", "nightstart:migration:1:19", nth=2)
    await world.click(manager, page, "Announce it")
    await world.choose(manager, page, "arenazone", "Europe/Paris")
    await world.wait(6)
    assert clock_at(night.message, "Europe/Paris") == "Tue 19:00"
    assert events(world) == []
    assert start_of(await world.settings(manager, "Schedule")) == start_of(night.message)


async def test_a_series_says_that_it_is_about_to_stop_and_then_that_it_has(world, night):
    await night.open([], start=0, weekly=True, length=5)
    for is_last in (False, False, True):
        message = night.message
        assert ("the weekly tournament stops" in message.text) == is_last
        panel = await world.slash(night.host, "tournament")
        assert ("Keep it going anyway" in panel.labels) == is_last
        if "Start now" in panel.labels:
            await world.click(night.host, panel, "Start now")
        await night.order("End it now")
        await world.wait(8)
        await night.doze(80)
    assert night.message.id == message.id
    assert "After 3 weeks without a win, it no longer repeats" in message.text


async def test_minutes_until_the_start_outlast_a_question_about_the_zone(world, night):
    now = world.engine.clock()
    question = await world.slash(night.host, "tournament", start=30, zone="Portland")
    await world.choose(night.host, question, "arenazone", "America/New_York")
    assert start_of(question) == round(now + 30 * 60)


async def test_a_move_and_a_skipped_week_ping_those_who_have_joined_and_want_pings(world, night):
    people = [world.ann, world.bob, world.cleo, night.host]
    message = await night.open(people, start=600, weekly=True)
    await world.click(world.bob, message, "Pause")
    await world.engine.settings.change_person(world.cleo.id, pings=False)
    await world.fill(night.host, night.panel, "Move", "in 20 hours")
    await world.click(night.host, night.panel, "Only this one")
    moved = world.messages()[-1]
    assert "has moved to" in moved.text
    assert start_of(moved) == start_of(night.panel)
    await night.order("Skip a week")
    sent = [r.json for r in world.env.http_requests if "🏆 The Migration" in str(r.json)]
    assert "is called off" in str(sent[-1])
    assert [[*map(int, each["allowed_mentions"]["users"])] for each in sent] == [[world.ann.id]] * 2
