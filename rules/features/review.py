"""Looking back on finished games. A running game is never handed out."""

from dataclasses import dataclass

from rules.analysis.analyst import Analyst, Asker
from rules.analysis.results import ChartWords, Hint, Odds, Review
from rules.engine.matches import Matches
from rules.engine.store import MatchStore
from rules.games.game import State
from rules.match import Match
from rules.match.parts import NO_SERVER, Status
from rules.refusal import Refusal


@dataclass
class Archive:
    _matches: Matches
    _store: MatchStore
    _analyst: Analyst

    async def latest(self, asker: Asker, most: int) -> list[Match]:
        """The server's latest finished games. In a DM, they are the person's own."""
        if asker.guild_id != NO_SERVER:
            return await self._store.finished_in_server(asker.guild_id, most)
        own = await self._store.of_person(asker.user_id, is_open=False, most=most)
        return [match for match in own if match.status is Status.FINISHED]

    async def get(self, asker: Asker, match_id: int) -> Match:
        """A finished game that this person may look at. Any other is refused."""
        match = await self._matches.get(match_id)
        of_this_server = asker.guild_id == match.origin.guild_id != NO_SERVER
        # Without a channel of its own, the bot cannot tell who was able to watch the game.
        for_anyone = not match.origin.traits.holds_channel
        if not (of_this_server or for_anyone or match.seat_of(asker.user_id)):
            raise Refusal("match-gone")
        if match.status is not Status.FINISHED:
            raise Refusal("not-finished")
        return match

    async def review(self, asker: Asker, match: Match, words: ChartWords) -> tuple[Review, bytes]:
        return await self._analyst.review(asker, match.record(), words)

    async def figures(self, asker: Asker, match: Match) -> Review:
        return await self._analyst.figures(asker, match.record())

    async def advice(self, asker: Asker, match: Match, view: State) -> Hint:
        return await self._analyst.hint(asker, match.game, view)

    async def odds(self, asker: Asker, match: Match, state: State, seconds: float) -> Odds | None:
        """The odds, or None if the game is won, has no analysis, or they take too long."""
        return None if state.winner else await self._analyst.odds(asker, match.game, state, seconds)
