"""The schedule in `/settings`, with the server's time zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from cogs.features.settings.schedule import schedule
from cogs.hooks import SchedulePart
from cogs.ui.parts import button
from cogs.ui.words import Words

HOUR = 60 * 60


@pytest.fixture
def manager(world):
    return world.person("Boss", manage_guild=True)


async def name_city(world, manager, panel, city):
    ask = await manager.click(world._handle(panel), custom_id="askzone")
    return world.answer(await manager.submit_modal(ask, {"text": city}))


async def hour_of_next_post(world, zone):
    post = await world.engine.daily_posts.of_server(world.guild.id)
    return datetime.fromtimestamp(post.due_at, ZoneInfo(zone)).hour


async def set_up_club(world, organiser):
    """Follow the steps of docs/organisers.md, all on one message."""
    panel = await world.settings(organiser, "Schedule")
    await world.fill(organiser, panel, "Name your city", "Berlin")
    for action, start in [
        ("night", "Announce it"),
        ("leagueschedule", "Open it in this channel"),
        ("dailypost", "Post in this channel"),
    ]:
        await world.press(organiser, panel, panel.controls(action)[0])
        if action == "dailypost":
            await world.choose(organiser, panel, "dailyposthour", "9")
        await world.click(organiser, panel, start)
        await world.click(organiser, panel, "Back to schedule")
    return panel


@pytest.mark.tuning(tick_seconds=HOUR)
async def test_a_night_a_league_and_the_daily_post_are_set_up_on_one_panel(world):
    panel = await set_up_club(world, world.person("Olga", manage_guild=True, manage_events=True))
    friday = datetime(2026, 1, 2, 20, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    assert f"<t:{friday:.0f}:F>. It repeats every week." in panel.text
    assert panel.text.count(f"<#{world.channel.id}>") == 3
    assert panel.labels.count("Change") == 4
    await world.wait(9 * HOUR)
    posted = [message.text for message in world.messages() if not message.private]
    for title in "Tournament: Migration", "League: Migration", "Daily puzzles":
        assert sum(title in text for text in posted) == 1


async def test_a_city_sets_the_zone_and_an_unclear_one_is_asked_about(world, manager):
    panel = await world.settings(manager, "Schedule")
    assert "Times are in UTC" in panel.text
    assert "I know no time zone" in (await name_city(world, manager, panel, "Atlantis")).text
    await name_city(world, manager, panel, " portland\n")
    assert "more than one time zone" in panel.text
    assert (await world.engine.settings.of_server(world.guild.id)).zone is None
    await world.choose(manager, panel, "choosezone", "America/Los_Angeles")
    assert "Los Angeles, where it is now 16:00." in panel.text


async def test_the_daily_posts_hour_follows_the_zone_but_midnight_utc_stays(world, manager):
    panel = await world.scheduled(manager, "dailypost")
    await world.click(manager, panel, "Post in this channel")
    await world.wait(20)
    await world.click(manager, panel, "Back to schedule")
    assert f"It goes to <#{world.channel.id}>" in panel.text
    await name_city(world, manager, panel, "münchen")
    assert await hour_of_next_post(world, "UTC") == 0

    await world.press(manager, panel, panel.controls("dailypost")[0])
    assert "Each day at 09:00 (Berlin)" in str(panel.controls("dailyposthour"))
    await world.choose(manager, panel, "dailyposthour", "9")
    assert await hour_of_next_post(world, "Europe/Berlin") == 9
    await name_city(world, manager, await world.click(manager, panel, "Back to schedule"), "Tokyo")
    assert await hour_of_next_post(world, "Asia/Tokyo") == 9


@pytest.mark.parametrize("custom_id", ["schedule", "askzone", "settings:times", "dailypost:1"])
async def test_the_pages_take_manage_server(world, custom_id):
    panel = await world.slash(world.ann, "help")
    refusal = await world.press_old(world.ann, panel, {"custom_id": custom_id, "type": 2})
    assert "Manage Server" in refusal.text


@pytest.mark.parametrize(
    ("has", "told"), [({}, True), ({"connect": True}, False), ({"administrator": True}, False)]
)
def test_it_says_what_only_a_lacking_permission_would_add(has, told):
    part = SchedulePart(1, "Choir", "It is off.", button("Set up", "x"), {"connect": "I sing."})
    shown = str(schedule([part], None, discord.Permissions(**has), 0, Words()))
    assert ("I sing." in shown, "**Connect**" in shown) == (told, told)
