"""What a finished match does to its players' standings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from statistics import fmean
from typing import Any, Protocol

from rules.engine.privacy import PersonalData
from rules.engine.store import ErasableStore, Write
from rules.features.rankings.standing import FIRST_RATING, Rivalry, Standing
from rules.frozen import replace
from rules.games import GAMES
from rules.match import Match
from rules.match.parts import NO_SERVER, RatingChange, Status

_RIVALS = 5


class RatingStore(ErasableStore, Protocol):
    async def standings(self, guild_id: int, game: str, user_ids: Sequence[int]) -> list[Standing]:
        """Each person's standing, in the same order. A newcomer gets a blank one."""

    def results(
        self, standings: Sequence[Standing], beaten: Sequence[tuple[int, int]]
    ) -> list[Write]:
        """The writes for one game. In each pair of `beaten`, the first person finished ahead."""

    async def rename(self, guild_id: int, names: Mapping[int, str]) -> None: ...

    async def standings_of(self, user_id: int) -> list[Standing]: ...

    async def rivalries(
        self, user_id: int, guild_id: int, game: str, most: int | None = None, first_id: int = 0
    ) -> list[Rivalry]:
        """A person's rivalries: first the one with `first_id`, if any, then the most played."""


@dataclass
class Ratings(PersonalData):
    _store: RatingStore

    async def of_person(
        self, guild_id: int, game: str, user_id: int, asker_id: int
    ) -> tuple[Standing, list[Rivalry]]:
        (standing,) = await self._store.standings(guild_id, game, [user_id])
        return standing, await self._store.rivalries(user_id, guild_id, game, _RIVALS, asker_id)

    async def on_server(self, guild_id: int, user_id: int) -> list[Standing]:
        """The person's standing in each game."""
        return [(await self._store.standings(guild_id, game, [user_id]))[0] for game in GAMES]

    async def of_people(self, guild_id: int, game: str, user_ids: Sequence[int]) -> dict[int, int]:
        standings = await self._store.standings(guild_id, game, user_ids)
        return {each.user_id: each.rating for each in standings}

    async def rename(self, guild_id: int, names: dict[int, str]) -> None:
        await self._store.rename(guild_id, names)

    async def export(self, user_id: int) -> dict[str, Any]:
        standings = []
        for standing in await self._store.standings_of(user_id):
            rivals = await self._store.rivalries(user_id, standing.guild_id, standing.game)
            head_to_head = [
                {"rival": rival.rival_name, "ahead": rival.ahead, "behind": rival.behind}
                for rival in rivals
            ]
            ids = {"guild_id": str(standing.guild_id), "user_id": str(user_id)}
            standings.append({**standing._asdict(), **ids, "head_to_head": head_to_head})
        return {"standings": standings}

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        """Update the standings. A stopped game or a walkover counts only for those who left it."""
        guild_id, stopped = match.origin.guild_id, match.ending.stopped
        seats = {number: seat for number, seat in enumerate(match.seats, 1) if seat.user_id}
        for_all = not (stopped or match.ending.walkover)
        counted = [number for number, seat in seats.items() if seat.left or for_all]
        if match.status is not Status.FINISHED or guild_id == NO_SERVER or not counted:
            return match, []
        ids = [seat.user_id or 0 for seat in seats.values()]
        stored = await self._store.standings(guild_id, match.game, ids)
        before = {n: s._replace(name=seats[n].name) for n, s in zip(seats, stored, strict=True)}
        winner = match.position.winner
        if match.unrated_because or len(seats) < 2:
            return match, self._store.results(
                [_unrated(before[n], n == winner) for n in counted], ()
            )

        places = match.position.places()
        place = {n: int(seat.left) if stopped else places[n - 1] for n, seat in seats.items()}
        rated = dict(zip(seats, _rate(list(before.values()), list(place.values())), strict=True))
        for n in counted:
            if seats[n].left and rated[n].rating > before[n].rating:
                # Someone who left must not gain by sharing last place with a stronger leaver.
                rated[n] = before[n]
        changes = {
            n: RatingChange(rated[n].rating, rated[n].rating - before[n].rating) for n in counted
        }
        beaten = [
            (before[ahead].user_id, before[behind].user_id)
            for ahead, behind in permutations(counted, 2)
            if place[ahead] < place[behind]
        ]
        writes = self._store.results([_rated(rated[n], n == winner) for n in counted], beaten)
        return replace(match, ending=replace(match.ending, ratings=changes)), writes


def _rate(standings: list[Standing], places: list[int]) -> list[Standing]:
    """Work out the new ratings from the places.

    Tied players get the mean of what their shared places would have given each of them. openskill's
    own way with ties can give them less than it gives the players behind them.
    """
    from openskill.models import PlackettLuce

    model, order = PlackettLuce(), sorted(range(len(places)), key=places.__getitem__)

    @cache
    def ranked(seats: tuple[int, ...]) -> dict[int, Any]:
        teams = [[model.rating(standings[at].mu, standings[at].sigma)] for at in seats]
        return {at: new for at, (new,) in zip(seats, model.rate(teams), strict=True)}

    rated = []
    for at, standing in enumerate(standings):
        tied = [other for other in order if places[other] == places[at]]
        first = order.index(tied[0])
        ahead, behind = order[:first], order[first + len(tied) :]
        after = [ranked((*ahead, *tied[n:], *tied[:n], *behind))[at] for n in range(len(tied))]
        mu, sigma = fmean(new.mu for new in after), fmean(new.sigma for new in after)
        # openskill's cautious estimate starts at 0 and moves by ones; players expect chess's scale.
        rating = round(FIRST_RATING + 20 * (mu - 3 * sigma))
        rated.append(standing._replace(mu=mu, sigma=sigma, rating=rating))
    return rated


def _rated(standing: Standing, won: bool) -> Standing:
    streak = standing.streak + 1 if won else 0
    return standing._replace(
        games=standing.games + 1,
        wins=standing.wins + won,
        streak=streak,
        best_streak=max(streak, standing.best_streak),
    )


def _unrated(standing: Standing, won: bool) -> Standing:
    return standing._replace(
        unrated_games=standing.unrated_games + 1, unrated_wins=standing.unrated_wins + won
    )
