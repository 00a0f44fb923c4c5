"""`stampede run` against a TLS server on this machine, whose certificate it cannot verify."""

import asyncio

import pytest

from tests.certificates import self_signed
from tests.loopback import BotProcess, Loopback


@pytest.mark.parametrize(("trusted", "cure"), [(False, "ca-certificates"), (True, "any proxy")])
async def test_the_cause_and_the_cure_are_named(tmp_path, trusted, cure):
    certificate, context = self_signed(tmp_path, "DNS:elsewhere.test")
    server = await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", 0, ssl=context)
    env = {"SSL_CERT_FILE": certificate} if trusted else {}
    async with server, Loopback() as discord, BotProcess(discord, env=env, start=False) as bot:
        discord.api_url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api/v10"
        assert await bot.run() == 1
        (line,) = bot.log.splitlines()
    assert "certificate cannot be verified" in line
    assert cure in line
    assert "network" not in line
