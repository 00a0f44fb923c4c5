"""What every cog shares, and how its methods become commands and buttons."""

import functools
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from copy import deepcopy
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.outbox import Outbox
from cogs.delivery.publisher import BoardPublisher
from cogs.games.tiles import Tiles, with_own_icons
from cogs.hooks import Hooks
from cogs.platform.dispatcher import Dispatcher
from cogs.platform.emoji import TileEmoji
from cogs.platform.nicknames import Nicknames
from cogs.platform.rates import Pacer
from cogs.platform.reply import Reply
from cogs.ui.custom_id import Action
from cogs.ui.names import letters
from cogs.ui.parts import Screen
from cogs.ui.words import DEFAULT, LANGUAGES, Words, language_of
from cogs.ui.zones import suggested_zones, zone_label
from rules.engine import Engine
from rules.games import GAMES
from rules.refusal import Refusal


class Services(NamedTuple):
    """The parts of the running bot that every cog is given."""

    client: discord.Client
    engine: Engine
    dispatcher: Dispatcher
    publisher: BoardPublisher
    pacer: Pacer
    tiles: TileEmoji
    nicknames: Nicknames
    outbox: Outbox
    features: Sequence[Hooks]
    policy_url: str | None = None


class Cog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.client = services.client
        self.engine = services.engine
        self.dispatcher = services.dispatcher
        self.publisher = services.publisher
        self.pacer = services.pacer
        self.tiles = services.tiles
        self.nicknames = services.nicknames
        self.outbox = services.outbox
        self.features = services.features
        self.policy_url = services.policy_url

    async def show(
        self,
        reply: Reply,
        game: str,
        screen: Screen | Callable[[Tiles], Screen],
        *,
        update: bool = False,
    ) -> None:
        """Show a private screen about one game, with the game's own tiles if they are available."""
        send = reply.update if update else reply.private
        tiles = self.tiles.ids(game)
        if tiles and not (await self.engine.settings.of_server(reply.guild_id)).plain_emoji:
            ours = screen(tiles) if callable(screen) else deepcopy(screen)
            try:
                await send(with_own_icons(ours, game, tiles))
                return
            except discord.HTTPException as error:
                if not self.tiles.refused(error):
                    raise
        await send(screen(None) if callable(screen) else screen)


C = TypeVar("C", bound=Cog)
P = ParamSpec("P")
T = TypeVar("T")
V = TypeVar("V", bound=str)
Handler = Callable[Concatenate[C, Reply, P], Awaitable[None]]


def click(action: Action[P]) -> Callable[[Handler[C, P]], Handler[C, P]]:
    """Route `action`'s controls to this method. mypy checks that their arguments agree."""

    def mark(handler: Handler[C, P]) -> Handler[C, P]:
        handler.action = action  # type: ignore[attr-defined]
        return handler

    return mark


def command(name: str) -> Callable[[Handler[C, P]], app_commands.Command[C, P, None]]:
    """Turn a method that takes a `Reply` into a slash command.

    Its name, description and options are read from the catalogue.
    """

    def build(method: Handler[C, P]) -> app_commands.Command[C, P, None]:
        @functools.wraps(method)
        async def callback(cog: C, interaction: discord.Interaction, /, **options: Any) -> None:
            await cog.dispatcher.serve(interaction, name, lambda reply: work(cog, reply, **options))

        work: Callable[..., Awaitable[None]] = method
        wrapped: Callable[..., Coroutine[Any, Any, None]] = callback
        options = method.__code__.co_varnames[2 : method.__code__.co_argcount]
        app_commands.rename(**{o: worded(f"option-{o}") for o in options})(wrapped)
        app_commands.describe(**{o: worded(f"option-{o}-about") for o in options})(wrapped)
        return app_commands.command(name=worded(name), description=worded(f"{name}-about"))(wrapped)

    return build


def worded(key: str) -> app_commands.locale_str:
    """A text of a command, in the form that `Translator` can translate."""
    return app_commands.locale_str(Words()(f"command-{key}"), key=f"command-{key}")


def choices(*values: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=worded(f"choice-{value}"), value=value) for value in values]


def game_option(target: T) -> T:
    """Give the `game` option its choices.

    A decorator made by `app_commands.choices` works only once, so each use makes its own.
    """
    return app_commands.choices(game=choices(*GAMES))(target)


def zone_option(target: T) -> T:
    """Have the `zone` option suggest cities. People can still send whatever they have typed."""
    return app_commands.autocomplete(zone=_suggest_zones)(target)


async def _suggest_zones(
    interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    words, now = Words(interaction.locale.value), interaction.created_at.timestamp()
    return [
        app_commands.Choice(name=zone_label(zone, now, words), value=zone)
        for zone in suggested_zones(typed)
    ]


def servers_only(target: T) -> T:
    return app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(target)


def anywhere(target: app_commands.Command[C, P, None]) -> app_commands.Command[C, P, None]:
    """Mark a command that only answers its interaction, and so works where the bot is absent."""
    target.extras["anywhere"] = True
    return target


def chosen(typed: str | None, values: Iterable[V]) -> V | None:
    """The choice that an option's value means, in any language.

    A client that has not yet heard of an option's choices sends whatever was typed.
    """
    if typed is None:
        return None
    labels = {value: f"command-choice-{value}" for value in values}
    for value, key in labels.items():
        names: list[str] = [value, *(Words(language)(key) for language in LANGUAGES)]
        if letters(typed) in map(letters, names):
            return value
    raise Refusal("no-such-choice", name=typed, choices=", ".join(labels))


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if language_of(locale.value) == DEFAULT:
            return None
        translated = Words(locale.value)(string.extras["key"])
        return translated if translated != string.message else None
