"""Migration's pictures and words. Each promise on a button is held to what the rules then do."""

from functools import cache
from itertools import pairwise, product

import pytest

from cogs.games import SCREENS, seat_labels
from cogs.games.migration import art, moves
from cogs.games.tiles import drawing
from cogs.platform.emoji import shipped
from cogs.ui import match_actions
from cogs.ui.parts import LONGEST_LABEL, RED
from cogs.ui.words import LANGUAGES, Words
from rules.frozen import replace
from rules.games import GAMES
from rules.games.migration.board import CLASSIC, PRESETS, read_board
from rules.games.migration.state import MOVES, Wildebeest
from rules.match.parts import Seat
from rules.refusal import Refusal
from tests.playing import after, random_record

GAME, PIECES = SCREENS["migration"], GAMES["migration"].pieces
SAMPLE = "card 5, card 2, card 2, self forward, card 2, other forward, card 1"
"""Ann grazes on square 2, and Bob pushes her into the river."""


def labels(language="en", name="Bob", terse=True):
    seats = (Seat("buffalo", 1, "Ann"), Seat("ram", 2, name))
    return seat_labels("migration", seats, Words(language), terse=terse)


def position(ann, bob, card=1, **changes):
    """Ann is to move. Each player is a square, points, and the squares that they have used."""
    herd = [Wildebeest(at, points, sum(1 << u for u in used)) for at, points, *used in (ann, bob)]
    return replace(after("migration", f"card 6, card 1, card {card}"), herd=(*herd,), **changes)


def buttons(view, seats=None):
    rows = moves.buttons(view, seats or labels(), lambda step: match_actions.move(1, 1, step))
    return [button for row in rows for button in row["components"]]


def tiles(view, came_from=None):
    return art.grid(view, PIECES, (), came_from or {})


@cache
def turns():
    tables = ({}, {"board": PRESETS["long"], "gentle_river": True}, {"nightfall": 20})
    records = (random_record("migration", 2, rules, seed=s) for rules in tables for s in range(3))
    return {m.before for record in records for m in record.moments() if m.before.to_move}


def test_the_classic_track_winds_like_an_s():
    assert drawing("migration", position((1, 0), (9, 2)), labels(), None, {2: 6}).split() == [
        "🚩🐃🌿🌿🌊🟨👣",
        "▪️▪️▪️▪️▪️▪️⭐",
        "⭐🟨⭐🟨🌊🐏🟨",
        "🟨",
        "🌊🟨🟨⭐🟨🟨🏁",
    ]


@pytest.mark.parametrize("length", range(5, 41))
def test_a_square_touches_only_its_neighbours_and_its_arrow_points_at_the_next(length):
    rows = art.wound(range(length), None)
    at = {s: (y, x) for y, row in enumerate(rows) for x, s in enumerate(row) if s is not None}
    assert len(at) == length
    assert max(map(len, rows)) <= 9
    for one, other in product(at, at):
        apart = abs(at[one][0] - at[other][0]) + abs(at[one][1] - at[other][1])
        assert (apart == 1) == (abs(one - other) == 1)
    names = tiles(position((0, 0), (0, 0), track=f"SGG{'.' * (length - 4)}F"))
    for (y, x), (next_y, next_x) in pairwise(at[square] for square in range(3, length)):
        way = {(0, 1): "east", (0, -1): "west", (1, 0): "south"}[next_y - y, next_x - x]
        assert names[y][x] == f"plain-{way}"


@pytest.mark.parametrize(
    ("ann", "bob", "grass"),
    [
        ((0, 1, 2), (1, 1, 3), ["grass-used-buffalo", "grass-used-ram"]),
        ((0, 1, 2), (1, 1, 2), ["grass-spent", "grass"]),
        ((5, 2), (1, 1, 2), ["grass-spent", "grass"]),  # Ann cannot come back for it.
        ((5, 2), (6, 2), ["grass-spent", "grass-spent"]),
        ((2, 1, 2), (3, 2, 2, 3), ["buffalo-on-plain", "ram-on-grass"]),
    ],
)
def test_grass_shows_who_has_used_it_and_fades_when_nobody_can(ann, bob, grass):
    assert tiles(position(ann, bob))[0][2:4] == grass


