"""This module reads the `.env` file with python-dotenv, and saves a value in it."""

import io
import json
import logging
import os
import re
import shutil
import sys
from collections import ChainMap
from collections.abc import Container, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from dotenv import dotenv_values, set_key

from bot.errors import HostError

MOST_BYTES = 1_000_000
"""This limits the file, and also its values once their variables are filled in."""
_NAME = re.compile(r"[\w.-]+")
_VARIABLE = re.compile(r"\$\{(?P<name>\w+)(?::-(?P<default>[^${}]*))?\}")
_ESCAPE = re.compile(r"""\\[\\'"]""")

# python-dotenv is given one line at a time, so its own warnings would always name line 1.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def read(path: Path, needed: Container[str] = ()) -> dict[str, str]:
    """Return the values by their names in capitals.

    Raises `HostError` for a line that cannot be read, since skipping it could mean using the wrong
    database. It also does so if a `needed` value uses a variable that is not set.
    """
    values: dict[str, str] = {}
    variables = ChainMap(values, os.environ)
    size = 0
    for number, line in enumerate(_text(path).splitlines(), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        quote = line.partition("=")[2].lstrip()[:1]
        name, value = _parse(line, quote)
        if value is None or not _NAME.fullmatch(name):
            raise HostError(f"Line {number} of {path} is not NAME=value, or lacks a closing quote.")
        try:
            value = _fill_in(name.upper(), value, quote, variables)
        except KeyError:
            if name.upper() not in needed:
                continue
            raise HostError(
                f"Line {number} of {path} uses a variable that is not set. Set it on an "
                "earlier line, or put the value in single quotes if the $ is part of it."
            ) from None
        values[name] = values[name.upper()] = value
        size += len(value)
        if size > MOST_BYTES:
            raise HostError(f"By line {number}, the variables in {path} exceed 1 MB.")
    return {name: value for name, value in values.items() if name == name.upper()}


def save(path: Path, name: str, value: str) -> None:
    """Set one value that needs no quotes, and keep the other lines. Raises `HostError`.

    The file is replaced whole or not at all, by one that only its owner can read.
    """
    file = Path(os.path.realpath(path))
    if file.exists() and not file.is_file():
        raise HostError(f"Nothing can be saved in {path}, which is not a file.")
    try:
        # On Windows, the draft gets its owner-only rights from this folder.
        with TemporaryDirectory(prefix=".env-", dir=file.parent) as folder:
            draft = Path(folder, file.name)
            draft.touch(mode=0o600)
            if file.exists():
                shutil.copyfile(file, draft)
            encoding = json.detect_encoding(draft.read_bytes())
            set_key(draft, name, value, quote_mode="never", encoding=encoding)
            with draft.open("ab") as written:
                os.fsync(written.fileno())
            # Under sudo, the file must stay readable by the user who owned it.
            if sys.platform != "win32" and os.geteuid() == 0 and file.exists():
                os.chown(draft, file.stat().st_uid, file.stat().st_gid)
            draft.replace(file)
    except OSError as error:
        raise HostError(f"The file {path} cannot be written ({error.strerror}).") from None


def _parse(line: str, quote: str) -> tuple[str, str | None]:
    """Return the line's name and value. The value is None if the line cannot be read."""
    # A backslash that escapes nothing shows that this is a Windows path, to be kept as typed.
    if quote in ("'", '"') and "\\" in _ESCAPE.sub("", line):
        line = line.replace("\\", "\\\\")
    # python-dotenv's own interpolation would silently leave a hole for an unset variable.
    parsed = dotenv_values(stream=io.StringIO(line), interpolate=False)
    return next(iter(parsed.items()), ("", None))


def _fill_in(name: str, value: str, quote: str, variables: Mapping[str, str]) -> str:
    """Replace each `${NAME}` in `value`. Raises `KeyError` for one that must be set and is not."""

    def replacement(variable: re.Match[str]) -> str:
        if variable["name"] in variables:
            return variables[variable["name"]]
        if variable["default"] is not None:
            return variable["default"]
        if quote == "'":
            return variable[0]
        # Other settings may fall back on their defaults, but the default database would be empty.
        if variable[0] == value and name != "STAMPEDE_DATABASE":
            return ""
        raise KeyError(variable["name"])

    return _VARIABLE.sub(replacement, value)


def _text(path: Path) -> str:
    try:
        if not (path.is_file() or path.is_fifo()):
            return ""
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
        if len(raw) > MOST_BYTES:
            raise HostError(f"The file {path} is over 1 MB, which is too large for settings.")
        # This reads UTF-8, and also the UTF-16 that Windows PowerShell's `>` writes.
        return raw.decode(json.detect_encoding(raw))
    except OSError as error:
        raise HostError(f"The file {path} cannot be read ({error.strerror}).") from None
    except UnicodeError:
        raise HostError(f"The file {path} is not UTF-8 text. Save it again as UTF-8.") from None
