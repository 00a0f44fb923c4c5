"""The commands that a real bot registers, against the table in docs/players/playing.md."""

import re
from pathlib import Path

import pytest
import pytest_asyncio

from tests.loopback import BotProcess, Loopback

TEXT, PERSON = 3, 6
SERVER, DM = 0, 1
MANAGE_SERVER = 1 << 5
GAME = ("game", TEXT, ["migration", "choppa"])
OPTIONS = {
    "newgame": [
        GAME,
        ("opponent", PERSON, []),
        ("pace", TEXT, ["live", "slow"]),
        ("format", TEXT, ["classic", "nightfall", "commando"]),
    ],
    "play": [GAME],
    "board": [],
    "games": [],
    "leave": [],
    "endgame": [],
    "tournament": [
        GAME,
        ("when", TEXT, []),
        ("zone", TEXT, []),
        ("weekly", 5, []),
        ("length", 4, []),
        ("ping", 8, []),
        ("start", 4, []),
    ],
    "league": [
        GAME,
        ("format", TEXT, ["classic", "nightfall", "short", "commando"]),
        ("weeks", 4, []),
        ("signup", 4, []),
    ],
    "journey": [],
    "learn": [GAME],
    "daily": [],
    "rules": [GAME],
    "help": [],
    "leaderboard": [GAME],
    "stats": [("player", PERSON, [])],
    "replay": [],
    "notifications": [],
    "privacy": [],
    "settings": [],
}
SERVERS_ONLY = {"leaderboard", "league", "settings", "tournament"}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def commands():
    async with Loopback() as discord, BotProcess(discord):
        (put,) = discord.traffic.matching("PUT /applications/*/commands")
    return {command["name"]: command for command in put.body}


def test_they_are_the_manuals_commands(commands):
    manual = (Path(__file__).parents[2] / "docs/players/playing.md").read_text("utf-8")
    first_column = "".join(re.findall(r"^\| (`/.*?) \|", manual, re.MULTILINE))
    assert set(commands) == set(re.findall(r"`/(\w+)", first_column)) == set(OPTIONS)


@pytest.mark.parametrize("name", OPTIONS)
def test_options_and_choices(commands, name):
    options = commands[name].get("options", [])
    assert [
        (option["name"], option["type"], [choice["value"] for choice in option.get("choices", [])])
        for option in options
    ] == OPTIONS[name]
    assert not any(option.get("required") for option in options)


@pytest.mark.parametrize("name", ["newgame", "rules", "leaderboard"])
def test_games_are_offered_by_their_titles(commands, name):
    choices = commands[name]["options"][0].get("choices", [])
    assert [choice["name"] for choice in choices] == ["Migration", "Get to da Choppa!"]


@pytest.mark.parametrize("name", OPTIONS)
def test_where_and_to_whom_each_is_offered(commands, name):
    command = commands[name]
    assert sorted(command["contexts"]) == ([SERVER] if name in SERVERS_ONLY else [SERVER, DM])
    assert command["integration_types"] == [SERVER]
    needs = command.get("default_member_permissions")
    assert (needs and int(needs)) == {"settings": MANAGE_SERVER, "tournament": 1 << 33}.get(name)
