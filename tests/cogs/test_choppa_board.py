"""How Choppa's board is laid out, and what is said beside it."""

from functools import cache

import pytest

from cogs.games import seat_labels
from cogs.games.choppa import art, jungle
from cogs.platform.emoji import shipped
from cogs.ui.words import Words
from rules.frozen import replace
from rules.games import GAMES
from rules.games.choppa.path import Path
from rules.games.choppa.race import HIDDEN, House, Soldier
from rules.games.choppa.state import BUILD, ORDER, RACE
from rules.match.parts import Seat
from tests.playing import after, random_record

GAME = GAMES["choppa"]
STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


@cache
def positions():
    """Positions from random games, each with the squares that its last step left."""
    found = []
    for seed, players in enumerate((2, 2, 4, 4, 12, 12)):
        rules = {"predator": True, "last_call": True} if seed % 2 else {}
        state = GAME.start(players, rules)
        for step in random_record("choppa", players, rules, seed, leaving=0).steps:
            before, state = state, state.apply(step)[0]
            found.append((state.view(None), GAME.came_from(before, state)))
    return found


def cells(view, came_from=None):
    rows = art.grid(view, GAME.pieces, view.playing(), came_from or {})
    return {(y, x): name for y, row in enumerate(rows) for x, name in enumerate(row)}


def race(*soldiers, **changes):
    """Along a short path: Start, jungle, mud and six of jungle, then down to the Choppa."""
    tiles = {"jungle": 7, "mud": 1} | dict.fromkeys(("vines", "bridge", "lost"), 0)
    tiles |= dict.fromkeys(("tunnel", "advance", "retreat"), 0)
    laid = [f"lay {tile} east" for tile in ("jungle", "mud", *["jungle"] * 6)]
    view = after("choppa", ",".join(["die 6", "die 1", *laid, "lay choppa south"]), tiles=tiles)
    soldiers = tuple(Soldier(each) if isinstance(each, int) else each for each in soldiers)
    return replace(view, phase=RACE, soldiers=soldiers, **changes)


def drawn(view, came_from=None, on_top=None):
    rows = art.grid(view, GAME.pieces, on_top or view.playing(), came_from or {})
    return ["".join(art.EMOJI[name] for name in row).replace("▪️", "..") for row in rows]


def labels():
    seats = [Seat(user_id=1, name="Ann", piece="fox"), Seat(user_id=2, name="Bob", piece="frog")]
    return seat_labels("choppa", tuple(seats), Words("en"))


def test_each_picture_has_a_plain_emoji():
    assert art.EMOJI.keys() == shipped()["choppa"].keys() >= set(art.ICONS.values())


def test_the_path_can_be_followed_from_start_by_its_pictures():
    for view, _ in positions():
        shown = cells(replace(view, soldiers=(), rounds=0))
        trail = {at: name for at, name in shown.items() if not name.startswith(("ground", "lay"))}
        (at,) = (at for at, name in trail.items() if name == "start")
        for tile in view.tiles:
            name = trail.pop(at)
            beside = {way: (at[0] + y, at[1] + x) for way, (y, x) in STEPS.items()}
            goes = [way for way in STEPS if beside[way] in trail]
            assert name == ("-".join([tile, *goes]) if tile == "jungle" else tile)
            if goes:
                (way,) = goes
                at = beside[way]
        assert not trail
        arrows = {at: name for at, name in shown.items() if name.startswith("lay")}
        ways = {step.split()[-1] for step in view.legal() if step.startswith("lay")}
        assert arrows == {beside[way]: f"lay-{way}" for way in ways}


def test_every_soldier_in_the_race_is_seen_once_on_a_board_that_fits_a_phone():
    for view, came_from in positions():
        shown = cells(view, came_from)
        assert all(row < 11 and column < 9 for row, column in shown)
        names = [name.removesuffix("-beside") for name in shown.values()]
        racing = () if view.phase in (ORDER, BUILD) else view.playing()
        assert sorted(name for name in names if name in GAME.pieces) == sorted(
            GAME.pieces[seat - 1] for seat in racing
        )


def test_the_first_on_top_has_a_shared_square_and_the_other_stands_beside_it():
    assert drawn(race(4, 4), on_top=[2, 1]) == ["⛺🟩🥾🟩🐸🟩🟩🟩🟩", "........🦊......🚁"]


def test_twelve_on_start_stay_together_on_their_side_of_the_path():
    view = next(view for view, _ in positions() if len(view.soldiers) == 12 and view.phase == RACE)
    winding = Path()
    for way in ["east"] * 8 + ["south"] * 2 + ["west"] * 8 + ["south"] * 2 + ["east"] * 5:
        winding = winding.extended(way)
    shown = cells(replace(view, path=winding))
    assert shown[1, 0] == "start"
    assert {at for at, name in shown.items() if name.endswith("-beside")} == {
        (row, column) for row in (0, 2) for column in range(6)
    }


def test_soldiers_stand_beside_start_the_choppa_and_the_predator():
    view = race(0, 3, 9, rounds=5, house=House(predator=True))
    assert drawn(view) == ["⛺🟩🥾👹🟩🟩🟩🟩🟩", "🦊....🐸......🐼🚁"]


@pytest.mark.parametrize(
    ("left", "expected"),
    [
        (1, ["⛺👣🥾🟩🐸🦊🟩🟩🟩", "................🚁"]),
        (2, ["⛺🟩🥾🟩🐸🦊🟩🟩🟩", "....👣..........🚁"]),
        (4, ["⛺🟩🥾🟩🐸🦊🟩🟩🟩", "........👣......🚁"]),
    ],
)
def test_footprints_mark_the_last_move_and_hide_nothing(left, expected):
    assert drawn(race(5, 4), {1: left}) == expected


@pytest.mark.parametrize(
    ("soldier", "said"),
    [
        (Soldier(3, card=HIDDEN), "6 to go"),
        (Soldier(2, lost_turns=1), "7 to go, stuck"),
        (Soldier(2, lost_turns=2, resting=True), "7 to go, stuck for 2 turns, resting"),
        (Soldier(3, card="decoy"), "6 to go, holds Decoy"),
        (Soldier(9, spare=2), "aboard, 2 to spare"),
    ],
)
def test_the_leader_is_listed_first_with_the_way_still_to_go(soldier, said):
    assert jungle.roster(race(0, soldier), labels()) == [(2, said), (1, "9 to go")]


def test_the_legend_explains_only_this_games_tiles_and_says_who_has_a_card():
    lines = jungle.legend(race(1, Soldier(3, card=HIDDEN)), labels())
    assert "🥾 Mud: lose a turn." in lines
    assert "🃏 Still holding a card: Bob" in lines
    assert not any(absent in "".join(lines) for absent in ("Tunnel", "Vines", "Predator"))
