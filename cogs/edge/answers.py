"""The first answers that nearly every click gets, sent without discord.py's objects.

docs/performance.md has what that buys. A status other than success is still discord.py's to retry
or to raise. `interaction.response` does not learn of these answers, so ask `Reply` instead.
"""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

import discord
import msgspec
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from cogs.edge import quick_post
from cogs.edge.shortcuts import EPHEMERAL
from cogs.edge.surface import edited, sent
from cogs.screens.parts import Screen

_NEW_MESSAGE, _UPDATE_MESSAGE, _COMPONENTS_V2 = 4, 7, 1 << 15
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"


class Sent(NamedTuple):
    message_id: int | None
    private: bool
    """Discord can make it so unasked."""


async def update_message(interaction: discord.Interaction, screen: Screen) -> None:
    """As `response.edit_message`, but without asking Discord to send the message back.

    Only a screen with files touches `response`, which leaves a cycle for the garbage collector.
    """
    if screen.files:
        await interaction.response.edit_message(**edited(screen))
    else:
        await _answer(interaction, _UPDATE_MESSAGE, screen, _COMPONENTS_V2, {})


async def send_message(
    interaction: discord.Interaction, screen: Screen, *, ephemeral: bool = False
) -> Sent:
    """As `response.send_message`, but without building the message that Discord sends back."""
    if screen.files:
        made = await interaction.response.send_message(**sent(screen), ephemeral=ephemeral)
        return Sent(made.message_id, made.is_ephemeral())
    flags = _COMPONENTS_V2 | EPHEMERAL * ephemeral
    result = await _answer(interaction, _NEW_MESSAGE, screen, flags, {"with_response": "1"})
    message_id = result["interaction"].get("response_message_id")
    private = result["interaction"].get("response_message_ephemeral", False)
    return Sent(message_id and int(message_id), private)


async def _answer(
    interaction: discord.Interaction,
    kind: int,
    screen: Screen,
    flags: int,
    query: Mapping[str, str],
) -> Any:
    message = {"components": screen.components, "flags": flags, "allowed_mentions": {"parse": []}}
    payload, adapter = {"type": kind, "data": message}, async_context.get()
    session: Any = interaction._session
    if type(adapter) is AsyncWebhookAdapter:  # The demo's own makes no requests.
        path = f"/interactions/{interaction.id}/{quote(interaction.token, safe='')}/callback"
        path += f"?{urlencode(query)}" if query else ""
        response = await quick_post.post(session, Route.BASE, path, msgspec.json.encode(payload))
        if response.status == HTTPStatus.NO_CONTENT:
            return None
        session = quick_post.Tried(session, response)  # So that a success is only parsed below.
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    return await adapter.request(route, session, payload=payload, params={**query})
