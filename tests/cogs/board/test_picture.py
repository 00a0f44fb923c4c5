"""The size of a board's rows, and the mark where the last piece came from."""

import pytest

from cogs.games import seat_labels
from cogs.games.tiles import picture
from cogs.ui.words import Words
from rules.games import GAMES
from rules.match.parts import Seat
from tests.cogs.test_screens import tiles_of
from tests.rig import started

LABELS = seat_labels("migration", [Seat("buffalo", 1, "Ann"), Seat("ram", 2, "Bob")], Words())


def drawn(monkeypatch, width, height, **options):
    """Draw a board of so many plain tiles, and return the text of each component."""
    name = next(iter(tiles_of("migration")))
    monkeypatch.setattr("cogs.games.tiles.tile_rows", lambda *_: [[name] * width] * height)
    view = GAMES["migration"].start(2)
    parts = picture("migration", view, LABELS, tiles_of("migration"), **options)
    return [part["content"] for part in parts]


@pytest.mark.parametrize(
    ("width", "small", "heading"),
    [(9, False, "#"), (10, False, "##"), (9, True, "##"), (10, True, "###")],
)
def test_each_row_is_a_heading_as_large_as_fits(monkeypatch, width, small, heading):
    assert [row.split()[0] for row in drawn(monkeypatch, width, 3, small=small)] == [heading] * 3


def test_a_board_too_big_for_a_message_shares_a_component_and_is_in_unicode(monkeypatch):
    assert all("<:" in row for row in drawn(monkeypatch, 9, 10))
    (whole,) = drawn(monkeypatch, 9, 13)
    assert whole.count("# ") == 13
    assert "<:" not in whole


async def test_a_match_remembers_the_square_that_the_last_piece_left(rig):
    match = await started(rig.engine, "migration")
    assert match.seen_by(None).came_from == {}
    first = match.to_move
    match = await rig.engine.play.move(match.id, first, match.turn, "self forward")
    assert match.seen_by(None).came_from == {first: 0}
    match = await rig.engine.play.move(match.id, 3 - first, match.turn, "self forward")
    assert match.seen_by(None).came_from == {3 - first: 0}
