"""The ways in which a request to Discord can fail."""

import aiohttp
import discord

UNDELIVERED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Discord refused, or could not be reached. `OSError` includes time-outs."""

CHANNEL_GONE, MESSAGE_GONE, THREAD_ARCHIVED = 10003, 10008, 50083
TOO_MANY_EDITS, ALREADY_ANSWERED = 30046, 40060


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def may_pass(error: BaseException) -> bool:
    """Whether the same request could well succeed in a few seconds."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status == 429 or error.code == TOO_MANY_EDITS


def brief(error: BaseException) -> str:
    """For the log. An error's own text may quote an address, and with it a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
