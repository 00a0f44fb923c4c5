"""Servers and channels decide what the bot may do, and tests change them as an admin would."""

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

KINDS = {"text": 0, "dm": 1, "voice": 2, "group": 3, "news": 5, "thread": 11, "forum": 15}
NEWS_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 10, 11, 12
_REQUIRE_TAG, _HIDDEN = 1 << 4, 1 << 17
_NULLED = (
    *("topic", "nsfw", "last_message_id", "rate_limit_per_user", "bitrate", "user_limit"),
    *("rtc_region", "available_tags", "default_reaction_emoji", "default_forum_layout"),
)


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
    def __init__(self, discord, guild_id, locale, bot, commands):
        self.discord = discord
        self.id = guild_id
        self.locale = locale
        self.permissions = USUAL_PERMISSIONS
        self.channels = []
        self.available = True
        self.removed = not bot
        self.has_commands = bot or commands
        # This says whether members have the Use External Apps permission.
        self.external_apps = True
        # If this is set, answers through a user install are private, whatever the permissions say.
        self.hides_answers = False
        self.nicknames = {}
        self.outsiders = set()
        self.blocked_words = {}
        self._role_id = snowflake()

    def add_channel(self, kind="text", name="games", *, channel_id=None):
        """Add a "text", "voice", "news" (announcement) or "forum" channel."""
        channel = Channel(self.discord, kind, name, guild=self, channel_id=channel_id)
        self.announce("CHANNEL_CREATE", channel.gateway_payload())
        return channel

    def deny(self, *names):
        """Take permissions from the bot's role."""
        self._set_permissions(self.permissions & ~permission_bits(names))

    def allow(self, *names):
        self._set_permissions(self.permissions | permission_bits(names))

    def outage(self):
        self.available = False
        self.announce("GUILD_DELETE", {"id": str(self.id), "unavailable": True})

    def remove_bot(self, *, unheard=False):
        """Remove the bot. With `unheard`, its session is lost first, so no event tells it."""
        if unheard:
            self.discord.gateway.lose_sessions(self)
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        self.removed, self.has_commands = True, False

    def restore(self):
        """End an outage, or invite the bot."""
        self.available, self.removed, self.has_commands = True, False, True
        self.announce("GUILD_CREATE", self.payload())

    def rename(self, user, nickname):
        """Set a nickname.

        Lacking the members intent, the bot learns of it at the next interaction.
        """
        self.nicknames[user.id] = nickname

    def remove_member(self, user):
        self.outsiders.add(user.id)

    def block_word(self, word, code=200001):
        """Have AutoMod refuse, with code 200001 or 200000, any thread whose name has the word.

        It also refuses, with code 200000, a public message with the word from a user install.
        """
        self.blocked_words[word.lower()] = code

    def member_payload(self, user):
        roles = [str(self._members_role_id)]
        return member_payload(user.payload, roles, nick=self.nicknames.get(user.id))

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
            "roles": [
                _role(self.id, "@everyone", 0),
                _role(self._members_role_id, "Members", permission_bits(["view_channel"])),
                self._bot_role(),
            ],
            "members": [member_payload(BOT_USER, [str(self._role_id)])],
            "channels": [channel.gateway_payload() for channel in shown if not channel.parent],
            "threads": [
                channel.payload()
                for channel in shown
                if channel.parent and channel.admits_bot and not channel.hidden
            ],
        }

    @property
    def _members_role_id(self):
        return self._role_id + 1

    def _bot_role(self):
        return _role(self._role_id, "Stampede", self.permissions)

    def _set_permissions(self, bits):
        were_hidden = {c: c.hidden for c in self.channels if not (c.parent or c.deleted)}
        self.permissions = bits
        self.announce("GUILD_ROLE_UPDATE", {"guild_id": str(self.id), "role": self._bot_role()})
        for channel, was_hidden in were_hidden.items():
            if channel.hidden != was_hidden:
                self.announce("CHANNEL_UPDATE", channel.gateway_payload())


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
        self.people = ()  # These are the people in a DM between friends, or in a group DM.
        # This says whether anyone has used the bot here through a user install alone.
        self.visited = False
        self.deleted = self.archived = self.locked = False
        self.sent = {}  # This holds every public message by its ID, including deleted ones.
        self.place = {"channel_id": str(self.id)}
        self.private = self.joined = self.tag_required = False
        self.tags = []  # These are the tags that a forum offers.
        self.applied_tags = []  # These are the IDs of the tags on a forum post.
        self.members = set()  # These are the IDs of the people in a thread.
        self._denied = 0
        self._hidden_from = set()
        discord.channels[self.id] = self
        if guild:
            guild.channels.append(self)
            self.place["guild_id"] = str(guild.id)

    @property
    def messages(self):
        """Return the messages that everyone sees here now, oldest first."""
        return [message for message in self.sent.values() if not message.deleted]

    @property
    def foreign(self):
        """Say whether the bot's messages can get here only through a user install."""
        return bool(self.people) or bool(self.guild and not self.guild.has_commands)

    @property
    def context(self):
        return 0 if self.guild else 2 if self.people else 1

    @property
    def threads(self):
        return [channel for channel in self.guild.channels if channel.parent is self]

    @property
    def permissions(self):
        """Return the bot's permissions in this channel."""
        if not self.guild:
            return USUAL_PERMISSIONS
        return self.guild.permissions & ~(self.parent or self)._denied

    @property
    def hidden(self):
        return not self.may("view_channel")

    @property
    def admits_bot(self):
        """Say whether the bot may enter. Private threads and voice chats need more than viewing."""
        if self.private:
            return self.joined or self.may("manage_threads")
        return self.kind != "voice" or self.may("connect")

    def permissions_of(self, user):
        hidden = user.id in (self.parent or self)._hidden_from
        external = permission_bits(["use_external_apps"] * self.guild.external_apps)
        return 0 if hidden else user.permissions | external

    def member_payload(self, user):
        return self.guild.member_payload(user) | {"permissions": str(self.permissions_of(user))}

    def hide_from(self, user):
        """Deny a member View Channel, and with it everything else here."""
        (self.parent or self)._hidden_from.add(user.id)

    def add_thread(self, name="thread", *, channel_id=None, private=False, joined=False, tags=()):
        """Add a thread, which in a forum is a post. The bot is no member unless `joined`."""
        thread = Channel(
            self.discord, "thread", name, guild=self.guild, parent=self, channel_id=channel_id
        )
        thread.private, thread.joined, thread.applied_tags = private, joined, list(tags)
        if thread.admits_bot:
            self.guild.announce("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    def add_bot(self):
        """Make the bot a member of this thread, as mentioning it there does."""
        if not self.joined:
            self.joined = True
            self.guild.announce("THREAD_CREATE", self.payload())
            self._members_changed(added_members=[self.thread_member(APPLICATION_ID)])

    def remove_bot(self):
        self.joined = False
        self._members_changed(removed_member_ids=[str(APPLICATION_ID)])

    def thread_member(self, user_id):
        return {"id": str(self.id), "user_id": str(user_id), "join_timestamp": LONG_AGO, "flags": 0}

    def _members_changed(self, **change):
        thread = {"id": str(self.id), "guild_id": str(self.guild.id), "member_count": 1}
        self.guild.announce("THREAD_MEMBERS_UPDATE", thread | change)

    def add_tag(self, name, *, moderated=False):
        """Offer a tag in this forum, and return its ID."""
        tag = {"id": str(snowflake()), "name": name, "moderated": moderated}
        self.tags.append(tag | {"emoji_id": None, "emoji_name": None})
        self._updated()
        return tag["id"]

    def require_tag(self):
        self.tag_required = True
        self._updated()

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
        event = "THREAD_DELETE" if self.parent else "CHANNEL_DELETE"
        self.guild.announce(event, self.gateway_payload())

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
        absent = self.people or (self.guild and self.guild.removed)
        if absent or not (self.may("view_channel") and self.admits_bot):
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
        if self.people:
            return data
        if self.recipient:
            return data | {"recipients": [self.recipient.payload]}
        data |= {"guild_id": str(self.guild.id), "name": self.name}
        if self.parent:
            return data | self._thread_payload()
        if self.kind == "voice":
            data |= {"bitrate": 64000, "user_limit": 0}
        if self.kind == "forum":
            data |= {"available_tags": self.tags, "flags": _REQUIRE_TAG * self.tag_required}
        denial = {"id": str(APPLICATION_ID), "type": 1, "allow": "0", "deny": str(self._denied)}
        return data | {"position": 0, "permission_overwrites": [denial] if self._denied else []}

    def gateway_payload(self):
        """Return the channel as events describe it. A hidden one shows little more than its ID."""
        if self.parent or not self.hidden:
            return self.payload()
        unseen = str(permission_bits(["view_channel"]))
        return dict.fromkeys(_NULLED) | {
            "id": str(self.id),
            "type": KINDS[self.kind],
            "guild_id": str(self.guild.id),
            "name": "___hidden___",
            "position": 0,
            "flags": _HIDDEN,
            "permission_overwrites": [
                {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": unseen}
            ],
        }

    def _thread_payload(self):
        public = NEWS_THREAD if self.parent.kind == "news" else PUBLIC_THREAD
        return {
            "type": PRIVATE_THREAD if self.private else public,
            "applied_tags": self.applied_tags,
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
        if self.private and not self.admits_bot:
            return
        event = "THREAD_UPDATE" if self.parent else "CHANNEL_UPDATE"
        self.guild.announce(event, self.gateway_payload())
