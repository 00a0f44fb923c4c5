"""Handing screens to discord.py, and the ways in which a request can fail."""

from typing import Any

import aiohttp
import discord

from cogs.screens.parts import Screen

NOBODY = discord.AllowedMentions.none()
UNDELIVERED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Discord refused, or could not be reached. `OSError` includes time-outs."""

CHANNEL_GONE, MESSAGE_GONE, THREAD_ARCHIVED = 10003, 10008, 50083
TOO_MANY_EDITS, ALREADY_ANSWERED = 30046, 40060


class Layout(discord.ui.LayoutView):
    """A finished screen, in the form that discord.py sends but never keeps or dispatches to."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._screen = screen

    def to_components(self) -> list[dict[str, Any]]:
        return self._screen

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True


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
