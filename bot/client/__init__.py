"""This is the Discord client, which joins the engine and the cogs to discord.py."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
import yarl
from discord import app_commands
from discord.ext import commands

from bot.client import registration
from bot.client.logins import Logins
from cogs.cog import Services, Translator
from cogs.delivery.old_buttons import redraw_board
from cogs.delivery.outbox import DMS_A_SECOND, Outbox
from cogs.delivery.publisher import BoardPublisher
from cogs.delivery.surface import Surface
from cogs.delivery.timekeeper import TICK_SECONDS, Sleep, Timekeeper
from cogs.delivery.token_surface import TokenSurface
from cogs.delivery.watch import Watch
from cogs.feature import Feature
from cogs.platform import hidden_channels, permissions, ratelimit_patch, rates
from cogs.platform.dispatcher import Dispatcher
from cogs.platform.emoji import TileEmoji
from cogs.platform.messages import NOBODY
from cogs.platform.nicknames import Nicknames
from cogs.platform.periodic import PeriodicTasks
from cogs.platform.transport import Transport
from rules.engine import Engine
from rules.engine.dm_stop import DmStop
from rules.engine.store import Shards, StoreError

log = logging.getLogger(__name__)

# guild_messages tells us that a board was deleted or buried by chat. Neither intent is privileged.
INTENTS = discord.Intents(guilds=True, guild_messages=True)
_DRAIN_SECONDS = 8  # By default, Docker kills a process 10 seconds after asking it to stop.
_MOST_BOARDS_AT_A_STOP = rates.REQUESTS_A_SECOND * _DRAIN_SECONDS // 2


def now() -> float:
    """Return the time by discord.py's clock, which the simulator can move."""
    return discord.utils.utcnow().timestamp()


@dataclass(frozen=True)
class Tuning:
    """The demo and the tests change these values, mostly because their time is simulated."""

    tick_seconds: float = TICK_SECONDS
    requests_a_second: float = rates.REQUESTS_A_SECOND
    dms_a_second: float = DMS_A_SECOND
    clicks: rates.Rate = rates.CLICKS
    heavy: rates.Rate = rates.HEAVY
    keeps_tiles: bool = True
    """If this is False, no tile is uploaded or looked up unless `tiles.sync` is called."""
    sleep: Sleep = asyncio.sleep
    """The timekeeper calls this to wait for its next tick."""


