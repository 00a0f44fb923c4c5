"""The numbered migrations in `data/migrations`, and which databases they may be applied to."""

import re
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from functools import cache
from importlib import import_module, resources

from data.db.database import CannotOpen, Rewrite, Statement

OLDEST_COPIED = 3
"""The format of the first release. Nothing older can be moved or restored."""

MARK_RESTORED = Statement("INSERT INTO notes VALUES ('restored', 'yes') ON CONFLICT DO NOTHING")
"""Tells the engine that this is an old copy, so its open games may have shown their seeds since."""

VERSION = "SELECT COALESCE(MAX(number), 0) FROM migrations"
_VERSION_TABLE = "CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)"

Step = Statement | Rewrite


def is_blank(columns: Sequence[Sequence[str]]) -> bool:
    """Tell from its (table, column) pairs if a database is unused. Refuses another program's."""
    # Other programs have tables called "migrations" too, so its columns are compared as well.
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


def migrations_after(version: int, until: int | None = None) -> list[Step]:
    """The steps that take a database from the format `version` to `until`, or to the latest."""
    refuse_newer(version)
    steps: list[Step] = [Statement(_VERSION_TABLE)]
    for number in range(version + 1, (until or latest()) + 1):
        steps += _migrations()[number]
        steps.append(Statement(f"INSERT INTO migrations VALUES ({number})"))
    # This changes nothing, but it makes a read-only database fail now and not at the first move.
    return [*steps, Statement("UPDATE migrations SET number = number")]


def tables(version: int | None = None) -> list[str]:
    """The tables of that format, or of the latest, each after the tables that it refers to.

    An empty database in memory is asked, because a real one may also hold tables of its host's.
    """
    with closing(sqlite3.connect(":memory:")) as db:
        for step in migrations_after(0, version):
            if isinstance(step, Statement):
                db.execute(step.sql)
        created = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
        return [name for (name,) in db.execute(created) if name != "migrations"]


def latest() -> int:
    return max(_migrations())


def statements(script: str) -> list[Statement]:
    """Split a migration's SQL at each semicolon that ends a line."""
    commands = re.split(r";\s*$", script, flags=re.MULTILINE)
    return [Statement(command) for command in commands if command.strip()]


def numbered(names: Iterable[str]) -> dict[int, str]:
    """Return the migrations among these file names, by number. Two may not share a number."""
    found: dict[int, str] = {}
    for name in sorted(name for name in names if name.endswith((".sql", ".py"))):
        if (earlier := found.setdefault(int(name[:4]), name)) != name:
            raise ValueError(f"The migrations {earlier} and {name} have the same number")
    return found


@cache
def _migrations() -> Mapping[int, Sequence[Step]]:
    """A migration is a file of SQL, or a Python module that lists its `STEPS`."""
    folder = resources.files("data") / "migrations"
    found: dict[int, Sequence[Step]] = {}
    for number, name in numbered(file.name for file in folder.iterdir()).items():
        if name.endswith(".sql"):
            found[number] = statements((folder / name).read_text("utf-8"))
        else:
            found[number] = import_module(f"data.migrations.{name.removesuffix('.py')}").STEPS
    return found
