"""The rivals' habits in Choppa. They differ in which die they keep and when they play the card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from rules.games.choppa.laying import lay_any
from rules.games.choppa.outlook import destination, spare_after
from rules.games.choppa.pile import ADVANCE, TRAPS, TUNNEL
from rules.games.choppa.players import card_gain, die_gain, longer_move, normal, promising_play
from rules.games.choppa.race import REST, SPOTTED
from rules.games.choppa.state import BUILD, ROLL, Choppa
from rules.games.lab import Player
from rules.games.rivals import Rival


def _best_die(view: Choppa, taste: Callable[[int], float] = lambda _die: 0) -> str:
    keeps = view.keeps()
    return max(keeps, key=lambda s: die_gain(view, keeps[s]) + taste(keeps[s]), default=ROLL)


def _shortcut_die(view: Choppa) -> str:
    """Keep a die that lands on a tunnel or an Advance, wherever that leads."""
    start = view.soldiers[view.mover - 1].square

    def taste(die: int) -> float:
        is_on_path = die != SPOTTED and start + die < len(view.tiles)
        return 4 * (is_on_path and view.tiles[start + die] in (TUNNEL, ADVANCE))

    return _best_die(view, taste)


def _dry_die(view: Choppa) -> str:
    """Keep a die that stays out of the traps, even if it does not move at all."""

    def taste(die: int) -> float:
        end = None if die == SPOTTED else destination(view, view.mover, die)
        return -SPOTTED * (end is not None and view.tiles[end] in TRAPS)

    return _best_die(view, taste)


def _never(_view: Choppa, _rng: Random) -> bool:
    return False


def _at_once(view: Choppa, _rng: Random) -> bool:
    play = promising_play(view)
    return play is not None and card_gain(view, play) >= 0


def _when_worth_it(view: Choppa, rng: Random) -> bool:
    return normal(view, rng).startswith("play")


def _on_others_at_once(view: Choppa, rng: Random) -> bool:
    has_target = len((promising_play(view) or "").split()) > 2
    return _at_once(view, rng) if has_target else _when_worth_it(view, rng)


def _late(view: Choppa, rng: Random) -> bool:
    """Wait until somebody is in the second half of the path."""
    furthest = max(soldier.square for soldier in view.soldiers)
    return 2 * furthest >= len(view.tiles) and _when_worth_it(view, rng)


@dataclass(frozen=True)
class Style:
    keep: Callable[[Choppa], str]
    """Chooses which of two dice to keep. With one die, it rolls."""
    plays_card: Callable[[Choppa, Random], bool]

    def __call__(self, view: Choppa, rng: Random) -> str:
        if view.phase == BUILD:
            return lay_any(view, rng)
        if boarding := _boarding_step(view):
            return boarding
        play = promising_play(view)
        return play if play and self.plays_card(view, rng) else self.keep(view)


def _boarding_step(view: Choppa) -> str | None:
    """Return the step that boards the Choppa with most to spare. No style passes that up."""
    moves = {step: die for step, die in view.keeps().items() if die != SPOTTED}
    if (play := promising_play(view)) and (card := play.split()[1]) != REST:
        moves[play] = view.house.moves(card)
    spares = {step: spare_after(view, view.mover, squares) for step, squares in moves.items()}
    aboard = {step: spare for step, spare in spares.items() if spare is not None}
    return max(aboard, key=aboard.__getitem__, default=None)


PLAYERS: Mapping[str, Player] = {
    Rival.TICKTOCK: Style(longer_move, _never),
    Rival.TURBO: Style(longer_move, _at_once),
    Rival.JACKPOT: Style(_shortcut_die, _at_once),
    Rival.RUSTY: Style(_dry_die, _when_worth_it),
    Rival.BUMPER: Style(_best_die, _on_others_at_once),
    Rival.BYTE: Style(_best_die, _late),
    Rival.MEMO: normal,
    Rival.RADAR: normal,
}
