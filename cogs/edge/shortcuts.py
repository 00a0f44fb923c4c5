"""Sparing discord.py work whose results nobody reads, by way of its internals.

docs/performance.md has what each buys. `pyproject.toml` holds discord.py to one minor version.
"""

from collections.abc import Callable, Coroutine
from typing import Any

import discord
from discord import state

EPHEMERAL = 1 << 6
_CONTROLS = (discord.InteractionType.component.value, discord.InteractionType.modal_submit.value)


class Interaction(discord.Interaction):
    """Builds its member, channel and message only if one is asked for, as a move never does."""

    __slots__ = ("_built", "event")

    def _from_data(self, data: Any) -> None:
        self.event, self._built = data, False
        self.id, self.token, self.data = int(data["id"]), data["token"], data.get("data")
        self.guild_id = int(data["guild_id"]) if "guild_id" in data else None
        self._app_permissions = int(data.get("app_permissions", 0))

    def __getattr__(self, name: str) -> Any:
        if self._built:
            raise AttributeError(name)
        self._built = True
        super()._from_data(self.event)
        return getattr(self, name)


def route_controls(
    client: discord.Client, route: Callable[[Interaction], Coroutine[Any, Any, None]]
) -> None:
    """Hand clicks and forms straight to `route`. Commands go discord.py's way."""
    connection = client._connection

    def heard(event: Any) -> None:
        if event["type"] in _CONTROLS:
            client._schedule_event(route, "interaction", Interaction(data=event, state=connection))
        else:
            connection.parse_interaction_create(event)

    state.Interaction = Interaction  # type: ignore[attr-defined, assignment]
    connection.parsers["INTERACTION_CREATE"] = heard


def skip_messages(client: discord.Client) -> None:
    """These come in bulk with the intent that tells of deleted boards."""
    parsers = client._connection.parsers
    parsers["MESSAGE_CREATE"] = parsers["MESSAGE_UPDATE"] = lambda _event: None


def count_messages(client: discord.Client, count: Callable[[int, int], None]) -> None:
    """Tell `count` the channel's ID and the message's, of each that all can see, and no more."""

    def heard(event: dict[str, Any]) -> None:
        if not event.get("flags", 0) & EPHEMERAL:
            count(int(event["channel_id"]), int(event["id"]))

    client._connection.parsers["MESSAGE_CREATE"] = heard
