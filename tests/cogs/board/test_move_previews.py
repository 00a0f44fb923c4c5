"""A board shows what the decision needs. Each promise is held to what the rules then do."""

import re
from itertools import product

import pytest

from cogs.board.board import board
from cogs.board.describe import description
from cogs.features.play.screens.manual import rule_book
from cogs.games import SCREENS, seat_labels
from cogs.games.choppa.card import panel_of
from cogs.games.choppa.moves import own_card_label
from cogs.games.tiles import drawing
from cogs.ui.words import LANGUAGES, Words
from rules.frozen import replace
from rules.games import GAMES
from rules.games.choppa.race import Soldier
from rules.games.choppa.state import RACE
from rules.games.game import seen_by
from rules.match.parts import Seat, Status, Vote
from tests.cogs.test_screens import decisions, lobby_of, text_of
from tests.e2e.world import NAMES
from tests.limits import LONGEST_LABEL, walk
from tests.matches import changed
from tests.playing import TABLES, after, random_record

PATH = ["jungle", "advance", "tunnel", "mud", "retreat", "jungle", "jungle", "tunnel"]
"""Squares 1 to 8. The Choppa is on 9."""
TWICE = {
    "en": "twice",
    "de": "zweimal",
    "es": "dos veces",
    "fr": "deux fois",
    "pt-BR": "duas vezes",
}


def racing(square, card=None, other=0, language="en", **house_rules):
    """Seat 1 is to move, along PATH."""
    tiles = dict.fromkeys(("vines", "bridge", "lost"), 0) | {t: PATH.count(t) for t in PATH}
    house_rules |= {"tiles": tiles}
    laid = [*(f"lay {tile} east" for tile in PATH), "lay choppa south"]
    state = after("choppa", ",".join(["die 6", "die 1", *laid]), **house_rules)
    soldiers = (Soldier(square, card=card), Soldier(other))
    state = replace(state, phase=RACE, order=(1, 2), turn=0, soldiers=soldiers)
    lobby = lobby_of("choppa", 2, house_rules, language, "Ann")
    return changed(lobby, state=state, status=Status.PLAYING)


def card_controls(match, words):
    return [*walk(panel_of(match.seen_by(1), 1, words).components)]


@pytest.mark.parametrize(
    ("card", "square", "house_rules", "label"),
    [
        ("decoy", 3, {}, "Decoy: to square 6"),
        ("decoy", 1, {}, "Decoy: Mud on 4"),
        ("decoy", 5, {}, "Decoy: tunnel to 3"),
        ("decoy", 2, {}, "Decoy: Mud on 4"),  # By way of the Retreat.
        ("rest", 3, {}, "Rest Up, then tunnel to 3"),
        ("rest", 6, {}, "Rest Up, then the Choppa!"),
        ("rest", 4, {"exact_landing": True}, "Rest Up, then the Choppa!"),
        ("rest", 6, {"exact_landing": True}, "Rest Up, then too far, no move"),
    ],
)
def test_a_cards_button_names_where_it_lands(card, square, house_rules, label):
    controls = card_controls(racing(square, card, **house_rules), Words())
    assert [part["label"] for part in controls if "label" in part] == [label]


def test_cover_fire_names_where_its_target_lands():
    (menu,) = [c for c in card_controls(racing(1, "cover"), Words()) if "options" in c]
    assert menu["options"][0]["description"] == "square 0: tunnel to 8"  # By way of the Advance.


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_cards_label_fits_wherever_it_lands(language):
    words = Words(language)
    places = [words("choppa-lands-nowhere")] + [
        words("choppa-lands", kind=kind, square=40, tile=words(f"tile-{tile}"))
        for kind in ("choppa", "tunnel", "trap", "plain")
        for tile in ("vines", "mud", "bridge", "lost")
    ]
    for card, where in product(("decoy", "rest"), places):
        assert len(words("choppa-play", card=words(f"card-{card}"), where=where)) <= LONGEST_LABEL


@pytest.mark.parametrize(("square", "ahead"), [(0, "1🟩 2⚡→8 3🌀→8 4🥾 5↩️"), (6, "1🟩 2🌀→3 3🚁")])
def test_ahead_says_where_a_tunnel_comes_out(square, ahead):
    shown = text_of(board(racing(square).seen_by(None))).replace("\u2060", "").replace("\xa0", "")
    assert f"Ahead:\n{ahead}\n" in shown


