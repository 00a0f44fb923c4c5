"""From one person's decision to the next: chance, computers, and whatever needs no click."""

import time
from random import Random

from rules import dice
from rules.engine.coach import Coach
from rules.engine.match import HARD, NORMAL, SLOW, Match
from rules.engine.matches import Clock
from rules.game import PASS, Event, State, seen_by

THINKING_SECONDS = 1.2
"""What hard computers may spend on one update. Beyond it they move after the answer."""
PATIENCE_SECONDS = 30
"""After so long without an answer from analysis, a hard computer moves as a normal one."""
OWN_TURN_PING_SECONDS = 300
"""In a slow game, someone who has just moved and is to move again is evidently still there."""
_RECENT_EVENTS = 16
_MOST_RECENT_EVENTS = 80


class Turns:
    def __init__(self, coach: Coach, clock: Clock, rng: Random) -> None:
        self._coach = coach
        self._clock = clock
        self._rng = rng  # Apart from the dice, so that no computer can know the seed.

    def simple_step(self, match: Match, level: str) -> str:
        state = match.position
        return match.rules.simple_players[level](state.view(state.to_move), self._rng)

    async def take(self, match: Match, step: str | None, by: int | None = None) -> Match:
        """Apply `step`, made by the seat `by`, and play on until a person must decide."""
        state, steps = match.position, list[str]()
        events: list[Event] = []
        think_until = time.monotonic() + THINKING_SECONDS
        number = match.steps.count("\n") + 1
        step = step or await self._unasked(match, state, number, think_until)
        while step:
            state, happened = state.apply(step)
            steps.append(step)
            events += happened
            step = await self._unasked(match, state, number + len(steps), think_until)
        if not steps and match.steps:
            return match  # A computer is still thinking.
        after = self._begin_turn(_with_steps(match, state, steps, events), by)
        if after.coaching and after.is_open and not after.building:
            seconds = max(think_until - time.monotonic(), 0.3)
            after = after._replace(odds=await self._coach.odds(after, seconds))
        return after

    async def remove(self, match: Match, seat: int) -> Match:
        """Take a player out. The mover's clock runs on if it was somebody else who left."""
        step, match = f"leave {seat}", match.with_seat(seat, left=True)
        state, events = match.position.apply(step)
        after = _with_steps(match, state, [step], events)
        if state.winner:
            return after.ended(self._clock())
        if not after.people:
            return after.ended(self._clock(), "deserted")
        if after.agreed_to_end:
            return after.ended(self._clock(), "agreed")
        return await self.take(match, step) if seat == match.to_move else after

    async def _unasked(
        self, match: Match, state: State, number: int, think_until: float
    ) -> str | None:
        """The next step, if no person has to choose it and no computer is still thinking."""
        if chances := state.chances():
            return dice.draw(match.seed, number, chances)
        mover = state.to_move
        if mover is None:
            return None
        seat, rules = match.seats[mover - 1], match.rules
        level = seat.level
        if rules.building and rules.building(state):
            level = NORMAL if seat.hands_off or match.quick_build else level
        elif state.legal() == (PASS,):
            return PASS
        if level is None:
            return None
        view = state.view(mover)
        if level == HARD:
            step = await self._coach.choose(view, think_until - time.monotonic())
            stuck = state is match.state and self._clock() > match.timed_from + PATIENCE_SECONDS
            if step or not stuck:
                return step
            level = NORMAL
        return rules.simple_players[level](view, self._rng)

    def _begin_turn(self, match: Match, by: int | None) -> Match:
        now, mover = self._clock(), match.position.to_move
        if mover is None:
            return match.ended(now)
        if match.turn + 1 == match.vote_lapses:
            match = match.without_votes()
        seconds, ping_at, ping_due = match.turn_seconds, None, False
        if match.seats[mover - 1].level:
            seconds = 0  # A computer that is still thinking is woken again at once.
        elif match.options.pace != SLOW:
            ping_at = now + seconds / 2
        elif mover == by:
            ping_at = now + OWN_TURN_PING_SECONDS
        else:
            ping_due = True
        return match._replace(
            turn=match.turn + 1,
            deadline=now + seconds,
            timed_from=now,
            ping_at=ping_at,
            ping_due=ping_due,
            held_since=None,
            retry_at=None,
        )


def _with_steps(match: Match, state: State, steps: list[str], events: list[Event]) -> Match:
    for event in events:
        if event.secret and match.seats[event.seat - 1].user_id:
            match = match.with_seat(event.seat, dealt=match.seats[event.seat - 1].dealt + 1)
    public = seen_by(events, None)[-_MOST_RECENT_EVENTS:]
    return match._replace(
        state=state,
        steps=match.steps + "".join([f"{step}\n" for step in steps]),
        recent=(*match.recent[-_RECENT_EVENTS:], *public),
        fresh=len(public),
        odds=None,
    )
