"""The message catalogue, which holds every word that a player reads, in Fluent files.

Each game and each feature has its own files, in a folder called `locales`.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from cogs.ui.names import plain, safe
from rules.refusal import Refusal

DEFAULT = "en"
_COGS = Path(__file__).parents[1]
LANGUAGES = tuple(sorted(path.stem for path in (_COGS / "ui" / "locales").glob("*.ftl")))
_ENTRY_START = re.compile(r"^(?=[a-zA-Z])", re.MULTILINE)
_COMMAND_KEYS = ("command-", "language-")
_TYPED_BY_PLAYERS = ("name", "letter")
SOMEONE = "\ue000"
"""A placeholder for a name. It is a private-use character, which no cleaned name contains."""
_COMMAND = re.compile(r"`/(\w+)`")
_mentions: dict[str, str] = {}
_ANY_COMMAND = re.compile(r"(?<!\\)[`<]/(\w+)(?:`|:\d+>)")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")

CanUse = Callable[[str], bool]
"""Says whether the reader has the command of this name."""


class Words:
    """The catalogue in one language: `words("key", count=2)`."""

    __slots__ = ("language",)

    def __init__(self, locale: str = DEFAULT) -> None:
        self.language = language_of(locale)

    def __call__(self, key: str, /, **args: str | int) -> str:
        if not args:
            return _message(self.language, key)
        if (player := args.get("player")) is None:
            return _message(self.language, key, *args.items())
        args["player"] = SOMEONE  # With the name left out, one cached message serves every player.
        return _message(self.language, key, *args.items()).replace(SOMEONE, str(player))

    def has(self, key: str) -> bool:
        return _catalogue(DEFAULT, "messages").has(key)

    def refusal(self, refusal: Refusal) -> str:
        """Return the message for a refusal. Details that a player typed are escaped."""
        details = dict(refusal.details)
        for name, value in refusal.details.items():
            if name in _TYPED_BY_PLAYERS:
                details[name] = safe(str(value), symbols=True) or "?"
            elif self.has(key := f"{name}-{value}"):
                details[name] = self(key)  # The detail has a translated name, as a tile does.
        return self(f"refusal-{refusal.code}", **details)

    def points(self, chance: float) -> str:
        """Format a chance out of 100, to one decimal place, with the language's decimal sign."""
        return f"{round(100 * chance, 1) + 0.0:.1f}".replace(".", self("decimal-sign"))

    def chance(self, chance: float) -> str:
        """Format a chance as `points` does, but give 0 or 100 only if it is certain."""
        return self.points(min(max(chance, 0.001), 0.999) if 0 < chance < 1 else chance)

    def person_name(self, name: str) -> str:
        """Return a person's name for a message, or a stand-in if cleaning leaves nothing of it."""
        return safe(name) or self("nameless")

    def person_label(self, name: str) -> str:
        """Return a name as `person_name` does, for places without markdown."""
        return plain(name) or self("nameless")

    def duration(self, seconds: int) -> str:
        for unit, length in (("days", 86400), ("hours", 3600), ("minutes", 60)):
            if seconds > length and not seconds % length:
                return self(f"duration-{unit}", count=seconds // length)
        return self("duration-seconds", count=seconds)


def only_usable(message: str, can_use: CanUse) -> str:
    """Leave out each sentence that mentions a command which the reader does not have.

    Discord would show them a dead mention, and they could not follow the advice.
    """

    def usable(sentence: str) -> bool:
        return all(map(can_use, _ANY_COMMAND.findall(sentence)))

    lines = (" ".join(filter(usable, _SENTENCE_END.split(line))) for line in message.split("\n"))
    return "\n".join(filter(None, lines))


def mention_commands(ids: Mapping[str, int]) -> None:
    """Make commands in later messages clickable mentions, which work in every language."""
    _mentions.update({name: f"</{name}:{command_id}>" for name, command_id in ids.items()})
    _message.cache_clear()


@lru_cache(maxsize=64)
def language_of(locale: str) -> str:
    """Return the language for a Discord locale, such as "es" for "es-419", or else English."""
    return next((code for code in (locale, locale.partition("-")[0]) if code in LANGUAGES), DEFAULT)


# Fluent interprets a message again each time, and boards repeat the same messages.
@lru_cache(maxsize=2048)
def _message(language: str, key: str, *args: tuple[str, str | int]) -> str:
    # Registering the commands needs their names in every language. They have a small catalogue of
    # their own, so that a language's other messages are loaded only when it is used.
    file = "commands" if key.startswith(_COMMAND_KEYS) else "messages"
    catalogues = (_catalogue(each, file) for each in (language, DEFAULT))
    bundle = next((each.bundle for each in catalogues if each.has(key)), None)
    if bundle is None:
        raise KeyError(key)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(args))
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return _COMMAND.sub(lambda found: _mentions.get(found[1], found[0]), str(text))


class _Catalogue:
    """One language's commands or other messages.

    Each is parsed when it is first used, since Fluent's parser is slow and its result is large.
    """

    def __init__(self, language: str, file: str) -> None:
        # A language's rules for plurals and numbers take a megabyte, and commands need none.
        self.bundle = FluentBundle(
            [language if file == "messages" else DEFAULT], use_isolating=False
        )
        self._entries: dict[str, str] = {}
        for path in sorted(_COGS.glob(f"**/locales/{language}.ftl")):
            for entry in _ENTRY_START.split(path.read_text("utf-8-sig")):
                if file == "messages" or entry.startswith(_COMMAND_KEYS):
                    self._entries.setdefault(entry.partition("=")[0].strip(), entry)

    def has(self, key: str) -> bool:
        if not self.bundle.has_message(key) and (entry := self._entries.get(key)):
            self.bundle.add_resource(FluentResource(entry))
        return self.bundle.has_message(key)


_catalogue = cache(_Catalogue)
