"""The organiser's report agrees with a count that is made another way, on both databases."""

import json
from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from benchmarks.history import BIG_SERVER, REGULAR, fill
from data.db.database import Statement
from data.features.report import SqlReport
from rules.features.report import count, day_of
from rules.match import first_id_at

HOUR = 60 * 60
BERLIN = "Europe/Berlin"
NOW = datetime.fromisoformat("2027-04-21T12:00Z").timestamp()


async def counted_from_bodies(database):
    """The people of each game, by the calendar's own numbering of weeks."""
    weeks = defaultdict(list)
    for (body,) in await database.fetch("SELECT body FROM matches"):
        match = json.loads(body)
        if match["origin"]["guild_id"] == BIG_SERVER:
            opened = datetime.fromtimestamp((match["id"] >> 20) / 1000, ZoneInfo(BERLIN))
            weeks[opened.isocalendar()[:2]].append({seat["user_id"] for seat in match["seats"]})
    return weeks


async def test_every_week_agrees_with_the_games_themselves(database, monkeypatch):
    monkeypatch.setattr("data.features.report.GAMES_A_PAGE", 7)
    sizes = {"open_games": 30, "finished_games": 570, "big_share": 0.7}
    await fill(database, now=NOW, seconds_apart=5 * HOUR, **sizes)
    expected, seen = [], set()
    for week, games in sorted((await counted_from_bodies(database)).items()):
        people = set().union(*games)
        monday = datetime.fromisocalendar(*week, 1).date()
        expected.append((monday, len(games), len(people - seen), len(people & seen)))
        seen |= people
    assert len(expected) > 12
    assert all(new and returning for *_, new, returning in expected[-12:])

    store = SqlReport(database)
    report = await count(store, BIG_SERVER, BERLIN, NOW)
    assert report.weeks == expected[-12:]
    names = await store.names({n: each.last_match for n, each in report.players.items()})
    assert names == {n: f"Player {n - REGULAR}" for n in report.players}


@pytest.mark.parametrize(
    ("opened", "zone", "monday"),
    [
        ("2027-03-21T22:59:59Z", BERLIN, "2027-03-15"),
        ("2027-03-21T23:00:00Z", BERLIN, "2027-03-22"),
        ("2027-03-28T21:59:59Z", BERLIN, "2027-03-22"),  # Summer time has begun.
        ("2027-03-28T22:00:00Z", BERLIN, "2027-03-29"),
        ("2027-03-29T03:00:00Z", "America/New_York", "2027-03-22"),
    ],
)
async def test_a_week_begins_at_the_servers_own_midnight(opened, zone, monday):
    match_id = first_id_at(datetime.fromisoformat(opened).timestamp())

    class OneGame:
        async def games(self, guild_id):
            yield match_id, [1]

    report = await count(OneGame(), 9, zone, NOW)
    assert [str(week.monday) for week in report.weeks if week.games] == [monday]
    assert (
        day_of(match_id, zone) == datetime.fromisoformat(opened).astimezone(ZoneInfo(zone)).date()
    )


async def test_a_damaged_game_costs_only_its_names(database):
    await fill(database, open_games=0, finished_games=2, now=NOW, big_share=1)
    store = SqlReport(database)
    (damaged, its_people), (sound, people) = [game async for game in store.games(BIG_SERVER)]
    await database.write(Statement("UPDATE matches SET body = '{' WHERE id = $1", (damaged,)))
    assert [*await store.names({its_people[0]: damaged, people[0]: sound})] == [people[0]]
