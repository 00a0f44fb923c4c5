"""Writes down what people do in a `World`, and what they then see."""

import re
from difflib import SequenceMatcher

from tests.e2e.world import Seen

ROW, BUTTON, TEXT, GALLERY, FILE, DIVIDER, CONTAINER = 1, 2, 10, 12, 13, 14, 17
_SHORTEST_GAP = 2  # A lone line takes no more room than the mark that would replace it.


class Transcript:
    def __init__(self, world):
        self.world = world
        self._lines = []
        self._shown = {}
        self._numbers = {}

    @property
    def text(self):
        return "".join(f"{line.rstrip()}\n" for line in self._lines).lstrip()

    def chapter(self, title):
        self._lines += ["", "", f"======== {title} ========"]

    async def slash(self, person, name, **options):
        typed = "".join(f" {key}:{getattr(value, 'name', value)}" for key, value in options.items())
        answer = await self.world.slash(person, name, **options)
        return self._note(f"{person.name} types /{name}{typed}", answer)

    async def click(self, person, message, label):
        answer = await self.world.click(person, message, label)
        return self._note(f"{person.name} presses [{label}]", answer)

    async def choose(self, person, message, action, label=""):
        """Choose the first option whose label holds `label`."""
        option = next(o for o in message.controls(action)[0]["options"] if label in o["label"])
        answer = await self.world.choose(person, message, action, option["value"])
        return self._note(f"{person.name} chooses ({option['label']})", answer)

    async def fill(self, person, message, label, text):
        answer = await self.world.fill(person, message, label, text)
        return self._note(f"{person.name} presses [{label}] and types {text!r}", answer)

    async def wait(self, seconds):
        await self.world.wait(seconds)
        self._note(f"{seconds} seconds pass")

    def _note(self, deed, answer=None):
        self._lines += ["", f">>> {deed}"]
        now = {
            stored.id: Seen(stored)
            for channel in self.world.env.backend.messages.values()
            for stored in channel.values()
        }
        for message_id in [known for known in self._shown if known not in now]:
            del self._shown[message_id]
            self._lines.append(f"message {self._numbers[message_id]} is deleted")
        # Messages that go out side by side have no fixed order, so each kind has its place here.
        for message in sorted(now.values(), key=lambda one: (self._audience(one), one.id)):
            self._show(message)
        return answer

    def _show(self, message):
        lines = [self._steady(line) for line in _read(message)]
        before, self._shown[message.id] = self._shown.get(message.id), lines
        number = self._numbers.setdefault(message.id, len(self._numbers) + 1)
        if before is None:
            self._lines.append(f"message {number}, {self._audience(message)}:")
        elif before != lines:
            self._lines.append(f"message {number} becomes:")
            lines = _abridged(before, lines)
        else:
            return
        self._lines += [f"    {line}" for line in lines]

    def _audience(self, message):
        for person in self.world.people:
            if self.world.env.backend.dm_channels.get(person.id) == message.channel_id:
                return f"sent by DM to {person.name}"
        return "private" if message.private else "in the channel"

    def _steady(self, line):
        """Without what differs from run to run, and with mentions as a client shows them."""
        for person in self.world.people:
            line = line.replace(f"<@{person.id}>", f"@{person.name}")
        line = re.sub(r"</([^:>]+):\d+>", r"/\1", line)
        line = re.sub(r"<t:\d+(:\w)?>|\d{4}-\d\d-\d\d \d\d:\d\d UTC", "<time>", line)
        line = re.sub(r"\b([0-9a-f]{8})[0-9a-f]{56}\b", r"\1…", line)
        return re.sub(r"\d{15,}", "<id>", line).replace("\xa0", " ")


def _abridged(before, after):
    """`after`, with ⋮ for each run of lines that are as they were."""
    lines = []
    for kind, first, last, start, end in SequenceMatcher(None, before, after, False).get_opcodes():
        if kind == "equal" and end - start >= _SHORTEST_GAP:
            lines.append("⋮")
        elif kind == "delete":
            lines.append(f"✂ {last - first}")
        else:
            lines += after[start:end]
    return lines


def _read(message):
    return message.stored.content.splitlines() + _lines(message.stored.components)


def _lines(parts):
    return [line for part in parts for line in _part(part)]


def _part(part):
    kind = part["type"]
    if kind == TEXT:
        return part["content"].splitlines()
    if kind == ROW:
        return [" ".join(map(_control, part["components"]))]
    if kind == GALLERY:
        return [f"<picture: {item['description']}>" for item in part["items"]]
    if kind == FILE:
        return [f"<file: {part['file']['url'].rpartition('/')[2]}>"]
    if kind == DIVIDER:
        return ["---"]
    assert kind == CONTAINER, f"the transcript cannot show a component of type {kind}"
    return _lines(part["components"])


def _control(part):
    if part["type"] == BUTTON:
        state = " (disabled)" if part.get("disabled") else " (link)" if "url" in part else ""
        return f"[{_caption(part)}{state}]"
    options = " | ".join(map(_option, part.get("options", ())))
    return f"{{{part['placeholder']}: {options or '…'}}}"


def _option(option):
    described = f" ({option['description']})" if option.get("description") else ""
    return ("✓ " if option.get("default") else "") + _caption(option) + described


def _caption(part):
    return f"{(part.get('emoji') or {}).get('name', '')} {part['label']}".strip()
