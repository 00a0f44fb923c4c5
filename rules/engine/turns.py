"""From one person's decision to the next: chance, computers, and whatever needs no click."""

import time
from dataclasses import dataclass
from random import Random

from rules import dice
from rules.analysis.analyst import Analyst
from rules.engine.match import Match
from rules.engine.matches import Clock
from rules.engine.parts import Pace, Progress, Stop, Timing
from rules.frozen import replace
from rules.game import PASS, Event, Level, State, leaving, seen_by

THINKING_SECONDS = 1.2
"""What hard computers may spend on one update. Beyond it they move after the answer."""
PATIENCE_SECONDS = 30
"""After so long without an answer from analysis, a hard computer moves as a normal one."""
OWN_TURN_PING_SECONDS = 300
"""In a slow game, someone who has just moved and is to move again is evidently still there."""
_RECENT_EVENTS = 16
_MOST_RECENT_EVENTS = 80


@dataclass
class Turns:
    _analyst: Analyst
    _clock: Clock
    _rng: Random
    """Apart from the dice, so that no computer can know the seed."""

    def simple_step(self, match: Match, level: Level) -> str:
        state = match.position
        return match.rules.simple_players[level](state.view(state.to_move), self._rng)

    async def begin(self, match: Match) -> Match:
        state = match.rules.start(len(match.seats), match.terms.house_rules)
        return await self.take(replace(match, progress=Progress(state, turn=match.turn)), None)

    async def take(self, match: Match, step: str | None, by: int | None = None) -> Match:
        """Apply `step`, made by the seat `by`, and play on until a person must decide."""
        state, steps = match.position, list[str]()
        events: list[Event] = []
        think_until = time.monotonic() + THINKING_SECONDS
        number = match.progress.steps.count("\n") + 1
        step = step or await self._unasked(match, state, number, think_until)
        while step:
            state, happened = state.apply(step)
            steps.append(step)
            events += happened
            step = await self._unasked(match, state, number + len(steps), think_until)
        if not steps and match.progress.steps:
            return match  # A computer is still thinking.
        after = self._begin_turn(_with_steps(match, state, steps, events), by)
        if after.coaching and after.is_open and not after.in_set_up:
            seconds = max(think_until - time.monotonic(), 0.3)
            odds = await self._analyst.odds(after.asker, after.game, state.view(None), seconds)
            after = replace(after, progress=replace(after.progress, odds=odds))
        return after

    async def remove(self, match: Match, seat: int) -> Match:
        """Take a player out. The mover's clock runs on if it was somebody else who left."""
        step, match = leaving(seat), match.with_seat(seat, left=True)
        state, events = match.position.apply(step)
        after = _with_steps(match, state, [step], events)
        if state.winner:
            return after.ended(self._clock())
        if not after.people:
            return after.ended(self._clock(), Stop.DESERTED)
        if after.agreed_to_end:
            return after.ended(self._clock(), Stop.AGREED)
        return await self.take(match, step) if seat == match.to_move else after

    async def _unasked(
        self, match: Match, state: State, number: int, think_until: float
    ) -> str | None:
        """The next step, if no person has to choose it and no computer is still thinking."""
        if chances := state.chances():
            return dice.draw(match.dice.seed, number, chances)
        mover = state.to_move
        if mover is None:
            return None
        seat, rules = match.seat(mover), match.rules
        level = seat.level
        if rules.in_set_up and rules.in_set_up(state):
            level = Level.NORMAL if seat.delegates or match.quick_set_up else level
        elif state.legal() == (PASS,):
            return PASS
        if level is None:
            return None
        view = state.view(mover)
        if level is Level.HARD:
            seconds = think_until - time.monotonic()
            step = await self._analyst.choose(match.asker, match.game, view, seconds)
            waited = self._clock() - match.timing.since if state is match.position else 0
            if step or waited <= PATIENCE_SECONDS:
                return step
            level = Level.NORMAL
        return rules.simple_players[level](view, self._rng)

    def _begin_turn(self, match: Match, by: int | None) -> Match:
        now, mover = self._clock(), match.position.to_move
        if mover is None:
            return match.ended(now)
        deadline = now + match.turn_seconds
        if match.awaits_computer:
            timing = Timing(now, now)  # It is still thinking, and is woken again at once.
        elif match.terms.pace is Pace.LIVE:
            timing = Timing(deadline, now, ping_at=now + match.turn_seconds / 2)
        elif mover == by:
            timing = Timing(deadline, now, ping_at=now + OWN_TURN_PING_SECONDS)
        else:
            timing = Timing(deadline, now, wants_ping=True)
        return replace(match, progress=replace(match.progress, turn=match.turn + 1), timing=timing)


def _with_steps(match: Match, state: State, steps: list[str], events: list[Event]) -> Match:
    for event in events:
        if event.secret and match.seat(event.seat).user_id:
            match = match.with_seat(event.seat, dealt=match.seat(event.seat).dealt + 1)
    public, before = seen_by(events, None)[-_MOST_RECENT_EVENTS:], match.progress
    text = before.steps + "".join([f"{step}\n" for step in steps])
    recent = (*before.recent[-_RECENT_EVENTS:], *public)
    return replace(match, progress=Progress(state, text, before.turn, recent, len(public)))
