from random import Random

import pytest

from rules.analysis.judge import Judge
from rules.games import GAMES
from rules.playtest.play import play
from rules.record import Record


@pytest.fixture(scope="session")
def solved_boards(tmp_path_factory):
    return tmp_path_factory.mktemp("solved")


@pytest.fixture(scope="session")
def judge(solved_boards):
    return Judge(solved_boards)


@pytest.fixture(scope="session")
def recorded():
    """Plays a game between easy players, who make mistakes enough, and returns its record."""

    def record(game, seats=2, seed=0, **house_rules):
        rules = GAMES[game]
        players = [rules.simple_players["easy"]] * seats
        moments = play(rules.start(seats, house_rules), players, Random(seed))
        names = tuple(f"Player {seat}" for seat in range(1, seats + 1))
        return Record(game, names, tuple(moment.step for moment in moments), house_rules)

    return record
