"""Boards in our own tiles, and the pictures that they name."""

import io
from functools import cache
from itertools import product

import pytest
from PIL import Image

from cogs.games.choppa import art as jungle
from cogs.games.migration import art as plain
from cogs.platform.emoji import emoji_name, shipped
from rules.games import GAMES
from rules.games.migration.board import PRESETS
from tests.playing import TABLES, random_record

ART = {"choppa": jungle, "migration": plain}
LOPSIDED = "SGG........R" + "...R" * 6 + "...F"
BOARDS = [
    ("migration", 2, {"board": b}) for b in (PRESETS["long"], "SGG" + "." * 36 + "F", LOPSIDED)
]


@cache
def positions(game):
    found = []
    for (name, players, house_rules), seed in product([*TABLES, *BOARDS], range(6)):
        if name == game:
            found.append(GAMES[game].start(players, house_rules))
            for step in random_record(
                game, players, house_rules, seed, leaving=seed % 2 / 50
            ).steps:
                found.append(found[-1].apply(step)[0])
    return [state.view(None) for state in found]


@pytest.mark.parametrize("game", ART)
def test_every_board_is_made_of_shipped_tiles_and_fits_a_message(game):
    markup = len(f"<:{emoji_name(b'')}:{10**18}>")
    for view in positions(game):
        rows = ART[game].grid(view, GAMES[game].pieces, [view.to_move or 1], {})
        assert max(map(len, rows)) <= 11
        assert sum(len(row) * markup + 1 for row in rows) <= 2500
        assert {name for row in rows for name in row} <= shipped()[game].keys()


def test_the_pictures_are_few_small_and_all_different():
    images = [image for tiles in shipped().values() for image in tiles.values()]
    assert len({emoji_name(image) for image in images}) == len(set(images))
    assert all(len(set(tiles.values())) == len(tiles) for tiles in shipped().values())
    assert max(map(len, shipped().values())) <= 60
    assert max(map(len, images)) < 16_384
    assert {Image.open(io.BytesIO(image)).size for image in images} == {(128, 128)}
