"""`stampede run` against a TLS server on this machine, whose certificate it cannot verify."""

import asyncio
import ssl
import subprocess

import pytest

from tests.loopback import BotProcess, Loopback


@pytest.fixture
def certificate(tmp_path):
    file = tmp_path / "certificate.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", file]
    command = ["openssl", "req", "-x509", *key, "-subj", "/CN=elsewhere.test"]
    public = subprocess.run(command, check=True, capture_output=True).stdout
    file.write_bytes(file.read_bytes() + public)
    return file


@pytest.mark.parametrize(("trusted", "cure"), [(False, "ca-certificates"), (True, "any proxy")])
async def test_the_cause_and_the_cure_are_named(certificate, trusted, cure):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    server = await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", 0, ssl=context)
    env = {"SSL_CERT_FILE": certificate} if trusted else {}
    async with server, Loopback() as discord, BotProcess(discord, env=env, start=False) as bot:
        discord.api_url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api/v10"
        assert await bot.run() == 1
        (line,) = bot.log.splitlines()
    assert "certificate cannot be verified" in line
    assert cure in line
    assert "network" not in line
