"""How user installs plug in."""

from typing import Any

from discord import app_commands

from cogs.cog import Cog, Services
from cogs.delivery.surface import Surface
from cogs.feature import Feature
from cogs.features.user_install import samples, screens
from cogs.features.user_install.buttons import UserInstallButtons
from cogs.features.user_install.surface import UserInstallSurface
from cogs.features.user_install.tokens import Tokens
from cogs.platform import permissions
from cogs.platform.commands import works_anywhere
from cogs.platform.reply import Reply
from cogs.samples import SampleGames, Samples
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import Component, Screen
from cogs.ui.words import Words
from rules.engine import Engine
from rules.features.user_install import SURFACE, Claims, in_user_install, is_user_install
from rules.frozen import replace
from rules.match import MatchView
from rules.match.parts import NO_SERVER, Origin
from rules.refusal import Refusal

MOST_OPEN_GAMES = 20
"""One person may be in this many at once. They hold no channel, so nothing else limits them."""


class UserInstallFeature(Feature):
    def __init__(self, engine: Engine) -> None:
        self._matches = engine.matches
        self.claims = Claims(engine.matches, engine.timers, engine.uptime)
        self.surface = UserInstallSurface(engine.clock)

    def cogs(self, services: Services) -> list[Cog]:
        return [UserInstallButtons(services, self.claims), Tokens(services, self.surface)]

    def surfaces(self) -> dict[str, Surface]:
        return {SURFACE: self.surface}

    def row_below(self, match: MatchView, words: Words) -> Component | None:
        return screens.row_below(match, words) if is_user_install(match.origin) else None

    def more_buttons(self, match: MatchView, words: Words) -> list[Component]:
        return screens.more_buttons(match, words) if is_user_install(match.origin) else []

    def adjust_command(self, command: app_commands.Command[Any, ..., Any]) -> None:
        if works_anywhere(command):
            app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)
            app_commands.allowed_installs(guilds=True, users=True)(command)

    def fit_origin(self, reply: Reply, origin: Origin) -> Origin:
        if not reply.bot_is_absent:
            return origin
        visited = (reply.interaction.guild_id or NO_SERVER) if reply.with_others else None
        return in_user_install(replace(origin, visited=visited))

    async def instead_of_new_game(
        self, reply: Reply, start_another: CustomId | None
    ) -> Screen | None:
        if not reply.bot_is_absent:
            return None
        permissions.require_public_answers(reply)
        own = [
            match
            for match in await self._matches.of_person(reply.user_id)
            if is_user_install(match.origin) and reply.user_id in match.people
        ]
        here = [match for match in own if match.origin.channel_id == reply.channel_id]
        if here and start_another:
            return screens.already_playing(here[0].seen_by(None), start_another, reply.words)
        if len(own) >= MOST_OPEN_GAMES:
            raise Refusal("too-many-games", count=MOST_OPEN_GAMES)
        return None

    def help_note(self, reply: Reply) -> str:
        return reply.words("user-install-help") if reply.bot_is_absent else ""

    def privacy_text(self, reply: Reply) -> str:
        return reply.words("user-install-privacy") if reply.bot_is_absent else ""

    def privacy_buttons(self, reply: Reply) -> list[Component]:
        return [screens.own_data_button(reply.words)] if reply.bot_is_absent else []

    async def samples(self, games: SampleGames) -> Samples:
        game = next(iter(games.by_name.values()))
        return game.named(samples.of_running_game(game.playing.seen_by(None), games.words))
