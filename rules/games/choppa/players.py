"""Choppa's easy and normal computer players, which look only one turn ahead."""

from random import Random

from rules.games.choppa.laying import lay_any
from rules.games.choppa.outlook import destination, spare_after
from rules.games.choppa.pile import TRAPS
from rules.games.choppa.race import REST, SPOTTED
from rules.games.choppa.state import BUILD, ROLL, Choppa

_TURN = 2.5  # An average roll moves this many squares.


def longer_move(view: Choppa) -> str:
    """Keep the die that moves further, whatever tile it lands on. With one die, roll."""
    keeps, start = view.keeps(), view.soldiers[view.mover - 1].square
    most = min(SPOTTED, len(view.tiles) - start) if view.house.exact_landing else SPOTTED
    return max(keeps, key=lambda step: keeps[step] * (keeps[step] < most), default=ROLL)


def easy(view: Choppa, rng: Random) -> str:
    """Play the card at a random moment, but never so that someone else wins by it."""
    if view.phase == BUILD:
        return lay_any(view, rng)
    plays = view.card_plays(view.mover)
    if plays and rng.random() < 0.25:
        play = rng.choice(plays)
        if harm(view, play) > -len(view.tiles):
            return play
    return longer_move(view)


def normal(view: Choppa, rng: Random) -> str:
    """Keep the die that gains more ground, and play the card once it gains clearly more."""
    if view.phase == BUILD:
        return lay_any(view, rng)
    kept = {step: die_gain(view, die) for step, die in view.keeps().items()}
    step = max(kept, key=kept.__getitem__, default=ROLL)
    play = promising_play(view)
    if play is None or (gain := card_gain(view, play)) <= 0:
        return step
    dice = kept[step] if kept else sum(die_gain(view, die) for die in range(1, SPOTTED)) / SPOTTED
    # On its last turn there is no reason to save the card.
    last_turn = view.last_round() or dice >= len(view.tiles)
    return play if gain > dice + (not last_turn) else step


def promising_play(view: Choppa) -> str | None:
    """Return the best way to play the mover's card now, or None if it cannot be played."""
    plays = view.card_plays(view.mover)
    return max(plays, key=lambda step: harm(view, step)) if plays else None


def die_gain(view: Choppa, die: int) -> float:
    return 0 if die == SPOTTED else _ground(view, view.mover, die)


def card_gain(view: Choppa, play: str) -> float:
    """Estimate what `play` is worth to the mover, in squares."""
    card = play.split()[1]
    squares = view.house.moves(card)
    ground = _ground(view, view.mover, squares) if squares else 0
    if card == REST:
        return 0 if view.last_round() else ground / 2
    return ground + harm(view, play)


def harm(view: Choppa, play: str) -> float:
    """Estimate what the mover gains from the card's effect on its target, in squares.

    The result is negative if the card helps the target.
    """
    _, card, *named = play.split()
    if not named:
        return 0
    target, rivals = int(named[0]), view.targets(view.mover)
    rival = max(_standing(view, seat) for seat in rivals)
    leads, about_to_win = _standing(view, target) == rival, len(view.tiles) - 1 - rival < SPOTTED
    if not (push := view.house.push(card)):
        too_late = view.last_round() and target not in view.order[view.turn :]
        return 2 * _TURN * (leads and about_to_win and not too_late)
    ground = _ground(view, target, push)
    if not view.house.strong_cards or ground >= len(view.tiles):
        return -ground if leads or ground > 0 else 0
    # A strong card is played mainly for its own move. The further the target trails, the less the
    # effect on them counts.
    return -ground / (len(rivals) + rival - _standing(view, target))


def _standing(view: Choppa, seat: int) -> float:
    """Return how far along a seat is, in squares.

    Strong cards are played early, when one turn is a large part of a lead. So with them, turns
    still to come and turns lost are counted too.
    """
    soldier = view.soldiers[seat - 1]
    if not view.house.strong_cards:
        return soldier.square
    turns = (seat in view.order[view.turn :]) - soldier.lost_turns + soldier.resting
    return soldier.square + turns * (_TURN + view.house.two_dice)


def _ground(view: Choppa, seat: int, squares: int) -> float:
    """Return the squares that `seat` gains by moving `squares`, less the cost of a trap.

    Reaching the Choppa counts for more than any other move.
    """
    if (end := destination(view, seat, squares)) is None:
        return 0
    if (spare := spare_after(view, seat, squares)) is not None:
        return len(view.tiles) + view.house.last_call * spare
    return end - view.soldiers[seat - 1].square - _TURN * (view.tiles[end] in TRAPS)
