"""The commands /settings and /notifications, and their buttons."""

from typing import Any

from discord import app_commands

from cogs.cog import Cog, click, command, servers_only
from cogs.features.settings import actions, screens
from cogs.platform.permissions import missing, require_manager
from cogs.platform.places import allowed_channels
from cogs.platform.reply import Reply
from cogs.ui.parts import Screen
from cogs.ui.words import LANGUAGES
from rules.engine.preferences import Preferences, ServerSettings
from rules.match.parts import Pace
from rules.refusal import Refusal

_CHOICES: dict[str, dict[str, Any]] = {
    "pace": {pace: pace for pace in Pace},
    "language": {screens.AUTOMATIC: None} | {code: code for code in LANGUAGES},
    **{name: {str(n): n for n in times} for name, times in screens.TURN_SECONDS.items()},
}


class SettingsPanels(Cog):
    @servers_only
    @app_commands.default_permissions(manage_guild=True)
    @command("settings")
    async def settings(self, reply: Reply) -> None:
        require_manager(reply)
        settings = await self.engine.settings.of_server(reply.guild_id)
        await reply.private(self._page(reply, "home", settings))

    @click(actions.page)
    async def turn_page(self, reply: Reply, name: str) -> None:
        require_manager(reply)
        settings = await self.engine.settings.of_server(reply.guild_id)
        await reply.update(self._page(reply, name, settings))

    @click(actions.setting)
    async def choose(self, reply: Reply, name: str) -> None:
        if reply.values[0] not in _CHOICES.get(name, ()):
            raise Refusal("old-button")
        page = "looks" if name == "language" else "times"
        await self._change(reply, page, **{name: _CHOICES[name][reply.values[0]]})

    @click(actions.channels)
    async def channels(self, reply: Reply) -> None:
        await self._change(reply, "channels", channels=tuple(map(int, reply.values)))

    @click(actions.threads)
    async def threads(self, reply: Reply, on: bool) -> None:
        await self._change(reply, "channels", threads=on)

    @click(actions.plain_emoji)
    async def plain_emoji(self, reply: Reply, on: bool) -> None:
        await self._change(reply, "looks", plain_emoji=on)

    @command("notifications")
    async def notifications(self, reply: Reply) -> None:
        await reply.private(await notifications_panel(self, reply))

    @click(actions.prefer)
    async def prefer(self, reply: Reply, name: str, on: bool) -> None:
        if name not in Preferences._fields:
            raise Refusal("old-button")
        await self.engine.settings.change_person(reply.user_id, **{name: on})
        await reply.update(await notifications_panel(self, reply))

    async def _change(self, reply: Reply, page: str, **changes: Any) -> None:
        require_manager(reply)
        settings = await self.engine.settings.change_server(reply.guild_id, **changes)
        await reply.update(self._page(reply, page, settings))
        if "language" in changes:
            for feature in self.features:
                await feature.language_changed(reply.guild_id, reply.server_language(settings))

    def _page(self, reply: Reply, name: str, settings: ServerSettings) -> Screen:
        match name:
            case "channels":
                channels = allowed_channels(reply, settings)
                threads = not missing(reply, new_thread=True)
                return screens.channels_page(settings, channels, reply.words, threads=threads)
            case "times":
                return screens.times_page(settings, reply.words)
            case "looks":
                return screens.looks_page(settings, reply.words)
            case _:
                return screens.home(settings, reply.words, self.features)


async def notifications_panel(cog: Cog, reply: Reply) -> Screen:
    chosen = await cog.engine.settings.of_person(reply.user_id)
    added = [part for each in cog.features for part in await each.notification_parts(reply)]
    return screens.preferences(chosen, reply.words, added)
