"""Making sense of a `.env` file, however it was saved, and adding to it."""

import codecs
import io
import os
import re
import sys
from collections import ChainMap
from collections.abc import Container, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from dotenv.parser import Binding, parse_stream

from bot.errors import HostError

MOST_BYTES = 1_000_000
"""Of the file, and of its values once their variables are filled in."""
# Joining two files leaves a BOM in the middle, and copying from a page or a dialog brings the rest.
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060]")
_MANGLED_NAME = re.compile(r"(?!;|//|[\w.-]+$).*(STAMPEDE|DISCORD)_", re.IGNORECASE)
_QUOTED = re.compile(r"""[^=]*=[^\S\n]*(['"])((?:\\.|[^\\])*?)\1""", re.DOTALL)
# One that is never closed matches too, or a line full of those would be read once for each.
_VARIABLE = re.compile(r"\$\{([^}:$]*)(?::-([^}]*+))?\}|^\$(\w+)$|(?P<open>\$\{[^}:$]*:-[^}]*+)")


def read(path: Path, needed: Container[str] = ()) -> dict[str, str]:
    """The values, by their names in capitals.

    Raises `HostError` for a line that would be skipped, which could mean the wrong database,
    and for a `needed` value with a hole where a variable should be.
    """
    values: dict[str, str] = {}
    faults: dict[str, str | None] = {}
    room = MOST_BYTES
    for line in parse_stream(io.StringIO(_text(path), newline=None)):
        text, number = line.original
        number += text[: -len(text.lstrip())].count("\n")  # It begins with any blank lines.
        if line.error or (line.key and (line.value is None or _MANGLED_NAME.match(line.key))):
            raise HostError(f"Line {number} of {path} is not NAME=value, or lacks a closing quote.")
        if line.key:
            try:
                value = _value(line, ChainMap(values, os.environ), room)
                values[line.key] = values[line.key.upper()] = value
                faults[line.key.upper()] = None
                room -= len(value)
            except OverflowError:
                raise HostError(f"By line {number}, the variables in {path} exceed 1 MB.") from None
            except KeyError:
                faults[line.key.upper()] = (
                    f"Line {number} of {path} uses a variable that is not set. Set it on an "
                    "earlier line, or put the value in single quotes if the $ is part of it."
                )
    for name, fault in faults.items():
        if fault and name in needed:
            raise HostError(fault)
    return {name: value for name, value in values.items() if name == name.upper()}


def save(path: Path, name: str, value: str) -> None:
    """Set one value, which must need no quotes, and keep every other byte. Raises `HostError`.

    The file is replaced whole or not at all, by one that only its owner can read.
    """
    file = Path(os.path.realpath(path))
    if file.exists() and not file.is_file():
        raise HostError(f"Nothing can be saved in {path}, which is not a file.")
    try:
        old = file.read_bytes() if file.exists() else b""
        # On Windows it is this folder that hands the draft its owner's rights.
        with TemporaryDirectory(prefix=".env-", dir=file.parent) as folder:
            draft = Path(folder, file.name)
            draft.touch(mode=0o600)
            for new in _with_value(old, name, value):
                with draft.open("wb") as out:
                    out.write(new)
                    out.flush()
                    os.fsync(out.fileno())
                if read(draft).get(name) == value:
                    break
            if sys.platform != "win32" and os.geteuid() == 0 and file.exists():
                os.chown(draft, file.stat().st_uid, file.stat().st_gid)
            draft.replace(file)
    except OSError as error:
        raise HostError(f"The file {path} cannot be written ({error.strerror}).") from None


def _with_value(raw: bytes, name: str, value: str) -> tuple[bytes, bytes]:
    """With its empty line filled in; and, in case there is none that counts, with a line added."""
    encoding = _utf_16(raw) or "latin-1"  # Either gives the bytes back as they were.
    text = raw.decode(encoding)
    empty = rf"(?im)^((?:\ufeff|\xef\xbb\xbf)?(?:export )?{name} *=) *(?=\r?$)"
    end = found[0] if (found := re.search(r"\r\n?|\n", text)) else os.linesep
    gap = end if text and text[-1] not in "\r\n" else ""
    filled = re.sub(empty, lambda line: line[1] + value, text)
    return filled.encode(encoding), f"{text}{gap}{name}={value}{end}".encode(encoding)


def _value(line: Binding, variables: Mapping[str, str], room: int) -> str:
    """Raises `KeyError` for a variable that is not set, and `OverflowError` beyond `room`."""
    quoted = _QUOTED.match(line.original.string)
    quote, typed = quoted.groups() if quoted else ("", "")
    # One backslash that escapes nothing shows a Windows path, in which none is an escape.
    value = typed if "\\" in re.sub(r"""\\[\\'"]""", "", typed) else line.value or ""

    def meaning(variable: re.Match[str]) -> str:
        if variable["open"]:
            return variable[0]
        name, default = variable[1] or variable[3] or "", variable[2]
        if name in variables or default is not None:
            return variables.get(name, default)
        if quote == "'":
            return variable[0]
        # Any other setting may be passed on if there is one. The default database would be empty.
        if variable[0] == value and str(line.key).upper() != "STAMPEDE_DATABASE":
            return ""
        raise KeyError(name)

    def expanded(variable: re.Match[str]) -> str:
        nonlocal room
        if (room := room - len(text := meaning(variable))) < 0:
            raise OverflowError
        return text

    return _VARIABLE.sub(expanded, value)


def _text(path: Path) -> str:
    try:
        if not (path.is_file() or path.is_fifo()):
            return ""
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
        if len(raw) > MOST_BYTES:
            raise HostError(f"The file {path} is over 1 MB, which is too large for settings.")
        if 0 not in raw:  # In a code page, a BOM would turn into three letters.
            raw = raw.replace(codecs.BOM_UTF8, b"")
        return _INVISIBLE.sub("", raw.decode(_encoding(raw)))
    except OSError as error:
        raise HostError(f"The file {path} cannot be read ({error.strerror}).") from None
    except UnicodeError:
        raise HostError(f"The file {path} is not text. Save it again as UTF-8.") from None


def _encoding(raw: bytes) -> str:
    """PowerShell's `>` writes UTF-16, and Notepad a BOM or its own code page."""
    if wide := _utf_16(raw):
        return wide
    if 0 in raw:  # PowerShell's `>>` has added UTF-16 to a file that was not.
        raise UnicodeError
    try:
        raw.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _utf_16(raw: bytes) -> str | None:
    """Its byte order is named, so that a BOM is read as a character and written back."""
    if raw.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return "utf-16-be"
    return "utf-16-le" if raw.startswith(codecs.BOM_UTF16_LE) or raw[1:2] == b"\0" else None
