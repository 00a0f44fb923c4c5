"""The trial sends screens to a real channel as the bot would, and deletes them again."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot.client import Stampede
from bot.doctor.finding import FAIL, NOTE, OK, SKIP, Finding
from cogs.delivery.surface import ChannelSurface, Edit
from cogs.platform import failures, places
from cogs.ui.parts import Screen, notice
from rules.match.parts import Origin

T = TypeVar("T")
_NAME = "Stampede trial"
_PATIENCE_SECONDS = 45  # This is longer than any wait for a rate limit.
_SEND = "Send Messages (in a thread, Send Messages in Threads)"


class ChannelTrial:
    def __init__(self, bot: Stampede, tell: Callable[[Finding], None]) -> None:
        self._bot = bot
        self._surface = ChannelSurface(bot, bot.pacer)
        self._tell = tell
        self._refused: dict[str, list[str]] = {}
        self._stopped = False

    async def run(self, channel: Any, screens: dict[str, Screen], ping: str, bot_id: int) -> None:
        """After Ctrl+C the request in flight still finishes, so that its message can be deleted."""
        work = asyncio.create_task(self._run(channel, screens, ping, bot_id))
        try:
            await asyncio.shield(work)
        finally:
            self._stopped = True
            await work
            for why, refused in self._refused.items():
                more = f" and {len(refused) - 6} more" if len(refused) > 6 else ""
                self._tell(Finding(FAIL, "failed", f"{', '.join(refused[:6])}{more}: {why}"))

    async def _run(self, channel: Any, screens: dict[str, Screen], ping: str, bot_id: int) -> None:
        here, thread = Origin(channel.guild.id, channel.id), None
        forum = isinstance(channel, discord.ForumChannel)
        if forum or isinstance(channel, discord.TextChannel):
            opening = places.create_thread(channel, _NAME, _NAME, tagged=False)
            needs = "Send Messages" if forum else "Create Public Threads"
            thread = await self._try("open a thread", opening, needs)
        else:
            self._tell(Finding(SKIP, "thread", "No thread can be opened in this kind of channel."))
        try:
            if thread:
                inside = Origin(here.guild_id, thread)
                here = inside if forum else here
                if await self._show("a message in the thread", notice(_NAME), inside):
                    self._tell(Finding(OK, "thread", "Opened one, and posted in it."))
            elif forum:
                self._tell(Finding(SKIP, "screens", "In a forum they need a thread."))
                return
            shown = sum([await self._show(name, screen, here) for name, screen in screens.items()])
            text = f"Posted, edited and deleted {shown} of {len(screens)}."
            self._tell(Finding(OK if shown == len(screens) else NOTE, "screens", text))
            if not self._stopped:
                sent = await self._try("ping", self._surface.ping(here, ping, [bot_id], _nonce()))
                if sent and await self._delete("the ping", here, sent):
                    self._tell(Finding(OK, "ping", "Sent one to the bot itself, and deleted it."))
        finally:
            if thread:
                await self._remove(channel, thread)

    async def _show(self, name: str, screen: Screen, origin: Origin) -> bool:
        if self._stopped:
            return False
        screen = screen._replace(components=_without_actions(screen.components))
        needs = f"Attach Files and {_SEND}" if screen.files else _SEND
        sent = await self._try(f"post {name}", self._surface.post(origin, screen, _nonce()), needs)
        if not sent:
            return False
        edit = await self._try(f"edit {name}", self._surface.edit(origin, sent, screen), needs)
        if edit in (Edit.GONE, Edit.FROZEN):
            why = "It was deleted or archived meanwhile. See whether a moderation bot does that."
            self._refused.setdefault(why, []).append(f"edit {name}")
        return (
            edit is not Edit.GONE and await self._delete(name, origin, sent) and edit is Edit.DONE
        )

    async def _delete(self, name: str, origin: Origin, message_id: int) -> bool:
        deleting = self._surface.delete(origin, message_id)
        if await self._try(f"delete {name}", deleting, failed=False) is False:
            url = f"https://discord.com/channels/{origin.guild_id}/{origin.channel_id}/{message_id}"
            self._tell(Finding(NOTE, "left", f"Delete this message yourself: {url}"))
            return False
        return True

    async def _remove(self, parent: Any, thread: int) -> None:
        """Delete the thread, which needs Manage Threads, or else archive it, which does not."""
        origin = Origin(parent.guild.id, parent.id)
        if isinstance(parent, discord.TextChannel):
            # Discord's message "… started a thread" has the same ID as the thread.
            with suppress(*failures.UNDELIVERED):
                await _in_time(self._surface.delete(origin, thread))
        state = "still open"
        with suppress(*failures.UNDELIVERED):
            opened = await _in_time(self._bot.fetch_channel(thread))
            assert isinstance(opened, discord.Thread)
            with suppress(*failures.UNDELIVERED):
                await _in_time(opened.delete())
                return
            await _in_time(opened.edit(archived=True))
            state = "archived"
        url = f"https://discord.com/channels/{origin.guild_id}/{thread}"
        text = f"The thread is {state}. Only with Manage Threads can the bot delete it: {url}"
        self._tell(Finding(NOTE, "left", text))

    async def _try(
        self, what: str, request: Awaitable[T], needs: str = _SEND, failed: bool | None = None
    ) -> Any:
        try:
            return await _in_time(request)
        except failures.UNDELIVERED as error:
            self._refused.setdefault(with_advice(error, needs), []).append(what)
            if not isinstance(error, discord.DiscordException):  # Discord did not answer.
                self._stopped = True
            return failed


def with_advice(error: BaseException, needs: str) -> str:
    """Return what Discord said, and what to do about it."""
    said, code = failures.brief(error), failures.code_of(error)
    if isinstance(error, discord.HTTPException) and code:
        said += f" ({' '.join(error.text.split())[:300]})"
    if not isinstance(error, discord.DiscordException):
        advice = (
            "No answer came, so the trial ends. Check the network, and the channel for leftovers."
        )
    elif code == failures.CHANNEL_GONE:
        advice = "No channel has this ID. Right-click the channel, and choose Copy Link."
    elif code == failures.NO_ACCESS:
        advice = (
            "Invite the bot to the server, and give it View Channel there (in a voice channel, "
            "Connect too). In a private thread, mention it."
        )
    elif code == failures.NO_PERMISSION:
        advice = f"There the bot needs {needs}."
    elif failures.may_pass(error):
        advice = "Try again in a few minutes."
    elif code in (0, 50035):
        advice = "This is probably a fault in Stampede: please report this line."
    else:
        advice = "Check the channel's settings and the server's AutoMod rules."
    return f"{said}. {advice}"


async def _in_time(request: Awaitable[T]) -> T:
    return await asyncio.wait_for(request, _PATIENCE_SECONDS)


def _nonce() -> str:
    return secrets.token_hex(8)


def _without_actions(part: Any) -> Any:
    """Swap the case of each custom_id, so that it names no action but keeps its length."""
    if isinstance(part, dict):
        return {
            k: v.swapcase() if k == "custom_id" else _without_actions(v) for k, v in part.items()
        }
    return [*map(_without_actions, part)] if isinstance(part, list) else part
