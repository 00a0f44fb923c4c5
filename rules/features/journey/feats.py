"""The feats that a level can ask for. Each is a test on the steps that an attempt has played.

A level names one by `test`, as in `feat = { test = "lead", at_least = 4 }`. To add a kind, write
its class and put it in `Feat`.

Besides `is_done`, each has `progress`, which rises as the feat comes nearer. A move that does a
whole part of the feat adds 1. `trial.feat_hunter` steers by it when the levels are tuned.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct

from rules.games.game import Event, Game, State
from rules.games.migration.state import Migration
from rules.games.moment import Moment

PLAYER = 1
"""The person always has the first seat, and the rivals have the others."""

Who = Literal["player", "rival", "anyone"]


class _Feat(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="test"):
    win: bool = True
    """Whether the feat counts only in a level that was won."""


class Count(_Feat, frozen=True, tag="count"):
    """An event happens a number of times. With `at_most = 0`, it must never happen."""

    event: str
    by: Who = "player"
    word: str | None = None
    least_number: int = 0
    """Events with a smaller `number` than this are not counted."""
    chosen: bool = False
    """Whether to count only what follows from a move that the player chose.

    Then neither a rival's move nor a forced one can earn the feat or spoil it.
    """
    at_least: int = 0
    at_most: int | None = None

    def is_done(self, _game: Game[Any], moments: Sequence[Moment]) -> bool:
        return _within(self._times(moments), self.at_least, self.at_most)

    def progress(self, _game: Game[Any], moments: Sequence[Moment]) -> float:
        return _towards(self._times(moments), self.at_least, self.at_most)

    def _times(self, moments: Sequence[Moment]) -> int:
        return sum(
            event.kind == self.event and _is(self.by, event.seat)
            for event in _events(moments, self.chosen)
            if self.word in (None, event.word) and event.number >= self.least_number
        )


class Lead(_Feat, frozen=True, tag="lead"):
    """The player ends this many squares ahead of every rival."""

    at_least: int = 0
    at_most: int | None = None

    def is_done(self, game: Game[Any], moments: Sequence[Moment]) -> bool:
        return _within(_lead(game, moments[-1].after), self.at_least, self.at_most)

    def progress(self, game: Game[Any], moments: Sequence[Moment]) -> float:
        # A rival can make up three squares in one move, so a wide lead needs some to spare.
        wanted = self.at_least + 3 * (self.at_most is None)
        return _towards(_lead(game, moments[-1].after), wanted, self.at_most) / 10


class Route(_Feat, frozen=True, tag="route"):
    """The player's first landings on these squares come in this order. Start is square 0."""

    squares: tuple[int, ...]

    def is_done(self, game: Game[Any], moments: Sequence[Moment]) -> bool:
        return self._visited(game, moments) == self.squares

    def progress(self, game: Game[Any], moments: Sequence[Moment]) -> float:
        visited = self._visited(game, moments)
        return len(visited) if visited == self.squares[: len(visited)] else -1

    def _visited(self, game: Game[Any], moments: Sequence[Moment]) -> tuple[int, ...]:
        assert game.squares
        landings = dict.fromkeys(game.squares(moment.after)[PLAYER - 1] for moment in moments)
        return tuple(square for square in landings if square in self.squares)


class Finish(_Feat, frozen=True, tag="finish"):
    """The player reaches the last square, which a win at nightfall does not ask for."""

    def is_done(self, game: Game[Any], moments: Sequence[Moment]) -> bool:
        return self.progress(game, moments) == 0

    def progress(self, _game: Game[Any], moments: Sequence[Moment]) -> float:
        state = moments[-1].after
        assert isinstance(state, Migration)
        return (state.herd[PLAYER - 1].square - len(state.track) + 1) / 20


class LastStep(_Feat, frozen=True, tag="last-step"):
    """The player's last move is this step, such as "play decoy"."""

    step: str

    def is_done(self, _game: Game[Any], moments: Sequence[Moment]) -> bool:
        return self._steps(moments)[-1:] == [self.step]

    def progress(self, _game: Game[Any], moments: Sequence[Moment]) -> float:
        if self.step not in self._steps(moments):
            return 0
        return 1 if moments[-1].after.winner == PLAYER else -1

    def _steps(self, moments: Sequence[Moment]) -> list[str]:
        return [moment.step for moment in moments if moment.before.to_move == PLAYER]


Feat = Count | Lead | Route | Finish | LastStep


def _events(moments: Sequence[Moment], only_chosen: bool) -> Iterator[Event]:
    is_chosen = False
    for moment in moments:
        # A chance step, such as a wild's draw, belongs to the move before it.
        if only_chosen and (seat := moment.before.to_move):
            is_chosen = seat == PLAYER and len(moment.before.legal()) > 1
        if is_chosen or not only_chosen:
            yield from moment.events


def _within(number: int, at_least: int, at_most: int | None) -> bool:
    return at_least <= number and (at_most is None or number <= at_most)


def _towards(number: int, at_least: int, at_most: int | None) -> int:
    """Return a score that rises until `at_least` and, if there is an upper limit, falls after."""
    return min(number, at_least) if at_most is None else -abs(number - at_least)


def _is(who: Who, seat: int) -> bool:
    return {"player": seat == PLAYER, "rival": seat > PLAYER, "anyone": True}[who]


def _lead(game: Game[Any], state: State) -> int:
    assert game.squares
    own, *others = game.squares(state)
    return own - max(others)
