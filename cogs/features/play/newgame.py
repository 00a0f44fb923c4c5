"""Opening a lobby: by command, from the choice of games, in a new thread, or as a rematch."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from cachetools import FIFOCache
from discord import app_commands

from cogs.cog import Cog, Services, anywhere, choices, chosen, click, command, game_option
from cogs.features.play import actions
from cogs.features.play.screens.chooser import chooser
from cogs.platform import permissions, places
from cogs.platform.reply import Reply
from cogs.ui.custom_id import CustomId
from cogs.ui.links import board_link
from cogs.ui.parts import BLUE, button, notice
from cogs.ui.words import Words
from rules.engine.preferences import ServerSettings
from rules.games import FORMATS, GAMES
from rules.games.game import Level
from rules.games.house_rules import CLASSIC
from rules.match import Match
from rules.match.parts import Origin, Pace, Person
from rules.refusal import Refusal

_FORMATS = (CLASSIC.name, *FORMATS)


class GameRequest(NamedTuple):
    """The game that someone asked for, in a form that fits in a custom_id."""

    game: str | None = None
    pace: Pace | None = None
    opponent_id: int = 0
    rematch_of: int = 0
    format_name: str | None = None
    thread: bool = False


class NewGame(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._used_menus: FIFOCache[int, bool] = FIFOCache(1024)
        self._names: FIFOCache[int, str] = FIFOCache(1024)
        """The names of challenged people. A menu's buttons have room only for their IDs."""
        self._rematches: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @anywhere
    @game_option
    @app_commands.choices(pace=choices(*Pace), format=choices(*_FORMATS))
    @command("newgame")
    async def newgame(
        self,
        reply: Reply,
        game: str | None = None,
        opponent: discord.User | None = None,
        pace: str | None = None,
        format: str | None = None,
    ) -> None:
        game, format_name = _game_and_format(chosen(game, GAMES), chosen(format, _FORMATS))
        if opponent and opponent != self.client.user:
            await places.require_answerable(reply, self.pacer, opponent)
            self._names[opponent.id] = opponent.display_name
        request = GameRequest(
            game, chosen(pace, Pace), opponent.id if opponent else 0, 0, format_name
        )
        await self._handle(reply, request)

    @click(actions.new_game)
    async def new_game(self, reply: Reply) -> None:
        await self._handle(reply, GameRequest())

    @click(actions.choose)
    async def choose(
        self,
        reply: Reply,
        game: str,
        pace: Pace | None,
        opponent_id: int,
        thread: bool,
        host: int,
        format_name: str | None = None,
    ) -> None:
        if reply.user_id != host:
            raise Refusal("not-your-menu")
        await self._handle(
            reply, GameRequest(game, pace, opponent_id, 0, format_name, thread), on_menu=True
        )

    @click(actions.thread)
    async def thread(
        self,
        reply: Reply,
        game: str | None,
        pace: Pace | None,
        opponent_id: int,
        rematch_of: int,
        format_name: str | None = None,
    ) -> None:
        await self._handle(
            reply, GameRequest(game, pace, opponent_id, rematch_of, format_name, True), on_menu=True
        )

    @click(actions.another)
    async def another(
        self,
        reply: Reply,
        game: str | None,
        pace: Pace | None,
        opponent_id: int,
        format_name: str | None,
    ) -> None:
        await self._handle(
            reply, GameRequest(game, pace, opponent_id, 0, format_name), on_menu=True
        )

    @click(actions.rematch)
    async def rematch(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        for feature in self.features:
            await feature.check_rematch(reply, match.shown_to(reply.user_id))
        # If two people press at once, one opens the lobby and the other joins it.
        async with self._rematches.setdefault(match_id, asyncio.Lock()):
            lobby = await self.engine.lobby.join_rematch(match, reply.channel_id, reply.person)
            if not lobby and match.origin.own_boards:
                self.dispatcher.charge_heavy(reply)
                lobby = await self.engine.lobby.rematch_on_own_boards(match, reply.user_id)
                if not await self.publisher.post(reply, lobby):
                    await reply.say("lobby-opened")
                return
            if not lobby:
                await self._handle(reply, GameRequest(match.game, rematch_of=match_id))
                return
        self.publisher.deliver(lobby)
        to_lobby = board_link(lobby.shown_to(reply.user_id), reply.words)
        await reply.private(notice(reply.words("rematch-joined"), to_lobby))

    async def _handle(self, reply: Reply, request: GameRequest, *, on_menu: bool = False) -> None:
        """Open the lobby, or ask for what is missing.

        `on_menu` says that the click came from a menu, which the answer may replace.
        """
        self.dispatcher.charge_heavy(reply)
        settings = await self.engine.settings.of_server(reply.guild_id)
        another = actions.another(
            request.game, request.pace, request.opponent_id, request.format_name
        )
        is_sure = on_menu or request.rematch_of
        for feature in self.features:
            if screen := await feature.instead_of_new_game(reply, None if is_sure else another):
                await reply.private(screen)
                return
        if reply.bot_is_absent:
            await self._handle_without_channel(reply, request, settings, on_menu)
            return
        places.require_allowed(reply, settings)
        for feature in self.features:
            await feature.check_place(reply)
        always_threads = settings.threads and isinstance(
            reply.interaction.channel, discord.TextChannel
        )
        in_thread = bool(request.thread or always_threads)
        await places.require_reach(reply, self.pacer, new_thread=in_thread)
        if not in_thread and await self._offered_thread(reply, request):
            return
        if not request.game:
            await self._offer_games(reply, request, settings, on_menu)
        elif in_thread:
            await self._open_in_thread(reply, request, settings, on_menu)
        else:
            await self._open_here(reply, request, settings, on_menu)

    async def _handle_without_channel(
        self, reply: Reply, request: GameRequest, settings: ServerSettings, on_menu: bool
    ) -> None:
        if not request.game:
            await self._offer_games(reply, request, settings, on_menu)
        else:
            with self._using_menu(reply, on_menu):
                await self._open_here(reply, request, settings, on_menu)

    async def _offered_thread(self, reply: Reply, request: GameRequest) -> bool:
        """If the channel already has a game, offer a thread instead and return True."""
        taken = await self.engine.matches.find(reply.channel_id)
        if taken is None:
            return False
        words = reply.words
        custom_id = actions.thread(
            request.game, request.pace, request.opponent_id, request.rematch_of, request.format_name
        )
        offer = (
            button(words("new-thread"), custom_id, BLUE)
            if permissions.thread_parent(reply) and not permissions.missing(reply, new_thread=True)
            else None
        )
        to_board = board_link(taken.seen_by(None), words)
        await reply.private(notice(words("channel-taken"), to_board, offer))
        return True

    async def _offer_games(
        self, reply: Reply, request: GameRequest, settings: ServerSettings, on_menu: bool
    ) -> None:
        def choose(game: str) -> CustomId:
            return actions.choose(
                game,
                request.pace,
                request.opponent_id,
                request.thread,
                reply.user_id,
                request.format_name,
            )

        if on_menu:
            await reply.update(chooser(reply.words, choose, self.features))
            return
        # The menu is public, so that it can turn into the lobby where it stands.
        await reply.announce(chooser(Words(reply.server_language(settings)), choose, self.features))

    async def _open_here(
        self, reply: Reply, request: GameRequest, settings: ServerSettings, on_menu: bool
    ) -> None:
        match = await self._open(reply, request, settings, reply.channel_id)
        try:
            if on_menu and reply.on_public_message:
                await self.publisher.answer(reply, match)
            elif not await self.publisher.post(reply, match):
                await reply.say("lobby-opened")
        except Refusal:
            if reply.bot_is_absent:  # Nobody has seen this match, and nothing else can show it.
                await self.engine.endings.close(match.id)
            raise

    async def _open_in_thread(
        self, reply: Reply, request: GameRequest, settings: ServerSettings, on_menu: bool
    ) -> None:
        words = Words(reply.server_language(settings))
        game, player = words(f"game-{request.game}"), reply.person.name
        name = words("thread-name", game=game, player=words.person_label(player))
        with self._using_menu(reply, on_menu):
            thread_id = await places.open_thread(
                reply, self.pacer, name, game, words(f"{request.game}-pitch")
            )
        self.publisher.deliver(await self._open(reply, request, settings, thread_id))
        host = words.person_name(player)
        news = notice(words("thread-opened", player=host, game=game, channel=f"<#{thread_id}>"))
        await (reply.update if on_menu else reply.announce)(news)

    @contextmanager
    def _using_menu(self, reply: Reply, on_menu: bool) -> Iterator[None]:
        """Let a menu open only one game, even after a double click.

        A channel takes only one game anyway, so this is for new threads and places without a
        channel.
        """
        menu_id = (on_menu and reply.message_id) or reply.interaction.id
        if menu_id in self._used_menus:
            raise Refusal("old-button")
        self._used_menus[menu_id] = True
        try:
            yield
        except Refusal:
            self._used_menus.pop(menu_id, None)
            raise

    async def _open(
        self, reply: Reply, request: GameRequest, settings: ServerSettings, channel_id: int
    ) -> Match:
        language, plain_emoji = reply.server_language(settings), settings.plain_emoji
        dms = await self.outbox.is_open()
        origin = Origin(reply.guild_id, channel_id, language, plain_emoji=plain_emoji, dms=dms)
        for feature in self.features:
            origin = feature.fit_origin(reply, origin)
        if reply.bot_is_absent and origin.traits.holds_channel:
            raise Refusal("old-button")  # No feature has a surface for this place.
        if request.rematch_of:
            for feature in self.features:
                if match := await feature.instead_of_rematch(reply, origin, request.rematch_of):
                    return match
            return await self.engine.lobby.rematch(origin, request.rematch_of, reply.person)
        opponent: Person | Level | None = None
        if self.client.user and request.opponent_id == self.client.user.id:
            opponent = Level.NORMAL
        elif request.opponent_id:
            opponent = Person(request.opponent_id, self._names.get(request.opponent_id, ""))
        game = GAMES[request.game or ""]
        asked = game.formats.get(request.format_name or "")
        house_rules = dict(asked.house_rules) if asked else None
        return await self.engine.lobby.open(
            origin, game.name, reply.person, request.pace, opponent, house_rules
        )


def _game_and_format(game: str | None, format_name: str | None) -> tuple[str | None, str | None]:
    """A format that belongs to one game also chooses that game."""
    owner = FORMATS.get(format_name or "", game)
    if game and owner != game:
        raise Refusal("format-of-other-game", format=format_name or "", game=owner or "")
    return owner, format_name
