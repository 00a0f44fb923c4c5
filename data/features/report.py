"""The queries of a server's report.

They read a page at a time, because on SQLite every click's query waits for the one that is running.
"""

from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from itertools import groupby
from operator import itemgetter

import msgspec

from data.db.database import Database, placeholders
from data.engine.matches import ONLY_IN_SERIES
from rules.match.parts import Seat

GAMES_A_PAGE = 500
_BODIES_A_PAGE = 100
# A game that ends while these are read in this order may be missed, but is never counted twice.
_BEGUN = ("finished", "aside", "playing")


class _Seats(msgspec.Struct):
    """The one part of a match's body that is needed, so that the rest can be skipped."""

    seats: tuple[Seat, ...]


class SqlReport:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def games(self, guild_id: int) -> AsyncIterator[tuple[int, list[int]]]:
        sql = (
            "SELECT id, user_id FROM (SELECT id FROM matches"
            " WHERE guild_id = $1 AND status = $2 AND id > $3 ORDER BY id LIMIT $4) page"
            " LEFT JOIN members ON match_id = id AND match_id > $3"
            f" AND is_open < {ONLY_IN_SERIES} ORDER BY id"
        )
        for status in _BEGUN:
            after = 0
            while rows := await self._db.fetch(sql, guild_id, status, after, GAMES_A_PAGE):
                for match_id, members in groupby(rows, itemgetter(0)):
                    yield match_id, [user_id for _, user_id in members if user_id]
                after = rows[-1][0]

    async def names(self, match_of: Mapping[int, int]) -> dict[int, str]:
        match_ids, names = sorted({*match_of.values()}), {}
        for at in range(0, len(match_ids), _BODIES_A_PAGE):
            page = match_ids[at : at + _BODIES_A_PAGE]
            sql = f"SELECT id, body FROM matches WHERE id IN ({placeholders(1, len(page))})"
            for match_id, body in await self._db.fetch(sql, *page):
                with suppress(msgspec.DecodeError):  # One damaged game must not stop the report.
                    for seat in msgspec.json.decode(body, type=_Seats).seats:
                        if seat.user_id and match_of.get(seat.user_id) == match_id:
                            names[seat.user_id] = seat.name
        return names
