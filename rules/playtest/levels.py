"""The lab's players: the bot's three levels, and some that exist only to be compared with them."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from rules.choppa import CHOPPA
from rules.choppa.players import lay_any, promising_play
from rules.choppa.state import BUILD, ROLL, Choppa
from rules.game import State
from rules.games import GAMES

if TYPE_CHECKING:
    from rules.analysis.judge import Judge

Player = Callable[[Any, Random], str]
HARD = "hard"


def levels(game: str, cache_dir: Path) -> dict[str, Player]:
    found: dict[str, Player] = {
        **GAMES[game].simple_players,
        HARD: lambda view, _rng: judge(cache_dir).choose(view),
        "random": _random,
    }
    if game == CHOPPA.name:
        found |= {"eager": _eager, "never": _never}
    return found


@cache
def judge(cache_dir: Path) -> "Judge":
    from rules.analysis.judge import Judge  # Only the hard level pays for importing NumPy.

    return Judge(cache_dir)


def _random(view: State, rng: Random) -> str:
    return rng.choice(view.legal())


def _eager(view: Choppa, rng: Random) -> str:
    """Plays its card at the first chance."""
    return lay_any(view, rng) if view.phase == BUILD else promising_play(view) or ROLL


def _never(view: Choppa, rng: Random) -> str:
    """Keeps its card to the end."""
    return lay_any(view, rng) if view.phase == BUILD else ROLL
