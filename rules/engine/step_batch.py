"""Collects the steps that one update adds to a match, and builds the match that results."""

import time

from rules.frozen import replace
from rules.games import dice
from rules.games.choosers import with_chooser
from rules.games.game import Event, State, seen_by
from rules.games.moment import Chooser
from rules.match import Match
from rules.match.parts import Progress

THINKING_SECONDS = 1.2
"""How long hard computers may think in one update. After that, they move in a later one."""
_OLD_EVENTS_A_SEAT = 6
"""About a round of older events is kept, in which the board may have to find the winning move."""


def auto_roll_step(match: Match, state: State, seat: int) -> str | None:
    """The step that auto-roll takes for this seat, or None if the player must decide."""
    offered = match.rules.premove_steps
    choices = offered(state, seat) if offered and match.may_auto_roll(seat) else ()
    return choices[0] if len(choices) == 1 else None


class StepBatch:
    def __init__(self, match: Match, state: State) -> None:
        self.match, self.state = match, state
        self.steps: list[str] = []
        was = match.progress
        self.number = was.steps.count("\n") + 1
        """The number of the next step in the record."""
        self._events: list[Event] = []
        self._chosen_by, self._turn = was.chosen_by, was.turn
        self._came_from = was.came_from
        self._decided = list(was.decided)
        self._auto_played_from = {seat: -ago for seat, ago in was.auto_played.items()}
        self._chose_at = {seat: -ago for seat, ago in was.since_choice.items()}
        """For each seat, how many of this batch's public events came before its last choice."""
        self._began = time.monotonic()

    @property
    def seconds_left(self) -> float:
        return self._began + THINKING_SECONDS - time.monotonic()

    def apply(self, step: str, seat: int = 0, chooser: Chooser = Chooser.PLAYER) -> bool:
        before = self.state
        self.state, events = before.apply(step)
        self._came_from = self.match.rules.came_from(before, self.state) or self._came_from
        if seat:
            self._decided[seat - 1] = self.match.turn
            self._auto_played_from.pop(seat, None)
            if chooser is not Chooser.TIMEOUT:
                self._chose_at[seat] = len(seen_by(self._events, None))
        if chooser is not Chooser.PLAYER:
            self._chosen_by = {**self._chosen_by, self.number: chooser}
            events = with_chooser(events, chooser, seat, self.match.seat(seat).missed)
        self._events += events
        self.steps.append(step)
        self.number += 1
        return True

    def apply_chance(self) -> bool:
        """Roll the die or deal the card, if one is due. Return whether one was."""
        chances = self.state.chances()
        return bool(chances) and self.apply(dice.draw(self.match.dice.seed, self.number, chances))

    def apply_premove(self, seat: int) -> bool:
        """Play this seat's premove or auto-roll, if it can be played. Return whether it was."""
        match, offered = self.match, self.match.rules.premove_steps
        if offered and (step := match.premoves.steps.get(seat)):
            self.match = replace(match, premoves=match.premoves.without(seat))
            if step not in offered(self.state, seat):
                return False
        elif not (step := auto_roll_step(match, self.state, seat)):
            return False
        return self._auto_play(step, seat, Chooser.PLAYER)

    def apply_hopeless(self, seat: int) -> bool:
        """Move for this seat if it can no longer win. Return whether that was so."""
        step = self.match.rules.hopeless_step(self.state.view(None))
        return step is not None and self._auto_play(step, seat, Chooser.COMPUTER)

    def _auto_play(self, step: str, seat: int, chooser: Chooser) -> bool:
        first = len(seen_by(self._events, None))
        self.apply(step, seat, chooser)
        self._auto_played_from[seat] = first
        self._turn += 1  # Votes lapse after a number of turns, so this turn must count too.
        return True

    def result(self) -> Match:
        match, was = self.match, self.match.progress
        for event in self._events:
            if event.secret and match.seat(event.seat).user_id:
                match = match.with_seat(event.seat, dealt=match.seat(event.seat).dealt + 1)
        public = seen_by(self._events, None)
        auto_played = {
            seat: len(public) - first
            for seat, first in self._auto_played_from.items()
            if seat in self.state.playing()
        }
        # A board that waits for a computer is replaced before anyone has read it, so its events are
        # still new.
        waited = was.new_events if match.is_open and was.steps and match.awaits_computer else 0
        new_events = max([waited + len(public), *auto_played.values()])
        since_choice = {
            seat: len(public) - self._chose_at.get(seat, 0)
            for seat in self.state.playing()
            if match.seat(seat).user_id
        }
        kept = max([new_events, *since_choice.values()]) + _OLD_EVENTS_A_SEAT * len(match.seats)
        progress = Progress(
            state=self.state,
            steps=was.steps + "".join([f"{step}\n" for step in self.steps]),
            turn=self._turn,
            recent=(*was.recent, *public)[-kept:],
            new_events=new_events,
            since_choice=since_choice,
            came_from=self._came_from,
            chosen_by=self._chosen_by,
            decided=tuple(self._decided),
            auto_played=auto_played,
        )
        return _without_unplayable(replace(match, progress=progress))


def _without_unplayable(match: Match) -> Match:
    """Drop each premove that can no longer be played, such as a card whose target has left."""
    for seat, step in match.premoves.steps.items():
        if step not in match.premove_steps(seat):
            match = replace(match, premoves=match.premoves.without(seat))
    return match
