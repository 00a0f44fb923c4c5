"""The rating for the whole bot, which comes from the games that people were paired for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from rules.engine.fair_play import FairPlay, Unearned
from rules.engine.privacy import PersonalData
from rules.engine.rating import Rating, counted_seats, new_ratings, with_ratings
from rules.engine.store import ErasableStore, Write
from rules.frozen import replace
from rules.match import Match

LEFT_EARLY, MET_TOO_OFTEN = "pairing_left_early", "pairing_met_too_often"
"""The notes on an ending that count the opponents from whom the winner gained nothing."""


class Strength(NamedTuple):
    """One person's rating in one game, and the rated games that it comes from."""

    user_id: int
    game: str
    rating: Rating = Rating()
    games: int = 0
    wins: int = 0


class StrengthStore(ErasableStore, Protocol):
    async def of_person(self, user_id: int) -> list[Strength]: ...

    def saved(self, strengths: Sequence[Strength]) -> list[Write]:
        """Each must have one game more than is stored, or the commit raises `Conflict`."""


@dataclass
class BotRatings(PersonalData):
    _store: StrengthStore
    _fair_play: FairPlay

    async def of_person(self, user_id: int) -> list[Strength]:
        return await self._store.of_person(user_id)

    async def in_game(self, user_id: int, game: str) -> Strength:
        played = (each for each in await self.of_person(user_id) if each.game == game)
        return next(played, Strength(user_id, game))

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        if not match.origin.own_boards or match.unrated_because or not counted_seats(match):
            return match, []
        before = {
            number: await self.in_game(seat.user_id, match.game)
            for number, seat in enumerate(match.seats, 1)
            if seat.user_id
        }
        winner, unearned = match.position.winner, Unearned(set(), set(), [])
        if winner is not None and winner in counted_seats(match):
            unearned = await self._fair_play.unearned(match, winner)
        early, too_often, writes = unearned
        old = {seat: each.rating for seat, each in before.items()}

        def rated_without(seats: Collection[int]) -> dict[int, Rating]:
            return new_ratings(match, {seat: old[seat] for seat in old if seat not in seats})

        # Those who left early lose to everyone, but the others are rated as if they had not come.
        new = {seat: rating for seat, rating in rated_without(too_often).items() if seat in early}
        new |= rated_without(early | too_often)
        after = [_after(before[seat], rating, seat == winner) for seat, rating in new.items()]
        notes = match.ending.notes | {LEFT_EARLY: len(early), MET_TOO_OFTEN: len(too_often)}
        match = replace(match, ending=replace(match.ending, notes=notes))
        return with_ratings(match, old, new), [*self._store.saved(after), *writes]

    async def export(self, user_id: int) -> dict[str, Any]:
        ratings = [
            {"game": each.game, **each.rating._asdict(), "games": each.games, "wins": each.wins}
            for each in await self.of_person(user_id)
        ]
        return {"ratings_across_servers": ratings}


def _after(before: Strength, rating: Rating, won: bool) -> Strength:
    return before._replace(rating=rating, games=before.games + 1, wins=before.wins + won)
