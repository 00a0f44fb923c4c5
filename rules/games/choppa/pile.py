"""The tiles, and which of those in the pile may be laid next."""

from collections.abc import Mapping
from functools import lru_cache

from rules.refusal import Refusal

START, JUNGLE, TUNNEL = "start", "jungle", "tunnel"
ADVANCE, RETREAT, CHOPPA = "advance", "retreat", "choppa"
TRAPS = ("vines", "mud", "bridge", "lost")
MOVING = (TUNNEL, ADVANCE, RETREAT)
LOOSE_TILES = (JUNGLE, *TRAPS, *MOVING)

Pile = tuple[int, ...]
"""How many are left of each of `LOOSE_TILES`. The Choppa is laid once the pile is empty."""

CLASSIC_PILE: Pile = (14, 1, 1, 1, 1, 2, 2, 2)
# A longer path would make the search for dead ends too slow for the event loop.
FEWEST_TILES, MOST_TILES = 8, sum(CLASSIC_PILE)
_LONGEST_RUN = 4
"""The most `MOVING` tiles in a row. Five could make a wall that no roll gets past."""


def read_pile(counts: object) -> Pile:
    """Return the pile that the `tiles` house rule asks for.

    If it gives no count for jungle, jungle tiles fill the path up to its usual length.
    """
    if not isinstance(counts, Mapping):
        raise Refusal("tiles-not-counts")
    pile = dict(zip(LOOSE_TILES, CLASSIC_PILE, strict=True))
    asked = [str(tile).strip().lower() for tile in counts]
    for tile, count in zip(asked, counts.values(), strict=True):
        if tile not in pile:
            raise Refusal("tile-unknown", name=tile)
        if asked.count(tile) > 1:
            raise Refusal("tile-twice", name=tile)
        if type(count) is not int or not 0 <= count <= MOST_TILES:
            raise Refusal("tile-count", tile=tile, most=MOST_TILES)
        pile[tile] = count
    if JUNGLE not in asked:
        pile[JUNGLE] = max(0, MOST_TILES - sum(pile.values()) + pile[JUNGLE])
    if pile[TUNNEL] not in (0, 2):
        raise Refusal("tunnel-count")
    total = sum(pile.values())
    if not FEWEST_TILES <= total <= MOST_TILES:
        tile = max(pile, key=pile.__getitem__) if total > MOST_TILES else JUNGLE
        raise Refusal("tiles-total", count=total, least=FEWEST_TILES, most=MOST_TILES, tile=tile)
    if not layable((START,), tuple(pile.values())):
        raise Refusal("tiles-wall", tile=max(MOVING, key=pile.__getitem__))
    return tuple(pile.values())


def without(pile: Pile, tile: str) -> Pile:
    if tile == CHOPPA:
        return pile
    at = LOOSE_TILES.index(tile)
    return (*pile[:at], pile[at] - 1, *pile[at + 1 :])


def obstacles(laid: tuple[str, ...], pile: Pile) -> Mapping[str, str | None]:
    """Map each tile in the pile to the refusal code that forbids laying it next, or to None."""
    run = 0
    while laid[-1 - run] in MOVING:
        run += 1
    return _obstacles(pile, run, laid[-1] == ADVANCE)


def layable(laid: tuple[str, ...], pile: Pile) -> list[str]:
    return [tile for tile, code in obstacles(laid, pile).items() if code is None]


@lru_cache(maxsize=2048)
def _obstacles(pile: Pile, run: int, after_advance: bool) -> Mapping[str, str | None]:
    if not any(pile):
        return {CHOPPA: None}
    found: dict[str, str | None] = {}
    for tile, count in zip(LOOSE_TILES, pile, strict=True):
        if not count:
            continue
        *still, tunnels, advances, retreats = without(pile, tile)
        longer = run + 1 if tile in MOVING else 0
        if tile == RETREAT and after_advance:
            found[tile] = "retreat-after-advance"
        elif longer > _LONGEST_RUN:
            found[tile] = "wall"
        elif not _can_lay_all(sum(still), tunnels, advances, retreats, longer, tile == ADVANCE):
            found[tile] = "strands-pile"
        else:
            found[tile] = None
    return found


def _can_lay_all(
    still: int, tunnels: int, advances: int, retreats: int, run: int, after_advance: bool
) -> bool:
    """Return whether the rest of the pile can be laid legally.

    `still` counts the tiles that do not move a soldier. After each of them a new run of moving
    tiles can begin, with its Retreats before its Advances.
    """
    room_now, room_later = _LONGEST_RUN - run, _LONGEST_RUN * still
    if tunnels + advances + retreats > room_now + room_later:
        return False
    # After an Advance, a Retreat can join the current run only with a Tunnel between them.
    return not after_advance or tunnels > 0 or retreats <= room_later
