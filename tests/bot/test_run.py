"""`stampede run`, as a real process on the loopback Discord."""

import asyncio
import json
import signal
import socket
import sqlite3
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest
from discord import Permissions
from yarl import URL

from bot import probe
from bot.service import until_cancelled
from tests.loopback import ANY, CALLBACK, BotProcess, Loopback, until
from tests.loopback.gateway import PRIVILEGED
from tests.postgres import free_port

DOCTOR = [sys.executable, "-m", "bot", "doctor"]
SYNC = "PUT /applications/*/commands"


@pytest.fixture
async def discord():
    async with Loopback() as discord:
        yield discord


@pytest.fixture
def bound_port():
    """Taken, so that nobody else gets it, and refusing connections."""
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        yield taken.getsockname()[1]


async def only_line(discord, **env):
    async with BotProcess(discord, env=env, start=False) as bot:
        assert await bot.run() == 1
        (line,) = [line for line in bot.log.splitlines() if "The database is /" not in line]
        assert not left_open(bot)
        return line


def left_open(bot):
    return (bot.folder / "stampede.db-wal").exists()


async def get(port, path):
    def ask():
        with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
            connection.request("GET", path)
            answer = connection.getresponse()
            return answer.status, answer.read().decode()

    return await asyncio.to_thread(ask)


async def page_with(port, path, text):
    async with asyncio.timeout(20):
        while text not in (page := await get(port, path))[1]:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return page


async def test_no_token(discord):
    assert "DISCORD_TOKEN is not set" in await only_line(discord, DISCORD_TOKEN="")


async def test_a_refused_token(discord):
    line = await only_line(discord, DISCORD_TOKEN="wrong", STAMPEDE_LOG_FORMAT="json")
    assert json.loads(line)["message"].startswith("Discord refused DISCORD_TOKEN")


