"""The rules that make it harder for friends to hand each other wins."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.engine.downtime import DAY
from rules.engine.privacy import PersonalData
from rules.engine.store import Meeting, MeetingStore, Write
from rules.engine.walkover import early_leavers
from rules.match import Match

GAMES_A_DAY = 3
"""Outside organised events, only this many games a day between two people earn anything."""


class Unearned(NamedTuple):
    """The seats of the opponents for whom a winner earns nothing."""

    left_early: set[int]
    """They lose as usual."""
    met_too_often: set[int]
    """They lose nothing."""
    writes: list[Write]
    """These note the game for the daily limit, and must be committed with its ending."""


@dataclass
class FairPlay(PersonalData):
    _store: MeetingStore

    async def unearned(self, match: Match, winner: int) -> Unearned:
        """Two games that end at once conflict on the winner's rating, so the later one is counted
        again and cannot slip past the limit.
        """
        early = set(early_leavers(match))
        if match.origin.organised:
            return Unearned(early, set(), [])
        played = {
            number: seat.user_id
            for number, seat in enumerate(match.seats, 1)
            if seat.user_id and number not in early
        }
        day = int(match.ending.at // DAY)
        # Rows are written in order of user ID, so that two games ending at once cannot deadlock.
        meeting = Meeting(match.origin.guild_id, match.game, day, sorted(played.values()))
        times = await self._store.times_met(meeting, played[winner])
        often = {seat for seat, user_id in played.items() if times.get(user_id, 0) >= GAMES_A_DAY}
        return Unearned(early, often, self._store.note_meeting(meeting, match.id))

    async def export(self, user_id: int) -> dict[str, Any]:
        return {"games_of_the_day": await self._store.export(user_id)}
