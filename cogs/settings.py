"""A server's settings, and a person's notifications."""

from typing import Any

from discord import app_commands

from cogs.edge.cog import Cog, click, command
from cogs.edge.permissions import require_manager
from cogs.edge.reply import Reply
from cogs.screens import settings as screens
from cogs.words import LANGUAGES
from rules.engine.community import Preferences
from rules.engine.match import PACES
from rules.refusal import Refusal

_CHOICES: dict[str, dict[str, Any]] = {
    "pace": {pace: pace for pace in PACES},
    "language": {screens.AUTOMATIC: None} | {code: code for code in LANGUAGES},
    **{name: {str(n): n for n in times} for name, times in screens.TURN_SECONDS.items()},
}


class Settings(Cog):
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @command("settings")
    async def settings(self, reply: Reply) -> None:
        require_manager(reply)
        settings = await self.engine.store.community.settings(reply.guild_id)
        await reply.private(screens.server_settings(settings, reply.words))

    @click("set")
    async def choose(self, reply: Reply, name: str) -> None:
        if reply.values[0] not in _CHOICES.get(name, ()):
            raise Refusal("old-button")
        await self._change(reply, **{name: _CHOICES[name][reply.values[0]]})

    @click("channels")
    async def channels(self, reply: Reply) -> None:
        await self._change(reply, channels=tuple(map(int, reply.values)))

    @click("threads")
    async def threads(self, reply: Reply, on: int) -> None:
        await self._change(reply, threads=bool(on))

    @command("notifications")
    async def notifications(self, reply: Reply) -> None:
        preferences = await self.engine.store.community.preferences(reply.user_id)
        await reply.private(screens.preferences(preferences, reply.words))

    @click("prefer")
    async def prefer(self, reply: Reply, name: str, on: int) -> None:
        if name not in Preferences._fields:
            raise Refusal("old-button")
        preferences = await self.engine.choices.change_preferences(
            reply.user_id, **{name: bool(on)}
        )
        await reply.update(screens.preferences(preferences, reply.words))

    async def _change(self, reply: Reply, **changes: Any) -> None:
        require_manager(reply)
        settings = await self.engine.choices.change_settings(reply.guild_id, **changes)
        await reply.update(screens.server_settings(settings, reply.words))
