"""The rivals' habits in Migration. Each is the normal player, with tastes and lapses of its own."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from rules.games.lab import Player
from rules.games.migration.board import FINISH, RIVER, WILD
from rules.games.migration.players import gain
from rules.games.migration.state import Migration
from rules.games.rivals import Rival

_FORWARD = "self forward"
_NEVER = -30.0
"""A taste so strong that only winning or losing the game outweighs it."""


@dataclass(frozen=True)
class Style:
    """A taste is how many squares a kind of move seems to be worth, beyond its plain `gain`."""

    haste: float = 0
    """The share of turns in which it walks forward without looking at the other moves."""
    pushing: float = 0
    """Its taste for any push that sets the opponent back."""
    dunking: float = 0
    """Its taste for pushing the opponent into a river."""
    wilds: float = 0
    """Its taste for landing on a fresh wild square."""
    rivers: float = 0
    """Its taste for landing in a river itself."""
    gentle: bool = False
    """Whether it pushes only when it cannot move itself."""

    def __call__(self, view: Migration, rng: Random) -> str:
        moves = view.legal()
        if len(moves) == 1:
            return moves[0]
        if view.turns_left == 1:
            # No taste or lapse makes it throw away the last move before night.
            surest = max(map(view.last_chance, moves))
            moves = tuple(move for move in moves if view.last_chance(move) == surest)
        if _FORWARD in moves and rng.random() < self.haste and self._taste(view, _FORWARD) >= 0:
            return _FORWARD
        return max(moves, key=lambda m: gain(view, m) + self._taste(view, m) + rng.random() / 4)

    def _taste(self, view: Migration, move: str) -> float:
        seat, square = view.destination(move)
        letter = view.board.letters[square]
        if seat == view.mover:
            is_fresh = not view.herd[seat - 1].used >> square & 1
            return self.rivers * (letter == RIVER) + self.wilds * (letter == WILD and is_fresh)
        if self.gentle:
            return _NEVER
        if letter == FINISH or gain(view, move) <= 0:
            return 0
        return self.pushing + self.dunking * (letter == RIVER)


PLAYERS: Mapping[str, Player] = {
    Rival.TICKTOCK: Style(haste=1, gentle=True, wilds=-5),
    Rival.TURBO: Style(haste=1),
    Rival.JACKPOT: Style(haste=0.1, wilds=6),
    Rival.RUSTY: Style(rivers=_NEVER),
    Rival.BUMPER: Style(pushing=1.2),
    Rival.BYTE: Style(dunking=8),
    Rival.MEMO: Style(),
    Rival.RADAR: Style(),
}
