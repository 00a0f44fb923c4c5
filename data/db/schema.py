"""The numbered migrations in `data/migrations`, and which databases they may be applied to."""

import re
import sqlite3
from collections.abc import Mapping, Sequence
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


@cache
def _migrations() -> Mapping[int, Sequence[Step]]:
    """A migration is a file of SQL, or a Python module that lists its `STEPS`."""
    found: dict[int, Sequence[Step]] = {}
    for file in (resources.files("data") / "migrations").iterdir():
        name, _, extension = file.name.partition(".")
        if extension == "sql":
            found[int(name[:4])] = statements(file.read_text("utf-8"))
        elif extension == "py":
            found[int(name[:4])] = import_module(f"data.migrations.{name}").STEPS
    return found
