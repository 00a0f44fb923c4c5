import os
from functools import partial
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from rules.analysis import questions
from rules.games import GAMES
from rules.games.record import Record
from rules.playtest.lab import play


@pytest.fixture(scope="session")
def solved_boards(private_folders):
    """Return the cache that all tests of this run share, so that each board is solved only once."""
    return Path(os.environ["XDG_CACHE_HOME"], "stampede")


@pytest.fixture(scope="session")
def ask(solved_boards):
    """Offer the analysis questions in this process, with the cache folder and game filled in."""
    games = {game.state: name for name, game in GAMES.items()}

    def about(question):
        return lambda state: question(solved_boards, games[type(state)], state)

    return SimpleNamespace(
        odds=about(questions.odds),
        hint=about(questions.hint),
        choose=about(questions.choose),
        review=partial(questions.review, solved_boards),
    )


@pytest.fixture(scope="session")
def recorded():
    """Give a function that records a game between easy players, who make plenty of mistakes."""

    def record(game, seats=2, seed=0, **house_rules):
        rules = GAMES[game]
        players = [rules.simple_players["easy"]] * seats
        moments = play(rules.start(seats, house_rules), players, Random(seed))
        names = tuple(f"Player {seat}" for seat in range(1, seats + 1))
        return Record(game, names, tuple(moment.step for moment in moments), house_rules)

    return record
