"""Making sense of a `.env` file, however it was saved."""

import codecs
import io
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.errors import HostError


def read(path: Path) -> dict[str, str]:
    """Raises `HostError` for a line that would be skipped, which could mean the wrong database."""
    try:
        raw = path.read_bytes() if path.is_file() or path.is_fifo() else b""
        saved = raw.decode(_encoding(raw))
    except OSError as error:
        raise HostError(f"The file {path} cannot be read ({error.strerror}).") from None
    except UnicodeError:
        raise HostError(f"The file {path} is not text. Save it again as UTF-8.") from None
    for line in parse_stream(io.StringIO(saved, newline=None)):
        if line.error or (line.key and line.value is None):
            text, number = line.original
            number += text[: -len(text.lstrip())].count("\n")  # It begins with any blank lines.
            raise HostError(f"Line {number} of {path} is not NAME=value, or lacks a closing quote.")
    values = dotenv_values(stream=io.StringIO(saved, newline=None))
    return {name.upper(): value or "" for name, value in values.items()}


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