def test_hoofprints_keep_the_kind_of_square_that_they_are_on():
    assert tiles(after("migration", SAMPLE), {1: 2})[0][2:5] == [
        "from-grass",
        "grass",
        "buffalo-on-river",
    ]


def test_every_picture_is_used_and_has_an_emoji():
    used = set(art.ICONS.values())
    beasts = [(at, 0, *had) for at in (0, 2, 4, 7) for had in ((), (2, 7))]
    for ann, bob in [*product(beasts, beasts), ((22, 2), (0, 0)), ((0, 0), (22, 2))]:
        for came_from in (0, 2, 4, 7):
            used.update(*tiles(position(ann, bob), {1: came_from}))
    assert used == shipped()["migration"].keys() == art.EMOJI.keys()
    assert len(used) <= 41


def test_plain_emoji_say_in_words_what_they_cannot_show():
    assert GAME.details(after("migration", SAMPLE), labels()) == [
        "-# Ann stands on 🌊, has used the first 🌿 of this stretch."
    ]
    assert GAME.details(position((8, 2, 7), (1, 2, 2, 3)), labels()) == [
        "-# Ann has used the ⭐ of this stretch."
    ]
    assert GAME.details(position((5, 2), (6, 2)), labels()) == []


def test_the_leader_comes_first_with_points_as_pictures():
    assert GAME.roster(position((1, 0), (9, 3)), labels()) == [
        (2, "13 to go 🍀🍀🍀"),
        (1, "21 to go ⚪⚪"),
    ]
    view = position((3, 2, 3), (2, 1, 2))
    assert dict(GAME.roster(view, labels())) == {
        1: "19 to go 🍀🍀, must graze 🌿",
        2: "20 to go 🍀⚪",
    }
    assert GAME.roster(view, labels(terse=False))[1] == (2, "20 to go, 1 point")


@pytest.mark.parametrize("card", [1, 4])
def test_a_turn_has_one_number(card):
    view = position((1, 0), (5, 2), card)
    assert GAME.prompt(view, labels()) == ["🐃 **Ann, move 1**"]
    assert [(each.get("emoji", {}).get("name"), each["label"]) for each in buttons(view)] == [
        ("🌿", "Forward: gain a point"),
        ("🚩", "Back"),
        (None, "Bob forward"),
        ("🚫", "Bob back: river behind"),
    ]
    assert GAME.step_label(view, "self forward", labels()) == "Forward 1: gain a point"


def test_both_of_two_turns_in_a_row_are_explained():
    view, _ = position((1, 0), (1, 0), 3).apply("other forward")  # The river is on square 4.
    view, _ = view.apply("card 1")
    assert GAME.notes(view, labels()) == ["Then you move again."]
    view, _ = view.apply("self forward")[0].apply("card 1")
    assert GAME.notes(view, labels()) == ["Bob lost a turn in the river."]
    view, _ = view.apply("self forward")[0].apply("card 1")
    assert GAME.notes(view, labels()) == []


def test_describe_says_what_the_pictures_and_buttons_show():
    said = " ".join(GAME.describe(position((1, 1, 2), (5, 2)), 1, labels(terse=False)))
    assert "grass on 2, already used; grass on 3; river on 4." in said
    assert "Ann, move 1." in said
    assert said.endswith("Not possible: Bob back: river behind.")