@pytest.mark.parametrize("players", [2, 5, 12])
def test_the_predator_comes_when_and_where_the_board_says(players):
    table, promises = ("choppa", players, {"predator": True}), set()
    for seed in range(4):
        record = random_record(*table, seed=seed)
        moments = [*record.moments()]
        events = [event for moment in moments for event in moment.events]
        ends = [at for at, moment in enumerate(moments, 1) if not moment.after.chances()]
        told, lobby = 0, lobby_of(*table)
        seats = tuple(replace(s, name=name) for s, name in zip(lobby.seats, NAMES, strict=False))
        for end, match in zip(ends, decisions(changed(lobby, seats=seats), record), strict=True):
            earlier, told = told, sum(len(moment.events) for moment in moments[:end])
            match = changed(match, new_events=told - earlier, vote=Vote(), odds=None)
            to_come = events[told:]
            prowl = next((event for event in to_come if event.kind == "prowled"), None)
            if match.position.phase != RACE or not prowl:
                continue
            before = to_come[: to_come.index(prowl)]
            turns = sum(e.kind in ("rolled", "played", "skipped", "sprinted") for e in before)
            rounds = -(-turns // players)  # Nobody is out before it first comes.
            if prowl.number == 0 and rounds > 1:
                promise = f"The Predator comes in {rounds} rounds, at 3 squares a round."
            else:
                when = f"in {turns} turns" if turns > 1 else "after this turn"
                promise = f"Predator: square {prowl.number} {when}."
            assert promise in text_of(description(match.seen_by(None), [], None, Words()))
            if promise in text_of(board(match.seen_by(None))):
                promises.add(promise)
            else:  # On a full board, only a distant Predator may give way.
                assert "rounds" in promise
    assert "The Predator comes in 4 rounds, at 3 squares a round." in promises
    assert "Predator: square 3 after this turn." in promises


@pytest.mark.parametrize("table", [t for t in TABLES if t[0] == "choppa"], ids=str)
def test_the_movers_piece_is_on_top(table):
    game, lobby, shared = table[0], lobby_of(*table), 0
    labels, names = seat_labels(game, lobby.seats, Words()), NamedTiles(some="")
    for match in decisions(lobby, random_record(*table, seed=1)):
        if match.in_set_up or not (mover := match.to_move):
            continue
        view, piece = match.position.view(None), lobby.seat(mover).piece
        squares = [entry["square"] for entry in view.summary()]
        shared += squares.count(squares[mover - 1]) > 1
        assert drawing(game, view, labels, None).count(labels.piece(mover)) == 1
        assert len(re.findall(rf"<{piece}\b", drawing(game, view, labels, names))) == 1
    assert shared


class NamedTiles(dict):
    """A tile's name begins with the piece that it shows in front."""

    def __missing__(self, name):
        return f"<{name}>"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rivers_cost_has_one_wording(language):
    words = Words(language)
    for key in ("how-to", "rules", "rulings", "tiles"):
        said = words(f"migration-{key}", gentle_river=0, nightfall=0, count=2)
        assert TWICE[language] in said, key


def test_the_rules_say_who_races_first_and_what_hiding_is_and_set_cards_apart():
    rules = text_of(rule_book("choppa", Words()))
    assert "Whoever follows the one who laid the Choppa races first." in rules
    events = [e for m in random_record("choppa", 5, {}, seed=1).moments() for e in m.events]
    (first, *_), laid = (
        [event.seat for event in seen_by(events, None) if event.kind == kind]
        for kind in ("rolled", "laid")
    )
    assert first == laid[-5]  # A round earlier, who followed the Choppa's layer.
    assert "on a 6 you hide, and stay where you are" in rules

    tiles, cards = re.search(
        r"\*\*Tiles\*\*(.*)\*\*Cards\*\*(.*?)Our rulings", rules, re.DOTALL
    ).groups()
    for name in ("Tunnel", "Vines", "Mud", "Bridge", "Lost", "Advance", "Retreat"):
        assert (name in tiles, name in cards) == (True, False)
    for name in ("Cover Fire", "Decoy", "Rest Up", "Frag"):
        assert (name in tiles, name in cards) == (False, True)


@pytest.mark.parametrize(
    ("game", "rule", "only_with", "only_without"),
    [
        ("choppa", "exact_landing", "you win, by exact count", "or passing the Choppa wins"),
        ("choppa", "new_cards", "a played card is replaced", "one each, and no more"),
        ("choppa", "predator", "3 squares at the end of each round", None),
        ("migration", "gentle_river", "once, if they pushed you in", "moves twice."),
    ],
)
def test_the_rules_follow_the_house_rules(game, rule, only_with, only_without):
    usual, ours = (text_of(rule_book(game, Words(), rules)) for rules in ({}, {rule: True}))
    assert (only_with in ours, only_with in usual) == (True, False)
    if only_without:
        assert (only_without in ours, only_without in usual) == (False, True)


def race_of(house_rules, *soldiers, turn=0):
    special = {0: "start", 4: "bridge", 5: "vines", 7: "tunnel", 17: "tunnel", 25: "choppa"}
    tiles, order = tuple(special.get(at, "jungle") for at in range(26)), (1, 2, 3)[: len(soldiers)]
    start = GAMES["choppa"].start(len(soldiers), house_rules)
    return replace(start, tiles=tiles, soldiers=soldiers, order=order, turn=turn, phase="race")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rule", ["strong_cards", "last_call", "exact_landing"])
def test_rest_ups_label_fits_wherever_it_lands(language, rule):
    for square in range(1, 25):
        view = race_of({rule: True}, Soldier(square, card="rest"), Soldier())
        assert len(own_card_label(view, 1, "rest", Words(language))) <= 34


def test_a_card_that_wins_first_promises_its_target_no_move():
    view = race_of({"strong_cards": True}, Soldier(22, card="cover"), Soldier(23))
    labels = seat_labels("choppa", [Seat("fox", 1, "Ann"), Seat("frog", 2, "Bob")], Words())
    label = SCREENS["choppa"].step_label(view, "play cover 2", labels)
    assert label == "Cover Fire on Bob; own move: the Choppa!"


def test_nobody_rolls_ahead_for_a_turn_after_the_last_round():
    view = race_of({"last_call": True}, Soldier(3), Soldier(25, spare=1), Soldier(3), turn=2)
    assert [GAMES["choppa"].premove_steps(view, seat) for seat in (1, 2, 3)] == [(), (), ("roll",)]


def test_the_rules_leave_nothing_to_spare_under_an_exact_landing():
    said = text_of(rule_book("choppa", Words(), {"last_call": True, "exact_landing": True}))
    assert "It takes the exact count, so all aboard roll off." in said
    assert "Moves past the Choppa are to spare" not in said
