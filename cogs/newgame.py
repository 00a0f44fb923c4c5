"""Opening a lobby: by command, from the choice of games, in a new thread, or as a rematch."""

from typing import NamedTuple

import discord
from cachetools import FIFOCache
from discord import app_commands

from cogs import actions
from cogs.edge import permissions
from cogs.edge.cog import Cog, Services, choices, click, command, game_option
from cogs.edge.failures import UNDELIVERED
from cogs.edge.reply import Reply
from cogs.names import plain, safe
from cogs.screens.cast import board_url
from cogs.screens.lobby import chooser
from cogs.screens.parts import BLUE, button, link, notice
from cogs.words import Words
from rules.engine.community import ServerSettings
from rules.engine.match import Match
from rules.engine.parts import NO_SERVER, Origin, Pace, Person
from rules.game import Level
from rules.games import GAMES
from rules.refusal import Refusal


class Wish(NamedTuple):
    """What was asked for, in a form that can travel in a custom_id."""

    game: str | None = None
    pace: Pace | None = None
    opponent_id: int = 0
    rematch_of: int = 0
    thread: bool = False


class NewGame(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._spent_menus: FIFOCache[int, bool] = FIFOCache(1024)

    @game_option
    @app_commands.choices(pace=choices(*Pace))
    @command("newgame")
    async def newgame(
        self,
        reply: Reply,
        game: str | None = None,
        opponent: discord.User | None = None,
        pace: str | None = None,
    ) -> None:
        if opponent and opponent != self.client.user:
            if opponent.id == reply.user_id:
                raise Refusal("challenge-self")
            if opponent.bot:
                raise Refusal("challenge-bot")
            if reply.guild_id == NO_SERVER:
                raise Refusal("challenge-in-dm")
        if game not in (None, *GAMES) or pace not in (None, *Pace):
            raise Refusal("old-button")
        await self._grant(
            reply, Wish(game, Pace(pace) if pace else None, opponent.id if opponent else 0)
        )

    @click(actions.choose)
    async def choose(
        self, reply: Reply, game: str, pace: Pace | None, opponent_id: int, thread: bool, host: int
    ) -> None:
        if reply.user_id != host:
            raise Refusal("not-your-menu")
        await self._grant(reply, Wish(game, pace, opponent_id, 0, thread), on_menu=True)

    @click(actions.thread)
    async def thread(
        self, reply: Reply, game: str | None, pace: Pace | None, opponent_id: int, rematch_of: int
    ) -> None:
        await self._grant(reply, Wish(game, pace, opponent_id, rematch_of, True), on_menu=True)

    @click(actions.rematch)
    async def rematch(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        if lobby := await self.engine.lobby.join_rematch(match, reply.channel_id, reply.person):
            self.courier.deliver(lobby)
            to_lobby = link(reply.words("to-the-board"), board_url(lobby.seen_by(None)))
            await reply.private(notice(reply.words("rematch-joined"), to_lobby))
        else:
            await self._grant(reply, Wish(match.game, rematch_of=match_id))

    async def _grant(self, reply: Reply, wish: Wish, *, on_menu: bool = False) -> None:
        """`on_menu` says that the click came from a message that the outcome may replace."""
        self.dispatcher.charge_heavy(reply)
        settings = await self.engine.settings.of_server(reply.guild_id)
        _check_allowed(reply, settings)
        always = settings.threads and isinstance(reply.interaction.channel, discord.TextChannel)
        in_thread = bool(wish.thread or always)
        if lacking := permissions.missing(reply, new_thread=in_thread):
            raise Refusal("missing-permissions", permissions=lacking)
        if not in_thread and await self._offered_thread(reply, wish):
            return
        if not wish.game:
            await self._offer_games(reply, wish, settings, on_menu)
        elif in_thread:
            await self._open_in_thread(reply, wish, settings, on_menu)
        else:
            await self._open_here(reply, wish, settings, on_menu)

    async def _offered_thread(self, reply: Reply, wish: Wish) -> bool:
        """If the channel is taken, say so and offer a way round."""
        taken = await self.engine.matches.find(reply.channel_id)
        if taken is None:
            return False
        words, custom_id = reply.words, actions.thread(*wish[:4])
        offer = (
            button(words("new-thread"), custom_id, BLUE)
            if permissions.thread_parent(reply)
            else None
        )
        to_board = link(words("to-the-board"), board_url(taken.seen_by(None)))
        await reply.private(notice(words("channel-taken"), to_board, offer))
        return True

    async def _offer_games(
        self, reply: Reply, wish: Wish, settings: ServerSettings, on_menu: bool
    ) -> None:
        def choose(game: str) -> actions.CustomId:
            return actions.choose(game, wish.pace, wish.opponent_id, wish.thread, reply.user_id)

        if on_menu:
            await reply.update(chooser(reply.words, choose))
            return
        # In public, so that the choice can turn into the lobby where it stands.
        await reply.announce(chooser(Words(reply.server_language(settings)), choose))

    async def _open_here(
        self, reply: Reply, wish: Wish, settings: ServerSettings, on_menu: bool
    ) -> None:
        match = await self._open(reply, wish, settings, reply.channel_id)
        menu = reply.interaction.message
        if on_menu and menu and not menu.flags.ephemeral:
            await self.courier.answer(reply, match)
        elif not await self.courier.post(reply, match):
            await reply.say("lobby-opened")

    async def _open_in_thread(
        self, reply: Reply, wish: Wish, settings: ServerSettings, on_menu: bool
    ) -> None:
        parent, words = permissions.thread_parent(reply), Words(reply.server_language(settings))
        if parent is None:
            raise Refusal("no-thread")
        game, player = words(f"game-{wish.game}"), reply.person.name
        name = words("thread-name", game=game, player=plain(player) or words("nameless"))
        # A channel takes one game, but nothing else would stop a double click making two threads.
        asker = reply.interaction.message if on_menu else None
        menu_id = (asker or reply.interaction).id
        if menu_id in self._spent_menus:
            raise Refusal("old-button")
        self._spent_menus[menu_id] = True
        await self.budget.spend()
        try:
            if isinstance(parent, discord.ForumChannel):
                post = await parent.create_thread(name=name, content=words(f"{wish.game}-pitch"))
                thread = post.thread
            else:
                kind = discord.ChannelType
                public = kind.news_thread if parent.is_news() else kind.public_thread
                thread = await parent.create_thread(name=name, type=public)
        except UNDELIVERED:
            self._spent_menus.pop(menu_id, None)
            raise Refusal("no-thread") from None
        self.courier.deliver(await self._open(reply, wish, settings, thread.id))
        host = safe(player) or words("nameless")
        news = notice(words("thread-opened", player=host, game=game, channel=thread.mention))
        await (reply.update if on_menu else reply.announce)(news)

    async def _open(
        self, reply: Reply, wish: Wish, settings: ServerSettings, channel_id: int
    ) -> Match:
        origin = Origin(reply.guild_id, channel_id, reply.server_language(settings))
        if wish.rematch_of:
            return await self.engine.lobby.rematch(origin, wish.rematch_of, reply.person)
        opponent: Person | Level | None = Person(wish.opponent_id) if wish.opponent_id else None
        if self.client.user and wish.opponent_id == self.client.user.id:
            opponent = Level.NORMAL
        return await self.engine.lobby.open(
            origin, wish.game or "", reply.person, wish.pace, opponent
        )


def _check_allowed(reply: Reply, settings: ServerSettings) -> None:
    """A channel is allowed if it is listed, or its parent or its category is."""
    channel = reply.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    here = {reply.channel_id, getattr(channel, "parent_id", 0), getattr(parent, "category_id", 0)}
    if settings.channels and here.isdisjoint(settings.channels):
        listed = ", ".join(f"<#{channel_id}>" for channel_id in settings.channels)
        raise Refusal("channel-not-allowed", channels=listed)
