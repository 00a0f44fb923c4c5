"""The numbered migrations, and which databases they may be applied to."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources

from data.db.database import CannotOpen, Statement

OLDEST_COPIED = 3
"""Later migrations only add tables, indexes and columns with defaults, so its rows still fit."""

MARK_RESTORED = Statement("INSERT INTO notes VALUES ('restored', 'yes') ON CONFLICT DO NOTHING")
"""Tells the engine that open games may have gone on, and shown their seeds, since this copy."""

VERSION = "SELECT COALESCE(MAX(number), 0) FROM migrations"
_VERSION_TABLE = "CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)"


def is_blank(columns: Sequence[Sequence[str]]) -> bool:
    """Whether a database of these (table, column) pairs is unused. Refuses another program's."""
    # Other programs have tables called "migrations" too.
    if columns and [column for table, column in columns if table == "migrations"] != ["number"]:
        raise CannotOpen(
            "The database belongs to another program and was left untouched. "
            "Give Stampede a database of its own."
        )
    return not columns


def refuse_newer(version: int) -> None:
    if version > latest():
        raise CannotOpen(
            f"The database is from a newer release (format {version}; this one reads up to "
            f"{latest()}) and was left untouched. Upgrade Stampede, or restore a backup."
        )


def migrations_after(version: int, until: int | None = None) -> list[Statement]:
    """What takes a database from `version` to `until`, or the present. Refuses a newer one."""
    refuse_newer(version)
    statements = [Statement(_VERSION_TABLE)]
    for number in range(version + 1, (until or latest()) + 1):
        commands = re.split(r";\s*$", _scripts()[number], flags=re.MULTILINE)
        statements += [Statement(command) for command in commands if command.strip()]
        statements.append(Statement("INSERT INTO migrations VALUES ($1)", (number,)))
    # It changes nothing, but finds out a read-only database now and not at the first move.
    return [*statements, Statement("UPDATE migrations SET number = number")]


def tables(version: int | None = None, *, having: str = r"\w+") -> list[str]:
    """Those of a format, or the present one, each after those that it refers to."""
    created = rf"^CREATE TABLE (\w+) \([^;]*?^ +{having} "
    scripts = (text for n, text in sorted(_scripts().items()) if n <= (version or latest()))
    return re.findall(created, "".join(scripts), flags=re.MULTILINE)


def latest() -> int:
    return max(_scripts())


@cache
def _scripts() -> Mapping[int, str]:
    files = (resources.files("data") / "migrations").iterdir()
    return {int(f.name[:4]): f.read_text("utf-8") for f in files if f.name.endswith(".sql")}
