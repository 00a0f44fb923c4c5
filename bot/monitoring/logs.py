"""The log goes to standard error as text or JSON, with tokens, passwords and cards hidden."""

import json
import logging
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from rules.games import GAMES

_CARD = f"(?:{'|'.join(word for game in GAMES.values() for word in game.secrets) or '(?!)'})"
# Our own lines hold no secrets, but a library's line or an exception's text might. In each pattern,
# the first group is kept and the rest is hidden. Cards have everyday names, so they are hidden only
# where they appear as data: in a step or a key, in quotes, or as the whole text of an error.
_SECRETS = (
    re.compile(r"(/(?:interactions|webhooks)/\d+/)[^\s/?'\"]+"),
    re.compile(r"(://[^\s:/@]*:)\S+(?=@)"),
    re.compile(r"(password=)[^\s&]+"),
    re.compile(rf"(deal |play |card[=:-]){_CARD}\b"),
    re.compile(rf"(['\"]){_CARD}(?=(?: \d+)?\\?['\"])"),
    re.compile(rf"(^[\w.]+: ){_CARD}$", re.MULTILINE),
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_HIDDEN = "[hidden]"


class Formatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str], *, as_json: bool) -> None:
        super().__init__()
        self._secrets = [secret for secret in secrets if secret]
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields = {"time": time, "level": record.levelname, "logger": record.name}
        fields["message"] = self._clean(record.getMessage())
        if record.exc_info and record.exc_info[0]:
            fields["exception"] = self._clean(self.formatException(record.exc_info))
        if self._as_json:
            return json.dumps(fields)
        line = "{time} {level} {logger}: {message}".format_map(fields)
        return f"{line}\n{fields['exception']}" if "exception" in fields else line

    def _clean(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        for pattern in _SECRETS:
            text = pattern.sub(rf"\1{_HIDDEN}", text)
        return _CONTROL.sub("?", text)


def set_up(level: int, secrets: Iterable[str] = (), *, as_json: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(secrets, as_json=as_json))
    # At DEBUG, discord.py and aiosqlite would print whole messages and rows.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler], force=True)
    # Otherwise each check of the token before the start would announce that it is logging in.
    logging.getLogger("discord.client").setLevel(max(level, logging.WARNING))
    logging.captureWarnings(True)
    for package in ("bot", "cogs", "data", "rules"):
        logging.getLogger(package).setLevel(level)
