"""Looking back on finished games. A running game is never handed out."""

from dataclasses import dataclass

from rules.analysis.analyst import Analyst, Asker
from rules.analysis.results import ChartWords, Hint, Odds, Review
from rules.engine.store import MatchStore
from rules.games.game import State
from rules.match import Match
from rules.match.parts import NO_SERVER, Status


@dataclass
class Archive:
    _store: MatchStore
    _analyst: Analyst

    async def latest(self, asker: Asker, most: int) -> list[Match]:
        """The server's latest finished games. In a DM, they are the person's own."""
        if asker.guild_id != NO_SERVER:
            return await self._store.finished_in_server(asker.guild_id, most)
        own = await self._store.of_person(asker.user_id, is_open=False, most=most)
        return [match for match in own if match.status is Status.FINISHED]

    async def review(self, asker: Asker, match: Match, words: ChartWords) -> tuple[Review, bytes]:
        return await self._analyst.review(asker, match.record(), words)

    async def figures(self, asker: Asker, match: Match) -> Review:
        return await self._analyst.figures(asker, match.record())

    async def advice(self, asker: Asker, match: Match, view: State) -> Hint:
        return await self._analyst.hint(asker, match.game, view)

    async def odds(self, asker: Asker, match: Match, state: State, seconds: float) -> Odds | None:
        """The odds, or None if the game is won, has no analysis, or they take too long."""
        return None if state.winner else await self._analyst.odds(asker, match.game, state, seconds)
