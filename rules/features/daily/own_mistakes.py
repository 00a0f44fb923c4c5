"""Turns the mistakes in a person's finished games into puzzles for their practice."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from rules.analysis.analyst import Analyst, Asker
from rules.analysis.review import chooser
from rules.engine.store import MatchStore
from rules.features.daily import setting
from rules.features.daily.practice import Practice
from rules.features.daily.puzzles import NEWEST_BOOK, Puzzle, book
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Status
from rules.refusal import Refusal

LATEST_GAMES = 20
_MOST_A_GAME = 2
_LEAST_COST = 0.05
_MOST_SEATS = 4
"""With more players, a card's targets would need too many buttons."""


@dataclass
class OwnMistakes:
    _practice: Practice
    _matches: MatchStore
    _analyst: Analyst
    _searching: set[int] = field(default_factory=set)

    async def search(self, asker: Asker) -> None:
        """Search one more of the person's games, unless a mistake already waits.

        This needs the solver, so call it after the person has been answered.
        """
        if asker.user_id in self._searching:
            return
        self._searching.add(asker.user_id)
        try:
            with suppress(Refusal):  # The solver is busy, and the next puzzle will try again.
                await self._search_one_game(asker)
        finally:
            self._searching.remove(asker.user_id)

    async def _search_one_game(self, asker: Asker) -> None:
        progress = await self._practice.progress(asker.user_id)
        if progress.mistakes:
            return
        latest = await self._matches.of_person(asker.user_id, is_open=False, most=LATEST_GAMES)
        for match in latest:
            suits = match.rules.analysed and len(match.seats) <= _MOST_SEATS
            if suits and match.status is Status.FINISHED and match.id not in progress.searched:
                found, ids = await self._puzzles_in(match, asker), {each.id for each in latest}
                await self._practice.add_mistakes(asker.user_id, found, match.id, ids)
                return

    async def _puzzles_in(self, match: Match, asker: Asker) -> list[Puzzle]:
        """The person's costliest mistakes that had one clearly best move."""
        record, seat, in_set_up = (
            match.record(),
            match.seat_of(asker.user_id),
            match.rules.in_set_up,
        )
        review = await self._analyst.figures(asker, record)
        own = (p for p in review.turning_points if p.seat == seat and p.cost >= _LEAST_COST)
        moments, found = [*record.moments()], list[Puzzle]()
        for point in sorted(own, key=lambda point: -point.cost):
            moment = moments[point.number - 1]
            view = moment.before.view(seat)
            if not chooser(moment) or (in_set_up and in_set_up(view)) or not setting.is_fair(view):
                continue
            advice = await self._analyst.hint(asker, match.game, view)
            puzzle = Puzzle(
                record.steps[: point.number - 1],
                setting.clear_chances(advice),
                match.game,
                dict(record.house_rules),
                len(match.seats),
                exact=advice.exact,
                played=point.step,
            )
            if puzzle.chances and puzzle.fingerprint not in _daily_fingerprints():
                finds = setting.computer_finds(match.game, view, puzzle.best)
                found.append(replace(puzzle, rating=setting.difficulty(puzzle.lead, finds)))
            if len(found) == _MOST_A_GAME:
                break
        return found


@cache
def _daily_fingerprints() -> frozenset[int]:
    """Practice must not give away a daily puzzle that is still to come."""
    return frozenset(puzzle.fingerprint for puzzle in book(f"daily-{NEWEST_BOOK}"))
