"""An `Interaction` is a test's handle on one interaction, and enforces the rules for answering."""

import asyncio
import contextlib
import time

from tests.limits import walk
from tests.loopback.messages import EPHEMERAL, LOADING
from tests.loopback.picker import installs
from tests.loopback.places import permission_bits
from tests.loopback.protocol import APPLICATION_ID, ApiError, snowflake

COMMAND, COMPONENT, MODAL_SUBMIT = 2, 3, 5
REPLY, THINK, DEFER, UPDATE, MODAL = 4, 5, 6, 7, 9
_ANSWERS = {
    COMMAND: {REPLY, THINK, MODAL},
    COMPONENT: {REPLY, THINK, DEFER, UPDATE, MODAL},
    MODAL_SUBMIT: {REPLY, THINK, DEFER, UPDATE},
}
_MOST_FOLLOW_UPS = 5  # This limit applies only to an interaction through a user install.
_USER_INSTALL_PERMISSIONS = permission_bits(["attach_files", "embed_links", "mention_everyone"])


class Interaction:
    """This is something that a person did. Awaiting it fails unless the bot answers in time."""

    def __init__(self, user, channel, kind, data, source=None):
        self.id = snowflake()
        self.token = f"token-{self.id}"
        self.user = user
        self.channel = channel
        self.kind = kind
        self.data = data
        self.source = source  # This is the version of the message that was clicked.
        self.answer = None  # This is the callback's type: REPLY, THINK, DEFER, UPDATE or MODAL.
        # This is the callback's data as it was sent. A modal is found here.
        self.answer_data = None
        self.latency = None
        # This is the message that the answer made or updated, which Discord calls "@original".
        self.message = None
        self.followups = []
        self.at = time.monotonic()
        self._discord = channel.discord
        self._answered = asyncio.Event()
        self._expired = False
        self.installer = self._installer()
        by_server = not channel.foreign and (user.shares_server or not channel.recipient)
        # The bot is absent if the interaction reached it only through a user install.
        self.bot_is_absent = bool(self.installer) and not by_server
        channel.visited |= self.bot_is_absent

    def __await__(self):
        answered = yield from self.answered().__await__()
        assert answered, f"no answer within {self._discord.deadline} s to {self.data}"
        return self

    async def answered(self):
        """Wait for the answer or the deadline, and say whether the answer came."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self.at + self._discord.deadline - time.monotonic()):
                await self._answered.wait()
        return self.answer is not None

    @property
    def text(self):
        """Return the current text of the answer and its follow-ups."""
        return "\n".join(message.text for message in (self.message, *self.followups) if message)

    def expire(self):
        """End the token's fifteen minutes now."""
        self._expired = True

    def deliver(self):
        """Send the event to the bot. Call it again for a duplicate."""
        guild = (
            None if self.bot_is_absent and self._discord.foreign_on_shard_0 else self.channel.guild
        )
        if self.bot_is_absent or not self.channel.foreign:
            self._discord.gateway.dispatch("INTERACTION_CREATE", self._payload(), guild, intent=0)

    def acknowledge(self, answer, data, files):
        if self.answer is not None:
            raise ApiError(40060)
        latency = time.monotonic() - self.at
        if latency > self._discord.deadline:
            raise ApiError(10062)
        if answer not in _ANSWERS[self.kind] or (answer in (DEFER, UPDATE) and not self.source):
            self._discord.checks.refuse([f"answer {answer} to an interaction of type {self.kind}"])

        if answer == REPLY:
            self.message = self._post(data, files)
        elif answer == THINK:
            self.message = self._post({"flags": (data.get("flags") or 0) | LOADING}, {})
        elif answer == UPDATE:
            self.message = self.edit(self.source.message, data, files)
        elif answer == DEFER:
            self.message = self.source.message
        elif answer == MODAL:
            self._discord.checks.modal(data)
            self._discord.emoji.require_known(data["components"])
        self.answer, self.answer_data, self.latency = answer, data, latency
        if not self._discord.record and answer in (REPLY, UPDATE):
            # Thousands of old boards would keep the garbage collector busy during a benchmark.
            self.source = self.answer_data = None
        self._answered.set()

    def follow_up(self, body, files):
        self._require_token()
        # The first follow-up to "thinking" fills that message in, so it is an edit: no ping.
        if self.answer == THINK and self.message.loading and not self.message.deleted:
            return self.edit(self.message, body, files)
        if self.bot_is_absent and len(self.followups) >= _MOST_FOLLOW_UPS:
            self._discord.checks.report("a user install sent a sixth follow-up")
            raise ApiError(40094)
        self.followups.append(self._post(body, files))
        return self.followups[-1]

    def find(self, message_id):
        """Find a message that this interaction's token can reach."""
        self._require_token()
        for message in (self.message, *self.followups):
            name = "@original" if message is self.message else None
            if message and not message.deleted and message_id in (name, str(message.id)):
                return message
        raise ApiError(10008)

    def edit(self, message, body, files):
        if message.deleted or self.channel.deleted:
            raise ApiError(10008)
        if not message.ephemeral:
            self.channel.require_active()
            self._moderate(body)
        message.edit(body, files)
        return message

    def _post(self, body, files):
        if self.channel.deleted:
            raise ApiError(10003)
        flags = body.get("flags") or 0
        if not flags & LOADING:
            self._discord.checks.not_empty(body, files)
        guild = self.bot_is_absent and self.channel.guild
        private = flags & EPHEMERAL or (guild and (guild.hides_answers or not guild.external_apps))
        if not private:
            self._moderate(body)
        message = self.channel.post(body, files, viewer=self.user if private else None)
        message.installer = self.installer
        message.notify(body.get("allowed_mentions") or {"parse": ["users"]})
        if self.bot_is_absent and message.notified and not self.channel.recipient:
            self._discord.checks.report("a user install pinged somebody")
        return message

    def _moderate(self, body):
        if self.bot_is_absent and self.channel.guild:
            said = " ".join(part.get("content", "") for part in walk(body.get("components") or []))
            if any(word in said.lower() for word in self.channel.guild.blocked_words):
                raise ApiError(200000)

    def _installer(self):
        """Return the person whose user install carries this interaction, if there is one.

        A click on a message uses the install that posted the message, whoever clicks.
        """
        if self.source:
            return self.source.message.installer or (self.user if self.user.installed else None)
        named = (c for c in self._discord.commands if c["name"] == self.data.get("name"))
        return self.user if installs(next(named, {}), self.user) else None

    def _require_token(self):
        if self._expired or time.monotonic() - self.at > self._discord.token_lifetime:
            raise ApiError(50027)
        if self.answer is None:
            raise ApiError(10015)

    def _payload(self):
        channel, guild, user = self.channel, self.channel.guild, self.user
        owners = {} if self.bot_is_absent else {"0": str(guild.id if guild else 0)}
        if self.installer:
            owners["1"] = str(self.installer.id)
        payload = {
            "id": str(self.id),
            "application_id": str(APPLICATION_ID),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel": channel.payload(),
            "app_permissions": str(
                _USER_INSTALL_PERMISSIONS if self.bot_is_absent else channel.permissions
            ),
            "locale": user.locale,
            "context": channel.context,
            "authorizing_integration_owners": owners,
            "entitlements": [],
            "attachment_size_limit": 10 << 20,
            **channel.place,
        }
        if guild:
            payload["guild"] = {"id": str(guild.id), "locale": guild.locale, "features": []}
            payload["guild_locale"] = guild.locale
            payload["member"] = channel.member_payload(user)
        else:
            payload["user"] = user.payload
        if self.source:
            payload["message"] = self.source.payload
        return payload
