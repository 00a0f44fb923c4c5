"""The daily reminder by DM."""

import re
from datetime import UTC, datetime
from unittest.mock import patch

import pytest

from tests.e2e.test_daily import DAY, HOUR, solve, today, until

pytestmark = pytest.mark.tuning(tick_seconds=HOUR)


def reminders(world, person):
    return [each for each in world.dms(person) if "waiting for you" in each.text]


def shown_hour(panel):
    return int(re.findall(r"<t:(\d+):t>", panel.text)[-1]) % DAY / HOUR


async def test_it_comes_at_the_chosen_hour_unless_they_have_played_and_stop_ends_it(world):
    ann = world.env.create_user("Ann")  # In a DM.
    await until(world, 9.5 * HOUR)
    assert "puzzles is off" in (await world.slash(ann, "notifications")).text
    panel = await world.click(ann, await solve(world, ann, 1, 1, 1), "Daily reminder")
    assert shown_hour(panel) == 9
    for label in "+4 h", "+4 h", "-1 h", "Remind me then":
        await world.click(ann, panel, label)
    assert f"puzzles at **<t:{today() * DAY + 16 * HOUR}:t>**" in panel.text
    await until(world, 15 * HOUR)
    assert reminders(world, ann) == []
    await world.wait(2 * HOUR)
    await world.restart(tick_seconds=HOUR)
    await world.wait(HOUR)
    (reminder,) = reminders(world, ann)
    assert "Puzzle 1 of 3" in (await world.click(ann, reminder, "Play today's puzzles")).text
    await world.click(ann, reminder, "Stop")
    assert "is off" in reminder.text
    await world.wait(DAY)
    assert reminders(world, ann) == []


async def test_it_stops_by_itself_and_says_so(world):
    ann = world.ann
    panel = await world.click(ann, await world.slash(ann, "notifications"), "Daily reminder")
    await world.click(ann, panel, "Remind me then")
    await world.wait(5 * DAY + HOUR)
    *earlier, last = world.dms(ann)
    assert len(earlier) == len(reminders(world, ann)) == 3
    assert "I have stopped them" in last.text
    assert "puzzles is off" in (await world.slash(ann, "notifications")).text


@pytest.mark.tuning(tick_seconds=DAY)
async def test_it_keeps_its_hour_through_summer_time_once_they_name_a_city(world):
    ann, reminders = world.ann, world.engine.reminders
    panel = await world.click(ann, await world.slash(ann, "notifications"), "Daily reminder")
    for label in "+4 h", "Remind me then":
        await world.click(ann, panel, label)
    await world.fill(ann, panel, "Follow summer time", "berlin")
    assert "It follows the clocks in Berlin." in panel.text
    assert shown_hour(panel) == 4
    july = datetime(2026, 7, 1, tzinfo=UTC).timestamp()
    with patch.object(reminders, "_clock", lambda: july):
        await reminders.claim(await reminders.of_person(ann.id))
    assert (await reminders.of_person(ann.id)).due_at == july + 3 * HOUR
