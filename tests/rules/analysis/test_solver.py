from itertools import product
from random import Random

import pytest

from rules.frozen import replace
from rules.games.migration import GAME as MIGRATION
from rules.games.migration.analysis import solver
from rules.games.migration.analysis.moves import OWED, reachable
from rules.games.migration.board import PRESETS
from rules.games.migration.players import greedy
from rules.games.migration.state import DRAW, Wildebeest
from rules.games.oracle import expected
from rules.games.record import Record
from rules.playtest.lab import play

SAMPLE = ("card 5", "card 2", "card 2", "self forward", "card 2", "other forward")
TOO_LARGE = "S.GG*******.R.*G*..F"


def after(steps, **house_rules):
    return Record("migration", ("Bob", "Jane"), steps, house_rules).end()


def positions(start):
    pieces = list(reachable(start))
    return list(product(product(pieces, pieces), OWED, (1, 2)))


def residual(ask, start, herd, owed, mover):
    """How far the table is from one turn of best play through the rules themselves."""
    state = replace(start, herd=herd, phase=DRAW, owed=owed, mover=mover)
    played = expected(state, lambda drawn: ask.hint(drawn).moves[0][1])
    return abs(ask.odds(state).by_seat[mover - 1] - played)


@pytest.mark.parametrize(("steps", "chance"), [(SAMPLE[:2], 0.513971), (SAMPLE, 0.505952)])
def test_the_known_chances_of_the_classic_board(ask, steps, chance):
    odds = ask.odds(after(steps))
    assert odds.exact
    assert odds.by_seat == pytest.approx((chance, 1 - chance), abs=5e-7)


def test_the_opening_draw_is_even_until_a_card_shows(ask):
    def first_seat(*steps):
        return ask.odds(after(steps)).by_seat[0]

    assert first_seat() == first_seat("card 3", "card 3") == 0.5
    assert first_seat("card 6") == pytest.approx((5 * 0.513971 + 0.5) / 6, abs=1e-6)


@pytest.mark.parametrize(
    "house_rules", [{}, {"board": PRESETS["short"], "gentle_river": True}, {"board": "SG*G.F"}]
)
def test_the_bellman_residual_of_sampled_positions(ask, house_rules):
    start = MIGRATION.start(2, house_rules)
    sample = Random(1).sample(positions(start), 1500)
    assert max(residual(ask, start, *position) for position in sample) < 1e-8


@pytest.mark.parametrize("gentle_river", [False, True])
def test_the_bellman_residual_of_every_position_on_a_small_board(ask, gentle_river):
    start = MIGRATION.start(2, {"board": "SGG.R...F", "gentle_river": gentle_river})
    assert max(residual(ask, start, *position) for position in positions(start)) < 1e-8


@pytest.mark.parametrize(
    ("board", "chance"), [("short", 0.519061), ("classic", 0.513971), ("long", 0.511980)]
)
def test_every_preset_is_solved_with_budget_to_spare(monkeypatch, board, chance):
    monkeypatch.setattr(solver, "MOST_WORK", solver.MOST_WORK * 2 // 3)
    solution = solver.solve(MIGRATION.start(2, {"board": PRESETS[board]}))
    assert solution.values[0, 0, 0] == pytest.approx(chance, abs=5e-7)


def test_a_board_with_few_positions_that_settle_slowly_is_beyond_the_budget():
    start = MIGRATION.start(2, {"board": "SG.................G..................GF"})
    assert len(list(reachable(start))) <= solver.MOST_PIECES
    assert solver.solve(start) is solver.BEYOND_BUDGET


def test_a_board_beyond_the_budget_is_played_by_search(ask):
    start = MIGRATION.start(2, {"board": TOO_LARGE})
    moments = play(start, [lambda view, _: ask.choose(view), greedy], Random(0))
    assert moments[-1].after.winner
    for moment in moments[:40]:
        odds = ask.odds(moment.before)
        assert not odds.exact
        assert sum(odds.by_seat) == pytest.approx(1)


@pytest.mark.parametrize("board", [PRESETS["classic"], TOO_LARGE])
def test_hard_takes_a_win_that_is_there(ask, board):
    state = after(("card 5", "card 2", "card 2"), board=board)
    near = replace(
        state.herd[0], square=len(board) - 3, points=2, used=state.board.stretch_at[-1].grass
    )
    state = replace(state, herd=(near, state.herd[1]))
    assert ask.hint(state).moves[0] == ("self forward", 1)
    assert ask.choose(state) == "self forward"


@pytest.mark.parametrize("turns_left", [1, 2, 20, 21, 100])
def test_the_bellman_residual_under_nightfall(ask, turns_left):
    start = after(SAMPLE[:2], board="SG*G.R...F", gentle_river=True, nightfall=100)
    start = replace(start, turns_left=turns_left)
    sample = Random(turns_left).sample(positions(replace(start, turns_left=None)), 150)
    assert max(residual(ask, start, *position) for position in sample) < 1e-7


@pytest.mark.parametrize(("other", "chance"), [(0, 1), (18, 0)], ids=["won", "lost"])
def test_hard_keeps_out_of_a_river_even_when_the_night_is_decided(ask, other, chance):
    herd = Wildebeest(9, 2), Wildebeest(other, 2 * bool(other))
    state = after((*SAMPLE[:2], "card 1"), board="SGG.R.....R........F", nightfall=20)
    moves, chances = zip(*ask.hint(replace(state, herd=herd, turns_left=3)).moves, strict=True)
    assert set(chances) == {chance}
    assert moves[0] != "self forward"


def test_beyond_the_budget_a_lead_counts_for_more_as_night_nears(ask):
    state = after((*SAMPLE[:2], "card 2", "self forward"), board=TOO_LARGE, nightfall=100)
    state = replace(state, herd=(replace(state.herd[0], square=11), state.herd[1]))
    early, late, last = (ask.odds(replace(state, turns_left=turns)) for turns in (99, 5, 1))
    assert not early.exact
    assert early.by_seat[0] < 0.8 < late.by_seat[0] < last.by_seat[0] == 1
