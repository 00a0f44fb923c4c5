"""What the queries need of a database. They are written once, with `$1` for parameters."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from rules.engine.store import Shards

Row = Sequence[Any]
REWRITE_BATCH_ROWS = 500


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
        """All or none, and durable on return. To break a unique index is a `Conflict`."""

    async def scrub(self) -> None:
        """Clear deleted data out of the files, as far as the database allows. It never fails."""

    async def close(self) -> None: ...


def placeholders(first: int, count: int) -> str:
    return ", ".join(f"${number}" for number in range(first, first + count))


def replacing(columns: Sequence[str]) -> str:
    return "DO UPDATE SET " + ", ".join(f"{column} = excluded.{column}" for column in columns)


def server_row(guild_id: int) -> Statement:
    """A server's data is purged only if it has one."""
    sql = "INSERT INTO servers (guild_id) VALUES ($1) ON CONFLICT DO NOTHING"
    return Statement(sql, (guild_id,))


def on_shards(shards: Shards) -> str:
    """The condition that a row's server is on one of `shards`, by Discord's own formula."""
    if len(shards.ids) == shards.total:
        return "TRUE"
    return f"(guild_id >> 22) % {shards.total:d} IN ({', '.join(f'{n:d}' for n in shards.ids)})"
