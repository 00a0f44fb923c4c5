"""Write the book of daily puzzles, from seeded games between the computer players.

python -m rules.features.daily.book > rules/features/daily/puzzles.txt

Released days must keep their puzzles, so run it only if the rules or the solver were wrong.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count
from random import Random

from rules.features.daily.puzzles import GRADES, SOLVER, Puzzle, as_book
from rules.games import dice
from rules.games.game import PASS
from rules.games.migration import GAME, players
from rules.games.migration.analysis import Searching, oracle, solve
from rules.games.migration.reasons import merits
from rules.games.migration.state import MOVES, Migration, worth

DAYS = 400
_CHARACTERS = {f"card {card}": str(card) for card in range(1, 7)}
_CHARACTERS |= dict(zip([*MOVES, PASS], "fbFBp", strict=True))
_PAIRS = [(a, b) for a in (players.greedy, players.easy) for b in (players.greedy, players.easy)]
_MOST_STEPS = 120
_MOST_ALIKE = DAYS * 45 // 100
"""The most puzzles of one grade that may have the same answer, or the same reason."""
_IDEAS = {
    *("cross", "graze", "wild", "wade", "near-finish", "near-cross", "safe"),
    *("river", "deny-finish", "gamble", "deny-cross"),
}
"""The reasons that are clear enough for a puzzle to turn on them."""
_OPEN = range(150, 901)
"""The best move's chance, in thousandths, must be in this range, so that the game is still open."""


def book() -> str:
    rng, by_grade = Random(0), _puzzles_by_grade()
    for puzzles in by_grade:  # Shuffle them, because the rarer answers were found last.
        puzzles.sort(key=lambda _: rng.random())
    easy, medium, hard = by_grade
    for day in range(DAYS):  # No day is won by pressing one button three times.
        while easy[day].best == medium[day].best == hard[day].best:
            other = int(rng.random() * DAYS)
            if hard[day].best not in (easy[other].best, hard[other].best):
                easy[day], easy[other] = easy[other], easy[day]
    return as_book((puzzle for day in zip(*by_grade, strict=True) for puzzle in day), _CHARACTERS)


def _puzzles_by_grade() -> list[list[Puzzle]]:
    """Find enough puzzles of each grade, all different and with varied answers."""
    solved = oracle(solve(GAME.start(2)))
    by_grade: dict[str, list[Puzzle]] = {grade: [] for grade in GRADES}
    taken: set[Hashable] = set()
    alike: Counter[tuple[str, str]] = Counter()
    for steps, view in _positions():
        if not (chances := _chances(solved, view)) or _appearance(view, chances) in taken:
            continue
        best, grade = next(iter(chances)), _grade(view, chances)
        if not (grade and len(by_grade[grade]) < DAYS and (why := _own_reason(view, best))):
            continue
        if max(alike[grade, best], alike[grade, why]) < _MOST_ALIKE:
            alike.update([(grade, best), (grade, why)])
            taken.add(_appearance(view, chances))
            by_grade[grade].append(Puzzle(steps, {step: n / 1000 for step, n in chances.items()}))
            if len(taken) == DAYS * len(GRADES):
                break
    return list(by_grade.values())


def _positions() -> Iterator[tuple[tuple[str, ...], Migration]]:
    """Yield each new position of endless computer games, with the steps that led to it."""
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
    """Whether the board shows all that matters in this position.

    It does not show that a turn is the last in a river, or that the square under a piece is fresh.
    """
    under = (view.board.stretch_at[p.square].grazing & ~p.used & 1 << p.square for p in view.herd)
    return not (view.owed or any(under))


def _appearance(view: Migration, chances: dict[str, int]) -> Hashable:
    """What a player notices of a position, so that two puzzles that look alike count as one."""
    return (
        *((piece.square, piece.points) for piece in view.herd),
        worth(view.card),
        *chances.items(),
    )


def _chances(solved: Searching, view: Migration) -> dict[str, int]:
    """Each move's chance in thousandths, the best first.

    It is empty if there are fewer than three moves, or if one wins at once, as its button would
    say.
    """
    if len(view.legal()) < 3 or any(view.apply(step)[0].winner for step in view.legal()):
        return {}
    chances = {step: max(1, round(1000 * chance)) for step, chance in solved.moves(view).items()}
    return dict(sorted(chances.items(), key=lambda move: -move[1]))


def _grade(view: Migration, chances: dict[str, int]) -> str | None:
    """Grade a puzzle by the best move's lead, and by whether the normal computer finds it."""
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
    """The reason for the best move, unless it is also true of another move."""
    kinds = {step: _idea(view, step) for step in view.legal()}
    kind = kinds.pop(best, None)
    return None if kind in kinds.values() else kind


def _idea(view: Migration, move: str) -> str | None:
    return next((merit.kind for merit in merits(view, move) if merit.kind in _IDEAS), None)


if __name__ == "__main__":
    print(book(), end="")
