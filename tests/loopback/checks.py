"""Collects whatever the bot sent that Discord would refuse or show badly."""

import os
import re
from collections import Counter

import orjson

from tests.limits import control_problems, problems, walk
from tests.loopback.openapi import OpenApi
from tests.loopback.protocol import ApiError

_NAME = re.compile(r"[-_'\w]{1,32}")
_ATTACHMENT = re.compile(rb'"url":"attachment://([^"]+)"')


class Checks:
    def __init__(self, enabled):
        self.enabled = enabled
        self._found = Counter()
        path = os.environ.get("DISCORD_OPENAPI")
        self._openapi = OpenApi(path) if path and enabled else None

    def violations(self):
        if self._openapi:
            self._found.update(self._openapi.problems())
        return list(self._found)

    def forget(self):
        self.violations()
        self._found.clear()

    def report(self, problem):
        self._found[problem] += 1

    def refuse(self, found):
        """Report the problems, if there are any, and answer with Invalid Form Body."""
        if found := list(found):
            self._found.update(found)
            raise ApiError(50035, message="Invalid Form Body: " + "; ".join(found))

    def request(self, route, body):
        if self._openapi and body is not None:
            self._openapi.sample(route, body)

    def not_empty(self, body, files):
        if not (files or any(map(body.get, ("content", "components", "embeds")))):
            self.report("an empty message")
            raise ApiError(50006)

    def message(self, payload, files):
        if self.enabled:
            self._found.update(problems(payload))
            for name in _ATTACHMENT.findall(orjson.dumps(payload["components"])):
                if name.decode() not in files:
                    self.report(f"{name.decode()} is shown but not attached")

    def modal(self, modal):
        self.refuse(_modal_problems(modal))

    def commands(self, commands, installs):
        self.refuse(_command_list_problems(commands))
        self.refuse(
            f"/{command['name']} is for User Install, which the application has off"
            for command in commands
            if 1 in (command.get("integration_types") or ()) and "1" not in installs
        )


def _length(what, value, most, least=1):
    if not least <= len(value or "") <= most:
        yield f"{what} has length {len(value or '')} (allowed: {least} to {most})"


def _modal_problems(modal):
    yield from _length("a modal's custom_id", modal.get("custom_id"), 100)
    yield from _length("a modal's title", modal.get("title"), 45)
    yield from _length("a modal's list of components", modal.get("components"), 5)
    parts = list(walk(modal.get("components") or []))
    yield from control_problems(parts)
    for part in parts:
        yield from _length(f"label {part.get('label')!r}", part.get("label"), 45, 0)
        yield from _length("a label's description", part.get("description"), 100, 0)
        if "value" in part or "style" in part:
            yield from _length("a text input's placeholder", part.get("placeholder"), 100, 0)


def _command_list_problems(commands):
    yield from _length("the list of commands", commands, 100, 0)
    slash_commands = [command for command in commands if command.get("type", 1) == 1]
    yield from _sibling_problems(slash_commands, "/")
    for command in slash_commands:
        if _size(command) > 8000:
            yield f"/{command['name']} has over 8,000 characters"


def _sibling_problems(siblings, prefix):
    """Check commands, or the options of one: the same rules hold at every depth."""
    if len({entry["name"] for entry in siblings}) < len(siblings):
        yield f"a name is used twice under {prefix}"
    for entry in siblings:
        where = prefix + entry["name"]
        for name in _translations(entry, "name"):
            if not _NAME.fullmatch(name) or name != name.lower():
                yield f"{where}: {name!r} is not a valid name"
        for description in _translations(entry, "description"):
            yield from _length(f"{where}: the description", description, 100)
        choices, options = entry.get("choices") or [], entry.get("options") or []
        yield from _length(f"{where}: the list of choices or options", choices + options, 25, 0)
        for choice in choices:
            for text in (*_translations(choice, "name"), str(choice["value"])):
                yield from _length(f"{where}: choice {text!r}", text, 100)
        required = [bool(option.get("required")) for option in options]
        if required != sorted(required, reverse=True):
            yield f"{where}: a required option follows an optional one"
        yield from _sibling_problems(options, f"{where} ")


def _translations(entry, key):
    return [entry.get(key) or "", *(entry.get(f"{key}_localizations") or {}).values()]


def _size(entry):
    own = sum(max(map(len, _translations(entry, key))) for key in ("name", "description"))
    children = (entry.get("options") or []) + (entry.get("choices") or [])
    return own + len(str(entry.get("value", ""))) + sum(map(_size, children))