def test_a_button_tells_what_the_rules_then_do():
    met = set()
    for view in turns():
        for move, button in zip(MOVES, buttons(view), strict=True):
            said = button["label"].partition(": ")[2]
            assert bool(button.get("disabled")) == (move not in view.legal())
            if button.get("disabled"):
                assert said
                continue
            met.add(said)
            then, events = view.apply(move)
            befell = {(event.kind, event.seat == view.mover) for event in events}
            if then.winner:
                assert said == ("you win!" if then.winner == view.mover else "you lose!")
            elif view.turns_left not in (1, 2):
                helps = ("crossed", False) in befell
                assert (said == "you lose a turn") == (("river", True) in befell)
                assert (said == "helps them cross") == helps
                assert (said == "gain a point") == (("grazed", True) in befell)
                assert (said == "gives a point") == (("grazed", False) in befell and not helps)
                assert (said == "a gamble") == (bool(then.grazer) and not helps)
                assert (said == "you go twice") == (("river", False) in befell and then.owed == 2)
            assert (button["style"] == RED) == said.startswith("you lose")
    assert met == {"", *(Words()(f"migration-effect-{effect}") for effect in moves.EFFECTS)}


@pytest.mark.parametrize(
    ("turns_left", "owed", "label"),
    [(3, 0, "Forward: you lose a turn"), (2, 0, "Forward"), (2, 2, "Forward: you lose a turn")],
)
def test_just_before_night_a_river_is_warned_of_only_if_it_costs_a_turn(turns_left, owed, label):
    view = position((3, 0), (0, 0), turns_left=turns_left, owed=owed, second=2)
    assert buttons(view)[0]["label"] == label


@pytest.mark.parametrize("language", LANGUAGES)
def test_labels_fit_and_keep_enough_of_a_long_name(language):
    seats = labels(language, "W" * 32)
    for view in [view for view in turns() if view.mover == 1]:
        shown = [each["label"] for each in buttons(view, seats)]
        assert max(map(len, shown)) <= LONGEST_LABEL
        assert all("WWWW" in label for label in shown[2:]), shown


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("self forward", "Ann reached the Finish 1 square ahead."),
        ("other forward", "Ann pushed Bob onto the Finish."),
    ],
)
def test_the_result_says_how_the_finish_was_reached(move, sentence):
    assert GAME.how_won(position((21, 2), (21, 2)).apply(move)[0], labels()) == sentence


@pytest.mark.parametrize(
    "typed",
    [
        '"S.GGR.*..F"',
        "“s.ggr.*..f”",
        "« S.GGR.*..F »",
        "`S.GGR.*..F`",
        "```\nS.GGR\n.*..F\n```",
        "```text\nS.GGR.*..F\n```",
        "S, ., G, G, R, ., *, ., ., F",
        "['S', '.', 'G', 'G', 'R', '.', '*', '.', '.', 'F']",
        r"S.GGR.\*..F",
        "**S.GGR.*..F**",
        "S.GGR | .*..F.",
        "My board: S.GGR.*..F",
        "🚩🟨🌿🌿🌊\n🟨⭐\ufe0f🟨🟨🏁",
    ],
)
def test_a_board_is_read_as_people_type_it(typed):
    assert read_board(GAME.forms["board"].read(typed, Words())).letters == "S.GGR.*..F"


@pytest.mark.parametrize("letters", PRESETS.values())
def test_the_winding_drawing_can_be_pasted_back(letters):
    form = GAME.forms["board"]
    assert form.read(form.drawing({"board": letters}, Words()), Words()) == letters


def test_a_board_can_be_named_and_a_dash_is_not_guessed_at():
    form = GAME.forms["board"]
    assert form.read(" Classic ", Words()) == CLASSIC
    with pytest.raises(Refusal, match="board-letter"):
        read_board(form.read("S-GGR--*-F", Words()))


@pytest.mark.parametrize(("typed", "read"), [("40 turns", "40"), ("40 or 60", "40 or 60")])
def test_turns_until_night_may_come_with_words(typed, read):
    assert GAME.forms["nightfall"].read(typed, Words()) == read
