"""From a custom_id to the method that handles it. Nothing is registered for any one message."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple

import discord

from cogs.edge.cog import Cog
from cogs.edge.desk import Desk
from cogs.edge.reply import Reply
from rules.refusal import Refusal

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class _Route(NamedTuple):
    handler: Callable[..., Awaitable[None]]
    readers: list[Callable[[str], Any]]


class Router:
    def __init__(self, desk: Desk, cogs: Iterable[Cog]) -> None:
        self._desk = desk
        self.routes: dict[str, _Route] = {}
        for cog in cogs:
            for _, handler in inspect.getmembers(cog, inspect.ismethod):
                if action := getattr(handler, "action", None):
                    if action in self.routes:
                        raise ValueError(f"two handlers claim the action {action!r}")
                    _reply, *parameters = inspect.signature(handler).parameters.values()
                    self.routes[action] = _Route(handler, [p.annotation for p in parameters])

    async def route(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ROUTED or interaction.data is None:
            return
        action, *texts = str(interaction.data.get("custom_id")).split(":")
        route = self.routes.get(action)

        async def work(reply: Reply) -> None:
            if route is None:
                raise Refusal("old-button")
            try:
                args = [read(text) for read, text in zip(route.readers, texts, strict=True)]
            except ValueError:
                raise Refusal("old-button") from None
            await route.handler(reply, *args)

        await self._desk.serve(interaction, action if route else "unknown", work)
