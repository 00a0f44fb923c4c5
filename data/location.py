"""What a database's location means: a PostgreSQL URL, or else the path of a SQLite file."""

import os
from importlib.util import find_spec
from pathlib import Path

from data.database import CannotOpen


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def require_asyncpg() -> None:
    if find_spec("asyncpg") is None:
        raise CannotOpen(
            "PostgreSQL needs the postgres extra. Install Stampede again with it: "
            "from its folder, pipx install --force '.[postgres]'"
        )


def sqlite_path(location: str) -> Path:
    """The file's one true path, by whichever link or relative path it was named."""
    if "://" in location:
        # It is not quoted, because it may hold a password.
        raise CannotOpen("The database must be a file's path or a postgresql:// URL.")
    return Path(os.path.realpath(os.path.expanduser(location)))  # noqa: PTH111 (never raises)
