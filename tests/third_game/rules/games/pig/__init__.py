"""Pig: roll a die as often as you dare."""

from random import Random

from rules.games.game import Game, Level
from rules.games.house_rules import HouseRules
from rules.games.pig.state import HOLD, ROLL, Pig

_ENOUGH = 15


def _start(players: int, house_rules: HouseRules) -> Pig:
    return Pig(scores=(0,) * players)


def _easy(view: Pig, rng: Random) -> str:
    return rng.choice(view.legal())


def _normal(view: Pig, rng: Random) -> str:
    return HOLD if view.pot >= _ENOUGH else ROLL


GAME = Game(
    name="pig",
    seats=range(2, 5),
    pieces=("hog", "boar", "truffle", "acorn"),
    state=Pig,
    start_state=_start,
    simple_players={Level.EASY: _easy, Level.NORMAL: _normal},
)
