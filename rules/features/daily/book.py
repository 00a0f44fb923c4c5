"""Write the book of daily puzzles, from seeded games between the computer players.

python -m rules.features.daily.book > rules/features/daily/puzzles.txt

Released days must keep their puzzles, so run it only if the rules or the solver were wrong.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count
from random import Random

from rules.features.daily.puzzles import GRADES, SOLVER, Puzzle, as_book
from rules.features.daily.reasons import reason
from rules.games import dice
from rules.games.game import PASS
from rules.games.migration import GAME, players
from rules.games.migration.analysis import Searching, oracle, solve
from rules.games.migration.state import MOVES, Migration, worth

DAYS = 400
_CHARACTERS = {f"card {card}": str(card) for card in range(1, 7)}
_CHARACTERS |= dict(zip([*MOVES, PASS], "fbFBp", strict=True))
_PAIRS = [(a, b) for a in (players.greedy, players.easy) for b in (players.greedy, players.easy)]
_MOST_STEPS = 120
_MOST_ALIKE = DAYS * 45 // 100
"""Of one grade, those with the same button for an answer, or the same reason."""
_OPEN = range(150, 901)
"""The best move's chance, in thousandths: the game is neither won nor lost."""


def book() -> str:
    rng, shelves = Random(0), _shelves()
    for shelf in shelves:  # The rarer answers were found last.
        shelf.sort(key=lambda _: rng.random())
    easy, medium, hard = shelves
    for day in range(DAYS):  # No day is won by pressing one button three times.
        while easy[day].best == medium[day].best == hard[day].best:
            other = int(rng.random() * DAYS)
            if hard[day].best not in (easy[other].best, hard[other].best):
                easy[day], easy[other] = easy[other], easy[day]
    return as_book((puzzle for day in zip(*shelves, strict=True) for puzzle in day), _CHARACTERS)


def _shelves() -> list[list[Puzzle]]:
    """The puzzles of each grade."""
    solved = oracle(solve(GAME.start(2)))
    shelves: dict[str, list[Puzzle]] = {grade: [] for grade in GRADES}
    taken: set[Hashable] = set()
    alike: Counter[tuple[str, str]] = Counter()
    for steps, view in _positions():
        if not (chances := _chances(solved, view)) or _look(view, chances) in taken:
            continue
        best, grade = next(iter(chances)), _grade(view, chances)
        if not (grade and len(shelves[grade]) < DAYS and (why := _own_reason(view, best))):
            continue
        if max(alike[grade, best], alike[grade, why]) < _MOST_ALIKE:
            alike.update([(grade, best), (grade, why)])
            taken.add(_look(view, chances))
            shelves[grade].append(Puzzle(steps, {step: n / 1000 for step, n in chances.items()}))
            if len(taken) == DAYS * len(GRADES):
                break
    return list(shelves.values())


def _positions() -> Iterator[tuple[tuple[str, ...], Migration]]:
    """Each once, with the game that led to it."""
    met = set()
    for game in count():
        state, steps, rng = GAME.start(2), list[str](), Random(game)
        while not state.winner and len(steps) <= _MOST_STEPS:
            if state.to_move:
                position = state.herd, worth(state.card)
                if state.mover == SOLVER and position not in met and _plain_to_see(state):
                    met.add(position)
                    yield tuple(steps), state
                steps.append(_PAIRS[game % len(_PAIRS)][state.mover - 1](state, rng))
            else:
                steps.append(dice.draw(f"{game:064x}", len(steps) + 1, state.chances()))
            state, _ = state.apply(steps[-1])


def _plain_to_see(view: Migration) -> bool:
    """No board shows that a turn is a river's last, or that the square under a piece is fresh."""
    under = (view.board.stretch_at[p.square].grazing & ~p.used & 1 << p.square for p in view.herd)
    return not (view.owed or any(under))


def _look(view: Migration, chances: dict[str, int]) -> Hashable:
    """Positions that differ only in ticks that have no bearing would seem to be repeats."""
    return (
        *((piece.square, piece.points) for piece in view.herd),
        worth(view.card),
        *chances.items(),
    )


def _chances(solved: Searching, view: Migration) -> dict[str, int]:
    """In thousandths, the best first. Empty if the choice is narrow, or a label would settle it."""
    if len(view.legal()) < 3 or any(view.apply(step)[0].winner for step in view.legal()):
        return {}
    chances = {step: max(1, round(1000 * chance)) for step, chance in solved.moves(view).items()}
    return dict(sorted(chances.items(), key=lambda move: -move[1]))


def _grade(view: Migration, chances: dict[str, int]) -> str | None:
    """By the best move's lead, and by whether the normal computer always finds it, or never."""
    (best, first), (_, second), *_ = chances.items()
    lead = first - second
    ahead = players.gain(view, best) - max(players.gain(view, s) for s in chances if s != best)
    if first not in _OPEN:
        return None
    # A thousandth is left at each bound, for the rounding.
    if ahead < 0:
        return "hard" if 20 < lead < 50 else None
    if ahead > 0:
        return "easy" if lead > 100 else "medium" if 50 < lead < 100 else None
    return None


def _own_reason(view: Migration, best: str) -> str | None:
    """One that is true of another move too would explain nothing."""
    kinds = {step: why.kind for step in view.legal() if (why := reason(view, step))}
    kind = kinds.pop(best, None)
    return None if kind in kinds.values() else kind


if __name__ == "__main__":
    print(book(), end="")
