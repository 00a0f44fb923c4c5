"""`/daily`, and a server's daily post."""

import json
import re
from unittest.mock import patch

import discord
import pytest

from bot.client import now
from cogs.ui.parts import percent
from rules.features.daily.puzzles import of_day
from tests.e2e.test_privacy import traces

HOUR, DAY = 60 * 60, 24 * 60 * 60
pytestmark = pytest.mark.tuning(tick_seconds=HOUR)


def today():
    return int(now() // DAY)


def step_of(control):
    return control["custom_id"].split(":")[3]


def move(panel, right=True):
    """The button of the best move, or of the worst."""
    day, number = map(int, panel.controls("dailyanswer")[0]["custom_id"].split(":")[1:3])
    step = [*of_day(day)[number].chances][0 if right else -1]
    return next(c for c in panel.controls("dailyanswer") if step_of(c) == step)


async def solve(world, person, *rights, panel=None):
    panel = panel or await world.slash(person, "daily")
    for right in rights:
        await world.press(person, panel, move(panel, right))
        await world.press(person, panel, panel.controls("dailypage")[0])
    return panel


async def until(world, seconds_after_midnight):
    await world.wait(DAY - now() % DAY + seconds_after_midnight)


def posts(world, channel=None):
    """A shared result has the post's button too, but it answers a click."""
    sent = (each for each in world.messages(channel) if not each.stored.interaction_metadata)
    return [message for message in sent if message.controls("daily")]


@pytest.fixture
async def manager(world):
    """Who has turned the daily post on."""
    person = world.person("Mod", manage_guild=True)
    panel = await world.scheduled(person, "dailypost")
    await world.click(person, panel, "Post in this channel")
    assert f"goes to <#{world.channel.id}>" in panel.text
    return person


async def post_settings(world, manager):
    return await world.scheduled(manager, "dailypost")


async def test_three_puzzles_in_a_busy_channel_by_answers_alone(world):
    await world.game("migration", [world.bob, world.cleo])
    earlier = len(world.env.http_requests)
    panel = await world.slash(world.ann, "daily")
    for number, puzzle in enumerate(of_day(today())):
        assert panel.private
        assert f"Puzzle {number + 1} of 3" in panel.text
        assert "%" not in panel.text
        assert "%" not in (spoken := await world.describe(world.ann, panel))
        assert f"Ann is on square {puzzle.view.herd[0].square}," in spoken
        chosen = move(panel, right=number != 1)
        await world.press(world.ann, panel, chosen)
        assert ("a better move" if number == 1 else "You found the best move!") in panel.text
        own = puzzle.chances[step_of(chosen)]
        why = re.search(rf"Your move, .* wins {percent(own)}% of the time\.\*\* (.*)", panel.text)[
            1
        ]
        spoken = await world.describe(world.ann, panel)
        assert why in spoken
        for text in (panel.text, spoken):
            shown = sorted(map(int, re.findall(r"(\d+)%", text)), reverse=True)
            assert shown == [percent(chance) for chance in puzzle.chances.values()]
        await world.click(world.ann, panel, "My result" if number == 2 else "Next puzzle")
    assert "✅❌✅ 2 of 3" in panel.text
    assert "Daily post" not in panel.labels
    shared = await world.click(world.ann, panel, "Share")
    assert not shared.private
    assert re.fullmatch(
        r"\*\*Ann\*\*\n🧩 Daily puzzles, [\d-]+\n✅❌✅ 2 of 3 right\n🔥 The streak is 1 day long.",
        shared.text,
    )
    assert "just shared" in (await world.click(world.ann, panel, "Share")).text
    assert "a better move" in (await world.click(world.ann, panel, "Medium")).text
    assert "Puzzle 1 of 3" in (await world.click(world.bob, shared, "Play today's puzzles")).text
    assert all(r.path.endswith("/callback") for r in world.env.http_requests[earlier:])


async def test_an_answer_names_the_theme_and_shows_the_board_after_either_move(world):
    puzzle, panel = of_day(today())[0], await world.slash(world.ann, "daily")
    assert "Theme" not in panel.text

    def shows_the_board_after(step):
        squares = [piece.square for piece in puzzle.view.apply(step)[0].herd]
        return f"**Ann** {22 - squares[0]} to go" in panel.text and (
            f"**Ram** {22 - squares[1]} to go" in panel.text
        )

    best, *_, worst = puzzle.chances
    await world.press(world.ann, panel, move(panel, right=False))
    assert re.search(r"Theme: \*\*\w", panel.text)
    assert shows_the_board_after(worst)
    await world.click(world.ann, panel, "Show the best move")
    assert shows_the_board_after(best)
    assert "a better move" in panel.text
    await world.click(world.ann, panel, "Show my move")
    assert shows_the_board_after(worst)


async def test_a_second_panel_or_click_gives_no_second_try(world):
    person = world.env.create_user("Dee")  # In a DM.
    one, two = await world.slash(person, "daily"), await world.slash(person, "daily")
    best = move(one)
    await world.press(person, one, move(one, right=False))
    await world.press_old(person, one, best)
    await world.restart(tick_seconds=HOUR)
    await world.press(person, two, best)
    assert "a better move" in one.text
    assert two.text == one.text
    done = await solve(world, person, True, True)
    assert "❌✅✅" in (await world.click(person, done, "Share")).text


async def test_midnight_leaves_an_hour_to_finish_and_two_missed_days_end_a_streak(world):
    ann, bob, cleo = world.crowd(3)
    await until(world, -60)
    panels = {person: await solve(world, person, True) for person in (ann, bob, cleo)}
    await world.wait(120)
    assert "streak is 1 day" in (await solve(world, ann, True, True, panel=panels[ann])).text
    assert "streak is 2 days" in (await solve(world, ann, False, False, False)).text
    assert "out of date" in (await world.click(ann, panels[ann], "Share")).text
    await solve(world, bob, True)  # Whoever has begun the new day has left the old.
    assert "That day is over" in (await world.press(bob, panels[bob], move(panels[bob]))).text
    await world.wait(HOUR)
    assert "That day is over" in (await world.press(cleo, panels[cleo], move(panels[cleo]))).text
    assert "Puzzle 1 of 3" in panels[cleo].text
    await world.wait(DAY)
    await solve(world, ann, True, True)
    await world.wait(2 * DAY)
    result = (await solve(world, ann, True, True, True)).text
    assert "The streak is 1 day long. Your longest was 2." in result
    assert "only when you miss two days in a row" in result


async def test_share_does_not_write_for_one_who_may_not(world):
    quiet = {world.ann: discord.PermissionOverwrite(send_messages=False)}
    world.channel = world.guild.create_text_channel("news", overwrites=quiet)
    answer = await world.click(world.ann, await solve(world, world.ann, 1, 1, 1), "Share")
    assert answer.private
    assert "✅✅✅ 3 of 3" in answer.text


async def test_the_post_comes_once_a_day_with_yesterdays_results(world, manager):
    await world.wait(HOUR)
    (first,) = posts(world)
    assert "Yesterday" not in first.text
    loud = world.person("@everyone **x**")
    await solve(world, loud, 1, 1, 0, panel=await world.click(loud, first, "Play today's puzzles"))
    await world.wait(1)
    assert "names those who did best" in (await solve(world, world.ann, 0, 1, 1)).text
    await solve(world, world.bob, 0, 0, 0)
    await solve(world, world.cleo, 1, 1)
    panel = await world.click(manager, await solve(world, manager, 1, 0, 0), "Daily post")
    await world.click(manager, panel, "Turn off")
    await world.click(manager, panel, "Post in this channel")
    assert f"next one comes at <t:{(today() + 1) * DAY}:t>" in panel.text
    await world.restart(tick_seconds=HOUR)
    await until(world, HOUR)
    _, second = posts(world)
    assert second.text.replace("\u200b", "").splitlines()[3:] == [
        "2 players got 2 of 3 right.",
        "1 player got 1 of 3 right.",
        "1 player got 0 of 3 right.",
        r"🏅 The top score went to @everyone \*\*x\*\*, Ann.",
    ]
    assert (
        "Manage Server"
        in (await world.press_old(loud, first, {"custom_id": "dailyhere:0", "type": 2})).text
    )
    await world.click(manager, panel, "Turn off")
    await world.wait(DAY)
    assert len(posts(world)) == 2


async def test_a_refused_post_is_tried_again_and_a_deleted_channel_ends_it(world, manager):
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await world.wait(HOUR)
    assert "could not post" in (await post_settings(world, manager)).text
    await world.wait(2 * HOUR)
    assert len(posts(world)) == 1
    assert "goes to" in (await post_settings(world, manager)).text
    await world.env.bot.get_channel(world.channel.id).delete()
    world.channel = world.guild.create_text_channel("other")
    await until(world, HOUR)
    panel = await post_settings(world, manager)
    assert "channel was deleted" in panel.text
    await world.click(manager, panel, "Post in this channel")
    await world.wait(HOUR)
    assert len(posts(world)) == 1


async def test_a_post_that_long_fails_comes_once_in_a_channel_with_chat(world, manager):
    await world.wait(HOUR)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await until(world, HOUR / 2)
    await world.ann.send(world.channel, "Where are the puzzles?")
    await world.click(world.ann, await solve(world, world.ann, 1, 1, 1), "Share")
    await world.wait(4 * HOUR)
    assert len(posts(world)) == 2


def answers_lost():
    """Messages are posted, but the bot is not answered."""
    send = discord.PartialMessageable.send

    async def send_and_fail(*args, **kwargs):
        await send(*args, **kwargs)
        raise TimeoutError

    return patch.object(discord.PartialMessageable, "send", send_and_fail)


async def test_a_post_that_only_looked_failed_is_known_by_its_event(world, manager):
    world.env.inject_error("GET", "/channels/*/messages", status=403, code=50001, times=99)
    with answers_lost():
        await world.wait(HOUR)
    await world.wait(3 * HOUR)
    assert len(posts(world)) == 1


async def test_a_post_whose_event_was_missed_too_is_found_in_the_history(world, manager):
    world.env.bot.remove_listener(world.env.bot.get_cog("DailyPost").on_message)
    with answers_lost():
        await world.wait(HOUR)
    await world.ann.send(world.channel, "Some chat")
    assert not (await world.engine.daily_posts.of_server(world.guild.id)).last_posted
    await world.restart(tick_seconds=HOUR)
    await world.wait(3 * HOUR)
    assert len(posts(world)) == 1
    assert (await world.engine.daily_posts.of_server(world.guild.id)).last_posted


async def test_privacy_exports_and_erases_it_all(world, manager):
    person = world.person("Zephyrine")
    await solve(world, person, True, True, True)
    panel = await world.slash(person, "privacy")
    data = json.loads(world.file(await world.click(person, panel, "Export my data")))
    assert data["daily"]["answers"] == [puzzle.best for puzzle in of_day(today())]
    assert data["daily"]["streak"] == 1
    (result,) = data["daily_results"]
    assert (result["guild_id"], result["score"]) == (str(world.guild.id), 3)
    assert await traces(world.database, person.id) == {"daily_progress", "daily_results"}
    await world.erase(person)
    assert await traces(world.database, person.id, person.name) == set()
