"""These requests come before the bot connects: they check the token and ask for its limits."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.errors import HostError
from bot.settings import HostSettings
from cogs.platform.failures import UNDELIVERED, brief
from cogs.platform.transport import Transport

_REFUSED = (
    "Discord refused DISCORD_TOKEN. Reset the token on the Bot page of the developer portal, "
    "and copy the new one."
)
_TRUST = (
    "Install the system's CA certificates (the package ca-certificates; on macOS, run Python's "
    "Install Certificates.command). If a proxy signs with its own, name that in SSL_CERT_FILE."
)
# The keys are OpenSSL's codes. 9 and 10 mean that a certificate is not yet valid or has expired.
# 62 and 64 mean that it was made out to another name or address.
_CERTIFICATE_CURES = {
    **dict.fromkeys((9, 10), "Check this machine's clock, and update its CA certificates."),
    **dict.fromkeys((62, 64), "Check any proxy, and DISCORD_API_URL if it is set."),
}
_AUTHENTICATION_FAILED = 4004
PATIENCE_SECONDS = 15.0


class Allowance(NamedTuple):
    shards: int
    logins_a_day: int
    logins_left: int
    reset_seconds: float
    login_buckets: int


def configure(settings: HostSettings) -> None:
    """Set discord.py's globals: no voice, and a proxy or test server if the settings name one."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if settings.api_url:
        Route.BASE = settings.api_url
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)


async def application(settings: HostSettings) -> discord.AppInfo:
    """Return the application to which the token belongs."""
    async with _client(settings) as client:
        assert client.application is not None
        return client.application


async def command_names(settings: HostSettings) -> set[str]:
    """Return the names of the commands that are registered for the application."""
    async with _client(settings) as client:
        commands = await discord.app_commands.CommandTree(client).fetch_commands()
    return {command.name for command in commands}


async def allowance(settings: HostSettings) -> Allowance:
    """Ask for the recommended number of shards and the limits on logins."""
    async with _client(settings) as client:
        # The public `fetch_session_start_limits` drops the shard count and the gateway's URL.
        shards, url, limit = await client.http.get_bot_gateway()
    if not settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)
    reset_seconds = limit["reset_after"] / 1000
    return Allowance(
        shards, limit["total"], limit["remaining"], reset_seconds, limit["max_concurrency"]
    )


@asynccontextmanager
async def _client(settings: HostSettings) -> AsyncIterator[discord.Client]:
    """Yield a client that never opens the gateway, and so uses none of the day's logins."""
    client = discord.Client(intents=discord.Intents(guilds=True), http_trace=Transport().trace)
    try:
        async with client, promptly():
            await client.login(settings.required_token())
            yield client
    except (KeyError, TypeError):
        raise HostError(
            "What answered is not Discord's API. Check any proxy, and DISCORD_API_URL if it is "
            "set: it usually ends in /api/v10."
        ) from None


@asynccontextmanager
async def promptly() -> AsyncIterator[None]:
    """Explain failures as `explained` does, and limit the time for all requests and retries."""
    with explained():
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield


@contextmanager
def explained() -> Iterator[None]:
    """Turn the ways in which connecting fails into one line for the host."""
    try:
        yield
    except discord.LoginFailure:
        raise HostError(_REFUSED) from None
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise HostError(_REFUSED) from None
        raise HostError(
            f"Discord closed the gateway for good (code {closed.code}). "
            "Check STAMPEDE_SHARD_COUNT and DISCORD_GATEWAY_URL."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        cause = error.certificate_error
        cure = _CERTIFICATE_CURES.get(getattr(cause, "verify_code", 0), _TRUST)
        why = getattr(cause, "verify_message", brief(cause))
        raise HostError(f"Discord's certificate cannot be verified ({why}). {cure}") from None
    except (*UNDELIVERED, discord.GatewayNotFound) as error:
        raise HostError(
            f"Discord cannot be reached ({brief(error)}). "
            "Check the network, and DISCORD_API_URL if it is set."
        ) from None
