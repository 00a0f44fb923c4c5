"""What the first release offered and exported goes on working. Never edit the files it left."""

import json
import sys
from pathlib import Path

import pytest

from bot.settings import NAMES
from tests.compatibility.release_1_0_0.scenes import controls, outcome
from tests.compatibility.release_1_0_0.upgrade import soon, upgraded
from tests.loopback import BotProcess, Loopback

HERE = Path(__file__).parent
OFFERED = json.loads((HERE / "released" / "offered.json").read_text(encoding="utf-8"))
RECORDS = [HERE / "released" / n for n in ("choppa-won", "choppa-stopped", "migration-erased")]

# What oldest-database.sql holds.
GUILD, ANN, BOB = 1456074443980800015, 1456074443980800019, 1456074443980800020
RUNNING = (1456074443980800018, 1456074443980800051, 1456074443980800061)
LOBBY = 1456074443980800075


def test_its_settings_are_still_read():
    assert set(OFFERED["settings"]) <= set(NAMES)


@pytest.mark.parametrize("command", [("replay", "--json"), ("verify",)], ids=" ".join)
async def test_its_records_replay_as_they_did_and_verify(command):
    paths = [record.with_suffix(".record.json") for record in RECORDS]
    argv = [sys.executable, "-m", "bot", *command, *paths]
    async with Loopback() as discord, BotProcess(discord, argv, start=False) as cli:
        assert await cli.run() == 0
        if "verify" in command:
            assert all(json.loads(path.read_bytes())["seed_hash"] in cli.log for path in paths)
            return
        for record, line in zip(RECORDS, cli.log.splitlines(), strict=True):
            then = json.loads(record.with_suffix(".position.json").read_bytes())
            assert then.items() <= json.loads(line).items()


async def test_its_commands_are_offered_and_its_oldest_database_goes_on():
    async with Loopback() as discord:
        guild = discord.add_guild(guild_id=GUILD)
        places = {number: guild.add_channel(channel_id=number) for number in (*RUNNING, LOBBY)}
        ann, bob = discord.add_user("Ann", user_id=ANN), discord.add_user("Bob", user_id=BOB)
        async with upgraded(discord, HERE / "released" / "oldest-database.sql"):
            _check_commands(discord.commands)
            # None of its messages was kept, so the bot posts each board anew.
            await soon(lambda: all(_board(place) for place in places.values()))
            lobby = _board(places[LOBBY])
            await outcome(ann.click(lobby, controls(lobby, "start")[0]))
            for board in map(_board, places.values()):
                move = controls(board, "move")[0]
                assert board in [await outcome(one.click(board, move)) for one in (ann, bob)]
                assert move not in board.controls

            leaders = await ann.command(places[LOBBY], "leaderboard", game="migration")
            assert "**Ann** 1069" in leaders.text
            assert "**Bob** 963" in leaders.text
            profile = (await ann.command(places[LOBBY], "stats")).message
            results = await ann.click(profile, controls(profile, "results")[0])
            assert "Against Bob: won 1, lost 0" in results.text
            finished = (await bob.command(places[LOBBY], "replay")).message
            assert len(controls(finished, "replays")[0]["options"]) == 2


def _board(channel):
    return next((message for message in channel.messages if message.controls), None)


def _check_commands(registered):
    commands = {command["name"]: command.get("options", []) for command in registered}
    for name, options in OFFERED["commands"].items():
        assert not any(option.get("required") for option in commands[name])
        now = {option["name"]: option.get("choices", []) for option in commands[name]}
        for option, values in options.items():
            assert set(values) <= {choice["value"] for choice in now[option]}
