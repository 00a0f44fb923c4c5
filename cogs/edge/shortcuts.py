"""Sparing discord.py work whose results nobody reads, by way of its internals.

docs/performance.md has what each buys. `pyproject.toml` holds discord.py to one minor version.
"""

from collections.abc import Callable
from typing import Any

import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.screens.parts import Screen

_UPDATE_MESSAGE, _EPHEMERAL, _COMPONENTS_V2 = 7, 1 << 6, 1 << 15


def skip_messages(client: discord.Client) -> None:
    """These come in bulk with the intent that tells of deleted boards."""
    parsers = client._connection.parsers
    parsers["MESSAGE_CREATE"] = parsers["MESSAGE_UPDATE"] = lambda _event: None


def count_messages(client: discord.Client, count: Callable[[int, int], None]) -> None:
    """Tell `count` the channel's ID and the message's, of each that all can see, and no more."""

    def heard(event: dict[str, Any]) -> None:
        if not event.get("flags", 0) & _EPHEMERAL:
            count(int(event["channel_id"]), int(event["id"]))

    client._connection.parsers["MESSAGE_CREATE"] = heard


async def update_message(interaction: discord.Interaction, screen: Screen) -> None:
    """As `response.edit_message`, but without asking Discord to send the message back."""
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    message = {
        "components": screen.components,
        "flags": _COMPONENTS_V2,
        "allowed_mentions": {"parse": []},
    }
    payload = {"type": _UPDATE_MESSAGE, "data": message}
    await async_context.get().request(route, interaction._session, payload=payload)
