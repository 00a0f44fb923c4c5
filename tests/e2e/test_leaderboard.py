import json
import re
from datetime import UTC, datetime

import pytest

from benchmarks.history import CROWDED_SERVER, REGULAR, crowd
from data.db.database import Statement
from tests.e2e.test_privacy import traces
from tests.e2e.under_way import under_way

DAY = 24 * 60 * 60
pytestmark = pytest.mark.tuning(tick_seconds=40 * DAY)


async def beats(world, winner, *losers, game="migration"):
    await under_way(world, game, [winner, *losers])
    for loser in losers:
        await world.resign(loser)


async def tab(world, person, label, game="migration"):
    return await world.click(person, await world.slash(person, "leaderboard", game=game), label)


def rows(page):
    said = page.text.replace("\xa0", " ")
    return re.findall(r"^\d+\\\. \*\*(.+?)\*\* (.+)", said, re.MULTILINE)


async def to_next_month(world, seconds=0):
    """Returns the name of the one that ends."""
    now = world.env.now()
    first = datetime(now.year + now.month // 12, now.month % 12 + 1, 1, tzinfo=UTC)
    await world.wait((first - now).total_seconds() + seconds)
    return f"{now:%B %Y}"


async def test_this_month_counts_rated_games_by_the_stated_points(world):
    ann, bob, cleo = world.crowd(3)
    await beats(world, ann, bob, cleo, game="choppa")
    await beats(world, bob, ann, game="choppa")
    await world.game("choppa", [cleo, ann], "Add computer")
    for person in ann, cleo:
        await world.resign(person)
    page = await tab(world, bob, "Month", "choppa")
    assert rows(page) == [
        ("Ann", "3 points (won 1 of 2)"),
        ("Bob", "2 points (won 1 of 2)"),
        ("Cleo", "0 points (won 0 of 1)"),
    ]
    assert "You are in place 2 of 3.\n" in page.text
    assert "up to 2 points for each opponent. A loss costs 1" in page.text
    public = await world.slash(cleo, "leaderboard")
    assert not public.private
    assert "This month, by points\n1\\. **Ann** 3 points\n2\\. **Bob** 2 points" in public.text


async def test_equal_results_share_a_place_and_a_months_win(world):
    ann, bob, cleo, dev = world.crowd(4)
    await beats(world, ann, bob)
    await beats(world, cleo, dev)
    for label in ("All time", "Month"):
        page = await tab(world, cleo, label)
        assert re.findall(r"^(\d)\\\.", page.text, re.MULTILINE) == ["1", "1", "3", "3"]
        assert "You are in place 1 of 4." in page.text
    month = await to_next_month(world, 1)
    assert (
        f"2 players shared first place in {month}" in (await world.slash(ann, "leaderboard")).text
    )
    assert (await tab(world, ann, "Winners")).text.count(month) == 2


async def test_a_month_closes_at_midnight_utc_and_its_winner_stays(world):
    ann, bob = world.ann, world.bob
    first = await to_next_month(world, -30)
    await beats(world, ann, bob)
    await under_way(world, "migration", [ann, bob])
    assert "No month has had a winner" in (await tab(world, ann, "Winners")).text
    await world.wait(31)
    assert "No rated game this month" in (await tab(world, ann, "Month")).text
    await world.resign(ann)
    await beats(world, bob, ann)
    assert rows(await tab(world, ann, "Month")) == [
        ("Bob", "4 points (won 2 of 2)"),
        ("Ann", "0 points (won 0 of 2)"),
    ]
    assert f"🏆 **Ann** won {first}." in (await world.slash(ann, "leaderboard")).text
    second = await to_next_month(world, 1)
    winners = await tab(world, ann, "Winners")
    assert f"{second}: **Bob**, 4 points\n{first}: **Ann**, 2 points" in winners.text


async def crowded(world):
    """Ann is the last of 45, with 13 months behind them."""
    await crowd(world.database, people=45, months=13, now=world.engine.clock())
    for table in "standings", "seasons":
        moves = ("guild_id", CROWDED_SERVER, world.guild.id), ("user_id", REGULAR, world.ann.id)
        for column, old, new in moves:
            sql = f"UPDATE {table} SET {column} = $2 WHERE {column} = $1"
            await world.database.write(Statement(sql, (old, new)))


async def test_pages_are_private_and_find_me_far_down(world):
    ann = world.ann
    await crowded(world)
    public = await world.slash(ann, "leaderboard")
    before = public.text
    assert before.count("Ann is in place 45.") == 4

    page = await world.click(ann, public, "Migration")
    assert page.private
    assert "You are in place 45 of 45" in page.text
    assert "Back" not in page.labels
    seen = rows(page)
    while "Next" in page.labels:
        assert (await world.click(ann, page, "Next")).id == page.id
        seen += rows(page)
    ratings = [int(rest.split()[0]) for _, rest in seen]
    assert (len({name for name, _ in seen}), ratings) == (45, sorted(ratings, reverse=True))
    await world.click(ann, page, "Month")
    await world.click(ann, page, "My place")
    assert "45\\. **Ann**" in page.text
    await world.click(ann, page, "Winners")
    await world.click(ann, page, "Next")
    assert page.text.count("**Player") == 2
    assert public.text == before

    stranger = await world.click(world.bob, public, "Migration")
    assert "A rated game puts you on this list" in stranger.text
    assert stranger.labels == ["All time", "Month", "Winners", "Next"]
    await world.database.write(Statement("DELETE FROM standings WHERE user_id <> $1", (ann.id,)))
    assert rows(await world.click(world.bob, stranger, "Next")) == [("Ann", "0 (won 0 of 9)")]


@pytest.fixture
async def champion(world):
    """Zephyrine won last month, ahead of Ann, and leads this one. And a moderator."""
    person = world.person("Zephyrine")
    for winner in person, person, world.ann:
        await beats(world, winner, world.bob)
    await to_next_month(world, 1)
    await beats(world, person, world.bob)
    return person, world.person("Mod", manage_messages=True)


async def tidying(world, moderator):
    return await world.click(moderator, await tab(world, moderator, "All time"), "Take someone off")


async def test_a_moderator_takes_off_one_who_has_left_and_can_mend_it(world, champion):
    person, moderator = champion
    before = (await world.slash(world.bob, "leaderboard")).text
    world.guild.remove_member(person)
    panel = await tidying(world, moderator)
    offered = [(o["label"], o["description"]) for o in panel.controls("takeoff")[0]["options"]]
    assert offered[:2] == [
        ("Zephyrine", "Place 1. Has left this server"),
        ("Ann", "Place 2. Still on this server"),
    ]
    await world.choose(moderator, panel, "takeoff", str(person.id))
    assert "Taken off the leaderboard\n**Zephyrine**" in panel.text
    after = (await world.slash(world.bob, "leaderboard")).text
    assert "Zephyrine" not in after
    assert re.search(r"1\\\. \*\*Ann.*🏆 \*\*Ann", after, re.DOTALL)
    await world.choose(moderator, panel, "putback", str(person.id))
    assert (await world.slash(world.bob, "leaderboard")).text == before


async def test_a_new_game_brings_one_back_but_not_into_past_months(world, champion):
    person, moderator = champion
    await under_way(world, "migration", [person, world.bob])
    await world.wait(1)
    await world.choose(moderator, await tidying(world, moderator), "takeoff", str(person.id))
    await world.resign(world.bob)
    assert "Zephyrine" not in (await world.slash(person, "leaderboard")).text
    await world.wait(1)
    await beats(world, person, world.bob)
    assert rows(await tab(world, person, "Month"))[0] == ("Zephyrine", "6 points (won 3 of 3)")
    assert rows(await tab(world, person, "All time"))[0][0] == "Zephyrine"
    assert "Zephyrine" not in (await tab(world, person, "Winners")).text


async def test_each_click_checks_the_moderators_permission(world, champion):
    person, moderator = champion
    page, panel, off = (
        await tab(world, moderator, "Winners"),
        *[await tidying(world, moderator) for _ in "12"],
    )
    await world.choose(moderator, off, "takeoff", str(world.ann.id))
    world.env.backend.guilds[world.guild.id].members[moderator.id].role_ids.clear()
    for answer in (
        await world.click(moderator, page, "Take someone off"),
        await world.click(moderator, panel, "Taken off"),
        await world.choose(moderator, panel, "takeoff", str(person.id)),
        await world.choose(moderator, off, "putback", str(world.ann.id)),
    ):
        assert answer.text == "That takes the Manage Messages permission."
    assert [name for name, _ in rows(await tab(world, person, "All time"))] == ["Zephyrine", "Bob"]


async def test_it_is_all_exported_and_erased_and_an_old_menu_brings_nothing_back(world, champion):
    person, moderator = champion
    old = await tidying(world, moderator)
    await world.choose(moderator, await tidying(world, moderator), "takeoff", str(person.id))
    await world.click(person, await world.slash(person, "notifications"), "Open lobbies: off")
    export = await world.click(person, await world.slash(person, "privacy"), "Export my data")
    data, server = json.loads(world.file(export)), str(world.guild.id)
    months = [(s["guild_id"], s["game"], s["points"], s["games"]) for s in data["seasons"]]
    assert months == [(server, "migration", 4, 2), (server, "migration", 2, 1)]
    assert [each["guild_id"] for each in data["taken_off_leaderboards"]] == [server]
    assert data["lobby_notices"] == [{"guild_id": server, "told_at": None}]

    await world.erase(person)
    await world.choose(moderator, old, "takeoff", str(person.id))
    assert await traces(world.database, person.id, person.name) == set()
    assert "**Ann**, 2 points" in (await tab(world, world.bob, "Winners")).text
