"""The log: text or JSON, on standard error, with no token or secret card in it."""

import json
import logging
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from rules.choppa.race import CARDS

# Our own lines hold none of these, but a library's line or an exception's text might.
_SECRETS = re.compile(
    r"(?P<keep>/(?:interactions|webhooks)/\d+/)[^\s/?'\"]+"
    rf"|\b(?:{'|'.join(CARDS)})\b"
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
        return _CONTROL.sub("?", _SECRETS.sub(lambda found: (found["keep"] or "") + _HIDDEN, text))


def set_up(level: int, secrets: Iterable[str] = (), *, as_json: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(secrets, as_json=as_json))
    # At DEBUG, discord.py and aiosqlite would print whole messages and rows.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler], force=True)
    for package in ("bot", "cogs", "data", "rules"):
        logging.getLogger(package).setLevel(level)
