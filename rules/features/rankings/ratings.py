"""What a finished match does to its players' standings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any, Protocol

from rules.engine.privacy import PersonalData
from rules.engine.rating import Rating, counted_seats, new_ratings, place_of, with_ratings
from rules.engine.store import ErasableStore, Write
from rules.features.rankings.standing import Rivalry, Standing
from rules.games import GAMES
from rules.match import Match
from rules.match.parts import NO_SERVER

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
        guild_id, counted = match.origin.guild_id, counted_seats(match)
        if guild_id == NO_SERVER or not counted:
            return match, []
        seats = {number: seat for number, seat in enumerate(match.seats, 1) if seat.user_id}
        ids = [seat.user_id or 0 for seat in seats.values()]
        stored = await self._store.standings(guild_id, match.game, ids)
        before = {n: s._replace(name=seats[n].name) for n, s in zip(seats, stored, strict=True)}
        winner = match.position.winner
        if match.unrated_because or len(seats) < 2:
            return match, self._store.results(
                [_unrated(before[n], n == winner) for n in counted], ()
            )

        old = {n: Rating(each.mu, each.sigma, each.rating) for n, each in before.items()}
        new = new_ratings(match, old)
        beaten = [
            (before[ahead].user_id, before[behind].user_id)
            for ahead, behind in permutations(counted, 2)
            if place_of(match, ahead) < place_of(match, behind)
        ]
        standings = [_rated(before[n], new[n], n == winner) for n in counted]
        return with_ratings(match, old, new), self._store.results(standings, beaten)


def _rated(standing: Standing, new: Rating, won: bool) -> Standing:
    streak = standing.streak + 1 if won else 0
    return standing._replace(
        **new._asdict(),
        games=standing.games + 1,
        wins=standing.wins + won,
        streak=streak,
        best_streak=max(streak, standing.best_streak),
    )


def _unrated(standing: Standing, won: bool) -> Standing:
    return standing._replace(
        unrated_games=standing.unrated_games + 1, unrated_wins=standing.unrated_wins + won
    )
