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
"""What one person's games may take at a time. The rest are weighed when next asked for."""


class Weighed(NamedTuple):
    """One person's accuracy in one match."""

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


class Form(NamedTuple):
    """One person's, on one server."""

    computers: Sequence[ComputerResult] = ()
    weighed: Sequence[Weighed] = ()
    unweighed: Sequence[int] = ()
    """The IDs of the other recent matches."""


class SkillStore(ErasableStore, Protocol):
    async def recent(self, guild_id: int, user_id: int, most: int) -> dict[int, Weighed | None]:
        """The person's last finished matches on a server by their IDs, the newest first."""

    async def weighed(self, user_id: int) -> list[Weighed]: ...

    async def add_weighed(self, user_id: int, weighed: Sequence[Weighed]) -> None:
        """Nothing is kept of a match from which the person has been erased meanwhile."""

    async def computer_results(self, user_id: int) -> list[ComputerResult]: ...

    def add_computer_results(self, results: Sequence[ComputerResult]) -> list[Write]: ...


@dataclass
class Skill(PersonalData):
    _store: SkillStore
    _matches: MatchStore
    _analyst: Analyst

    async def form(self, guild_id: int, user_id: int) -> Form:
        """As far as it is stored."""
        recent = await self._store.recent(guild_id, user_id, RECENT_GAMES)
        results = await self._store.computer_results(user_id)
        return Form(
            [result for result in results if result.guild_id == guild_id],
            [weighed for weighed in recent.values() if weighed],
            [match_id for match_id, weighed in recent.items() if not weighed],
        )

    async def weigh(self, asker: Asker, user_id: int, form: Form) -> Form:
        """Work out and store what `form` lacks, as far as there is time and a worker for it."""
        found = []
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                for match_id in form.unweighed:
                    with suppress(Refusal, Unreadable):
                        if match := await self._matches.get(match_id):
                            accuracy = await self._accuracy(asker, user_id, match)
                            found.append(Weighed(match_id, match.game, *accuracy))
        if found:
            await self._store.add_weighed(user_id, found)
        return Form(form.computers, [*form.weighed, *found])

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        """A `Listener`. A stopped game counts only for those who left it, as a loss."""
        guild_id = match.origin.guild_id
        if match.status is not Status.FINISHED or guild_id == NO_SERVER or not match.computers:
            return match, []
        placed, results = [*zip(match.seats, match.position.places(), strict=True)], []
        for level in Level:
            best = min((place for seat, place in placed if seat.level is level), default=0)
            for seat, place in placed:
                lead = -1 if seat.left else 0 if match.ending.stopped else best - place
                if best and lead and seat.user_id:
                    key = guild_id, seat.user_id, match.game, level.value
                    results.append(ComputerResult(*key, int(lead > 0), int(lead < 0)))
        return match, self._store.add_computer_results(results)

    async def export(self, user_id: int) -> dict[str, Any]:
        weighed = await self._store.weighed(user_id)
        results = await self._store.computer_results(user_id)
        return {
            "accuracy": [{**each._asdict(), "match_id": str(each.match_id)} for each in weighed],
            "against_computers": [
                {**each._asdict(), "guild_id": str(each.guild_id), "user_id": str(user_id)}
                for each in results
            ],
        }

    async def _accuracy(self, asker: Asker, user_id: int, match: Match) -> Accuracy:
        seat, record = match.seat_of(user_id), match.record()
        if seat and match.rules.analysed and seat in map(chooser, record.moments()):
            return await self._analyst.accuracy(asker, record, seat)
        return Accuracy(0, 0)
