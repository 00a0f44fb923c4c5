import pytest
from hypothesis import assume, given, settings

from rules.games.migration.board import CLASSIC, PRESETS, read_board
from rules.refusal import Refusal
from tests.playing import after, boards, random_record

SAMPLE = "card 5, card 2, card 2, self forward, card 2, other forward"


def movers(state, count):
    """Who takes the next turns, if each only shuffles along without reaching a river."""
    seen = []
    for _ in range(count):
        state, _ = state.apply("card 1")
        seen.append(state.to_move)
        state, _ = state.apply("self back" if "self back" in state.legal() else "self forward")
    return seen


def test_a_push_into_the_river_gives_two_turns_and_a_gentle_one_only_one():
    assert movers(after("migration", SAMPLE), 3) == [2, 2, 1]
    assert movers(after("migration", SAMPLE, gentle_river=True), 3) == [2, 1, 2]


def test_walking_into_a_gentle_river_still_costs_two_turns():
    steps = "card 5, card 2, card 2, self forward, card 1, self forward, card 2, self forward"
    assert movers(after("migration", steps, gentle_river=True), 3) == [2, 2, 1]


def test_a_board_is_read_in_any_case_and_spacing():
    assert read_board(" s.ggr ..*..r\t.*.*.R..*..f\r\n").letters == CLASSIC


@pytest.mark.parametrize(
    ("board", "code", "square"),
    [
        ("", "board-start", None),
        (".GG.F", "board-start", None),
        ("SGG..", "board-finish", 4),
        ("SGGX.F", "board-letter", 3),
        ("SGG.S.F", "board-inner", 4),
        ("SGG.F.F", "board-inner", 4),
        ("SGGF", "board-crowded", 3),
        ("SGG.R..R...F", "board-crowded", 7),
        ("SG..RGG.F", "board-grass", 4),
        ("SGG" + "." * 37 + "F", "board-long", None),
    ],
)
def test_a_bad_board_is_refused_by_its_square(board, code, square):
    with pytest.raises(Refusal, match=code) as refusal:
        read_board(board)
    assert refusal.value.details.get("square") == square


@pytest.mark.parametrize("board", [*PRESETS.values(), "SGG" + "." * 36 + "F", "SGG.F"])
def test_presets_and_the_extremes_are_accepted(board):
    assert read_board(board).letters == board


@settings(max_examples=60)
@given(boards)
def test_whatever_board_is_accepted_can_be_won(board):
    assume(len(board) <= 40)
    end = random_record("migration", 2, {"board": board}, seed=1).end()
    assert end.herd[end.winner - 1].square == len(board) - 1
