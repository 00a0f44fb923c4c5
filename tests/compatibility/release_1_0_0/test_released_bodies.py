"""Each field of a match that the first release stored means today what it meant then."""

import json
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest
from msgspec.structs import astuple

from data.engine import body
from rules.engine.deliveries import ping_due, seats_owed_card, stale_ping
from rules.frozen import replace
from rules.match.parts import Seat

MIGRATION = import_module("data.migrations.0011_rewritten_matches")


@pytest.fixture(scope="module")
def bodies():
    with closing(sqlite3.connect(":memory:")) as database:
        dump = Path(__file__).parent / "released" / "database.sql"
        database.executescript(dump.read_text(encoding="utf-8"))
        return [json.loads(text) for (text,) in database.execute("SELECT body FROM matches")]


@pytest.fixture
def running(bodies):
    """A game between two people."""
    return next(
        old
        for old in bodies
        if old["status"] == "playing" and [bool(seat[1]) for seat in old["seats"]] == [True] * 2
    )


def read(old, **changes):
    _, text, *_ = MIGRATION.rewritten((old["id"], json.dumps(old | changes), None))
    return body.decode(text)


def test_every_stored_match_keeps_its_facts(bodies):
    assert {old["status"] for old in bodies} >= {"lobby", "playing", "finished"}
    for old in bodies:
        match = read(old)
        assert body.decode(body.encode(match)) == match
        assert astuple(match.origin)[:3] == (old["guild_id"], old["channel_id"], old["language"])
        assert list(astuple(match.terms)[:6]) == old["options"]
        assert [list(astuple(event)[:6]) for event in match.progress.recent] == old["recent"]
        for part, names in (
            (match, "id game status revision changed_at turn"),
            (match.dice, "seed seed_hash"),
            (match.progress, "steps"),
            (match.timing, "held_since retry_at" if match.alone else "deadline ping_at retry_at"),
            (match.delivery, "message_id old_message_id ping_id"),
            (match.ending, "stopped"),
        ):
            assert [getattr(part, n) for n in names.split()] == [old[n] for n in names.split()]
        assert match.progress.new_events == old["fresh"]
        assert (match.timing.since, match.ending.at or None) == (old["timed_from"], old["ended_at"])
        if old["steps"]:
            assert match.position == match.record().end()
        if old["status"] == "lobby":
            assert match.lobby.host_id == old["host_id"]
            assert match.awaited_ids == [old["invited_id"]] * bool(old["invited_id"])


def test_a_seat(running):
    seat = [
        running["seats"][0][0],
        7,
        "Ann",
        "de",
        None,
        False,
        2,
        True,
        False,
        False,
        5,
        4,
        990,
        -9,
    ]
    match = read(running, seats=[seat, running["seats"][1]], odds=[[0.25, 0.75], True])
    assert match.seat(1) == Seat(seat[0], 7, "Ann", "de", missed=2, delegates=True, dealt=5)
    assert 1 in seats_owed_card(match)
    assert match.delivery.cards_told[1] == 4
    assert {n: astuple(r) for n, r in match.ending.ratings.items()} == {1: (990, -9)}
    assert tuple(match.progress.odds.by_seat) == (0.25, 0.75)
    assert read(running, seats=[seat], status="lobby", state=None, steps="").lobby.to_accept == (7,)


def test_a_vote_stands_until_the_turn_at_which_it_lapses(running):
    first, second = running["seats"]
    seats = [first, [*second[:9], True, *second[10:]]]
    match = read(running, seats=seats, turn=8, vote_lapses=9)
    assert match.votes == (2,)
    assert not replace(match, progress=replace(match.progress, turn=9)).votes


@pytest.mark.parametrize("due", [False, True])
@pytest.mark.parametrize(
    ("status", "ping_id", "ping_turn"),
    [
        ("playing", None, 0),
        ("playing", None, 8),
        ("playing", 55, 7),
        ("playing", 55, 8),
        ("lobby", None, 0),
        ("lobby", 55, 8),
    ],
)
def test_a_ping_is_neither_lost_nor_repeated_nor_left(running, status, due, ping_id, ping_turn):
    pings = {"ping_due": due, "ping_id": ping_id, "ping_turn": ping_turn}
    invited_id = 7 if status == "lobby" else None
    match = read(running, status=status, invited_id=invited_id, turn=8, **pings)
    sent = (ping_id, ping_turn) == (55, 8)
    assert ping_due(match) == (due and not sent)
    assert stale_ping(match) == (None if sent else ping_id)
