"""A table in which each field of a record has a column, and a revision guards each row."""

from typing import Any, Generic, TypeVar, get_origin

import msgspec

from data.db.database import Database, Statement, placeholders
from rules.engine.store import Write

T = TypeVar("T", bound=msgspec.Struct)


class Table(Generic[T]):
    """The record's first `keys` fields are its key, and its last is its revision.

    A field that is a tuple of numbers is stored as text, with spaces between them.
    """

    def __init__(self, database: Database, name: str, kind: type[T], keys: int = 1) -> None:
        self._db, self._name, self._kind = database, name, kind
        fields = msgspec.structs.fields(kind)
        self._columns = [each.encode_name for each in fields]
        self._lists = [each.encode_name for each in fields if get_origin(each.type) is tuple]
        self._assignments = [f"{column} = ${at}" for at, column in enumerate(self._columns, 1)]
        self._key = " AND ".join(self._assignments[:keys])

    async def read(self, where: str, *args: object) -> list[T]:
        sql = f"SELECT {', '.join(self._columns)} FROM {self._name} WHERE {where}"
        return [self._record(*row) for row in await self._db.fetch(sql, *args)]

    async def first(self, where: str, *args: object) -> T | None:
        return next(iter(await self.read(where, *args)), None)

    def saved(self, record: T) -> Write:
        """A write that conflicts unless the record has the stored revision, or 0 if it is new."""
        *fields, revision = msgspec.to_builtins(msgspec.structs.astuple(record))
        values = [" ".join(map(str, each)) if isinstance(each, tuple) else each for each in fields]
        count = len(self._columns)
        sql = (
            f"UPDATE {self._name} SET {', '.join(self._assignments)}"
            f" WHERE {self._key} AND revision + 1 = ${count}"
            if revision
            else f"INSERT INTO {self._name} ({', '.join(self._columns)})"
            f" VALUES ({placeholders(1, count)}) ON CONFLICT DO NOTHING"
        )
        return Write(Statement(sql, [*values, revision + 1], must_change=True))

    def unchanged(self, record_id: int, revision: int) -> Write:
        """A write that changes nothing, but conflicts if the row with this ID has changed."""
        sql = f"UPDATE {self._name} SET revision = revision WHERE id = $1 AND revision = $2"
        return Write(Statement(sql, (record_id, revision), must_change=True))

    def _record(self, *row: Any) -> T:
        fields = dict(zip(self._columns, row, strict=True))
        lists = {name: [*map(int, fields[name].split())] for name in self._lists}
        return msgspec.convert(fields | lists, self._kind)
