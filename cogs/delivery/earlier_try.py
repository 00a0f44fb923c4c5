"""Finding out whether a post that seemed to fail has arrived after all."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

import discord

from cogs.platform.rates import Pacer

_NONCE_SECONDS = 120
"""Discord says that it drops a repeated nonce for "a few minutes", so we trust it for two."""
_SKEW_SECONDS = 10
"""The history is read from a little earlier, in case our clock is ahead of Discord's."""
_MESSAGES_READ = 100  # This is the most that one request returns.


async def earlier_try(
    channel: discord.PartialMessageable,
    tried_at: float,
    now: float,
    pacer: Pacer,
    is_the_post: Callable[[discord.Message], bool],
) -> discord.Message | None:
    """The message of an earlier try, when that is too old for the nonce to prevent a second one.

    The bot does not ask for Read Message History, but most servers give it to everyone. Without it
    nothing is found. The caller has waited for the pacer, and may make one more request afterwards.
    """
    if now - tried_at < _NONCE_SECONDS:
        return None
    tried = datetime.fromtimestamp(tried_at - _SKEW_SECONDS, UTC)
    messages = []
    with suppress(discord.Forbidden):
        messages = [each async for each in channel.history(limit=_MESSAGES_READ, after=tried)]
    await pacer.wait_low_priority()
    return next(filter(is_the_post, messages), None)
