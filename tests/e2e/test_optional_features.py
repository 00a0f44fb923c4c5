"""The bot starts and plays with any one optional feature's line removed from `bot/wiring.py`."""

import random
import re

import pytest

from bot.client import Stampede, Tuning, now
from bot.wiring import features_on
from cogs.feature import Feature
from data.engine.store import store_on
from rules.engine import Engine
from rules.engine.store import Shards
from tests.e2e.world import UNLIMITED, simulated_sleep

REQUIRED_COMMANDS = {
    *("newgame", "board", "leave", "endgame", "games", "rules", "help"),
    *("settings", "notifications", "privacy"),
}
# Each optional feature, with its commands and the custom_id of one of its buttons.
OPTIONAL = {
    "EveningFeature": (set(), "dropout:1"),
    "ProfileFeature": ({"stats"}, "shareprofile"),
    "RankingsFeature": ({"leaderboard"}, "ranking:migration:ever:1"),
    "TournamentFeature": ({"tournament"}, "arenaplace:1"),
    "LeagueFeature": ({"league"}, "leagueschedule"),
    "ChampionsFeature": (set(), "champions"),
    "DailyFeature": ({"daily"}, "daily"),
    "BadgesFeature": (set(), "badges:1"),
    "WatchAgainFeature": (set(), "watch:1"),
    "ReviewFeature": ({"replay"}, "replays"),
    "HouseRulesFeature": (set(), "house:migration"),
    "PairingFeature": ({"play"}, "paircancel"),
    "JourneyFeature": ({"journey", "learn"}, "learn:migration"),
    "LobbyAlertsFeature": (set(), "notices:1"),
    "ReportFeature": (set(), "report"),
    "UserInstallFeature": (set(), "showboard:1"),
}


@pytest.fixture(params=OPTIONAL)
def removed(request):
    return request.param


@pytest.fixture
def simcord_bot(database, analyst, removed, monkeypatch):
    """The feature is never constructed, so it registers nothing with the engine either."""
    monkeypatch.setattr(f"bot.wiring.{removed}", lambda *_: None)
    engine = Engine(store_on(database), analyst, now, lambda: "07" * 32, random.Random(1))
    features = [feature for feature in features_on(engine, database) if feature]
    assert len(features) == len(Feature.__subclasses__()) - 1 == 3 + len(OPTIONAL) - 1
    tuning = Tuning(
        tick_seconds=5,
        requests_a_second=float("inf"),
        clicks=UNLIMITED,
        keeps_tiles=False,
        sleep=simulated_sleep,
    )
    return Stampede(engine, features, Shards(), tuning=tuning)


async def press_leftover(world, message, custom_id):
    """Press a button that the message had when it was posted."""
    control = next(part for part in message.parts if part["type"] == 2 and "custom_id" in part)
    control.update(custom_id=custom_id, disabled=False)
    return await world.press(world.ann, message, control)


async def test_the_bot_works_without_the_feature(world, removed):
    ann, manager = world.ann, world.person("Mo", manage_guild=True, manage_events=True)
    commands = REQUIRED_COMMANDS.union(*(own for own, _ in OPTIONAL.values()))
    own_commands, own_button = OPTIONAL[removed]
    commands -= own_commands
    assert {name for name, _ in world.env.backend.commands[None]} == commands

    board = await world.game("migration", [ann, world.bob])
    await world.play_out(board)
    assert " wins!" in board.text
    await world.wait(20)  # The other features' work by the clock runs too.

    help_page = await world.slash(manager, "help")
    pages = help_page.text + (await world.click(manager, help_page, "More commands")).text
    assert set(re.findall(r"[`<]/(\w+)[`:]", pages)) == commands - {"help"}
    assert "Server settings" in (await world.slash(manager, "settings")).text
    assert "Pings: on" in (await world.slash(ann, "notifications")).labels
    exported = await world.click(ann, await world.slash(ann, "privacy"), "Export my data")
    assert b"finished_games" in world.file(exported)

    answer = await press_leftover(world, await world.slash(ann, "help"), own_button)
    assert answer.private
    assert "That button no longer works" in answer.text

    labels, match = board.labels, await world.match(board)
    leftover = f"{own_button.partition(':')[0]}:{match.id}"
    assert (await press_leftover(world, board, leftover)).id == board.id
    assert board.labels == labels
    assert leftover not in [part.get("custom_id") for part in board.parts]

    assert "has been erased" in (await world.erase(ann)).text
