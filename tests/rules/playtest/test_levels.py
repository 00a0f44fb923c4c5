from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.places import cache_dir
from rules.frozen import replace
from rules.games.migration import GAME as MIGRATION
from rules.playtest.lab import play, playtest
from rules.playtest.report import Plan


@pytest.fixture(scope="module")
def duel(private_folders):
    return lambda game, levels, games: playtest(Plan(game, levels, {}, games, 0, cache_dir()))


@pytest.mark.parametrize(
    ("game", "stronger", "weaker", "games", "at_least"),
    [
        ("migration", "hard", "random", 150, 0.95),
        ("migration", "hard", "normal", 200, 0.7),
        ("migration", "normal", "easy", 200, 0.55),
        ("migration", "easy", "random", 100, 0.8),
        ("choppa", "normal", "easy", 600, 0.5),
    ],
)
def test_the_levels_are_in_order(duel, game, stronger, weaker, games, at_least):
    assert duel(game, (stronger, weaker), games).wins_by_level[stronger].low > at_least


def test_two_greedy_wildebeest_take_about_42_turns(duel):
    assert duel("migration", ("normal", "normal"), 400).turns.median == pytest.approx(42, abs=3)


@st.composite
def boards(draw):
    stretch = st.text(".G*", min_size=3, max_size=11)
    first = "".join(draw(st.permutations("GG" + draw(st.text(".G*", min_size=1, max_size=12)))))
    return "S" + "R".join([first, *draw(st.lists(stretch, max_size=2))]) + "F"


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(boards(), st.booleans(), st.sampled_from(["easy", "normal"]))
def test_simple_players_finish_on_any_board(board, gentle_river, level):
    start = MIGRATION.start(2, {"board": board, "gentle_river": gentle_river})
    moments = play(start, [MIGRATION.simple_players[level]] * 2, Random(0))
    assert moments[-1].after.winner


def test_easy_goes_back_for_grass_that_it_has_missed():
    start = MIGRATION.start(2, {"board": "SGG" + "." * 36 + "F"})
    far = replace(start.herd[0], square=38)
    moments = play(
        replace(start, herd=(far, far)), [MIGRATION.simple_players["easy"]] * 2, Random(0)
    )
    assert moments[-1].after.winner
