"""Reaching Discord: where it is, whether it takes the token, and what it allows the bot."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Route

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
# By OpenSSL's codes: not yet valid or expired, and made out to another name or address.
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


async def allowance(settings: HostSettings) -> Allowance:
    """Check the token, which costs no login, and ask for the limits."""
    http = HTTPClient(asyncio.get_running_loop(), http_trace=Transport().trace)
    try:
        async with promptly():
            await http.static_login(settings.required_token())
            shards, url, limit = await http.get_bot_gateway()
    except (KeyError, TypeError):
        raise HostError(
            "What answered is not Discord's API. Check any proxy, and DISCORD_API_URL if it is "
            "set: it usually ends in /api/v10."
        ) from None
    finally:
        await http.close()
    if not settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)
    reset_seconds = limit["reset_after"] / 1000
    return Allowance(
        shards, limit["total"], limit["remaining"], reset_seconds, limit["max_concurrency"]
    )


@asynccontextmanager
async def promptly() -> AsyncIterator[None]:
    """As `explained`, but within a time for all its requests and their retries together."""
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
