"""Puzzles without end, chosen for a person's puzzle rating, which each answer moves."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any, Protocol

import msgspec
from msgspec import Struct

from rules.engine.privacy import PersonalData
from rules.engine.store import ErasableStore, retried
from rules.features.daily.puzzles import Puzzle, book
from rules.features.daily.themes import theme
from rules.frozen import replace
from rules.refusal import Refusal

FIRST_RATING, LOWEST_RATING = 1000, 400
REMEMBERED = 500
"""No puzzle comes again before this many others have."""
_MOST_CHANGE = 40
_EASIER_BY = 100
"""Puzzles are chosen a little below the person's rating, so that most are solved."""
_CHOSEN_AMONG, _DRAWS = 200, 20
"""A puzzle is drawn from among the nearest in rating, and drawn again if the theme repeats."""
_ROUND = ("short", "own", "commando", "classic")
"""Where the puzzles come from, in turn. The short board stands in for an own mistake."""


class Progress(Struct, frozen=True):
    """Everything that is stored about one person's practice."""

    rating: int = FIRST_RATING
    answered: int = 0
    solved: int = 0
    puzzle: Puzzle | None = None
    """The latest puzzle. It is stored whole, so that no new book or deleted game can change it."""
    answer: str | None = None
    change: int = 0
    """What that answer did to the rating."""
    recent: tuple[int, ...] = ()
    """The fingerprints of the latest puzzles."""
    mistakes: tuple[Puzzle, ...] = ()
    """Positions from the person's own games that wait for their turn."""
    searched: tuple[int, ...] = ()
    """The IDs of their latest games that have been searched for mistakes."""

    @property
    def latest(self) -> Puzzle:
        """The latest puzzle, of a person who is known to have one."""
        assert self.puzzle
        return self.puzzle

    def is_at(self, fingerprint: int) -> bool:
        return self.puzzle is not None and self.puzzle.fingerprint == fingerprint


class PracticeStore(ErasableStore, Protocol):
    async def progress(self, user_id: int) -> tuple[Progress, int]:
        """The person's progress and its revision, which is 0 if nothing is stored."""

    async def save(self, user_id: int, progress: Progress, revision: int) -> None:
        """Replace that revision. Raises `Conflict` if it is no longer the stored one."""


@dataclass
class Practice(PersonalData):
    _store: PracticeStore

    async def progress(self, user_id: int) -> Progress:
        progress, _ = await self._store.progress(user_id)
        return progress

    async def next_puzzle(self, user_id: int) -> Progress:
        """Set the next puzzle. One that is not answered yet stays, so none can be skipped."""

        def with_next(progress: Progress) -> Progress:
            if progress.puzzle and not progress.answer:
                return progress
            source, mistakes = _ROUND[progress.answered % len(_ROUND)], progress.mistakes
            rng = Random(f"{user_id} {progress.answered}")
            if source == "own" and mistakes:
                puzzle, mistakes = mistakes[0], mistakes[1:]
            else:
                puzzle = _from_book("short" if source == "own" else source, progress, rng)
            recent = (*progress.recent, puzzle.fingerprint)[-REMEMBERED:]
            return replace(progress, puzzle=puzzle, answer=None, recent=recent, mistakes=mistakes)

        return await self._change(user_id, with_next)

    async def answer(self, user_id: int, fingerprint: int, step: str) -> Progress:
        """Rate an answer. Only the first answer to the person's latest puzzle counts."""

        def rated(progress: Progress) -> Progress:
            if progress.answer or not progress.is_at(fingerprint):
                return progress
            puzzle = progress.latest
            if step not in puzzle.chances:
                raise Refusal("old-button")
            rating = rating_after(progress.rating, puzzle.rating, solved=step == puzzle.best)
            return replace(
                progress,
                rating=rating,
                change=rating - progress.rating,
                answer=step,
                answered=progress.answered + 1,
                solved=progress.solved + (step == puzzle.best),
            )

        return await self._change(user_id, rated)

    async def add_mistakes(
        self, user_id: int, mistakes: Sequence[Puzzle], match_id: int, latest_ids: Collection[int]
    ) -> None:
        """Keep what was found in one of the person's latest games."""

        def added(progress: Progress) -> Progress:
            # With no puzzle, the person has erased their data during the search.
            if not progress.puzzle or match_id in progress.searched:
                return progress
            known = {*progress.recent, *(each.fingerprint for each in progress.mistakes)}
            new = {each.fingerprint: each for each in mistakes if each.fingerprint not in known}
            searched = (*(each for each in progress.searched if each in latest_ids), match_id)
            waiting = (*progress.mistakes, *new.values())
            return replace(progress, mistakes=waiting, searched=searched)

        await self._change(user_id, added)

    async def export(self, user_id: int) -> dict[str, Any]:
        """The puzzles come without their answers, which would let a person raise their rating."""
        progress, revision = await self._store.progress(user_id)
        kept = msgspec.to_builtins(progress) | {"searched": [*map(str, progress.searched)]}
        for puzzle in filter(None, (kept["puzzle"], *kept["mistakes"])):
            del puzzle["chances"]
        return {"puzzle_practice": kept if revision else None}

    async def _change(self, user_id: int, change: Callable[[Progress], Progress]) -> Progress:
        async def store() -> Progress:
            before, revision = await self._store.progress(user_id)
            if (after := change(before)) != before:
                await self._store.save(user_id, after, revision)
            return after

        return await retried(store)


def _from_book(name: str, progress: Progress, rng: Random) -> Puzzle:
    puzzles, recent = book(f"practice-{name}"), set(progress.recent)
    aim = progress.rating - _EASIER_BY
    by_fit = sorted(range(len(puzzles)), key=lambda at: abs(puzzles.ratings[at] - aim))
    unseen = (each for at in by_fit if (each := puzzles[at]).fingerprint not in recent)
    drawn = rng.sample([*islice(unseen, _CHOSEN_AMONG)], _DRAWS)
    last_theme = progress.puzzle and _theme_of(progress.puzzle)
    return next((each for each in drawn if _theme_of(each) != last_theme), drawn[0])


def _theme_of(puzzle: Puzzle) -> str:
    return theme(puzzle.view, puzzle.best)


def rating_after(rating: int, puzzle_rating: int, *, solved: bool) -> int:
    """Elo's rule, with the puzzle as the opponent. Every answer counts for at least a point."""
    expected = 1 / (1 + 10 ** ((puzzle_rating - rating) / 400))
    change = max(1, round(_MOST_CHANGE * abs(solved - expected)))
    return max(LOWEST_RATING, rating + (change if solved else -change))
