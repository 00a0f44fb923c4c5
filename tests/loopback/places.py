"""Servers and channels: what the bot may do in them, and what their admins can do to it."""

from discord import Permissions

from tests.loopback.gateway import GUILD_MESSAGES
from tests.loopback.messages import Message
from tests.loopback.protocol import (
    APPLICATION_ID,
    BOT_USER,
    LONG_AGO,
    ApiError,
    member_payload,
    snowflake,
)

KINDS = {"text": 0, "dm": 1, "voice": 2, "thread": 11, "forum": 15}


def permission_bits(names):
    """Turn discord.py's names for permissions into Discord's number."""
    bits = 0
    for name in names:
        bits |= Permissions.VALID_FLAGS[name]
    return bits


USUAL_PERMISSIONS = permission_bits(
    [
        "view_channel",
        "send_messages",
        "send_messages_in_threads",
        "create_public_threads",
        "read_message_history",
        "embed_links",
        "attach_files",
        "use_application_commands",
        "connect",
    ]
)


class Guild:
    def __init__(self, discord, guild_id, locale):
        self.discord = discord
        self.id = guild_id
        self.locale = locale
        self.permissions = USUAL_PERMISSIONS
        self.channels = []
        self.available = True
        self.removed = False
        self._role_id = snowflake()

    def add_channel(self, kind="text", name="games", *, channel_id=None):
        """Add a "text", "voice" or "forum" channel."""
        channel = Channel(self.discord, kind, name, guild=self, channel_id=channel_id)
        self.announce("CHANNEL_CREATE", channel.payload())
        return channel

    def deny(self, *names):
        """Take permissions from the bot's role."""
        self._set_permissions(self.permissions & ~permission_bits(names))

    def allow(self, *names):
        self._set_permissions(self.permissions | permission_bits(names))

    def outage(self):
        self.available = False
        self.announce("GUILD_DELETE", {"id": str(self.id), "unavailable": True})

    def remove_bot(self):
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        self.removed = True

    def restore(self):
        """End an outage, or invite the bot back."""
        self.available, self.removed = True, False
        self.announce("GUILD_CREATE", self.payload())

    def announce(self, event, data):
        self.discord.gateway.dispatch(event, data, self)

    def payload(self):
        shown = [channel for channel in self.channels if not (channel.deleted or channel.archived)]
        return {
            "id": str(self.id),
            "name": "Savanna",
            "owner_id": "1",
            "preferred_locale": self.locale,
            "member_count": 2,
            "roles": [_role(self.id, "@everyone", 0), self._bot_role()],
            "members": [member_payload(BOT_USER, [str(self._role_id)])],
            "channels": [channel.payload() for channel in shown if not channel.parent],
            "threads": [channel.payload() for channel in shown if channel.parent],
        }

    def _bot_role(self):
        return _role(self._role_id, "Stampede", self.permissions)

    def _set_permissions(self, bits):
        self.permissions = bits
        self.announce("GUILD_ROLE_UPDATE", {"guild_id": str(self.id), "role": self._bot_role()})


def _role(role_id, name, permissions):
    return {"id": str(role_id), "name": name, "permissions": str(permissions)}


class Channel:
    def __init__(
        self, discord, kind, name, *, guild=None, parent=None, recipient=None, channel_id=None
    ):
        self.discord = discord
        self.id = channel_id or snowflake()
        self.kind = kind
        self.name = name
        self.guild = guild
        self.parent = parent
        self.recipient = recipient
        self.deleted = self.archived = self.locked = False
        self.sent = {}  # Every public message by its id, deleted ones too.
        self.place = {"channel_id": str(self.id)}
        self._denied = 0
        discord.channels[self.id] = self
        if guild:
            guild.channels.append(self)
            self.place["guild_id"] = str(guild.id)

    @property
    def messages(self):
        """What everyone sees here now, oldest first."""
        return [message for message in self.sent.values() if not message.deleted]

    @property
    def threads(self):
        return [channel for channel in self.guild.channels if channel.parent is self]

    @property
    def permissions(self):
        """The bot's permissions here."""
        if not self.guild:
            return USUAL_PERMISSIONS
        return self.guild.permissions & ~(self.parent or self)._denied

    def add_thread(self, name="thread", *, channel_id=None):
        """Add a thread, which in a forum is a post."""
        thread = Channel(
            self.discord, "thread", name, guild=self.guild, parent=self, channel_id=channel_id
        )
        self.guild.announce("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    def post(self, body, files=None, *, viewer=None, message_id=None):
        """Put a message of the bot's here, whatever the permissions."""
        if self.archived and not (self.locked or viewer):
            self.reopen()
        message = Message(self, body, files, viewer=viewer, message_id=message_id)
        if not viewer:
            self.sent[message.id] = message
        return message

    def deny(self, *names):
        """Deny the bot permissions here. A thread has its parent's, so they change there."""
        channel = self.parent or self
        channel._denied |= permission_bits(names)
        channel._updated()

    def allow(self, *names):
        """Undo `deny`."""
        channel = self.parent or self
        channel._denied &= ~permission_bits(names)
        channel._updated()

    def archive(self):
        self.archived = True
        self._updated()

    def lock(self):
        self.locked = True
        self._updated()

    def reopen(self):
        self.archived = self.locked = False
        self._updated()

    def delete(self):
        # Threads go with their channel, and Discord promises no event for them.
        for channel in (self, *self.threads):
            channel.deleted = True
        self.guild.announce("THREAD_DELETE" if self.parent else "CHANNEL_DELETE", self.payload())

    def purge(self):
        """Delete every message at once."""
        messages = self.messages
        for message in messages:
            message.deleted = True
        data = {"ids": [str(message.id) for message in messages], **self.place}
        self.discord.gateway.dispatch("MESSAGE_DELETE_BULK", data, self.guild, GUILD_MESSAGES)

    def may(self, *names):
        bits = permission_bits(names)
        return self.permissions & bits == bits

    def require(self, *names):
        """Refuse, as Discord would, unless the bot can see this channel and has the permissions."""
        if self.deleted:
            raise ApiError(10003)
        if (self.guild and self.guild.removed) or not self.may("view_channel"):
            raise ApiError(50001)
        if not self.may(*names):
            raise ApiError(50013)

    def require_unlocked(self):
        if self.locked and not self.may("manage_threads"):
            raise ApiError(160005)

    def require_active(self):
        if self.archived:
            raise ApiError(50083)

    def payload(self):
        data = {"id": str(self.id), "type": KINDS[self.kind]}
        if self.recipient:
            return data | {"recipients": [self.recipient.payload]}
        data |= {"guild_id": str(self.guild.id), "name": self.name}
        if self.parent:
            return data | self._thread_payload()
        if self.kind == "voice":
            data |= {"bitrate": 64000, "user_limit": 0}
        denial = {"id": str(APPLICATION_ID), "type": 1, "allow": "0", "deny": str(self._denied)}
        return data | {"position": 0, "permission_overwrites": [denial] if self._denied else []}

    def _thread_payload(self):
        return {
            "parent_id": str(self.parent.id),
            "owner_id": str(APPLICATION_ID),
            "message_count": len(self.sent),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": LONG_AGO,
            },
        }

    def _updated(self):
        self.guild.announce("THREAD_UPDATE" if self.parent else "CHANNEL_UPDATE", self.payload())
