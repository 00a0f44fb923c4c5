from cogs.board.board import board
from cogs.games import SCREENS, seat_labels
from cogs.ui.words import Words
from rules.games.migration.state import MOVES
from tests.cogs.test_screens import decisions, lobby_of, text_of
from tests.playing import random_record
from tests.rules.games.test_nightfall import dusk

TABLE = "migration", 2, {"nightfall": 20}


def labels(state, language, name):
    labels = seat_labels("migration", lobby_of(*TABLE, name=name).seats, Words(language))
    return [SCREENS["migration"].step_label(state, move, labels) for move in MOVES]


def test_the_last_turns_buttons_say_who_wins_and_warn_of_no_river():
    assert labels(dusk((9, 2), (8, 3), 1), "en", "")[:2] == [
        "Forward 1: you win!",
        "Back 1: you lose!",
    ]
    assert labels(dusk((6, 2), (7, 2), 1), "en", "")[0] == "Forward 1: a gamble"


def test_even_the_fullest_board_shows_the_turns_left():
    *running, _ = decisions(lobby_of(*TABLE), random_record(*TABLE, seed=0))
    assert len(running) == 20
    assert all("🌙" in text_of(board(match.seen_by(None))) for match in running)
