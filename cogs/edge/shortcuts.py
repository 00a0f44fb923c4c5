"""Sparing discord.py work whose results nobody reads, by way of its internals.

`pyproject.toml` holds discord.py to one minor version for their sake.
"""

from typing import Any

import discord
from discord.http import Ratelimit, Route
from discord.webhook.async_ import async_context

from cogs.screens.parts import Screen

_UPDATE_MESSAGE, _COMPONENTS_V2 = 7, 1 << 15
_IDLE_BUCKET_SECONDS = 15


def skip_parsing(client: discord.Client) -> None:
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def without_components(event: Any) -> None:
        # A click brings its whole board along, but the custom_id says all that is needed.
        if "message" in event:
            event = {**event, "message": {**event["message"], "components": []}}
        parse_interaction(event)

    parsers["INTERACTION_CREATE"] = without_components
    # These come in bulk with the intent that tells of deleted boards.
    parsers["MESSAGE_CREATE"] = parsers["MESSAGE_UPDATE"] = lambda _event: None


def forget_idle_buckets() -> None:
    """discord.py keeps each channel's rate limit for 5 minutes, and scans all for a new one."""

    def is_inactive(bucket: Ratelimit) -> bool:
        if bucket.outgoing or bucket._pending_requests:
            return False
        free_at = max(bucket._last_request + _IDLE_BUCKET_SECONDS, bucket.expires or 0)
        return bucket._loop.time() >= free_at

    Ratelimit.is_inactive = is_inactive  # type: ignore[method-assign, assignment]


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
