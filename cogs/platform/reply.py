"""Answering one interaction: once, within Discord's 3 seconds, whatever the work takes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

import discord

from cogs.platform.failures import (
    ALREADY_ANSWERED,
    TOO_LATE,
    UNDELIVERED,
    blocked,
    brief,
    code_of,
    refused,
)
from cogs.platform.messages import edited, sent
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import Screen, notice
from cogs.ui.words import Words
from rules.analysis.analyst import Asker
from rules.engine.preferences import ServerSettings
from rules.match.parts import NO_SERVER, Person
from rules.refusal import Refusal

log = logging.getLogger(__name__)

ANSWER_SECONDS = 3
DEFER_AFTER_SECONDS = 1.8
"""This leaves time for the interaction to get here, and for the answer to get back."""
_GUILD_INSTALL, _USER_INSTALL = 0, 1


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.channel_id = interaction.channel_id or 0
        self.message_id = interaction.message.id if interaction.message else 0
        """The ID of the message whose control was used, or 0 for a command."""
        self.words = Words(interaction.locale.value)
        # discord.py's `is_user_integration` misses an install that is another player's, and its
        # `is_guild_integration` is always false in the bot's DMs.
        self._installs = interaction._integration_owners
        self.answered_before = False
        """Whether Discord already had an answer, from an earlier try or from another process."""
        self.has_user_install = _USER_INSTALL in self._installs
        """Whether this person, or whoever began the game, has the app on their account."""
        self.has_own_install = self._installs.get(_USER_INSTALL) == self.user_id
        """Whether the app is known to be on this person's own account."""
        self.before_private: Callable[[], Awaitable[None]] | None = None
        """If set, this gives the first answer whenever that would otherwise be a private one."""
        self.boards_left = 3
        """How many more boards it may post as follow-ups.

        Discord allows five follow-ups where the bot is absent. Two are kept for private answers.
        """
        self._claimed = False
        self._thinking = False
        self.private_id: int | None = None
        """The ID of the last private answer, if it was a new message."""
        self._deferral: asyncio.Task[None] | None = None
        loop = asyncio.get_running_loop()
        self._defer_timer = loop.call_later(DEFER_AFTER_SECONDS, self._defer)
        self._answer_by = loop.time() + ANSWER_SECONDS
        self._tried = False

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.interaction.user.display_name, self.words.language)

    @property
    def bot_is_absent(self) -> bool:
        """Whether the bot is no member of this place, and so can do nothing here but answer."""
        if not self.has_user_install:
            return False
        if _GUILD_INSTALL not in self._installs:
            return True
        guild_id = self.interaction.guild_id  # A server can have the commands without the bot.
        return guild_id is not None and self.interaction.client.get_guild(guild_id) is None

    @property
    def guild_id(self) -> int:
        """The server whose settings and history apply. None does where the bot is absent."""
        return NO_SERVER if self.bot_is_absent else self.interaction.guild_id or NO_SERVER

    @property
    def with_others(self) -> bool:
        """Whether other people can be here. They cannot in a person's DM with the bot."""
        return self.interaction.guild_id is not None or self.interaction.context.private_channel

    @property
    def channel_type(self) -> int | None:
        channel = self.interaction.channel
        return channel.type.value if channel else None

    @property
    def asker(self) -> Asker:
        return Asker(self.guild_id, self.user_id)

    @property
    def on_public_message(self) -> bool:
        message = self.interaction.message
        return message is not None and not message.flags.ephemeral

    @property
    def custom_ids_below(self) -> list[str]:
        """The custom_ids of the controls that stand below the frame of the clicked message."""
        parts = self.interaction.message.components if self.interaction.message else []
        rows = [part for part in parts if isinstance(part, discord.ActionRow)]
        return [control.custom_id or "" for row in rows for control in row.children]

    @property
    def values(self) -> list[str]:
        """What was chosen in a select."""
        data: Mapping[str, Any] = self.interaction.data or {}
        return list(data.get("values", ()))

    @property
    def typed(self) -> str:
        """What was typed into a form's one field."""
        data: Mapping[str, Any] = self.interaction.data or {}
        holder = data["components"][0]
        return str((holder.get("component") or holder["components"][0])["value"])

    def server_language(self, settings: ServerSettings) -> str:
        locale = self.interaction.guild_locale or self.interaction.locale
        return settings.language or Words(locale.value).language

    async def say(self, key: str, /, **args: str | int) -> None:
        await self.private(notice(self.words(key, **args)))

    async def private(self, screen: Screen) -> None:
        """Send a new message that only this person sees."""
        if before_private := self.before_private:
            self.before_private = None
            await before_private()
        if await self._is_first():
            send = self.interaction.response.send_message
            made = await self._first(lambda: send(**sent(screen), ephemeral=True))
            self.private_id = made and made.message_id
        elif self._thinking:
            await self._with_one_retry(
                lambda: self.interaction.edit_original_response(**edited(screen))
            )
            self._thinking = False
        else:
            made = await self.interaction.followup.send(**sent(screen), ephemeral=True, wait=True)
            self.private_id = made.id

    async def update(self, screen: Screen) -> None:
        """Replace the message whose control was used."""
        if not await self._is_first():
            await self._with_one_retry(
                lambda: self.interaction.edit_original_response(**edited(screen))
            )
            return
        try:
            await self._in_time(lambda: self.interaction.response.edit_message(**edited(screen)))
        except discord.HTTPException as error:
            if error.code != TOO_LATE:
                # Without an answer, Discord would say that the click failed.
                await self._send_deferral()
            raise

    async def turn_page(self, screen: Screen) -> None:
        """Replace the private panel that was clicked, or open one if the message is public."""
        await (self.private if self.on_public_message else self.update)(screen)

    async def post(self, screen: Screen) -> int | None:
        """Post a message for all to see. Returns its ID, or None if it must be sent another way."""
        if not await self._is_first():
            return None  # It was deferred, so the answer can only be private or an update.
        try:
            made = await self._first(lambda: self.interaction.response.send_message(**sent(screen)))
            if made is not None and made.is_ephemeral():
                self._thinking, self.boards_left = True, 0  # The refusal will replace the message.
                raise Refusal("answers-private")
            if made is not None and made.message_id is not None:
                return int(made.message_id)
        except UNDELIVERED as error:
            self.refuse_if_blocked(error)
            log.warning("An answer failed (%s)", brief(error))
        with suppress(*UNDELIVERED):  # It may have arrived all the same.
            answer = await self.interaction.original_response()
            return None if answer.flags.ephemeral else answer.id
        return None

    async def follow_up(self, screen: Screen) -> int | None:
        """Post a follow-up for all to see. Returns its ID, or None if Discord made it private."""
        self.boards_left -= 1
        made = await self.interaction.followup.send(**sent(screen), wait=True)
        if not made.flags.ephemeral:
            return made.id
        self.boards_left = 0
        await made.edit(**edited(notice(self.words("refusal-answers-private"))))
        return None

    def refuse_if_blocked(self, error: BaseException) -> None:
        if blocked(error):
            self.boards_left = 0
            raise Refusal("blocked") from None

    async def announce(self, screen: Screen) -> None:
        """Post for all to see, or only for this person if the answer had to be deferred."""
        if await self.post(screen) is None:
            await self.private(screen)

    async def form(self, custom_id: CustomId, title: str, advice: str, value: str) -> None:
        """Open a modal that asks for one text. Discord allows that only as the first answer."""
        if not await self._is_first():
            await self.say("refusal-store-busy")
            return
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id="text", style=discord.TextStyle.paragraph, default=value, max_length=1000
        )
        modal = discord.ui.Modal(title=title, custom_id=custom_id)
        modal.add_item(discord.ui.Label(text=title, description=advice, component=field))
        modal.stop()  # Its answer is routed by custom_id, so discord.py need not keep it.
        await self._first(lambda: self.interaction.response.send_modal(modal))

    def deleter(self) -> Callable[[], Awaitable[None]]:
        """A function that deletes the last private answer, which Discord allows for 15 minutes."""
        webhook, lapses = self.interaction.followup, self.interaction.expires_at
        message_id = self.private_id

        async def delete() -> None:
            if message_id and discord.utils.utcnow() < lapses:
                with suppress(*UNDELIVERED):  # It may have been dismissed.
                    await webhook.delete_message(message_id)

        return delete

    def editor(self) -> Callable[[Screen], Awaitable[None]]:
        """A function that edits the last private answer, or else the message that was updated."""
        interaction, message_id = self.interaction, self.private_id

        async def edit(screen: Screen) -> None:
            if message_id:
                await interaction.followup.edit_message(message_id, **edited(screen))
            else:
                await interaction.edit_original_response(**edited(screen))

        return edit

    async def think(self) -> None:
        """Show that a private answer is on its way."""
        self._defer(thinking=True)
        await self._is_first()

    async def finish(self) -> None:
        """Stop the timer that would defer the answer, and wait for a deferral that is under way."""
        self._defer_timer.cancel()
        if self._deferral is not None:
            await self._deferral

    async def _is_first(self) -> bool:
        """Claim the one first answer. discord.py would let two that overlap both go out."""
        first = not self._claimed
        self._claimed = True
        self.before_private = None
        await self.finish()
        return first

    def _defer(self, *, thinking: bool = False) -> None:
        if not self._claimed:
            self._claimed = True
            self._thinking = thinking or not self.message_id
            self._deferral = asyncio.create_task(self._send_deferral())

    async def _send_deferral(self) -> None:
        defer = self.interaction.response.defer
        try:
            await self._in_time(lambda: defer(ephemeral=True, thinking=self._thinking))
        except UNDELIVERED as error:
            log.warning("A deferral failed (%s)", brief(error))

    async def _first(self, request: Callable[[], Awaitable[Any]]) -> Any:
        """Send the first answer. If Discord rejects it, a plainer one can still be the first."""
        try:
            return await self._in_time(request)
        except discord.HTTPException as error:
            self._claimed = not refused(error)
            raise

    async def _in_time(self, request: Callable[[], Awaitable[Any]]) -> Any:
        """Send a first answer, but give up on it and its retries once it is too late."""
        if not self._tried:  # However late it is, one try is worth a second.
            self._tried = True
            self._answer_by = max(self._answer_by, asyncio.get_running_loop().time() + 1)
        async with asyncio.timeout_at(self._answer_by):
            return await self._with_one_retry(request)

    async def _with_one_retry(
        self, request: Callable[[], Awaitable[Any]], *, again: bool = True
    ) -> Any:
        """Try once more after a reset connection, which discord.py itself does not."""
        try:
            return await request()
        except UNDELIVERED as error:
            if code_of(error) == ALREADY_ANSWERED:
                self.answered_before = True
                return None
            if not again or isinstance(error, discord.HTTPException | discord.RateLimited):
                raise
        return await self._with_one_retry(request, again=False)
