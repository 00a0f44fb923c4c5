"""The host's settings, once `bot.settings.environment` has read and checked them."""

import logging
import os
import pickle
import subprocess
import sys
from dataclasses import dataclass, field

from bot.errors import HostError


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    database: str = field(repr=False)
    api_url: str | None
    gateway_url: str | None
    shard_count: int | None
    shard_ids: tuple[int, ...] | None
    log_level: str
    log_format: str
    http_port: int | None
    http_host: str
    privacy_url: str | None

    @property
    def log_threshold(self) -> int:
        return logging.getLevelNamesMapping()[self.log_level.upper()]

    def secrets(self) -> list[str]:
        """What no log line may show."""
        return [self.token or "", self.database if "://" in self.database else ""]

    def required_token(self) -> str:
        if not self.token:
            raise HostError(
                "DISCORD_TOKEN is not set. Copy the token from the Bot page of Discord's "
                "developer portal into the environment or a .env file."
            )
        if not (self.token.isascii() and self.token.isprintable()):
            raise HostError("DISCORD_TOKEN holds characters that no token has. Copy it again.")
        return self.token


def load_apart() -> Settings:
    """Read the settings in a process of their own. pydantic would keep 12 MB of the bot's."""
    reader = [sys.executable, "-P", "-m", "bot.settings.environment"]
    same_modules = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(reader, env=same_modules, capture_output=True, check=False)
    if done.returncode:
        raise HostError("The settings could not be read. `stampede doctor` shows why.")
    outcome: Settings | HostError = pickle.loads(done.stdout)
    if isinstance(outcome, HostError):
        raise outcome
    return outcome
