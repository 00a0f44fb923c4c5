"""A lesson's game: one learner against the easy computer, with dice that never change.

So the learner's choices, a character for each, are all that there is to remember.
"""

from collections.abc import Iterator
from random import Random
from string import ascii_letters
from typing import Any, NamedTuple

from rules.games.dice import draw
from rules.games.game import PASS, Event, Game, Level, State, seen_by
from rules.games.house_rules import HouseRules
from rules.refusal import Refusal

LEARNER, PLAYERS = 1, 2
MOST_CHOICES = 12
"""A learner can keep a game going for ever, so the lesson ends here at the latest."""


class Script(NamedTuple):
    house_rules: HouseRules
    opening: tuple[str, ...]
    """The steps that are played before the lesson begins. The learner is not told of them."""
    seed: int


class Stage(NamedTuple):
    """A point at which the game waits for the learner, or ends. It holds none of the secrets."""

    view: Any
    step: str
    """The learner's choice that led here. It is empty at the first stage."""
    came_from: dict[int, int]
    """The square that each piece has left since the stage before, by seat."""
    events: list[Event]
    """What has happened since the stage before."""
    choices: dict[str, str]
    """The character that stands for each legal step. Empty once the lesson is over."""


def stages(game: Game[Any], script: Script, chosen: str) -> list[Stage]:
    """The first stage, and one more for each character of `chosen`."""
    state, rng, draws = game.start(PLAYERS, script.house_rules), Random(script.seed), 0
    for step in script.opening:
        state, _ = state.apply(step)

    def play_on(step: str | None) -> Iterator[Event]:
        nonlocal state
        while step := step or automatic_step(state):
            state, events = state.apply(step)
            yield from events
            step = None

    def automatic_step(state: State) -> str | None:
        """The next step of chance or of the computer, or a forced pass. Otherwise None."""
        nonlocal draws
        if chances := state.chances():
            draws += 1
            return draw(f"{script.seed:064x}", draws, chances)
        if state.legal() == (PASS,):
            return PASS
        if state.to_move in (None, LEARNER):
            return None
        return game.simple_players[Level.EASY](state.view(state.to_move), rng)

    def stage(step: str | None, number: int) -> Stage:
        before = state
        events = seen_by(play_on(step), LEARNER)
        legal = state.legal() if number < MOST_CHOICES else ()
        choices = dict(zip(legal, ascii_letters, strict=False))
        return Stage(
            state.view(LEARNER), step or "", game.came_from(before, state), events, choices
        )

    found = [stage(None, 0)]
    for character in chosen:
        steps = {each: step for step, each in found[-1].choices.items()}
        if character not in steps:
            raise Refusal("old-lesson")
        found.append(stage(steps[character], len(found)))
    return found
