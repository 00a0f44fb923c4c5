"""Reading and checking the settings, from the environment or a `.env` file."""

import os
import pickle
import sys
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import platformdirs
from pydantic import Field, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import HostError
from bot.settings import Settings, env_file

ENV_FILE = Path(".env")
_QUOTES = ("''", '""', "‘’", "“”")


def _default_database() -> str:
    return str(platformdirs.user_data_path("stampede", appauthor=False) / "stampede.db")


class _Given(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="STAMPEDE_", env_ignore_empty=True, extra="ignore")

    token: str | None = Field(None, validation_alias="DISCORD_TOKEN")
    api_url: str | None = Field(None, validation_alias="DISCORD_API_URL")
    gateway_url: str | None = Field(None, validation_alias="DISCORD_GATEWAY_URL")
    database: str = Field(default_factory=_default_database)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["text", "json"] = "text"
    http_port: int | None = Field(None, ge=1, le=65535)
    http_host: str = "127.0.0.1"
    privacy_url: str | None = Field(None, pattern=r"^https?://\S+$", max_length=512)

    @model_validator(mode="before")
    @classmethod
    def _without_spaces_or_quotes(cls, given: dict[str, Any]) -> dict[str, Any]:
        tidy = {k: _bare(v) if isinstance(v, str) else v for k, v in given.items()}
        return {key: value for key, value in tidy.items() if value != ""}

    @field_validator("token")
    @classmethod
    def _without_prefix(cls, token: str | None) -> str | None:
        return token and token.removeprefix("Bot ").strip()

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _in_any_case(cls, value: str) -> str:
        return value.lower()

    @field_validator("api_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url and not url.startswith(("http://", "https://")):
            raise ValueError("it must begin with http:// or https://")
        return url and url.rstrip("/")

    @field_validator("gateway_url")
    @classmethod
    def _socket_address(cls, url: str | None) -> str | None:
        if url and not url.startswith(("ws://", "wss://", "http://", "https://")):
            raise ValueError("it must begin with ws:// or wss://")
        return url

    @field_validator("database")
    @classmethod
    def _path_or_url(cls, location: str) -> str:
        if not location.isprintable():
            raise ValueError("in double quotes a backslash is an escape; use single quotes")
        if "://" not in location:
            return os.path.expanduser(location)  # noqa: PTH111 (never raises)
        if not location.startswith(("postgresql://", "postgres://")):
            raise ValueError("it must be a file's path or a postgresql:// URL")
        return location

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _list_of_shards(cls, value: object) -> object:
        return value.strip("[]").replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        ids, count = self.shard_ids, self.shard_count
        if ids is None:
            return self
        if count is None:
            raise ValueError("STAMPEDE_SHARD_IDS needs STAMPEDE_SHARD_COUNT as well")
        if not ids or len(set(ids)) < len(ids) or not set(ids) <= set(range(count)):
            raise ValueError(f"STAMPEDE_SHARD_IDS must be different numbers from 0 to {count - 1}")
        return self


NAMES = tuple(
    str(field.validation_alias or f"STAMPEDE_{name.upper()}")
    for name, field in _Given.model_fields.items()
)


def load_settings() -> Settings:
    """Raises `HostError`, naming the setting at fault and never its value."""
    encoding = env_file.inspect(ENV_FILE).encoding
    try:
        sources: dict[str, Any] = {"_env_file": ENV_FILE, "_env_file_encoding": encoding}
        return Settings(**dict(_Given(**sources)))
    except ValidationError as error:
        fault = error.errors()[0]
        why = fault["msg"].removeprefix("Value error, ")
        if not fault["loc"]:
            raise HostError(f"{why}.") from None
        name = str(fault["loc"][0]).upper()
        name = name if name.startswith("DISCORD_") else f"STAMPEDE_{name}"
        raise HostError(f"{name} is not valid: {why[0].lower()}{why[1:]}.") from None


def unknown_names() -> list[str]:
    """Names that look like ours and are not: misspellings, most likely."""
    given = {name.upper() for name in (*os.environ, *env_file.inspect(ENV_FILE).names)}
    return sorted(name for name in given - set(NAMES) if name.startswith("STAMPEDE_"))


def _bare(value: str) -> str:
    """`docker run --env-file` and Windows's `set` hand a value over with its quotes still on."""
    value = value.strip()
    return value[1:-1].strip() if value[:1] + value[-1:] in _QUOTES else value


if __name__ == "__main__":  # For `settings.load_apart`.
    try:
        pickle.dump(load_settings(), sys.stdout.buffer)
    except HostError as error:
        pickle.dump(error, sys.stdout.buffer)
