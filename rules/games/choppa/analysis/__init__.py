"""Estimated win chances in any phase of Get to da Choppa!

The game has too many positions to solve. `building.py` estimates the chances while the path is
laid, and `racing.py` at the start of a turn in the race. In the middle of a turn, the oracle
averages over the dice and takes the mover's best choice until it reaches one of those.
"""

from random import Random

import numpy as np

from rules.games.choppa.analysis.building import build_odds
from rules.games.choppa.analysis.racing import race_odds, roll_off_odds
from rules.games.choppa.laying import lay_any, lowest_way
from rules.games.choppa.pile import TRAPS
from rules.games.choppa.state import BUILD, DEAL, ORDER, RACE, ROLL_OFF, ROLLING, Choppa
from rules.games.oracle import certain

_NOISE = 0.0015
"""The estimate cannot tell apart two tiles whose chances differ by less than this."""


def problem(_state: Choppa) -> None:
    """Return None, because nothing is solved in advance."""


def oracle(_solution: bytes) -> "Estimating":
    return Estimating()


class Estimating:
    exact = False

    def noise(self, view: Choppa) -> float:
        """These figures are the errors that benchmarks/noise.py measures."""
        return 0.05 if view.house.two_dice or view.house.strong_cards else 0.02

    def odds(self, state: Choppa) -> tuple[float, ...]:
        seats = len(state.soldiers)
        if state.winner:
            return certain(state.winner, seats)
        if state.phase == ORDER:
            return (1 / seats,) * seats
        if state.phase == BUILD:
            [found] = build_odds([state])
        elif state.phase == ROLL_OFF:
            found = roll_off_odds(state)
        elif state.phase == RACE and state.rolls:
            after = [self.odds(state.apply(step)[0]) for step in state.legal()]
            return max(after, key=lambda odds: odds[state.mover - 1])
        elif state.phase in (DEAL, RACE) or (
            state.house.two_dice and state.phase == ROLLING and not state.rolls
        ):
            found = race_odds(state)
        else:
            steps, weights = zip(*state.chances(), strict=True)
            after = [self.odds(state.apply(step)[0]) for step in steps]
            return tuple(np.average(after, axis=0, weights=weights).tolist())
        return tuple(found.get(seat, 0.0) for seat in range(1, seats + 1))

    def moves(self, view: Choppa) -> dict[str, float]:
        if view.phase == BUILD:
            return self._lays(view)
        return {step: self.odds(view.apply(step)[0])[view.mover - 1] for step in view.legal()}

    def _lays(self, view: Choppa) -> dict[str, float]:
        """Return the mover's chance after each way to lay a tile. The direction never matters."""
        # Of equally good steps the first is chosen, so the direction that fits a phone leads.
        tiles, ways = view.legal_tiles(), [lowest_way(view), *view.legal_directions()]
        # Traps differ only in name, so the first one stands for them all.
        trap = next((tile for tile in tiles if tile in TRAPS), "")
        stand_ins = {tile: trap if tile in TRAPS else tile for tile in tiles}
        after = {tile: view.apply(f"lay {tile} {ways[0]}")[0] for tile in stand_ins.values()}
        found = [odds[view.mover] for odds in build_odds(list(after.values()))]
        best = max(found)
        worth = {
            tile: best if best - chance < _NOISE else chance
            for tile, chance in zip(after, found, strict=True)
        }
        lays = {f"lay {tile} {way}": worth[stand_ins[tile]] for tile in tiles for way in ways}
        # A random tile goes first, so that the path varies when no choice is better.
        drawn = lay_any(view, Random(repr((view.order, view.tiles, view.path.cells))))
        return {drawn: lays[drawn], **lays}
