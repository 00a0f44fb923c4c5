"""The ways in which a request to Discord can fail."""

import re

import aiohttp
import discord

UNDELIVERED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Discord refused, or could not be reached. `OSError` includes time-outs."""

CHANNEL_GONE, MESSAGE_GONE, THREAD_ARCHIVED = 10003, 10008, 50083
TOO_MANY_EDITS, ALREADY_ANSWERED = 30046, 40060
NO_ACCESS, NO_PERMISSION, TOO_LATE, TAG_REQUIRED = 50001, 50013, 10062, 40067
_DM_CLOSED = (50007, 50278, CHANNEL_GONE, NO_ACCESS)
_AUTOMOD = (200000, 240000)
_FIELD = re.compile(r"^In ([\w.]+): ", re.MULTILINE)


class NotDiscord(aiohttp.ClientError):
    """The answer was not JSON, so it came from something on the way, such as a proxy."""

    def __init__(self, status: int) -> None:
        super().__init__(f"HTTP {status}, with a page that is not Discord's API")


class ServerFailed(aiohttp.ClientError):
    """Discord answered with an error of its own, and the request was not to be repeated."""

    def __init__(self, status: int) -> None:
        super().__init__(f"HTTP {status}")


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def may_pass(error: BaseException) -> bool:
    """Whether the same request could well succeed in a few seconds."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status == 429 or error.code == TOO_MANY_EDITS


def refused(error: BaseException) -> bool:
    """Whether Discord read the request and rejected it as invalid."""
    return isinstance(error, discord.HTTPException) and error.status == 400


def turned_away(error: BaseException) -> bool:
    """Whether the request is certain to have had no effect."""
    if isinstance(error, discord.HTTPException):
        return error.status < 500
    return isinstance(error, discord.RateLimited)


def blocked(error: BaseException) -> bool:
    """Whether a server's AutoMod refused the message, which it can where the bot is absent."""
    return code_of(error) in _AUTOMOD


def dm_closed(error: BaseException) -> bool:
    """For a request to a DM, whether its person has blocked the bot or no longer lets it write."""
    return code_of(error) in _DM_CLOSED


def brief(error: BaseException) -> str:
    """Describe an error for the log. Its own text may quote a URL or a value with a secret."""
    if isinstance(error, discord.RateLimited):
        return f"rate limited for {error.retry_after:.0f} s"
    if isinstance(error, NotDiscord | ServerFailed):
        return str(error)
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    fields = [f", field {name}" for name in _FIELD.findall(error.text)[:5]]
    return f"HTTP {error.status}, code {error.code}{''.join(fields)}"
