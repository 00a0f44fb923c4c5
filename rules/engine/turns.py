"""Plays a game on from one person's decision to the next: dice, computers and premoves."""

from dataclasses import dataclass
from random import Random

from rules.analysis.analyst import Analyst
from rules.engine.aside import without_clock
from rules.engine.matches import Clock
from rules.engine.step_batch import StepBatch
from rules.engine.walkover import is_walkover
from rules.frozen import replace
from rules.games.game import PASS, Level, State, leaving
from rules.games.moment import Chooser
from rules.games.rivals import Rival
from rules.match import Match
from rules.match.parts import Pace, Progress, Stop, Timing

PATIENCE_SECONDS = 30
"""After this long without an answer from the analyst, a computer moves without its help."""
OWN_TURN_PING_SECONDS = 300
"""In a slow game, someone who moves twice running is still there, so their ping waits this long."""


@dataclass
class Turns:
    _analyst: Analyst
    _clock: Clock
    _rng: Random
    """Computers choose with this generator. It is separate from the dice, so they cannot cheat."""

    def simple_step(self, match: Match, level: Level) -> str:
        state = match.position
        return match.rules.simple_players[level](state.view(state.to_move), self._rng)

    async def begin(self, match: Match) -> Match:
        state = match.rules.start(len(match.seats), match.terms.house_rules)
        progress = Progress(state, turn=match.turn, decided=(match.turn - 1,) * len(match.seats))
        return await self.take(replace(match, progress=progress), None)

    async def take(
        self, match: Match, step: str | None, by: int = 0, chooser: Chooser = Chooser.PLAYER
    ) -> Match:
        """Apply `step` for the seat `by`, and play on until a person must decide."""
        batch = StepBatch(match, match.position)
        if step:
            batch.apply(step, by, chooser)
        return await self._play_on(batch, by if chooser is not Chooser.TIMEOUT else 0)

    async def remove(self, match: Match, seat: int, chooser: Chooser = Chooser.PLAYER) -> Match:
        """Take a player out of the game. If it is another's turn, that player's clock runs on."""
        batch = StepBatch(match.with_seat(seat, left=True), match.position)
        batch.apply(leaving(seat), seat, chooser)
        # Chance's steps are taken even if the game ends here, since a record may not stop just
        # before one.
        while batch.apply_chance():
            pass
        after = batch.result()
        if batch.state.winner:
            won = after.ended(self._clock())
            return replace(won, ending=replace(won.ending, walkover=is_walkover(won, seat)))
        if not after.people:
            return after.ended(self._clock(), Stop.DESERTED)
        if after.agreed_to_end:
            return after.ended(self._clock(), Stop.AGREED)
        if seat == match.to_move:
            return await self._play_on(batch)
        if after.alone and not after.awaits_computer:
            after = replace(after, timing=without_clock(self._clock()))
        return await self._with_odds(after, batch)

    async def _play_on(self, batch: StepBatch, by: int = 0) -> Match:
        while await self._take_unasked(batch):
            pass
        if not batch.steps and batch.match.progress.steps:
            return batch.match  # A computer is still thinking.
        return await self._with_odds(self._begin_turn(batch.result(), by), batch)

    async def _take_unasked(self, batch: StepBatch) -> bool:
        """Take the next step, if no person has to choose it and no computer is still thinking."""
        match, state, chooser = batch.match, batch.state, Chooser.PLAYER
        if batch.apply_chance():
            return True
        if (mover := state.to_move) is None:
            return False
        seat, rules = match.seat(mover), match.rules
        # An easy computer plays the seat of a person who was erased.
        level, rival = seat.level or (None if seat.user_id else Level.EASY), seat.rival
        if rules.in_set_up and rules.in_set_up(state):
            # A rival's style is in the race. It sets up at once, as the normal level does.
            if seat.delegates or match.quick_set_up or rival:
                level, chooser = Level.NORMAL, Chooser.PLAYER if level else Chooser.COMPUTER
                rival = None
        elif state.legal() == (PASS,):
            return batch.apply(PASS)
        if level is None:
            return batch.apply_premove(mover) or batch.apply_hopeless(mover)
        step = await self._computer_step(batch, rival or level, state.view(mover))
        return step is not None and batch.apply(step, mover, chooser)

    async def _computer_step(self, batch: StepBatch, who: Level | Rival, view: State) -> str | None:
        """Return a computer's step, or None if it is still thinking."""
        match, analyst, seconds = batch.match, self._analyst, batch.seconds_left
        if isinstance(who, Rival):
            step = await analyst.rival_step(match.asker, match.game, view, who, self._rng, seconds)
            unaided = match.rules.rival_players[who]
        elif who is Level.HARD:
            step = await analyst.choose(match.asker, match.game, view, seconds)
            unaided = match.rules.simple_players[Level.NORMAL]
        else:
            return match.rules.simple_players[who](view, self._rng)
        if step or batch.steps or self._clock() <= match.timing.since + PATIENCE_SECONDS:
            return step
        return unaided(view, self._rng)

    async def _with_odds(self, match: Match, batch: StepBatch) -> Match:
        if not match.coaching or not match.is_open or match.in_set_up:
            return match
        seconds, view = max(batch.seconds_left, 0.3), batch.state.view(None)
        odds = await self._analyst.odds(match.asker, match.game, view, seconds)
        return replace(match, progress=replace(match.progress, odds=odds))

    def _begin_turn(self, match: Match, by: int) -> Match:
        now, mover = self._clock(), match.position.to_move
        if mover is None:
            unheard = (
                match.terms.pace is Pace.SLOW and bool(match.auto_played_ids) and not match.alone
            )
            return replace(match.ended(now), timing=Timing(wants_ping=unheard))
        deadline = now + match.turn_seconds
        if match.awaits_computer:
            # The computer is still thinking, so the match is woken again at once.
            timing = Timing(now, now)
        elif match.alone:
            timing = without_clock(now)
        elif match.terms.pace is Pace.LIVE:
            timing = Timing(deadline, now, ping_at=now + match.turn_seconds / 2)
        elif mover == by:
            timing = Timing(deadline, now, ping_at=now + OWN_TURN_PING_SECONDS)
        else:
            timing = Timing(deadline, now, wants_ping=True)
        return replace(match, progress=replace(match.progress, turn=match.turn + 1), timing=timing)
