"""A server's lists of its best players: of all time by rating, and of each month by points."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from rules.engine.fair_play import FairPlay
from rules.engine.matches import Clock
from rules.engine.privacy import PersonalData
from rules.engine.store import ErasableStore, Write
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import NO_SERVER

PAGE_ROWS = 10
WIN_POINTS, LOSS_POINTS = 2, -1
"""A win earns its points for each opponent, so that an average player gains in a game of any size.
"""
EARLY_LEAVERS, MET_TOO_OFTEN = "early_leavers", "met_too_often"
"""The notes on an ending that count the opponents for whom the winner earned no points."""


class Ranking(NamedTuple):
    """Names one list: a game's on a server, for one month or for all time."""

    guild_id: int
    game: str
    month: int
    """The year and month, such as 202702. The list of all time has the present month here."""
    all_time: bool = False


class Entry(NamedTuple):
    place: int
    """Equal scores share a place. In the list of past winners, this holds the month instead."""
    user_id: int
    name: str
    score: int = 0
    wins: int = 0
    games: int = 0


class Page(NamedTuple):
    entries: Sequence[Entry]
    number: int
    total: int
    """How many entries there are on all pages together."""
    own: Entry | None = None

    @property
    def last(self) -> int:
        return _page_of(self.total)


class Top(NamedTuple):
    entries: Sequence[Entry]
    own: Entry | None


class Summary(NamedTuple):
    game: str
    all_time: Top
    this_month: Top
    winners: Sequence[Entry]
    """Who won the latest month that is over."""


class LeaderboardStore(ErasableStore, Protocol):
    """Every list, place and count leaves out the people whom a moderator has taken off."""

    def result(self, ranking: Ranking, user_id: int, points: int, at: float) -> Write:
        """Add a game to a month.

        It is a win if it earns points, and the total never goes below 0.
        """

    def comeback(self, ranking: Ranking, user_id: int, opened_at: float) -> Write:
        """List a person again from this month on, if they were taken off before the game opened."""

    async def entries(self, ranking: Ranking, skip: int, most: int) -> list[Entry]: ...

    async def entry(self, ranking: Ranking, user_id: int) -> Entry | None: ...

    async def row_of(self, ranking: Ranking, user_id: int) -> int:
        """The person's row in the list, from 1, or 0. A shared place can fill many rows."""

    async def count(self, ranking: Ranking) -> int: ...

    async def winners_before(self, ranking: Ranking) -> list[Entry]:
        """Who had the most points in the latest earlier month in which somebody has any."""

    async def take_off(self, guild_id: int, user_id: int, at: float) -> None:
        """Take a person off the server's lists.

        Nothing is stored if they have never played there.
        """

    async def put_back(self, guild_id: int, user_id: int) -> None: ...

    async def taken_off(self, guild_id: int) -> list[Entry]:
        """The people who have been taken off, the latest first."""

    async def export(self, user_id: int) -> dict[str, Any]: ...


@dataclass
class Leaderboards(PersonalData):
    _store: LeaderboardStore
    _clock: Clock
    _fair_play: FairPlay

    async def summary(self, guild_id: int, game: str, user_id: int) -> Summary:
        async def top(ranking: Ranking) -> Top:
            entries = await self._store.entries(ranking, 0, PAGE_ROWS)
            return Top(entries, await self._store.entry(ranking, user_id))

        month = self.ranking(guild_id, game)
        all_time = await top(month._replace(all_time=True))
        return Summary(game, all_time, await top(month), await self._store.winners_before(month))

    def ranking(self, guild_id: int, game: str, *, all_time: bool = False) -> Ranking:
        return Ranking(guild_id, game, month_of(self._clock()), all_time)

    async def page(self, ranking: Ranking, number: int, user_id: int) -> Page:
        total, own = await self._store.count(ranking), await self._store.entry(ranking, user_id)
        number = _within(number, total)
        entries = await self._store.entries(ranking, (number - 1) * PAGE_ROWS, PAGE_ROWS)
        return Page(entries, number, total, own)

    async def own_page(self, ranking: Ranking, user_id: int) -> Page:
        row = await self._store.row_of(ranking, user_id)
        return await self.page(ranking, _page_of(row), user_id)

    async def winners(self, ranking: Ranking, number: int) -> Page:
        winners = []
        while of_month := await self._store.winners_before(ranking):
            winners += of_month
            ranking = ranking._replace(month=of_month[0].place)
        return _paged(winners, number)

    async def taken_off(self, guild_id: int, number: int) -> Page:
        return _paged(await self._store.taken_off(guild_id), number)

    async def take_off(self, guild_id: int, user_id: int) -> None:
        await self._store.take_off(guild_id, user_id, self._clock())

    async def put_back(self, guild_id: int, user_id: int) -> None:
        await self._store.put_back(guild_id, user_id)

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        """Give month points to the people for whom the ratings have counted this game."""
        ranking = Ranking(match.origin.guild_id, match.game, month_of(match.ending.at))
        # Rows are written in order of user ID, so that two games ending at once cannot deadlock.
        people = sorted((match.seat(seat).user_id or 0, seat) for seat in match.ending.ratings)
        if not people or match.origin.guild_id == NO_SERVER:
            return match, []
        points = {seat: LOSS_POINTS for _, seat in people}
        writes: list[Write] = []
        # A stopped game or a walkover has no winner among them, and only costs those who left.
        winner = match.position.winner
        if winner is not None and winner in points:
            early, met_too_often, writes = await self._fair_play.unearned(match, winner)
            beaten = points.keys() - early - met_too_often - {winner}
            points[winner] = WIN_POINTS * len(beaten)
            for seat in met_too_often:
                del points[seat]
            if not beaten:
                del points[winner]
            unpaid = {EARLY_LEAVERS: len(early), MET_TOO_OFTEN: len(met_too_often)}
            match = replace(match, ending=replace(match.ending, notes=match.ending.notes | unpaid))
        for user_id, seat in people:
            if seat in points:
                writes.append(self._store.result(ranking, user_id, points[seat], match.ending.at))
            writes.append(self._store.comeback(ranking, user_id, match.opened_at))
        return match, writes

    async def export(self, user_id: int) -> dict[str, Any]:
        return await self._store.export(user_id)


def month_of(moment: float) -> int:
    utc = time.gmtime(moment)
    return 100 * utc.tm_year + utc.tm_mon


def _page_of(row: int) -> int:
    return max(math.ceil(row / PAGE_ROWS), 1)


def _within(number: int, total: int) -> int:
    """The nearest page that exists, since a list may have shrunk after its buttons were drawn."""
    return min(max(number, 1), _page_of(total))


def _paged(entries: Sequence[Entry], number: int) -> Page:
    number = _within(number, len(entries))
    return Page(entries[(number - 1) * PAGE_ROWS :][:PAGE_ROWS], number, len(entries))
