"""Reading a database's location, which is a PostgreSQL URL or else the path of a SQLite file."""

import os
import re
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from data.db.database import CannotOpen

# This matches what is surely not meant as a path: a URL of another kind, a mistyped URL, or
# "host=... password=...". A single letter before a colon is a Windows drive, and does not match.
_NO_PATH = re.compile(r".*://|[\w+-][\w.+-]+:|:|\w+\s*=|postgres(ql)?//|\w:[^\\/]*@", re.IGNORECASE)
_UNEXPANDED = re.compile(r"^~|\$\{?[A-Za-z_]|%[A-Za-z_]\w*%")


def checked(given: str, what: str) -> str:
    """Like `understood`, but raises `CannotOpen` with a message that begins with `what`."""
    try:
        return understood(given)
    except ValueError as why:
        raise CannotOpen(f"{what} is not valid: {why}.") from None


def understood(given: str) -> str:
    """Expand `~` and variables in a location, and check it.

    Raises `ValueError`, which never quotes the location because it may hold a password.
    """
    location = os.path.expanduser(given)  # noqa: PTH111 (never raises)
    literal = is_postgres(location) or os.path.lexists(location)
    if not literal:  # Docker, systemd and .env files do not expand variables.
        location = os.path.expandvars(location)
    if not location.isprintable():
        raise ValueError("it holds a line break or an invisible character")
    if is_postgres(location):
        return location
    if not location or _NO_PATH.match(location):
        raise ValueError(
            "it must be postgresql://USER:PASSWORD@HOST/NAME or a file's path "
            "(begin with ./ if it is one)"
        )
    try:
        os.fsencode(location)
    except UnicodeError:
        raise ValueError("this locale cannot spell it; set PYTHONUTF8=1") from None
    if not literal and _UNEXPANDED.search(location):
        raise ValueError("it names a variable or a home folder that is unknown here")
    if not literal and {location[0], location[-1]} & set("'\"‘’“”`"):
        raise ValueError("it has a stray quote")
    return location


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def short_name(location: str) -> str:
    """The database's own name, by which its backups are named."""
    if is_postgres(location):
        named = re.search(r"://[^/?]*/([\w-]+)(\?|$)", location)
        return named[1] if named else "postgres"
    return sqlite_path(location).stem


def postgres_digest(url: str) -> str:
    """A short hash that tells databases apart. A new user or password does not change it."""
    address, _, query = url.partition("://")[2].partition("?")
    which = re.findall(r"(?:^|&)((?:host|port|dbname|database|options|search_path)=[^&]*)", query)
    return sha256(repr([address.rpartition("@")[2], *sorted(which)]).encode()).hexdigest()[:8]


def require_asyncpg() -> None:
    if find_spec("asyncpg") is None:
        raise CannotOpen(
            "PostgreSQL needs the postgres extra. Install Stampede again with it: "
            "from its folder, pipx install --force '.[postgres]'"
        )


def sqlite_path(location: str) -> Path:
    """The file's real path, which is the same whichever link or relative path named it."""
    return Path(os.path.realpath(location))
