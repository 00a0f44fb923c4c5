"""Boards in our own tiles, and the pictures that they name."""

import io
from functools import cache
from itertools import product

import pytest
from PIL import Image

from cogs.games.choppa import art as jungle
from cogs.games.migration import art as plain
from cogs.platform.emoji import emoji_name, shipped
from rules.frozen import replace
from rules.games import GAMES
from rules.games.choppa.race import Soldier
from rules.games.choppa.state import RACE
from rules.games.migration.board import PRESETS
from rules.games.migration.state import Wildebeest
from tests.playing import TABLES, after, random_record

ART = {"choppa": jungle, "migration": plain}
STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
ANIMALS, HERD = GAMES["choppa"].pieces, GAMES["migration"].pieces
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


def names(game, view, pieces=None, on_top=()):
    return [
        name
        for row in ART[game].grid(view, pieces or GAMES[game].pieces, on_top, {})
        for name in row
    ]


def race(*squares, **changes):
    """Along a short path: Start, jungle, mud, six of jungle, the Choppa."""
    tiles = {"jungle": 7, "mud": 1} | dict.fromkeys(("vines", "bridge", "lost"), 0)
    tiles |= dict.fromkeys(("tunnel", "advance", "retreat"), 0)
    laid = [f"lay {tile} east" for tile in ("jungle", "mud", *["jungle"] * 6)]
    view = after("choppa", ",".join(["die 6", "die 1", *laid, "lay choppa south"]), tiles=tiles)
    return replace(view, phase=RACE, soldiers=tuple(map(Soldier, squares)), **changes)


@pytest.mark.parametrize("game", ART)
def test_every_board_is_made_of_shipped_tiles_and_fits_a_message(game):
    markup = len(f"<:{emoji_name(b'')}:{10**18}>")
    for view in positions(game):
        rows = ART[game].grid(view, GAMES[game].pieces, [view.to_move or 1], {})
        assert max(map(len, rows)) <= 11
        assert sum(len(row) * markup + 1 for row in rows) <= 2500
        assert {name for row in rows for name in row} <= shipped()[game].keys()


def test_every_picture_of_the_jungle_is_used():
    used = set(jungle.ICONS.values())
    for view in positions("choppa"):
        used.update(names("choppa", view))
    for square, count in product((1, 2), range(1, 13)):
        view = race(*[square] * count)
        for animal, on_top in product(ANIMALS, ([], [1])):
            used.update(names("choppa", view, [animal] * count, on_top))
    for animal in ANIMALS:
        used.update(names("choppa", race(9, 0), [animal] * 2))
    assert used == shipped()["choppa"].keys()


def test_every_picture_of_the_plain_is_used():
    used = {*plain.ICONS.values(), *plain.TICKS.values()}
    start = GAMES["migration"].start(2, {})
    beasts = [Wildebeest(at, 0, bits) for at in (0, 2, 4, 7, 22) for bits in (0, 1 << 2 | 1 << 7)]
    for herd, top in product(product(beasts, beasts), (1, 2)):
        if not herd[0].square == herd[1].square == 22:
            used.update(names("migration", replace(start, herd=herd), on_top=[top]))
    assert used == shipped()["migration"].keys()


def test_the_path_can_be_followed_from_start_by_its_pictures():
    for view in positions("choppa"):
        rows = jungle.grid(replace(view, soldiers=(), rounds=0), (), (), {})
        cells = {(y, x): name for y, row in enumerate(rows) for x, name in enumerate(row)}
        trail = {at: name for at, name in cells.items() if not name.startswith(("ground", "lay"))}
        (at,) = (at for at, name in trail.items() if name == "start")
        came = []
        for square, tile in enumerate(view.tiles):
            name = trail.pop(at)
            beside = {way: (at[0] + y, at[1] + x) for way, (y, x) in STEPS.items()}
            goes = [way for way in STEPS if beside[way] in trail]
            jungles = ("-".join(["path", *came, *goes]), f"mile-{square}")
            assert name in (jungles if tile == "jungle" else [tile])
            if goes:
                (way,) = came = goes
                at = beside[way]
        assert not trail
        arrows = {at: name for at, name in cells.items() if name.startswith("lay")}
        ways = {step.split()[-1] for step in view.legal() if step.startswith("lay")}
        assert arrows == {beside[way]: f"lay-{way}" for way in ways}


@pytest.mark.parametrize(
    ("squares", "on_top", "expected"),
    [
        ((1, 1), [2], "frog-2"),
        ((1, 1, 1), [3, 1], "panda-3"),
        ((1, 1, 1, 1, 1), [2], "frog-many"),
        ((0, 1, 1, 1, 1, 1), [1, 2], "crowd-5"),
        ((2, 0), [2], "fox-trapped"),
        ((2, 2, 2), [2], "frog-trapped-many"),
    ],
)
def test_a_square_shows_who_is_wanted_how_many_and_the_danger(squares, on_top, expected):
    assert jungle.grid(race(*squares), ANIMALS, on_top, {})[0][max(squares)] == expected


def test_a_soldier_whom_the_predator_has_reached_is_in_danger():
    view = race(3, 3, rounds=5)
    view = replace(view, house=replace(view.house, predator=True))
    assert jungle.grid(view, ANIMALS, [1], {})[0][3] == "fox-trapped-2"


def test_the_plain_shows_who_has_grazed_and_who_is_on_top():
    view = after("migration", "card 5, card 2, card 2, self forward, card 2, other forward")
    first = ["rocks", "buffalo-on-plain", "plain", "grass-used-ram", "grass", "ram-on-river"]
    assert plain.grid(view, ["ram", "buffalo"], [2], {})[1] == first
    start = GAMES["migration"].start(2, {})
    assert plain.grid(start, HERD, [2], {})[1][1] == "ram-buffalo-on-plain"


def test_the_pictures_are_few_small_and_all_different():
    images = [image for tiles in shipped().values() for image in tiles.values()]
    assert len({emoji_name(image) for image in images}) == len(images)
    assert max(map(len, shipped().values())) <= 250
    assert max(map(len, images)) < 8192
    assert {Image.open(io.BytesIO(image)).size for image in images} == {(128, 128)}
