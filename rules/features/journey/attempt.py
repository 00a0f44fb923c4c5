"""One attempt at a level, played from its seed and its steps."""

from collections.abc import Iterable
from typing import Any

from rules.features.journey.feats import PLAYER
from rules.features.journey.levels import Level
from rules.features.journey.set_up import start
from rules.games.dice import draw
from rules.games.moment import Chooser, Moment
from rules.games.rivals import Rival

MOST_PRESSES = 100
"""A player can keep a game going for ever, so an attempt ends after this many presses."""


class Attempt:
    """It plays on by itself until it is over, or the player or a rival has a choice to make.

    The dice follow from the seed, which the player never sees. So the seed and `chosen` are all
    that must be stored.
    """

    def __init__(self, level: Level, seed: str, chosen: Iterable[str] = ()) -> None:
        self.level, self.seed = level, seed
        self.state: Any = start(level)
        self.moments: list[Moment] = []
        self.chosen: list[str] = []
        """The steps that the player and the rivals have chosen."""
        self.presses: list[int] = []
        """Where the player's own choices are in `moments`."""
        self._play_on()
        for step in chosen:
            self.choose(step)

    @property
    def is_over(self) -> bool:
        ended = self.state.winner or PLAYER not in self.state.playing()
        return bool(ended) or len(self.presses) >= MOST_PRESSES

    @property
    def rival_to_move(self) -> Rival | None:
        if self.is_over or self.state.to_move == PLAYER:
            return None
        seat: int = self.state.to_move
        return self.level.rivals[seat - PLAYER - 1]

    @property
    def view(self) -> Any:
        """The position as the seat that must choose sees it."""
        return self.state.view(self.state.to_move)

    @property
    def pressed(self) -> list[Moment]:
        return [self.moments[at] for at in self.presses]

    def choose(self, step: str) -> None:
        """Take one of the legal steps for the seat that must choose."""
        if self.state.to_move == PLAYER:
            self.presses.append(len(self.moments))
        self.chosen.append(step)
        self._apply(step, Chooser.PLAYER)
        self._play_on()

    def _play_on(self) -> None:
        while not self.is_over and (step := self._unasked_step()):
            self._apply(step, Chooser.COMPUTER)

    def _unasked_step(self) -> str | None:
        if chances := self.state.chances():
            return draw(self.seed, len(self.moments) + 1, chances)
        legal: tuple[str, ...] = self.state.legal()
        if len(legal) == 1:
            return legal[0]
        return self.level.rules.hopeless_step(self.state.view(None))

    def _apply(self, step: str, chooser: Chooser) -> None:
        after, events = self.state.apply(step)
        self.moments.append(Moment(self.state, step, after, events, chooser))
        self.state = after
