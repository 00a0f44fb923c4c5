"""What the queries need of a database. They are written once, with `$1` for parameters."""

from collections.abc import Sequence
from importlib import resources
from typing import Any, NamedTuple, Protocol

from rules.engine.store import Shards

Row = Sequence[Any]


class CannotOpen(Exception):
    """The database cannot be used. The message is one line for the host, and says what to do."""


class Statement(NamedTuple):
    sql: str
    args: Sequence[Any] = ()
    must_change: bool = False
    """If it then changes no row, the whole write is undone with `Conflict`."""


class Each(NamedTuple):
    """One statement, run for each of many rows."""

    sql: str
    rows: Sequence[Row]


class Database(Protocol):
    """Both methods raise `StoreError` when the database fails."""

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]: ...

    async def write(self, *statements: Statement | Each) -> None:
        """All or none, and durable on return."""

    async def close(self) -> None: ...


VERSION_TABLE = "CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)"
VERSION = "SELECT COALESCE(MAX(number), 0) FROM migrations"


def migrations_after(version: int) -> list[Statement]:
    """What takes a database from `version` to the present. Refuses one from the future."""
    folder = resources.files("data") / "migrations"
    files = {int(f.name[:4]): f for f in folder.iterdir() if f.name.endswith(".sql")}
    if version > max(files):
        raise CannotOpen(
            f"The database is from a newer release (format {version}; this one reads up to "
            f"{max(files)}) and was left untouched. Upgrade Stampede, or restore a backup."
        )
    statements = []
    for number in sorted(number for number in files if number > version):
        *commands, _ = files[number].read_text(encoding="utf-8").split(";\n")
        statements += [Statement(command) for command in commands]
        statements.append(Statement("INSERT INTO migrations VALUES ($1)", (number,)))
    return statements


def placeholders(first: int, count: int) -> str:
    return ", ".join(f"${number}" for number in range(first, first + count))


def on_shards(shards: Shards) -> str:
    """The condition that a row's server is on one of `shards`, by Discord's own formula."""
    if len(shards.ids) == shards.total:
        return "TRUE"
    return f"(guild_id >> 22) % {shards.total:d} IN ({', '.join(f'{n:d}' for n in shards.ids)})"
