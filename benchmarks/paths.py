"""Time the worst case of listing the legal tiles and directions: `python -m benchmarks.paths`."""

import time
from collections.abc import Iterator
from itertools import product
from random import Random

from rules.games.choppa import GAME as CHOPPA
from rules.games.choppa import path, pile
from rules.games.choppa.state import Choppa

_COMPASS = list(path.DIRECTIONS)


def start() -> Choppa:
    return CHOPPA.start(2).apply("die 2")[0].apply("die 1")[0]


def lay(state: Choppa, way: str) -> Choppa:
    return state.apply(f"lay {state.legal_tiles()[-1]} {way}")[0]


def spirals() -> Iterator[Choppa]:
    """Yield every spiral of four arms. They wall in pockets that must be searched in full."""
    for arms in product(range(1, path.TABLE), repeat=4):
        state = start()
        for way in (way for way, arm in zip(_COMPASS, arms, strict=True) for _ in range(arm)):
            if state.to_lay == 1 or way not in state.legal_directions():
                break
            state = lay(state, way)
            yield state


def wanderings(count: int) -> Iterator[Choppa]:
    rng = Random(1)
    for _ in range(count):
        state, way, straightness = start(), "east", rng.random()
        while state.to_lay > 1:
            ways = state.legal_directions()
            way = way if way in ways and rng.random() < straightness else rng.choice(ways)
            state = lay(state, way)
            yield state


def cold_seconds(state: Choppa) -> float:
    path._can_finish.cache_clear()
    pile._obstacles.cache_clear()
    began = time.perf_counter()
    state.legal()
    return time.perf_counter() - began


def main() -> None:
    for name, states in (("spirals", spirals()), ("random paths", wanderings(5000))):
        distinct = {state.path: state for state in states}.values()
        # The faster of two tries counts, so that a pause of the machine is not blamed on the
        # search.
        slowest = max(min(cold_seconds(state), cold_seconds(state)) for state in distinct)
        print(f"{name}: {len(distinct):,} positions, slowest {1000 * slowest:.2f} ms")


if __name__ == "__main__":
    main()
