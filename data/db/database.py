"""The interface that SQLite and PostgreSQL share, and helpers for writing queries against it.

Each query is written once for both databases, with `$1`, `$2` and so on for its parameters.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from rules.engine.store import Shards, Write

Row = Sequence[Any]
REWRITE_BATCH_ROWS = 500


class CannotOpen(Exception):
    """The database cannot be used. The message is one line for the host, and says what to do."""


class Statement(NamedTuple):
    sql: str
    args: Sequence[Any] = ()
    must_change: bool = False
    """If this is set and no row changes, the whole write is undone and raises `Conflict`."""


class Each(NamedTuple):
    """A statement that is run once for each of many rows of arguments."""

    sql: str
    rows: Sequence[Row]


class Rewrite(NamedTuple):
    """A step of a migration that passes a table's rows through Python, a batch at a time."""

    select: str
    """It reads at most `$2` rows with IDs above `$1`, in order. The ID is its first column."""
    change: Callable[[Row], Row | None]
    """It returns the arguments for `update`, or None to leave the row as it is."""
    update: str

    def updates(self, rows: Sequence[Row]) -> Each:
        return Each(self.update, [changed for row in rows if (changed := self.change(row))])


class Database(Protocol):
    """`fetch` and `write` raise `StoreError` when the database fails."""

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]: ...

    async def write(self, *statements: Statement | Each) -> None:
        """Run them in one transaction, which is on the disk when this returns.

        Raises `Conflict` if one of them would break a unique index.
        """

    async def scrub(self) -> None:
        """Clear deleted data out of the files, as far as the database allows. It never fails."""

    async def close(self) -> None: ...


def placeholders(first: int, count: int) -> str:
    return ", ".join(f"${number}" for number in range(first, first + count))


def replacing(columns: Sequence[str]) -> str:
    """The end of an `INSERT ... ON CONFLICT` that overwrites these columns of the existing row."""
    return "DO UPDATE SET " + ", ".join(f"{column} = excluded.{column}" for column in columns)


def server_row(guild_id: int) -> Statement:
    """Make sure that the server has a row in `servers`, without which it is never erased."""
    sql = "INSERT INTO servers (guild_id) VALUES ($1) ON CONFLICT DO NOTHING"
    return Statement(sql, (guild_id,))


def on_shards(shards: Shards) -> str:
    """The condition that a row's server is on one of `shards`, by Discord's own formula."""
    if len(shards.ids) == shards.total:
        return "TRUE"
    return f"(guild_id >> 22) % {shards.total:d} IN ({', '.join(f'{n:d}' for n in shards.ids)})"


def deletions(owner_id: int, *statements: str) -> list[Write]:
    """Prepare the statements that erase a person or a server, whose ID they take as `$1`."""
    return [Write(Statement(sql, (owner_id,))) for sql in statements]


async def ids(database: Database, sql: str, *args: Any) -> set[int]:
    """Run a query that selects one column of IDs."""
    return {row[0] for row in await database.fetch(sql, *args)}
