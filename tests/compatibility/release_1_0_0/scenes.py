"""A scene is one server with its people, and the bot's messages that are kept for later."""

import re
from types import SimpleNamespace

from tests.compatibility.release_1_0_0.upgrade import soon
from tests.loopback import DEFER, MODAL, THINK

NAMES = ("Ann", "Bob", "Cleo", "Dev", "Eve")
POWERS = {"Ann": ("manage_guild", "manage_messages")}


class Scene:
    def __init__(self, discord, saved=None):
        saved = saved or {"guild": None, "channel": None, "people": dict.fromkeys(NAMES)}
        self.guild = discord.add_guild(guild_id=saved["guild"])
        self.hall = self.guild.add_channel(channel_id=saved["channel"])
        self.people = {
            name: discord.add_user(name, user_id=user_id, permissions=POWERS.get(name, ()))
            for name, user_id in saved["people"].items()
        }
        self.ann, self.bob, self.cleo, self.dev, self.eve = self.people.values()
        self.kept = {}
        """By name, messages as the release left them."""
        self.notes = saved.get("notes", {})
        self.clicked = set()
        for name, message in saved.get("messages", {}).items():
            self.kept[name] = self._put_back(message)

    @property
    def board(self):
        return self.kept["board"].message

    def keep(self, name, message):
        self.kept[name] = message.latest
        return message

    def mover(self, message):
        """The prompt is the last line that begins with a piece and a name in bold."""
        names = re.findall(r"^(?:▶️ )?[^-\s]\S* \*\*([^,*]+)", message.text, re.MULTILINE)
        return self.people[names[-1]]

    def use(self, person, name, action, *choices, ending=""):
        """Use a control of a kept message, as a client that has seen no later edit would."""
        version = self.kept[name]
        control = controls(version, action, ending)[0]
        self.clicked.add(action)
        if control["type"] == 2:
            return outcome(person.click(version, control))
        return outcome(person.choose(version, control, *choices))

    def submit(self, person, name, text):
        """Send the form that was open over a kept message."""
        form, version = self.notes["form"], self.kept[name]
        self.clicked.add(form["custom_id"].split(":")[0])
        opener = SimpleNamespace(answer=MODAL, answer_data=form, channel=self.hall, source=version)
        return outcome(person.submit(opener, {"text": text}))

    def saved(self):
        return {
            "guild": self.guild.id,
            "channel": self.hall.id,
            "people": {name: person.id for name, person in self.people.items()},
            "notes": self.notes,
            "messages": {name: _saved(version) for name, version in self.kept.items()},
        }

    def _put_back(self, saved):
        channel = self.hall
        if owner := self.people.get(saved["dm"]):
            channel = owner.open_dm(saved["channel"])
        viewer = self.people.get(saved["viewer"])
        return channel.post(saved["body"], viewer=viewer, message_id=saved["id"]).latest


async def outcome(interaction):
    """The message that answers, even if a busy bot puts it off. None if the answer is a form."""
    await interaction
    message, followups = interaction.message, interaction.followups
    if interaction.answer == THINK:
        await soon(lambda: not message.loading)
    elif interaction.answer == DEFER:
        deferred_at = interaction.at + interaction.latency
        await soon(lambda: followups or message.latest.at > deferred_at)
        return followups[0] if followups else message
    return message


def controls(message, action, ending=""):
    return [
        control
        for control in message.controls
        if control["custom_id"].split(":")[0] == action
        and control["custom_id"].endswith(ending)
        and not control.get("disabled")
    ]


def _saved(version):
    message = version.message
    viewer, recipient = message.viewer, message.channel.recipient
    return {
        "id": message.id,
        "channel": message.channel.id,
        "dm": recipient and recipient.name,
        "viewer": viewer and viewer.name,
        "body": {key: version.payload[key] for key in ("content", "flags", "components")},
    }
