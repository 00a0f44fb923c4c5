"""Channels that the bot may not see, which Discord names `___hidden___` and all but empties.

discord.py does not expect their fields to be null or missing. One hidden forum would stop it from
reading its whole server. So each is given harmless values before discord.py reads it.
"""

from collections.abc import Callable
from typing import Any

import discord

Payload = dict[str, Any]

_HIDDEN = 1 << 17
"""This is Discord's flag CHANNEL_OBFUSCATED. The name proves nothing, as anyone can choose it."""
_REQUIRED = {"bitrate": 0, "user_limit": 0}
"""discord.py insists on these for a voice channel."""


def make_readable(client: discord.Client) -> None:
    """Fill in hidden channels before discord.py parses them.

    Their one permission overwrite is kept, so `permissions_for` says that the bot can do nothing
    there.
    """
    parsers = client._connection.parsers

    def wrap_parser(event: str, fill_in: Callable[[Payload], Payload]) -> None:
        parse = parsers[event]
        parsers[event] = lambda data: parse(fill_in(data))

    wrap_parser("GUILD_CREATE", _server)
    wrap_parser("CHANNEL_CREATE", _channel)
    wrap_parser("CHANNEL_UPDATE", _channel)


def _server(data: Payload) -> Payload:
    return data | {"channels": [_channel(each) for each in data.get("channels", [])]}


def _channel(data: Payload) -> Payload:
    if not (data.get("flags") or 0) & _HIDDEN:
        return data
    return _REQUIRED | {name: value for name, value in data.items() if value is not None}
