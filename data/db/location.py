"""What a database's location means: a PostgreSQL URL, or else the path of a SQLite file."""

import os
import re
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from data.db.database import CannotOpen

# Another scheme, a URL with a slip in it, or "host=... password=...". One letter is a drive.
_NO_PATH = re.compile(r".*://|[\w+-][\w.+-]+:|:|\w+\s*=|postgres(ql)?//|\w:[^\\/]*@", re.IGNORECASE)
_UNEXPANDED = re.compile(r"^~|\$\{?[A-Za-z_]|%[A-Za-z_]\w*%")


def checked(given: str, what: str) -> str:
    """As `understood`, for a location that is no setting. Raises `CannotOpen`."""
    try:
        return understood(given)
    except ValueError as why:
        raise CannotOpen(f"{what} is not valid: {why}.") from None


def understood(given: str) -> str:
    """The location that a host means. Raises `ValueError`, which never quotes it."""
    location = os.path.expanduser(given)  # noqa: PTH111 (never raises)
    literal = is_postgres(location) or os.path.lexists(location)
    if not literal:  # Docker, systemd and .env files leave these to us.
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
    """It tells databases apart, and stays the same when the user or the password changes."""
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
    """The file's one true path, by whichever link or relative path it was named."""
    return Path(os.path.realpath(location))
