"""Making sense of a `.env` file, however it was saved."""

import codecs
import io
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from bot.errors import HostError


class EnvFile(NamedTuple):
    encoding: str
    names: list[str]


def inspect(path: Path) -> EnvFile:
    """Raises `HostError` for a line that would be skipped, which could mean the wrong database."""
    try:
        raw = path.read_bytes() if path.is_file() else b""
        encoding = _encoding(raw)
        lines = list(parse_stream(io.StringIO(raw.decode(encoding), newline=None)))
    except OSError as error:
        raise HostError(f"The file {path} cannot be read ({error.strerror}).") from None
    except UnicodeError:
        raise HostError(f"The file {path} is not text. Save it again as UTF-8.") from None
    for line in lines:
        if line.error or (line.key and line.value is None):
            text, number = line.original
            number += text[: -len(text.lstrip())].count("\n")  # It begins with any blank lines.
            raise HostError(f"Line {number} of {path} is not NAME=value, or lacks a closing quote.")
    return EnvFile(encoding, [line.key for line in lines if line.key])


def _encoding(raw: bytes) -> str:
    """PowerShell's `>` writes UTF-16, and Notepad a BOM or its own code page."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if 0 in raw[:2]:
        return "utf-16-le" if raw[0] else "utf-16-be"
    if 0 in raw:  # PowerShell's `>>` has added UTF-16 to a file that was not.
        raise UnicodeError
    try:
        raw.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"
