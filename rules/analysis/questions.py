"""Computes odds, hints, the hard level's moves and reviews in the calling process.

The bot imports this module to pass its functions to workers. So that the bot's own process stays
small, anything that needs NumPy is imported inside a function.
"""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from cachetools import LRUCache

from rules.analysis import cache
from rules.analysis.results import Accuracy, ChartWords, Hint, Odds, Review
from rules.analysis.review import accuracy, luck_and_choices
from rules.games import GAMES
from rules.games.game import State
from rules.games.oracle import Oracle
from rules.games.record import Record
from rules.games.rivals import Rival
from rules.refusal import Refusal

T = TypeVar("T")
Question = Callable[[Path, str, State], T]
"""A function that takes the cache folder, the game's name and a position."""

# Moves whose chances agree to this many places are equally good, unless one is a sure win.
_DIGITS = 9
_oracles: LRUCache[Path, tuple[Oracle[Any], int]] = LRUCache(16, lambda kept: kept[1])
# A solution larger than this takes several of the 16 places in `_oracles`.
_PLACE_BYTES = 4_000_000


class Unsolved(Exception):
    """The board has to be solved first. The argument is the solution's path in the cache."""


def odds(cache_dir: Path, game: str, state: State) -> Odds:
    """Return the seats' win chances. Pass a player's view to keep secret cards out of them."""
    oracle = _oracle(cache_dir, game, state)
    return Odds(oracle.odds(state), oracle.exact or state.winner is not None)


def hint(cache_dir: Path, game: str, view: State) -> Hint:
    oracle = _oracle(cache_dir, game, view)
    moves = oracle.moves(view) if view.to_move else {}
    ranked = sorted(moves.items(), key=lambda move: (-round(move[1], _DIGITS), move[1] < 1))
    return Hint(tuple(ranked), oracle.exact, oracle.noise(view))


def choose(cache_dir: Path, game: str, view: State) -> str:
    """Return the step that the hard level plays."""
    legal = view.legal()
    return legal[0] if len(legal) == 1 else hint(cache_dir, game, view).moves[0][0]


def rival_step(rival: Rival, habit: str, cache_dir: Path, game: str, view: State) -> str:
    """Return the step of a rival who uses the analysis, and would play `habit` without it."""
    if len(view.legal()) == 1:
        return habit
    return rival.considered_step(habit, hint(cache_dir, game, view).moves)


def review(cache_dir: Path, record: Record) -> Review:
    return figures(record, cache_dir, record.game, record.start())


def figures(record: Record, cache_dir: Path, game: str, start: State) -> Review:
    return luck_and_choices(record, _oracle(cache_dir, game, start))


def accuracy_of(record: Record, seat: int, cache_dir: Path, game: str, start: State) -> Accuracy:
    return accuracy(record, seat, _oracle(cache_dir, game, start))


def charted_review(
    record: Record, words: ChartWords, cache_dir: Path, game: str, start: State
) -> tuple[Review, bytes]:
    from rules.analysis.chart import draw_chart

    found = figures(record, cache_dir, game, start)
    return found, draw_chart(found, words)


def load_chart() -> None:
    """Import Matplotlib ahead of the first chart, since that takes longer than drawing it."""
    import_module("rules.analysis.chart")


def solve(path: Path, game: str, state: State) -> bytes:
    """Return the solution that is cached at `path`, or solve the board and cache it there."""
    if (solution := cache.read(path)) is None:
        solution = _analysis(game).solve(state)
        cache.keep(path, solution)
    return solution


def without_solving(
    question: Question[T], cache_dir: Path, game: str, state: State, solution: bytes | None
) -> T:
    """Answer a question about `state`, or raise `Unsolved` if its board is not solved yet."""

    def existing_solution(path: Path, _game: str, _state: State) -> bytes:
        if found := solution or cache.read(path):
            return found
        raise Unsolved(path)

    _oracle(cache_dir, game, state, existing_solution)
    return question(cache_dir, game, state)


def require_analysis(game: str) -> None:
    if not GAMES[game].analysed:
        raise Refusal("no-analysis")


def _analysis(game: str) -> ModuleType:
    """Import the game's `analysis` package, which `rules/games/oracle.py` describes."""
    require_analysis(game)
    return import_module(f"rules.games.{game}.analysis")


def _oracle(
    cache_dir: Path, game: str, state: State, solved: Callable[[Path, str, State], bytes] = solve
) -> Oracle[Any]:
    analysis = _analysis(game)
    problem = analysis.problem(state)
    path = cache.path_for(cache_dir, game, problem or "")
    if path not in _oracles:
        solution = solved(path, game, state) if problem else b""
        _oracles[path] = analysis.oracle(solution), 1 + len(solution) // _PLACE_BYTES
    return _oracles[path][0]
