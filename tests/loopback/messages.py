"""This module keeps the bot's messages, with every version of each."""

import re
import time
from dataclasses import dataclass, field

from tests.limits import COMPONENTS_V2, TEXT, walk
from tests.loopback.gateway import DIRECT_MESSAGES, GUILD_MESSAGES
from tests.loopback.protocol import BOT_USER, LONG_AGO, snowflake

EPHEMERAL, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12
_MENTION = re.compile(r"<@!?(\d+)>|<@&(\d+)>|(@everyone|@here)")


@dataclass(slots=True)
class Version:
    """This is a message as it once stood. A test clicks on it to act from a stale client."""

    message: "Message" = field(repr=False)
    payload: dict
    files: dict = field(repr=False)
    at: float

    @property
    def text(self):
        parts = walk(self.payload["components"])
        texts = [self.payload["content"], *(p["content"] for p in parts if p["type"] == TEXT)]
        return "\n".join(filter(None, texts))

    @property
    def controls(self):
        """Return the buttons and selects as Discord's own dicts, including disabled ones."""
        return [part for part in walk(self.payload["components"]) if "custom_id" in part]

    def control(self, name):
        """Find a control by its custom_id, or by its label or placeholder or a part of that."""
        captions = [(c.get("label") or c.get("placeholder") or "", c) for c in self.controls]
        exact = [c for caption, c in captions if name in (caption, c["custom_id"])]
        found = exact or [c for caption, c in captions if name in caption]
        assert len(found) == 1, f"{len(found)} match {name!r} in {[text for text, _ in captions]}"
        return found[0]


class Message:
    """This is a message from the bot. It is ephemeral if it has a `viewer`."""

    def __init__(self, channel, body, files=None, *, viewer=None, message_id=None):
        self.id = message_id or snowflake()
        self.channel = channel
        self.viewer = viewer
        self.deleted = False
        self.notified = set()
        self.versions = []
        # This is the person whose user install posted the message, if there is one.
        self.installer = None
        blank = {
            "id": str(self.id),
            "channel_id": str(channel.id),
            "type": 0,
            "author": BOT_USER,
            "timestamp": LONG_AGO,
            "edited_timestamp": None,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
            "content": "",
            "embeds": [],
            "components": [],
            "attachments": [],
            "flags": EPHEMERAL if viewer else 0,
        }
        self.latest = Version(self, blank | channel.place, {}, 0)
        self._change(body, files or {}, "MESSAGE_CREATE")

    def __repr__(self):
        return f"<Message {self.id} {self.text[:60]!r}>"

    @property
    def text(self):
        return self.latest.text

    @property
    def controls(self):
        return self.latest.controls

    @property
    def files(self):
        return self.latest.files

    @property
    def ephemeral(self):
        return self.viewer is not None

    @property
    def loading(self):
        return bool(self.latest.payload["flags"] & LOADING)

    def control(self, name):
        return self.latest.control(name)

    def edit(self, body, files=None):
        self._change(body, files or {}, "MESSAGE_UPDATE")

    def delete(self):
        self.deleted = True
        self.announce("MESSAGE_DELETE", {"id": str(self.id)})

    def announce(self, event, data):
        if not (self.ephemeral or self.channel.people):
            channel = self.channel
            intent = GUILD_MESSAGES if channel.guild else DIRECT_MESSAGES
            channel.discord.gateway.dispatch(event, data | channel.place, channel.guild, intent)

    def notify(self, allowed):
        """Work out whom this message pings: user ids, "@everyone", "@here" and "<@&role>"."""
        if self.ephemeral or self.latest.payload["flags"] & SILENT:
            return
        parse = allowed.get("parse") or ()
        for found in _MENTION.finditer(self.text):
            user, role, everyone = found.groups()
            if user and ("users" in parse or user in map(str, allowed.get("users") or ())):
                self.notified.add(int(user))
            elif role and ("roles" in parse or role in map(str, allowed.get("roles") or ())):
                self.notified.add(found[0])
            elif everyone and "everyone" in parse:
                self.notified.add(everyone)
        if self.channel.recipient:
            self.notified = {self.channel.recipient.id}

    def _change(self, body, uploads, event):
        self.channel.discord.emoji.require_known(body.get("components"))
        old = self.latest
        payload = dict(old.payload)
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                payload[key] = body[key] or empty
        # An edit can neither remove the Components V2 flag nor change who sees the message.
        lasting = payload["flags"] & (COMPONENTS_V2 | EPHEMERAL | SILENT)
        payload["flags"] = lasting | (body.get("flags") or 0) & ~EPHEMERAL
        files = old.files
        if uploads or "attachments" in body:
            files = self._attach(payload, body.get("attachments"), uploads)
        for number, part in enumerate(walk(payload["components"]), 1):
            part.setdefault("id", number)

        discord = self.channel.discord
        discord.checks.message(payload, files)
        self.latest = Version(self, payload, files, time.monotonic())
        if discord.record:
            self.versions.append(self.latest)
        self.announce(event, payload)

    def _attach(self, payload, listed, uploads):
        kept = payload["attachments"]
        if listed is not None:
            kept = [one for one in kept if one["id"] in {str(entry["id"]) for entry in listed}]
        payload["attachments"] = list(kept)
        for name, data in uploads.items():
            url = f"{self.channel.discord.api_url}/attachments/{name}"
            entry = {"id": str(snowflake()), "filename": name, "size": len(data)}
            payload["attachments"].append(entry | {"url": url, "proxy_url": url})
        return {one["filename"]: self.files[one["filename"]] for one in kept} | uploads
