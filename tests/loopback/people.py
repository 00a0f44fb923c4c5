"""People act on the bot here. Each action is sent at once and returns its `Interaction`."""

from tests.limits import BUTTON, STRING_SELECT
from tests.loopback.interactions import (
    COMMAND,
    COMPONENT,
    MODAL,
    MODAL_SUBMIT,
    Interaction,
)
from tests.loopback.messages import Message
from tests.loopback.picker import GROUP, SUBCOMMAND, NotOffered, check_command
from tests.loopback.places import USUAL_PERMISSIONS, Channel, permission_bits
from tests.loopback.protocol import snowflake

TEXT_INPUT, LABEL = 4, 18


class User:
    def __init__(self, discord, name, locale, permissions, user_id):
        self.id = user_id or snowflake()
        self.name = name
        self.locale = locale
        self.permissions = USUAL_PERMISSIONS | permission_bits(permissions)
        self.dms_open = True
        self.installed = False  # This says whether they have installed the app on their account.
        # If this is False, their DM with the bot works only through their user install.
        self.shares_server = True
        self.dm = Channel(discord, "dm", name, recipient=self)
        self.payload = {
            "id": str(self.id),
            "username": name.lower(),
            "global_name": name,
            "discriminator": "0",
            "avatar": None,
        }
        self._discord = discord

    @property
    def notifications(self):
        """Return every message that pinged this person, including deleted ones, oldest first."""
        sent = (m for channel in self._discord.channels.values() for m in channel.sent.values())
        return sorted((m for m in sent if self.id in m.notified), key=lambda m: m.id)

    def open_dm(self, channel_id):
        """Give the DM with the bot the ID that it had in an earlier run."""
        if self.dm.id != channel_id:
            self.dm = Channel(self._discord, "dm", self.name, recipient=self, channel_id=channel_id)
        return self.dm

    def command(self, channel, name, /, **options):
        """Run a slash command, such as "newgame" or "settings show", if it is on offer."""
        data = self._command_data(channel, name, options)
        if self._discord.checks.enabled:
            check_command(self._discord.commands, data, self, channel)
        return self._act(channel, COMMAND, data)

    def stale_command(self, channel, name, /, **options):
        """Run a command from a client whose list is out of date, so that anything can be sent."""
        return self._act(channel, COMMAND, self._command_data(channel, name, options))

    def click(self, message, button):
        """Click on a `Message`, or on a stale `Version` of one.

        `button` is a custom_id, a label or part of one, or one of `message.controls`.
        """
        version, control = self._reach(message, button)
        assert control["type"] == BUTTON, f"not a button: {control}"
        return self._use(version, control, {})

    def choose(self, message, select, *choices):
        """Choose in a select: options by their value or label, or else channels or users."""
        version, control = self._reach(message, select)
        return self._use(version, control, _selection(control, choices, version.message.channel))

    def submit(self, opener, values=None):
        """Submit the modal that answered `opener`, with values keyed by custom_id or label."""
        assert opener.answer == MODAL, f"the answer was of type {opener.answer}, not a modal"
        unused = dict(values or {})
        parts = [_fill(part, unused) for part in opener.answer_data["components"]]
        assert not unused, f"the modal has no field {list(unused)}"
        data = {"custom_id": opener.answer_data["custom_id"], "components": parts}
        return self._act(opener.channel, MODAL_SUBMIT, data, opener.source)

    def _reach(self, message, control):
        version = message.latest if isinstance(message, Message) else message
        assert version.message.viewer in (None, self), f"{self.name} cannot see that message"
        if isinstance(control, str):
            control = version.control(control)
        assert not control.get("disabled"), f"disabled: {control}"
        return version, control

    def _use(self, version, control, selection):
        data = {"component_type": control["type"], "custom_id": control["custom_id"], **selection}
        return self._act(version.message.channel, COMPONENT, data, version)

    def _command_data(self, channel, name, values):
        root, *branches = name.split()
        synced = {command["name"]: command["id"] for command in self._discord.commands}
        options = [_option(key, value) for key, value in values.items()]
        for kind, branch in zip((SUBCOMMAND, GROUP), reversed(branches), strict=False):
            options = [{"type": kind, "name": branch, "options": options}]
        return {
            "id": synced.get(root, "1"),
            "type": 1,
            "name": root,
            "options": options,
            "resolved": _resolve(values.values(), channel),
        }

    def _act(self, channel, kind, data, source=None):
        if channel.people and self not in channel.people:
            raise NotOffered(f"{self.name} is not in that DM")
        if channel.guild and (
            self.id in channel.guild.outsiders or not channel.permissions_of(self)
        ):
            raise NotOffered(f"{self.name} cannot see #{channel.name}")
        interaction = Interaction(self, channel, kind, data, source)
        self._discord.remember(interaction)
        interaction.deliver()
        return interaction


def _option(name, value):
    kind = {str: 3, int: 4, bool: 5, User: 6, Channel: 7, float: 10}[type(value)]
    if isinstance(value, User | Channel):
        value = str(value.id)
    return {"type": kind, "name": name, "value": value}


def _resolve(values, channel):
    resolved = {}
    for value in values:
        if isinstance(value, User):
            resolved.setdefault("users", {})[str(value.id)] = value.payload
            if channel.guild and value.id not in channel.guild.outsiders:
                resolved.setdefault("members", {})[str(value.id)] = channel.member_payload(value)
        elif isinstance(value, Channel):
            payload = value.payload() | {"permissions": str(USUAL_PERMISSIONS)}
            resolved.setdefault("channels", {})[str(value.id)] = payload
    return resolved


def _selection(select, choices, channel=None):
    if select["type"] != STRING_SELECT:
        return {"values": [str(one.id) for one in choices], "resolved": _resolve(choices, channel)}
    offered = {o[key]: o["value"] for key in ("label", "value") for o in select["options"]}
    assert set(choices) <= set(offered), f"{choices} are not all among {list(offered)}"
    return {"values": [offered[choice] for choice in choices]}


def _fill(part, unused, label=None):
    """Fill in one part of a modal, taking its value out of `unused`."""
    filled = {"type": part["type"]}
    if part["type"] == LABEL:
        return filled | {"component": _fill(part["component"], unused, part["label"])}
    if "components" in part:
        return filled | {"components": [_fill(child, unused) for child in part["components"]]}
    if "custom_id" not in part:
        return filled
    filled["custom_id"] = part["custom_id"]
    value = unused.pop(part["custom_id"], unused.pop(label or part.get("label"), None))
    if part["type"] == TEXT_INPUT:
        return filled | {"value": part.get("value") or "" if value is None else value}
    assert part["type"] == STRING_SELECT, f"cannot fill in a component of type {part['type']}"
    defaults = [option["value"] for option in part["options"] if option.get("default")]
    return filled | _selection(part, defaults if value is None else [value])
