"""Plays people's attempts, and keeps their stars."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from rules.analysis.analyst import Analyst, Asker
from rules.engine.matches import Clock
from rules.engine.privacy import PersonalData
from rules.engine.store import retried
from rules.features.journey.attempt import Attempt
from rules.features.journey.feats import PLAYER
from rules.features.journey.levels import Level, levels
from rules.features.journey.progress import JourneyStore, Progress, Visit, fingerprint
from rules.features.journey.stars import NO_STARS, judge
from rules.games.rivals import Rival
from rules.refusal import Refusal

THINKING_SECONDS = 10
"""If a rival has no answer after this long, the press is refused and can be made again."""


class Ending(NamedTuple):
    """An attempt that a move has just ended. Only that one move returns it."""

    attempt: Attempt
    newly_beaten: list[Rival]


@dataclass
class Journey(PersonalData):
    _store: JourneyStore
    _analyst: Analyst
    _clock: Clock
    _new_seed: Callable[[], str]

    async def progress(self, user_id: int) -> Progress:
        return Progress({visit.level: visit for visit in await self._store.visits(user_id)})

    async def visit(self, user_id: int, level_id: str) -> Visit:
        """Return the person's latest attempt at a level, which a button of theirs has named."""
        return _visit_of(await self.progress(user_id), level_id)

    async def begin(self, asker: Asker, level_id: str) -> Visit:
        """Return the attempt that is under way at this level, or else begin one."""
        if (level := levels().get(level_id)) is None:
            raise Refusal("journey-attempt-gone")

        async def store() -> Visit:
            progress = await self.progress(asker.user_id)
            if level not in progress.open_levels(level.game):
                raise Refusal("journey-closed")
            old = progress.visits.get(level.id)
            if old and old.is_under_way:
                return old
            await self._store.swap(asker.user_id, old, new := self._new_attempt(level, old))
            return new

        visit = await retried(store)
        # The board is solved while the player reads. No match has a negative ID.
        self._analyst.prepare(-asker.user_id, asker, level.game, level.house_rules)
        return visit

    async def move(
        self, asker: Asker, level_id: str, number: int, press: int, step: str
    ) -> tuple[Visit, Ending | None]:
        """Play `step` if attempt `number` has had just `press` presses. Return the latest attempt.

        Nothing is stored until the rivals have answered and a finished attempt has been judged. So
        if the analysis is busy, the same press can be made again, and meets the same dice.
        """

        async def store() -> tuple[Visit, Ending | None]:
            before = await self.progress(asker.user_id)
            old = _visit_of(before, level_id)
            attempt = old.replayed()
            if attempt.is_over or (old.number, len(attempt.presses)) != (number, press):
                return old, None
            if step not in attempt.state.legal():
                raise Refusal("old-button")
            attempt.choose(step)
            await self._move_rivals(asker, attempt)
            new = old._replace(chosen=tuple(attempt.chosen), played_at=self._clock())
            if attempt.is_over:
                views = (moment.before.view(PLAYER) for moment in attempt.pressed)
                hints = [await self._analyst.hint(asker, attempt.level.game, v) for v in views]
                result = judge(attempt, hints)
                new = new._replace(result=result, stars=old.stars | result.stars)
            await self._store.swap(asker.user_id, old, new)
            if not attempt.is_over:
                return new, None
            beaten = Progress({level_id: new}).beaten
            return new, Ending(attempt, [rival for rival in beaten if rival not in before.beaten])

        return await retried(store)

    async def export(self, user_id: int) -> dict[str, Any]:
        """The seed and the moves of an attempt under way are left out, as they hold secrets."""
        visits = [
            {
                "level": visit.level,
                "stars": [str(star.name).lower() for star in visit.stars],
                "attempts": visit.number,
                "played_at": visit.played_at,
                "last_attempt": visit.result and {"seed": visit.seed, "moves": visit.chosen},
            }
            for visit in await self._store.visits(user_id)
        ]
        return {"journey": visits}

    def _new_attempt(self, level: Level, old: Visit | None) -> Visit:
        """Every level opens on a choice for the player, so no start waits for a rival."""
        return Visit(
            level=level.id,
            stars=old.stars if old else NO_STARS,
            number=old.number + 1 if old else 1,
            design=fingerprint(level),
            seed=self._new_seed(),
            chosen=(),
            result=None,
            played_at=self._clock(),
        )

    async def _move_rivals(self, asker: Asker, attempt: Attempt) -> None:
        """A level has no clock, so a rival never has to play below its strength to be in time."""
        while rival := attempt.rival_to_move:
            rng = Random(f"{attempt.seed} {len(attempt.moments)}")
            step = await self._analyst.rival_step(
                asker, attempt.level.game, attempt.view, rival, rng, THINKING_SECONDS
            )
            if step is None:
                raise Refusal("analysis-busy")
            attempt.choose(step)


def _visit_of(progress: Progress, level_id: str) -> Visit:
    visit = progress.visits.get(level_id)
    if visit is None or not visit.fits:
        raise Refusal("journey-attempt-gone")
    return visit
