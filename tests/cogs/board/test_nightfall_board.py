import pytest

from cogs.board.board import board
from cogs.games import SCREENS, seat_labels
from cogs.ui.words import LANGUAGES, Words
from rules.games.migration.state import MOVES
from tests.cogs.test_screens import decisions, lobby_of, text_of
from tests.limits import LONGEST_LABEL
from tests.playing import random_record
from tests.rules.games.test_nightfall import dusk

TABLE = "migration", 2, {"nightfall": 20}


def labels(state, language, name):
    labels = seat_labels("migration", lobby_of(*TABLE, name=name).seats, Words(language))
    return [SCREENS["migration"].step_label(state, move, labels) for move in MOVES]


def test_the_last_turns_buttons_say_who_wins_and_warn_of_no_river():
    assert labels(dusk((9, 2), (8, 3), 1), "en", "")[:2] == ["Win! Forward 1", "You lose! Back 1"]
    assert labels(dusk((6, 2), (7, 2), 1), "en", "")[0] == "Forward 1: wild"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["Bo", "W" * 32])
def test_they_fit(language, name):
    for state in (dusk((13, 2), (18, 2), 1), dusk((18, 2), (13, 2), 1)):
        assert max(map(len, labels(state, language, name))) <= LONGEST_LABEL


def test_even_the_fullest_board_shows_the_turns_left():
    *running, _ = decisions(lobby_of(*TABLE), random_record(*TABLE, seed=0))
    assert len(running) == 20
    assert all("🌙" in text_of(board(match.seen_by(None))) for match in running)
