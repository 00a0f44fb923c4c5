"""A board shows what the decision needs. Each promise is held to what the rules then do."""

import re

import pytest

from cogs.features.play.screens.manual import rule_book, rulings_page
from cogs.games import seat_labels
from cogs.games.tiles import drawing
from cogs.ui.words import LANGUAGES, Words
from rules.frozen import replace
from rules.games import GAMES
from rules.games.choppa.race import Soldier
from rules.games.game import seen_by
from tests.cogs.test_screens import decisions, lobby_of, text_of
from tests.playing import TABLES, random_record

TWICE = {
    "en": "twice",
    "de": "zweimal",
    "es": "dos veces",
    "fr": "deux fois",
    "pt-BR": "duas vezes",
}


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
    for key in ("how-to", "rules", "rulings", "legend"):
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
        r"\*\*Tiles\*\*(.*)\*\*Cards\*\*(.*?)Jason Pace", rules, re.DOTALL
    ).groups()
    for name in ("Tunnel", "Vines", "Mud", "Bridge", "Lost", "Advance", "Retreat"):
        assert (name in tiles, name in cards) == (True, False)
    for name in ("Cover Fire", "Decoy", "Rest Up", "Frag"):
        assert (name in tiles, name in cards) == (False, True)


def both_pages(game, house_rules):
    return "".join(text_of(page(game, Words(), house_rules)) for page in (rule_book, rulings_page))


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
    usual, ours = (both_pages(game, rules) for rules in ({}, {rule: True}))
    assert (only_with in ours, only_with in usual) == (True, False)
    if only_without:
        assert (only_without in ours, only_without in usual) == (False, True)


def race_of(house_rules, *soldiers, turn=0):
    special = {0: "start", 4: "bridge", 5: "vines", 7: "tunnel", 17: "tunnel", 25: "choppa"}
    tiles, order = tuple(special.get(at, "jungle") for at in range(26)), (1, 2, 3)[: len(soldiers)]
    start = GAMES["choppa"].start(len(soldiers), house_rules)
    return replace(start, tiles=tiles, soldiers=soldiers, order=order, turn=turn, phase="race")


def test_nobody_rolls_ahead_for_a_turn_after_the_last_round():
    view = race_of({"last_call": True}, Soldier(3), Soldier(25, spare=1), Soldier(3), turn=2)
    assert [GAMES["choppa"].premove_steps(view, seat) for seat in (1, 2, 3)] == [(), (), ("roll",)]


def test_the_rules_leave_nothing_to_spare_under_an_exact_landing():
    said = both_pages("choppa", {"last_call": True, "exact_landing": True})
    assert "It takes the exact count, so all aboard roll off." in said
    assert "Moves past the Choppa are to spare" not in said
