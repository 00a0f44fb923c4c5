"""The host's settings are read from the environment, and then from a `.env` file."""

import logging
import os
import re
from collections.abc import Callable
from configparser import ConfigParser
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import platformdirs

from bot.errors import HostError
from bot.settings import env_file
from data.db.location import understood

ENV_FILE = Path(".env")
_QUOTES = ("''", '""', "‘’", "“”")


def data_dir() -> Path:
    return platformdirs.user_data_path("stampede", appauthor=False)


@dataclass(frozen=True)
class HostSettings:
    token: str | None = field(default=None, repr=False)
    database: str = field(default_factory=lambda: str(data_dir() / "stampede.db"), repr=False)
    api_url: str | None = None
    gateway_url: str | None = None
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    log_level: str = "info"
    log_format: str = "text"
    http_port: int | None = None
    http_host: str = "127.0.0.1"
    privacy_url: str | None = None
    daily_backups: int = 7
    backup_folder: str | None = None
    heartbeat_url: str | None = field(default=None, repr=False)
    strangers: bool = True

    def __post_init__(self) -> None:
        ids, count = self.shard_ids, self.shard_count
        if ids is None:
            return
        if count is None:
            raise HostError("STAMPEDE_SHARD_IDS needs STAMPEDE_SHARD_COUNT as well.")
        if not ids or len(set(ids)) < len(ids) or max(ids) >= count:
            raise HostError(f"STAMPEDE_SHARD_IDS must be different numbers from 0 to {count - 1}.")

    @property
    def log_threshold(self) -> int:
        return logging.getLevelNamesMapping()[self.log_level.upper()]

    def secrets(self) -> list[str]:
        """Return the values that no log line may show."""
        database_url = self.database if "://" in self.database else ""
        return [self.token or "", database_url, self.heartbeat_url or ""]

    def required_token(self) -> str:
        if not self.token:
            raise HostError(
                "DISCORD_TOKEN is not set. Copy the token from the Bot page of Discord's "
                "developer portal into the environment or a .env file, or start the bot in a "
                "terminal to be walked through it."
            )
        if not (self.token.isascii() and self.token.isprintable()):
            raise HostError("DISCORD_TOKEN holds characters that no token has. Copy it again.")
        return self.token


def _number(least: int, most: int, text: str) -> int:
    whole = re.fullmatch(r"\+?(\d(?:_?\d){0,30})(?:\.0+)?", text)
    if not (whole and least <= int(whole[1]) <= most):
        raise ValueError(f"it takes whole numbers from {least} to {most}")
    return int(whole[1])


def _shard_ids(text: str) -> tuple[int, ...]:
    return tuple(_number(0, 999_999, n) for n in text.strip("[]").replace(",", " ").split())


def _one_of(choices: tuple[str, ...], text: str) -> str:
    if text.lower() not in choices:
        raise ValueError(f"it must be {', '.join(choices[:-1])} or {choices[-1]}")
    return text.lower()


def _switch(text: str) -> bool:
    try:
        return ConfigParser.BOOLEAN_STATES[text.lower()]
    except KeyError:
        raise ValueError("it must be on or off") from None


def _url(schemes: tuple[str, ...], text: str) -> str:
    if not re.fullmatch(rf"({'|'.join(schemes)})://\S+", text) or len(text) > 512:
        raise ValueError(
            f"it must begin with {schemes[0]}:// or {schemes[1]}://, "
            "and have no spaces and at most 512 characters"
        )
    return text


def _folder(text: str) -> str:
    if "://" in text:
        raise ValueError("it must be a folder's path")
    return understood(text)


# Each setting fills the field of the same name without its first word: DISCORD_TOKEN fills `token`.
_READERS: dict[str, Callable[[str], Any]] = {
    "DISCORD_TOKEN": lambda text: text.removeprefix("Bot ").strip(),
    "DISCORD_API_URL": lambda text: _url(("http", "https"), text).rstrip("/"),
    "DISCORD_GATEWAY_URL": partial(_url, ("ws", "wss", "http", "https")),
    "STAMPEDE_DATABASE": understood,
    "STAMPEDE_SHARD_COUNT": partial(_number, 1, 1_000_000),
    "STAMPEDE_SHARD_IDS": _shard_ids,
    "STAMPEDE_LOG_LEVEL": partial(_one_of, ("debug", "info", "warning", "error")),
    "STAMPEDE_LOG_FORMAT": partial(_one_of, ("text", "json")),
    "STAMPEDE_HTTP_PORT": partial(_number, 1, 65535),
    "STAMPEDE_HTTP_HOST": str,
    "STAMPEDE_PRIVACY_URL": partial(_url, ("http", "https")),
    "STAMPEDE_DAILY_BACKUPS": partial(_number, 0, 1000),
    "STAMPEDE_BACKUP_FOLDER": _folder,
    "STAMPEDE_HEARTBEAT_URL": partial(_url, ("http", "https")),
    "STAMPEDE_STRANGERS": _switch,
}
NAMES = tuple(_READERS)


def load_settings() -> HostSettings:
    """Read the settings. A `HostError` names the setting at fault, and never its value."""
    given = {name.upper(): value for name, value in os.environ.items() if value}
    given = env_file.read(ENV_FILE, needed=set(NAMES) - set(given)) | given
    fields = {}
    for name, read in _READERS.items():
        try:
            if text := _unquoted(given.get(name, "")):
                fields[name.partition("_")[2].lower()] = read(text)
        except ValueError as why:
            raise HostError(f"{name} is not valid: {why}.") from None
    return HostSettings(**fields)


def unknown_names() -> list[str]:
    """Return the names that begin like settings but are none. They are probably misspelt."""
    saved = env_file.read(ENV_FILE) if ENV_FILE.is_file() else {}  # A pipe can be read only once.
    given = {name.upper() for name in (*os.environ, *saved)}
    return sorted(name for name in given - set(NAMES) if name.startswith("STAMPEDE_"))


def _unquoted(value: str) -> str:
    """`docker run --env-file` and Windows's `set` hand a value over with its quotes still on."""
    value = value.strip()
    return value[1:-1].strip() if value[:1] + value[-1:] in _QUOTES else value
