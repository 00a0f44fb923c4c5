"""The feats that a level can ask for. Each is a test on the steps that an attempt has played.

A level names one by `test`, as in `feat = { test = "lead", at_least = 4 }`. To add a kind, write
its class and put it in `Feat`.
"""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from rules.games.game import Game, State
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
    at_least: int = 0
    at_most: int | None = None

    def is_done(self, _game: Game[Any], moments: Sequence[Moment]) -> bool:
        times = sum(
            event.kind == self.event and _is(self.by, event.seat)
            for moment in moments
            for event in moment.events
            if self.word in (None, event.word)
        )
        return self.at_least <= times and (self.at_most is None or times <= self.at_most)


class Moves(_Feat, frozen=True, tag="moves"):
    """The player takes no more than this many turns, forced ones included."""

    at_most: int

    def is_done(self, _game: Game[Any], moments: Sequence[Moment]) -> bool:
        return sum(moment.before.to_move == PLAYER for moment in moments) <= self.at_most


class Lead(_Feat, frozen=True, tag="lead"):
    """The player ends this many squares ahead of every rival."""

    at_least: int

    def is_done(self, game: Game[Any], moments: Sequence[Moment]) -> bool:
        return _lead(game, moments[-1].after) >= self.at_least


class Comeback(_Feat, frozen=True, tag="comeback"):
    """At some point, the player is this many squares behind a rival."""

    at_least: int

    def is_done(self, game: Game[Any], moments: Sequence[Moment]) -> bool:
        return any(-_lead(game, moment.after) >= self.at_least for moment in moments)


Feat = Count | Moves | Lead | Comeback


def _is(who: Who, seat: int) -> bool:
    return {"player": seat == PLAYER, "rival": seat > PLAYER, "anyone": True}[who]


def _lead(game: Game[Any], state: State) -> int:
    assert game.squares
    own, *others = game.squares(state)
    return own - max(others)
