"""Choppa's simple computer players, which look no further than the turn in hand."""

from random import Random

from rules.choppa.path import DIRECTIONS
from rules.choppa.pile import CHOPPA, LOOSE_TILES, TRAPS
from rules.choppa.race import (
    COVER,
    COVER_MOVES,
    DECOY,
    DECOY_MOVES,
    FRAG,
    REST,
    REST_MOVES,
    SPOTTED,
    landing,
)
from rules.choppa.state import BUILD, ROLL, Choppa

_TURN = 2.5  # The squares that an average roll is worth.


def lay_any(view: Choppa, rng: Random) -> str:
    """A tile drawn blind from the pile, so that the special ones spread along the path."""
    tiles = view.legal_tiles()
    if tiles != [CHOPPA]:
        tiles = rng.choices(tiles, [view.pile[LOOSE_TILES.index(tile)] for tile in tiles])
    return f"lay {tiles[0]} {any_direction(view, rng)}"


def any_direction(view: Choppa, rng: Random) -> str:
    ways, to_lay = list(DIRECTIONS), view.to_lay
    while True:
        way = ways.pop(int(rng.random() * len(ways)))
        if not view.path.obstacle(way, to_lay):
            return way


def easy(view: Choppa, rng: Random) -> str:
    """Plays its card on a whim, but never to hand someone else the game."""
    if view.phase == BUILD:
        return lay_any(view, rng)
    plays = view.card_plays(view.mover)
    if plays and rng.random() < 0.25:
        play = rng.choice(plays)
        if _gain(view, play) > -len(view.tiles):
            return play
    return ROLL


def normal(view: Choppa, rng: Random) -> str:
    """Plays its card as soon as that gains clearly more ground than a roll would."""
    if view.phase == BUILD:
        return lay_any(view, rng)
    play = promising_play(view)
    if play is None or (gain := _gain(view, play)) <= 0:
        return ROLL
    roll = sum(_ground(view, view.mover, die) for die in range(1, SPOTTED)) / SPOTTED
    return play if gain > roll + 1 else ROLL


def promising_play(view: Choppa) -> str | None:
    """The best way to play the mover's card now, if it can be played at all."""
    plays = view.card_plays(view.mover)
    return max(plays, key=lambda step: _gain(view, step)) if plays else None


def _gain(view: Choppa, play: str) -> float:
    """What `play` is worth to the mover, in squares."""
    _, card, *named = play.split()
    if card == DECOY:
        return _ground(view, view.mover, DECOY_MOVES)
    if card == REST:
        return _ground(view, view.mover, REST_MOVES) / 2
    target = int(named[0])
    rival = max(view.soldiers[seat - 1].square for seat in view.playing() if seat != view.mover)
    leads = view.soldiers[target - 1].square == rival
    if card == FRAG:
        about_to_win = len(view.tiles) - 1 - rival < SPOTTED
        return 2 * _TURN * (leads and about_to_win)
    assert card == COVER
    ground = _ground(view, target, COVER_MOVES)
    return -ground if leads or ground > 0 else 0


def _ground(view: Choppa, seat: int, squares: int) -> float:
    """The ground that `seat` gains by moving `squares`, less any lost turn; far more for a win."""
    start, last = view.soldiers[seat - 1].square, len(view.tiles) - 1
    if start + squares > last and view.house.exact_landing:
        return 0
    end = landing(view.tiles, min(start + squares, last))[-1]
    if end == last:
        return len(view.tiles)
    return end - start - _TURN * (view.tiles[end] in TRAPS)
