"""How well a person plays: their accuracy in recent games, and their results against computers."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from rules.analysis.analyst import Analyst, Asker
from rules.analysis.results import Accuracy
from rules.analysis.review import chooser
from rules.engine.privacy import PersonalData
from rules.engine.store import ErasableStore, MatchStore, Unreadable, Write
from rules.games.game import Level
from rules.match import Match
from rules.match.parts import NO_SERVER, Status
from rules.refusal import Refusal

RECENT_GAMES = 20
_PATIENCE_SECONDS = 15
"""How long one person's games may be analysed at a time. The rest wait for the next look."""


class GameAccuracy(NamedTuple):
    """How many of one person's choices in one match were good."""

    match_id: int
    game: str
    good: int
    choices: int


class ComputerResult(NamedTuple):
    """How often a person finished ahead of, and behind, the best computer of one level."""

    guild_id: int
    user_id: int
    game: str
    level: str
    ahead: int
    behind: int


class SkillSummary(NamedTuple):
    """What is known of one person's skill on one server."""

    computers: Sequence[ComputerResult] = ()
    accuracies: Sequence[GameAccuracy] = ()
    pending_ids: Sequence[int] = ()
    """The IDs of the recent matches whose accuracy has not been worked out yet."""


class SkillStore(ErasableStore, Protocol):
    async def recent(
        self, guild_id: int, user_id: int, most: int
    ) -> dict[int, GameAccuracy | None]:
        """The person's last finished matches on a server by their IDs, the newest first."""

    async def accuracies(self, user_id: int) -> list[GameAccuracy]: ...

    async def add_accuracies(self, user_id: int, accuracies: Sequence[GameAccuracy]) -> None:
        """Nothing is kept of a match from which the person has been erased meanwhile."""

    async def computer_results(self, user_id: int) -> list[ComputerResult]: ...

    def add_computer_results(self, results: Sequence[ComputerResult]) -> list[Write]: ...


@dataclass
class Skill(PersonalData):
    _store: SkillStore
    _matches: MatchStore
    _analyst: Analyst

    async def summary(self, guild_id: int, user_id: int) -> SkillSummary:
        """What is stored of the person's skill. This analyses nothing, so it is quick."""
        recent = await self._store.recent(guild_id, user_id, RECENT_GAMES)
        results = await self._store.computer_results(user_id)
        return SkillSummary(
            [result for result in results if result.guild_id == guild_id],
            [accuracy for accuracy in recent.values() if accuracy],
            [match_id for match_id, accuracy in recent.items() if not accuracy],
        )

    async def measure(self, asker: Asker, user_id: int, summary: SkillSummary) -> SkillSummary:
        """Work out and store the missing accuracies, as far as time and the workers allow."""
        found = []
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                for match_id in summary.pending_ids:
                    with suppress(Refusal, Unreadable):
                        if match := await self._matches.get(match_id):
                            accuracy = await self._accuracy(asker, user_id, match)
                            found.append(GameAccuracy(match_id, match.game, *accuracy))
        if found:
            await self._store.add_accuracies(user_id, found)
        return SkillSummary(summary.computers, [*summary.accuracies, *found])

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        """Count results against computers. A stopped game counts only as a loss for its leavers."""
        guild_id = match.origin.guild_id
        if match.status is not Status.FINISHED or guild_id == NO_SERVER or not match.computers:
            return match, []
        placed, results = [*zip(match.seats, match.position.places(), strict=True)], []
        for level in Level:
            best = min((place for seat, place in placed if seat.level is level), default=0)
            for seat, place in placed:
                lead = 0 if match.ending.stopped else best - place
                if seat.left:
                    lead = -1
                if best and lead and seat.user_id:
                    key = guild_id, seat.user_id, match.game, level.value
                    results.append(ComputerResult(*key, int(lead > 0), int(lead < 0)))
        return match, self._store.add_computer_results(results)

    async def export(self, user_id: int) -> dict[str, Any]:
        accuracies = await self._store.accuracies(user_id)
        results = await self._store.computer_results(user_id)
        return {
            "accuracy": [{**each._asdict(), "match_id": str(each.match_id)} for each in accuracies],
            "against_computers": [
                {**each._asdict(), "guild_id": str(each.guild_id), "user_id": str(user_id)}
                for each in results
            ],
        }

    async def _accuracy(self, asker: Asker, user_id: int, match: Match) -> Accuracy:
        seat, record = match.seat_of(user_id), match.record()
        if seat and match.rules.solved and seat in map(chooser, record.moments()):
            return await self._analyst.accuracy(asker, record, seat)
        return Accuracy(0, 0)