class Stampede(commands.AutoShardedBot):
    def __init__(
        self,
        engine: Engine,
        features: Sequence[Feature],
        shards: Shards,
        policy_url: str | None = None,
        tuning: Tuning | None = None,
    ) -> None:
        transport = Transport()
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=INTENTS,
            shard_count=shards.total,
            shard_ids=list(shards.ids),
            allowed_mentions=NOBODY,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            max_ratelimit_timeout=ratelimit_patch.LONGEST_WAIT_SECONDS,
            http_trace=transport.trace,
        )
        ratelimit_patch.mend()
        hidden_channels.make_readable(self)
        self.tree.error(self._on_command_error)
        tuning = tuning or Tuning()
        self.engine = engine
        self.features = features
        self.own_shards = shards
        self.logins = Logins(engine.hosting, engine.clock)
        share = len(shards.ids) / shards.total
        self.pacer = rates.Pacer(tuning.requests_a_second * share, transport)
        self.tiles = TileEmoji(self, engine.lease("emoji"), self.pacer)
        dm_stop = DmStop(engine.hosting, engine.clock)
        self.outbox = Outbox(
            self, engine.settings, dm_stop, self.pacer, tuning.dms_a_second * share
        )
        surfaces: dict[str, Surface] = {"channel": TokenSurface(self, self.pacer, engine.clock)}
        for feature in features:
            surfaces |= feature.surfaces()
        self.publisher = BoardPublisher(engine, surfaces, self.tiles, self.outbox, features)
        redraw = partial(redraw_board, engine, self.publisher)
        self.dispatcher = Dispatcher(redraw, tuning.clicks, tuning.heavy)
        services = Services(
            self,
            engine,
            self.dispatcher,
            self.publisher,
            self.pacer,
            self.tiles,
            Nicknames(self),
            self.outbox,
            features,
            policy_url,
        )
        self._cogs: list[commands.Cog] = [Watch(self, engine, self.publisher, self.pacer)]
        for feature in features:
            self._cogs += feature.cogs(services)
        self.dispatcher.add_routes(self._cogs)
        self.timekeeper = Timekeeper(
            self,
            engine,
            self.publisher,
            self.pacer,
            PeriodicTasks(self._cogs),
            self.connected_shards,
            tuning.tick_seconds,
            tuning.sleep,
        )
        self._connected: set[int] = set()
        self._knows_commands = False
        self._keeps_tiles = tuning.keeps_tiles

    @property
    def invite_url(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions.INVITE)

    @property
    def optional_invite(self) -> str:
        """What the optional permissions add, and an invite link that asks for them as well."""
        adds = (
            f"{name.replace('_', ' ').title()} {does}"
            for name, does in permissions.OPTIONAL.items()
        )
        wanted = permissions.INVITE | discord.Permissions(
            **dict.fromkeys(permissions.OPTIONAL, True)
        )
        url = discord.utils.oauth_url(self.application_id or 0, permissions=wanted)
        return f"{', and '.join(adds)}. These are optional. To ask for them too, use {url}"

    def connected_shards(self) -> Shards:
        return Shards(self.own_shards.total, tuple(sorted(self._connected)))

    async def add_commands(self) -> None:
        await self.tree.set_translator(Translator())
        for cog in self._cogs:
            await self.add_cog(cog)
        for command in self.tree.walk_commands():
            if isinstance(command, app_commands.Command):
                for feature in self.features:
                    feature.adjust_command(command)
        registration.fit_to_application(self.tree)

    async def setup_hook(self) -> None:
        ratelimit_patch.remove_global_lock(self)
        await self.add_commands()
        # Only the process with shard 0 registers the commands.
        await self._sync(register=0 in self.own_shards.ids)
        self.timekeeper.start()
        if self._keeps_tiles:
            self.tiles.start()
        log.info("Invite the bot with %s", self.invite_url)
        log.info("%s", self.optional_invite)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        await self.logins.wait_until_free(shard_id)
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self.logins.wait_for_turn(shard_id or 0)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        """Count the chat below a board. This replaces discord.py's search for text commands."""
        if not message.flags.ephemeral:
            self.publisher.buried_boards.count(message.channel.id, message.id)

    async def on_app_command_completion(self, *_: object) -> None:
        """Fetch the commands' IDs if this process started before they were registered."""
        if not self._knows_commands:
            await self._sync(register=False)

    async def _sync(self, *, register: bool) -> None:
        self._knows_commands = True  # This keeps a second request from starting meanwhile.
        hosting = self.engine.hosting
        self._knows_commands = await registration.sync(self.tree, hosting, register=register)

    async def _on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """Answer a command that matches none of ours, which an outdated client can send."""
        log.info("A command could not be read (%s)", type(error).__name__)
        await self.dispatcher.serve(interaction, "unknown", lambda r: r.say("refusal-old-command"))

    async def on_shard_ready(self, shard_id: int) -> None:
        """A shard counts as connected only now. Before, its servers all seem to be down."""
        log.info("Shard %d is ready", shard_id)
        self._connected.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._connected.add(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected.discard(shard_id)

    async def finish_work(self) -> None:
        """Finish the clicks and edits in flight. The next start completes any that are cut off."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                await asyncio.gather(
                    self.dispatcher.close(), self.timekeeper.stop(), self.tiles.close()
                )
                await self._draw_boards_left_behind()
                await self.publisher.drain()
        await self.publisher.close()

    async def _draw_boards_left_behind(self) -> None:
        """Draw the boards that an earlier crash left, if the timekeeper has not yet done so."""
        if (shards := self.connected_shards()).ids:
            with suppress(StoreError):
                await self.publisher.deliver_unshown(shards, _MOST_BOARDS_AT_A_STOP)
