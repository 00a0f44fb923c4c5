"""A surface is how a match's messages are sent when there is no click to answer."""

from collections.abc import Awaitable, Callable, Sequence
from enum import Enum, auto

import discord

from cogs.platform.failures import MESSAGE_GONE, THREAD_ARCHIVED
from cogs.platform.messages import edited, mentioning, sent
from cogs.platform.rates import Pacer
from cogs.platform.reply import Reply
from cogs.ui.parts import Screen
from rules.match import Match
from rules.match.parts import Origin

TOKEN_SECONDS = 14.5 * 60
"""Discord honours an interaction's token for 15 minutes."""


class Edit(Enum):
    DONE = auto()
    GONE = auto()
    FROZEN = auto()
    """The message is there, but cannot be changed until another is posted."""


class OutOfReach(ConnectionError):
    """The surface cannot do this now, and trying again will not help until somebody clicks."""


class Surface:
    """A kind of place in which matches are played. A match's origin names its surface.

    A request that fails raises one of the errors in `UNDELIVERED`.
    """

    def available(self, origin: Origin) -> bool:
        """Return False during an outage of the server, which must cost nobody a turn."""
        return True

    async def ready(self, *, spare: bool = False) -> None:
        """Wait until one more request may be made. A `spare` one gives way to the others."""

    async def ready_for(self, message_id: int | None) -> None:
        """Like `ready`, for a request that edits or deletes this message."""
        await self.ready()

    async def post(self, origin: Origin, screen: Screen, nonce: str) -> int:
        raise OutOfReach

    async def edit(self, origin: Origin, message_id: int, screen: Screen) -> Edit:
        return Edit.FROZEN

    async def delete(self, origin: Origin, message_id: int) -> None:
        raise OutOfReach

    async def ping(self, origin: Origin, text: str, user_ids: Sequence[int], nonce: str) -> int:
        raise OutOfReach

    async def ping_by_token(self, board_id: int, text: str, user_ids: Sequence[int]) -> int | None:
        """Ping below this board at no cost to the global limit, or return None if that cannot be.

        It has no nonce. So if it raises, the ping may have arrived, and must not be sent again.
        """
        return None

    async def add_to_thread(self, origin: Origin, user_id: int) -> None:
        """Add someone without a mention. It does nothing if they are in the thread already."""
        raise OutOfReach

    def on_reply_posted(self, reply: Reply, message_id: int | None) -> None:
        """`reply` has posted a board. The ID is None if it could not."""

    def on_reply_updated(self, reply: Reply) -> None:
        """`reply` has redrawn the board that was clicked."""

    def on_shown(self, match: Match) -> None:
        """The board and all other messages of this match are up to date."""

    def on_retired(self, message_id: int) -> None:
        """This old copy of a board will not be edited again."""


class ChannelSurface(Surface):
    """The usual surface: a channel or thread in which the bot can send messages."""

    def __init__(self, client: discord.Client, pacer: Pacer) -> None:
        self._client = client
        self._pacer = pacer

    def available(self, origin: Origin) -> bool:
        guild = self._client.get_guild(origin.guild_id)
        return guild is None or not guild.unavailable

    async def ready(self, *, spare: bool = False) -> None:
        await (self._pacer.wait_low_priority() if spare else self._pacer.wait())

    async def post(self, origin: Origin, screen: Screen, nonce: str) -> int:
        return (await self._channel(origin).send(**sent(screen), nonce=nonce)).id

    async def edit(self, origin: Origin, message_id: int, screen: Screen) -> Edit:
        try:
            await self._channel(origin).get_partial_message(message_id).edit(**edited(screen))
        except discord.HTTPException as error:
            if error.code not in (MESSAGE_GONE, THREAD_ARCHIVED):
                raise
            return Edit.GONE if error.code == MESSAGE_GONE else Edit.FROZEN
        return Edit.DONE

    async def delete(self, origin: Origin, message_id: int) -> None:
        await self._channel(origin).get_partial_message(message_id).delete()

    async def ping(self, origin: Origin, text: str, user_ids: Sequence[int], nonce: str) -> int:
        only_them = mentioning(user_ids)
        return (await self._channel(origin).send(text, allowed_mentions=only_them, nonce=nonce)).id

    async def add_to_thread(self, origin: Origin, user_id: int) -> None:
        # `Thread.add_user` would need the thread in the cache, where a new one may not yet be.
        await self._client.http.add_user_to_thread(origin.channel_id, user_id)

    def _channel(self, origin: Origin) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(origin.channel_id)


async def edit_or_post(
    surface: Surface,
    origin: Origin,
    message_id: int | None,
    draw: Callable[[], Screen],
    *,
    may_post: bool,
    nonce: str,
    on_posted: Callable[[int, Edit], Awaitable[None]],
) -> None:
    """Edit a message. If there is none, or it cannot be edited, post a new one in its place.

    `on_posted` stores the new message's ID, and is told what became of the old message.
    The caller has already waited for the surface to be ready, which covers the first request.
    """
    edit = await surface.edit(origin, message_id, draw()) if message_id else Edit.GONE
    if edit is Edit.DONE or not may_post:
        return
    if message_id:
        await surface.ready()
    posted = await surface.post(origin, draw(), nonce)
    await on_posted(posted, edit)
    # If an earlier try with this nonce did arrive, Discord has answered with that older message.
    await surface.ready()
    if await surface.edit(origin, posted, draw()) is not Edit.DONE:
        raise ConnectionError("the message went just as it was posted")
