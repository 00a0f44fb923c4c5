"""STAMPEDE_HEARTBEAT_URL, and `stampede --version`."""

import re

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.cli import main
from tests.loopback import BotProcess, until


async def test_the_monitor_is_called_only_once_the_bot_is_healthy(discord):
    logins_at_each_call = []

    async def called(_request):
        logins_at_each_call.append(len(discord.gateway.identifies))
        return web.Response(status=500)

    app = web.Application()
    app.router.add_get("/secret-check", called)
    async with Server(app) as monitor:
        env = {"STAMPEDE_HEARTBEAT_URL": monitor.make_url("/secret-check")}
        async with BotProcess(discord, env=env) as bot:
            await until(lambda: "STAMPEDE_HEARTBEAT_URL answered with HTTP 500" in bot.log, 30)
            assert logins_at_each_call == [1]
            assert await bot.terminate() == 0
            assert "secret-check" not in bot.log


def test_the_version_is_told(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert re.fullmatch(r"stampede \d+\.\d+\.\d+\n", capsys.readouterr().out)
