"""This package backs up, restores, upgrades and moves whole databases."""

from collections.abc import AsyncIterator, Sequence
from typing import Protocol

from data.db.database import Row

BATCH_ROWS = 1000


class Tables(Protocol):
    """A copy reads or writes a database through this, within one transaction."""

    async def version(self) -> int: ...

    async def columns(self, table: str) -> Sequence[str]: ...

    async def count(self, table: str) -> int: ...

    def batches(self, table: str, columns: Sequence[str]) -> AsyncIterator[Sequence[Row]]: ...

    async def insert(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None: ...

    async def recreate(self, version: int) -> None:
        """Replace the tables by empty ones of an earlier format."""

    async def migrate(self) -> None:
        """Bring the tables and their rows to the latest format."""

    async def mark_restored(self) -> None: ...
