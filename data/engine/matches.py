"""The queries on matches."""

import logging
from collections.abc import Sequence
from itertools import chain, cycle, islice
from typing import cast

from data.db.database import Database, Each, Statement, on_shards
from data.engine import body
from rules.engine.store import Shards, StoreError, Unreadable, Write
from rules.match import Match
from rules.match.parts import NO_SERVER

log = logging.getLogger(__name__)

_IN_CHANNEL = "status IN ('lobby', 'playing')"
_OPEN = "status IN ('lobby', 'playing', 'aside')"
_HIGHEST_ID = 2**63 - 1
ONLY_IN_SERIES = 2
"""This is added to `members.is_open` for someone who is only in the match's queue or score."""
_GROUP = 16
_ANY_OF = " OR ".join(f"id = ${2 * n + 1} AND revision = ${2 * n + 2}" for n in range(_GROUP))
"""One statement covers many rows, since SQLite's thread waits for Python's lock after each one."""


class SqlMatches:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def add(self, match: Match, writes: Sequence[Write] = ()) -> None:
        guild_id, channel_id = match.origin.guild_id, match.origin.channel_id
        row = Statement(
            "INSERT INTO matches (id, guild_id, channel_id, status, revision, wake_at,"
            " unshown_since, body, game, body_format)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 2) ON CONFLICT DO NOTHING",
            (
                *(match.id, guild_id, channel_id, _status(match), match.revision),
                *(match.wake_at, match.changed_at, body.encode(match), match.game),
            ),
            must_change=True,
        )
        server = Statement(
            "INSERT INTO servers (guild_id) VALUES ($1)"
            " ON CONFLICT (guild_id) DO UPDATE SET removed_at = NULL"
            " WHERE servers.removed_at IS NOT NULL",
            (guild_id,),
        )
        statements = [row, *_members(match)]
        if guild_id != NO_SERVER:
            statements.append(server)
        await self._db.write(*statements, *cast(Sequence[Statement], writes))

    async def save(
        self, before: Match, after: Match, writes: Sequence[Write] = (), *, show: bool = True
    ) -> None:
        statements = [
            Statement(
                "UPDATE matches SET revision = $3, wake_at = $4, body = $5, body_format = 2,"
                " unshown_since = COALESCE($6, unshown_since) WHERE id = $1 AND revision = $2",
                (
                    *(before.id, before.revision, after.revision, after.wake_at),
                    *(body.encode(after), after.changed_at if show else None),
                ),
                must_change=True,
            )
        ]
        # This is a statement of its own, so that an ordinary move leaves these indexes alone.
        if _status(after) != _status(before) or after.origin.channel_id != before.origin.channel_id:
            sql = "UPDATE matches SET status = $2, channel_id = $3 WHERE id = $1"
            statements.append(Statement(sql, (after.id, _status(after), after.origin.channel_id)))
        same = after.seats is before.seats and after.lobby is before.lobby
        same = same and after.series is before.series
        if after.is_open != before.is_open or (not same and _roles(after) != _roles(before)):
            statements.append(Statement("DELETE FROM members WHERE match_id = $1", (after.id,)))
            statements += _members(after)
        await self._db.write(*statements, *cast(Sequence[Statement], writes))

    async def delete(self, match_id: int) -> None:
        await self._db.write(Statement("DELETE FROM matches WHERE id = $1", (match_id,)))

    async def get(self, match_id: int) -> Match | None:
        rows = await self._db.fetch("SELECT body, status FROM matches WHERE id = $1", match_id)
        if not rows:
            return None
        text, status = rows[0]
        if status != "damaged":
            if match := _decoded(match_id, text):
                return match
            await self._mark_damaged([match_id])
        raise Unreadable(match_id)

    async def open_in_channel(self, channel_id: int) -> Match | None:
        sql = f"SELECT id, body FROM matches WHERE channel_id = $1 AND {_IN_CHANNEL}"
        return next(iter(await self._read(sql, channel_id)), None)

    async def open_in_server(self, guild_id: int) -> list[Match]:
        sql = f"SELECT id, body FROM matches WHERE guild_id = $1 AND {_OPEN}"
        return await self._read(sql, guild_id)

    async def open_after(self, channel_id: int, shards: Shards, most: int) -> list[Match]:
        return await self._read(
            f"SELECT id, body FROM matches WHERE channel_id > $1 AND {_IN_CHANNEL}"
            f" AND {on_shards(shards)} ORDER BY channel_id LIMIT $2",
            *(channel_id, most),
        )

    async def aside_after(self, match_id: int, shards: Shards, most: int) -> list[Match]:
        return await self._read(
            "SELECT id, body FROM matches WHERE id > $1 AND status = 'aside'"
            f" AND {on_shards(shards)} ORDER BY id LIMIT $2",
            *(match_id, most),
        )

    async def finished_in_server(self, guild_id: int, most: int) -> list[Match]:
        return await self._read(
            "SELECT id, body FROM matches WHERE guild_id = $1 AND status = 'finished'"
            " ORDER BY id DESC LIMIT $2",
            *(guild_id, most),
        )

    async def of_person(
        self,
        user_id: int,
        *,
        is_open: bool,
        most: int,
        before: int | None = None,
        only_in_series: bool = False,
    ) -> list[Match]:
        return await self._read(
            "SELECT id, body FROM members JOIN matches ON id = match_id"
            " WHERE user_id = $1 AND is_open = $2 AND match_id < $3 AND status <> 'damaged'"
            " ORDER BY match_id DESC LIMIT $4",
            *(user_id, is_open + ONLY_IN_SERIES * only_in_series, before or _HIGHEST_ID, most),
        )

    async def games(self) -> set[str]:
        # Each query jumps to the next name in the index, whereas DISTINCT would read all of it.
        sql = "SELECT MIN(game) FROM matches WHERE game > $1"
        games: set[str] = set()
        game = ""
        while game := (await self._db.fetch(sql, game))[0][0]:
            games.add(game)
        return games

    async def due(
        self, now: float, shards: Shards, most: int, finished_by: float | None = None
    ) -> list[int]:
        sql = (
            f"SELECT id FROM matches WHERE wake_at <= $1 AND {on_shards(shards)}"
            " AND (status <> 'finished' OR wake_at <= $3)"
            " ORDER BY wake_at LIMIT $2"
        )
        rows = await self._db.fetch(sql, now, most, now if finished_by is None else finished_by)
        return [match_id for (match_id,) in rows]

    async def unshown(self, before: float, shards: Shards, most: int) -> list[int]:
        sql = (
            f"SELECT id FROM matches WHERE unshown_since <= $1 AND {on_shards(shards)}"
            " ORDER BY unshown_since LIMIT $2"
        )
        return [match_id for (match_id,) in await self._db.fetch(sql, before, most)]

    async def snooze(self, match_id: int, until: float) -> None:
        sql = "UPDATE matches SET wake_at = $2 WHERE id = $1 AND wake_at < $2"
        await self._db.write(Statement(sql, (match_id, until)))

    async def mark_shown(self, revisions: Sequence[tuple[int, int]]) -> None:
        shown = f"UPDATE matches SET unshown_since = NULL WHERE {_ANY_OF}"
        spent = (
            f"DELETE FROM matches WHERE ({_ANY_OF}) AND status = 'cancelled' AND wake_at IS NULL"
        )
        # The rows are sorted, so that two processes seldom deadlock on them.
        ordered = sorted(revisions)
        groups = (ordered[at : at + _GROUP] for at in range(0, len(ordered), _GROUP))
        # The last group is filled up by repeating its members.
        rows = [[*chain(*islice(cycle(group), _GROUP))] for group in groups]
        size = max(len(rows) // 8, 1)  # Moves wait behind a write, so it is stored in parts.
        for at in range(0, len(rows), size):
            some = rows[at : at + size]
            await self._db.write(Each(shown, some), Each(spent, some))

    async def _read(self, sql: str, *args: object) -> list[Match]:
        # After damage is found the query is repeated, so that a short page is always the last one.
        while True:
            found = {row[0]: _decoded(*row) for row in await self._db.fetch(sql, *args)}
            damaged = [match_id for match_id, match in found.items() if match is None]
            if not damaged or not await self._mark_damaged(damaged):
                return [match for match in found.values() if match]

    async def _mark_damaged(self, match_ids: list[int]) -> bool:
        # The table allows this status only with body_format 1: see migration 4.
        sql = (
            "UPDATE matches SET status = 'damaged', wake_at = NULL, unshown_since = NULL,"
            " game = '', body_format = 1, revision = revision + 1 WHERE id = $1"
        )
        try:
            await self._db.write(Each(sql, [(match_id,) for match_id in sorted(match_ids)]))
        except StoreError:
            return False  # The next read tries again; the sound matches need not wait for it.
        return True


def _decoded(match_id: int, text: str) -> Match | None:
    try:
        return body.decode(text)
    except Exception as error:
        # The error's own text might quote a secret card.
        log.error("Match %d cannot be read (%s); marked as damaged", match_id, type(error).__name__)
        return None


def _status(match: Match) -> str:
    """A status of its own takes a game that is put aside out of `one_match_a_channel`.

    So it does for an open game whose surface holds no channel, which must block no other game.
    """
    without_channel = match.is_open and not match.origin.traits.holds_channel
    return "aside" if match.timing.aside or without_channel else match.status


def _members(match: Match) -> list[Statement]:
    sql = "INSERT INTO members (match_id, user_id, is_open) VALUES ($1, $2, $3)"
    return [Statement(sql, (match.id, user, role)) for user, role in _roles(match).items()]


def _roles(match: Match) -> dict[int, int]:
    party = match.party_ids
    return {user: match.is_open + ONLY_IN_SERIES * (user not in party) for user in match.member_ids}
