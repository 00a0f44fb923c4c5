"""What keeps people safe among strangers: their name, whom they block, and abandoned games."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from rules.engine.privacy import PersonalData
from rules.engine.store import ErasableStore, Write
from rules.engine.timers import MISSES_ALLOWED
from rules.engine.walkover import early_leavers
from rules.match import Match
from rules.match.parts import Status, Stop

WAITS = (0, 2 * 60, 5 * 60, 15 * 60, 30 * 60)
"""How many seconds a search is put off, by the number of abandoned games."""


class Player(NamedTuple):
    shows_name: bool = False
    abandoned: int = 0
    """Each game that they abandon adds one, and each that they play out takes one off."""
    blocked: int = 0
    """How many people they do not want to meet again."""

    @property
    def wait_seconds(self) -> int:
        return WAITS[self.abandoned]


class PeopleStore(ErasableStore, Protocol):
    async def player(self, user_id: int) -> Player: ...

    async def show_name(self, user_id: int, on: bool) -> None: ...

    def abandoned_one(self, user_id: int, most: int) -> Write: ...

    def finished_one(self, user_id: int) -> Write: ...

    async def blocks_among(self, user_ids: Sequence[int]) -> list[tuple[int, int]]:
        """In each pair, the first person has blocked the second."""

    async def block(self, user_id: int, blocked_id: int) -> None:
        """Also revise the person's search, so that a pairing which is under way must look again."""

    async def unblock(self, user_id: int, blocked_id: int) -> None: ...

    async def unblock_all(self, user_id: int) -> None: ...


@dataclass
class People(PersonalData):
    _store: PeopleStore

    async def player(self, user_id: int) -> Player:
        return await self._store.player(user_id)

    async def show_name(self, user_id: int, on: bool) -> None:
        await self._store.show_name(user_id, on)

    async def blocks_among(self, user_ids: Sequence[int]) -> list[tuple[int, int]]:
        return await self._store.blocks_among(user_ids)

    async def set_blocked(self, user_id: int, other_id: int, on: bool) -> None:
        await (self._store.block if on else self._store.unblock)(user_id, other_id)

    async def unblock_all(self, user_id: int) -> None:
        await self._store.unblock_all(user_id)

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        if not (match.origin.own_boards and match.status is Status.FINISHED):
            return match, []
        abandoned, writes = _abandoned_by(match), []
        # The rows are sorted, so that two games which end at once cannot deadlock on them.
        seated = ((seat.user_id, n) for n, seat in enumerate(match.seats, 1) if seat.user_id)
        for user_id, seat in sorted(seated):
            if seat in abandoned:
                writes.append(self._store.abandoned_one(user_id, len(WAITS) - 1))
            elif not (match.ending.stopped or match.ending.walkover):
                writes.append(self._store.finished_one(user_id))
        return match, writes

    async def export(self, user_id: int) -> dict[str, Any]:
        """Blocks are only counted, since an ID would reveal who a stranger was."""
        player = await self._store.player(user_id)
        return {"among_strangers": player._asdict() if any(player) else None}


def _abandoned_by(match: Match) -> set[int]:
    """The seats that left early or ran out of time. To resign a game later on is fair."""
    # A game is deserted when everyone is one missed turn from being put out.
    misses = MISSES_ALLOWED - (match.ending.stopped is Stop.DESERTED)
    absent = {number for number, seat in enumerate(match.seats, 1) if seat.missed >= misses}
    # Someone who was gone before a rematch began has walked out of nothing.
    gone = absent | set(early_leavers(match))
    return {number for number in gone if not match.seat(number).unconfirmed}