async def test_a_misspelt_setting_is_warned_of(discord):
    env = {"DISCORD_TOKEN": "wrong", "STAMPEDE_DATABSE": "games.db"}
    async with BotProcess(discord, env=env, start=False) as bot:
        await bot.run()
        assert "Unknown settings are ignored: STAMPEDE_DATABSE" in bot.log


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, paths are always Unicode")
async def test_a_path_that_the_locale_cannot_spell(discord):
    env = {"STAMPEDE_DATABASE": "", "LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0}
    async with BotProcess(discord, env=env, start=False) as bot:
        (bot.folder / ".env").write_text("STAMPEDE_DATABASE=café.db", "utf-8")
        assert await bot.run() == 1
        assert "PYTHONUTF8=1" in bot.log


async def test_a_database_that_cannot_be_written(discord, tmp_path):
    (tmp_path / "file").touch()
    line = await only_line(discord, STAMPEDE_DATABASE=tmp_path / "file" / "stampede.db")
    assert "cannot be written" in line


async def test_an_unreachable_api(discord, bound_port):
    discord.api_url = f"http://127.0.0.1:{bound_port}/api/v10"
    assert "Discord cannot be reached" in await only_line(discord)


async def test_a_port_in_use(discord):
    port = URL(discord.api_url).port
    line = await only_line(discord, STAMPEDE_HTTP_PORT=port)
    assert f"Port {port} on 127.0.0.1 cannot be opened" in line
    assert not discord.gateway.identifies


async def test_a_life_from_start_to_restart(discord):
    channel, alice = discord.add_guild().add_channel(), discord.add_user("Alice")
    discord.emoji.add_tiles()  # Or discord.py would warn of an upload's rate limit.
    env = {"STAMPEDE_LOG_FORMAT": "json", "STAMPEDE_LOG_LEVEL": "debug"}
    async with BotProcess(discord, env=env) as bot:
        assert not discord.gateway.identifies[0].intents & PRIVILEGED
        same_file = {"STAMPEDE_DATABASE": bot.env["STAMPEDE_DATABASE"]}
        assert "Another Stampede process" in await only_line(discord, **same_file)
        async with BotProcess(discord, DOCTOR, env=same_file, start=False) as doctor:
            assert await doctor.run() == 0
            assert "ok    commands" in doctor.log

        held = discord.faults.hold(CALLBACK)
        discord.deadline = 60
        in_flight = alice.command(channel, "newgame", game="migration")
        await until(lambda: held.hits)
        bot.process.send_signal(signal.SIGTERM)
        await until(lambda: "Stopping" in bot.log)
        bot.process.send_signal(signal.SIGTERM)
        held.release()
        assert await bot.wait() == 0
        assert "Alice" in (await in_flight).message.text
        assert not left_open(bot)

        with closing(sqlite3.connect(bot.env["STAMPEDE_DATABASE"])) as db, db:
            assert db.execute("DELETE FROM logins").rowcount == 1  # Or it would wait its turn.
        await bot.start()
        assert await bot.terminate() == 0
        assert len(discord.traffic.matching(SYNC)) == 1

        assert discord.token not in bot.log
        lines = [json.loads(line) for line in bot.log.splitlines()]
        assert {line["level"] for line in lines} <= {"DEBUG", "INFO"}
        invite = next(line["message"] for line in lines if "Invite" in line["message"])
        asked = Permissions(int(URL(invite.split()[-1]).query["permissions"]))
        assert not asked.value & Permissions.elevated().value


async def test_a_stop_that_falls_as_the_gateway_connects_is_not_lost():
    connecting = asyncio.Event()

    async def start():
        connecting.set()
        with suppress(asyncio.CancelledError):  # As `wait_for` does, if its work has just ended.
            await asyncio.Future()
        await asyncio.Future()

    running = asyncio.create_task(until_cancelled(start()))
    await connecting.wait()
    running.cancel()
    await asyncio.wait([running], timeout=30)
    assert running.cancelled()


async def test_health_and_metrics(discord, monkeypatch):
    channel, alice, port = discord.add_guild().add_channel(), discord.add_user("Alice"), free_port()
    monkeypatch.setenv("STAMPEDE_HTTP_PORT", str(port))
    held = discord.faults.hold(SYNC)
    async with BotProcess(discord, env={"STAMPEDE_HTTP_PORT": port}, start=False) as bot:
        await bot.spawn()
        await until(lambda: held.hits, 60)
        assert await get(port, "/healthz") == (503, "the gateway is not connected (shard 0)\n")
        assert await asyncio.to_thread(probe.main) == 1
        held.release()
        assert await page_with(port, "/healthz", "ok\n") == (200, "ok\n")
        assert await asyncio.to_thread(probe.main) == 0

        await alice.command(channel, "help")
        counted = 'stampede_actions_total{action="help",outcome="done"} 1.0'
        _, page = await page_with(port, "/metrics", counted)
        assert 'stampede_action_seconds_count{action="help"} 1.0' in page
        assert "stampede_shards_connected 1.0" in page
        assert await bot.terminate() == 0


@pytest.mark.parametrize("request_in_flight", [ANY, SYNC])
async def test_sigterm_while_starting(discord, request_in_flight):
    held = discord.faults.hold(request_in_flight)
    async with BotProcess(discord, start=False) as bot:
        await bot.spawn()
        await until(lambda: held.hits, 60)
        assert await bot.terminate() == 0
        assert not left_open(bot)
        assert "ERROR" not in bot.log


async def test_the_last_logins_of_the_day_are_spared(discord):
    discord.gateway.session_start_limit["remaining"] = 5
    async with BotProcess(discord, start=False) as bot:
        await bot.spawn()
        await until(lambda: "only 5 more logins" in bot.log, 60)
        assert await bot.terminate() == 0
        assert not discord.gateway.identifies


async def test_the_bots_process_leaves_out_what_it_may_not_need(discord):
    code = "import sys, bot.cli, bot.service; bot.cli.parser(['run']); print(*sys.modules)"
    async with BotProcess(discord, [sys.executable, "-c", code], start=False) as python:
        assert await python.run() == 0
        assert not {"prometheus_client", "numpy", "matplotlib", "asyncpg"} & set(python.log.split())
