"""Choppa's buttons, prompt, card and sentences, each held to what the rules then do."""

from functools import cache

import pytest

from cogs.board import story
from cogs.games import SCREENS, seat_labels
from cogs.games.choppa.card import panel_of
from cogs.ui.words import LANGUAGES, Words
from rules.frozen import replace
from rules.games import GAMES
from rules.games.choppa.pile import CLASSIC_PILE, JUNGLE, LOOSE_TILES
from rules.games.choppa.race import Soldier
from rules.games.choppa.state import BUILD, RACE
from rules.match.parts import Dice, Seat, Status
from rules.refusal import Refusal
from tests.cogs.test_screens import lobby_of, text_of
from tests.limits import LONGEST_LABEL, walk
from tests.matches import changed
from tests.playing import after, random_record

CHOPPA, SCREEN = GAMES["choppa"], SCREENS["choppa"]
COMMANDO = CHOPPA.formats["commando"].house_rules
SEATS = (Seat("fox", 1, "Ann"), Seat("frog", 2, "Bob"), Seat("owl", 3, "Cleo"))
LABELS = seat_labels("choppa", SEATS, Words())
SPECIAL = {0: "start", 2: "advance", 4: "mud", 5: "retreat", 7: "tunnel", 9: "retreat"}
SPECIAL |= {17: "tunnel", 25: "choppa"}


def racing(*soldiers, dice=(), **house_rules):
    """A race along SPECIAL, with Ann to move."""
    tiles = tuple(SPECIAL.get(square, JUNGLE) for square in range(26))
    start, order = CHOPPA.start(len(soldiers), house_rules), (1, 2, 3)[: len(soldiers)]
    return replace(start, tiles=tiles, soldiers=soldiers, order=order, phase=RACE, rolls=dice)


@cache
def a_lobby():
    return lobby_of("choppa", 3, {})


def match_at(state):
    seats = SEATS[: len(state.soldiers)]
    return changed(a_lobby(), state=state, status=Status.PLAYING, seats=seats)


def buttons(match, labels=LABELS):
    rows = SCREEN.controls(match.seen_by(None), labels, "")
    return [part for part in walk(rows) if "label" in part and "custom_id" in part]


def card_of(state):
    return panel_of(match_at(state).seen_by(1), 1, Words())


def building(*ways):
    return after("choppa", ",".join(["die 6", "die 1", *(f"lay jungle {way}" for way in ways)]))


def test_taking_the_offered_tile_and_the_blue_direction_lays_a_varied_low_path():
    specials, paths = 0, set()
    for seed in range(10):
        state = building()
        while state.phase == BUILD:
            match = replace(match_at(state), dice=Dice.of(f"{seed:02}" * 32))
            (blue,) = [each for each in buttons(match) if each["style"] == 1]
            state, _ = state.apply(blue["custom_id"].split(":")[-1])
        assert len({row for row, _ in state.path.places()}) == 5
        specials += sum(tile != JUNGLE for tile in state.tiles[1:13])
        paths.add(state.tiles)
    assert len(paths) == 10
    # Half of the path should get about half of the special tiles.
    assert 0.4 < specials / (10 * sum(CLASSIC_PILE[1:])) < 0.6


@pytest.mark.parametrize(
    ("ways", "left_right_up_down"),
    [
        ((), ["Left", "Right", "Up", "Down"]),
        (["east"] * 8, ["Taken", "Table's edge", "Up", "Down"]),
        (["east", "south"], ["Too close", "Right", "Taken", "Down"]),
    ],
)
def test_a_direction_keeps_its_place_and_says_why_it_is_barred(ways, left_right_up_down):
    directions = buttons(match_at(building(*ways)))[:4]
    assert [each["label"] for each in directions] == left_right_up_down
    for each in directions:
        assert each.get("disabled", False) == (each["label"] not in ("Left", "Right", "Up", "Down"))


@pytest.mark.parametrize(
    ("square", "die", "rival", "emoji", "label"),
    [
        (0, 1, Soldier(), "🎲", "Keep 1"),
        (0, 2, Soldier(), "⚡", "Keep 2: then 1 more"),
        (0, 5, Soldier(), "🥾", "Keep 5: lose a turn"),  # The Retreat leads into the Mud.
        (6, 1, Soldier(), "🌀", "Keep 1: then 10 more"),
        (14, 3, Soldier(), "🌀", "Keep 3: then 10 back"),
        (14, 6, Soldier(), "🙈", "Keep 6: hide, no move"),
        (23, 4, Soldier(), "🚁", "Keep 4: aboard, 2 to spare"),
        (23, 4, Soldier(25, spare=2), "🚁", "Keep 4: aboard, and tied"),
        (23, 3, Soldier(25, spare=2), "🚁", "Keep 3: aboard, but beaten"),
    ],
)
def test_a_die_shows_its_tile_and_what_comes_of_it(square, die, rival, emoji, label):
    state = racing(Soldier(square), rival, dice=(die, die), **COMMANDO)
    keep, same, card = buttons(match_at(state))
    assert (keep["emoji"]["name"], keep["label"]) == (emoji, label)
    assert (same["disabled"], card["label"]) == (True, "My card")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("house_rules", [COMMANDO, {"two_dice": True, "exact_landing": True}])
def test_every_label_fits_its_button(language, house_rules):
    labels = seat_labels("choppa", SEATS, Words(language))
    rivals = [Soldier(), Soldier(22), *[Soldier(25, spare=2)] * ("last_call" in house_rules)]
    for square in range(1, 25):
        for rival in rivals:
            state = racing(Soldier(square), rival, **house_rules)
            for step in ("keep 1", "keep 5", "keep 6", "play decoy", "play rest"):
                assert len(SCREEN.step_label(state, step, labels)) <= LONGEST_LABEL


def test_the_last_round_names_who_is_aboard_and_what_beats_them():
    soldiers = Soldier(23), Soldier(25, spare=2), Soldier(25, spare=1)
    assert SCREEN.prompt(racing(*soldiers, dice=(5, 2), **COMMANDO), LABELS) == [
        "🦊 **Ann, keep the 2 or the 5**",
        "🚁 Last round! Bob is aboard with 2 to spare. Board with 3 to spare to beat that.",
    ]


@pytest.mark.parametrize(
    ("card", "square", "house_rules", "said"),
    [
        ("decoy", 3, {}, "🟩 From here, you would land safely."),
        ("decoy", 1, {}, "🥾 From here, you would land in a trap and lose a turn."),
        ("rest", 12, {}, "🌀 From here, you would then be sent 10 back."),
        ("rest", 20, {"exact_landing": True}, "🚁 From here, you would reach the Choppa!"),
        ("rest", 21, {"exact_landing": True}, "you would overshoot the Choppa"),
        ("frag", 23, COMMANDO, "you would get aboard with 3 to spare."),
    ],
)
def test_a_card_says_where_it_lands(card, square, house_rules, said):
    assert said in text_of(card_of(racing(Soldier(square, card=card), Soldier(), **house_rules)))


@pytest.mark.parametrize(
    ("rival", "warning"),
    [(Soldier(19), ""), (Soldier(20), "may be too late"), (Soldier(25, spare=0), "is too late")],
)
def test_a_rest_up_warns_when_it_may_come_too_late(rival, warning):
    said = text_of(card_of(racing(Soldier(18, card="rest"), rival, **COMMANDO)))
    assert warning in said
    assert ("⚠️" in said) == bool(warning)


def test_cover_fire_says_what_would_become_of_each_target():
    panel = card_of(racing(Soldier(1, card="cover"), Soldier(2), Soldier(23)))
    (menu,) = [part for part in walk(panel.components) if "options" in part]
    assert [option["description"] for option in menu["options"]] == [
        "Has 23 to go, and would lose a turn",
        "Has 2 to go, and would win the game",
    ]


def test_a_card_that_wins_first_promises_its_target_no_move():
    view = racing(Soldier(22, card="cover"), Soldier(23), strong_cards=True)
    label = SCREEN.step_label(view, "play cover 2", LABELS)
    assert label == "Cover Fire on Bob (own move: the Choppa!)"


@pytest.mark.parametrize(("square", "told"), [(4, "took the"), (14, "fell back through the")])
def test_a_tunnel_is_told_with_its_direction(square, told):
    _, events = racing(Soldier(square), Soldier(), dice=(3, 1), **COMMANDO).apply("keep 3")
    assert f"{told} tunnel" in story.lines("choppa", events, LABELS)[0]


@pytest.mark.parametrize(
    ("rival", "said"),
    [
        (Soldier(22), "Ann got to da Choppa while Cleo still had 3 to go."),
        (
            Soldier(25, spare=1),
            "Cleo got aboard too, but Ann had more moves to spare: 3 against 1.",
        ),
        (
            Soldier(25, spare=3),
            "Ann got aboard with as many moves to spare as Cleo, and won the roll-off.",
        ),
    ],
)
def test_the_win_is_explained_against_the_runner_up(rival, said):
    end = replace(racing(Soldier(25, spare=3), Soldier(10), rival, **COMMANDO), winner=1)
    assert SCREEN.how_won(end, LABELS) == said


@pytest.mark.parametrize("players", [2, 5])
def test_the_predator_comes_when_and_as_far_as_the_board_says(players):
    promises = set()
    for seed in range(4):
        moments, square = [*random_record("choppa", players, {"predator": True}, seed).moments()], 0
        for at, moment in enumerate(moments):
            to_come = [event for later in moments[at:] for event in later.events]
            prowl = next((event for event in to_come if event.kind == "prowled"), None)
            if moment.before.phase == RACE and prowl:
                before = to_come[: to_come.index(prowl)]
                turns = sum(e.kind in ("rolled", "played", "skipped", "sprinted") for e in before)
                rounds = -(-turns // players)  # Nobody is out before it first comes.
                if prowl.number:
                    when = f"in {turns} turns" if turns > 1 else "after this turn"
                    promise = f"👹 The Predator moves {prowl.number - square} {when}."
                else:
                    when = f"in {rounds} rounds" if rounds > 1 else "after this round"
                    promise = f"👹 The Predator appears on Start {when}."
                assert SCREEN.notes(moment.before, LABELS) == [promise]
                promises.add(promise)
            square = max([square, *(e.number for e in moment.events if e.kind == "prowled")])
    assert "👹 The Predator appears on Start in 4 rounds." in promises
    assert "👹 The Predator moves 3 after this turn." in promises


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("en", "3 Advance\nTunnels: 0"),
        ("en", "3 advances and 0 tunnels."),
        ("en", "- 3x Advance tiles\n- no tunnels"),
        ("en", '{"advance": 3, "tunnel": 0}'),
        ("en", "Advance - 3 Tunnel - 0"),
        ("en", "3 ⚡ 0 🌀"),
        ("de", "3 Vorstöße, kein Tunnel"),
        ("de", "advance 3; tunnels 0"),
        ("es", "3 avances y 0 túneles"),
        ("fr", "3 percees, pas de tunnel"),
        ("pt-BR", "3 Avanços, sem Túnel"),
    ],
)
def test_a_pile_is_read_in_ordinary_forms(language, typed):
    assert SCREEN.forms["tiles"].read(typed, Words(language)) == {"advance": 3, "tunnel": 0}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_count_may_come_before_any_tiles_name(language):
    words = Words(language)
    typed = " ".join(f"1 {words(f'tile-{tile}')}" for tile in LOOSE_TILES)
    assert SCREEN.forms["tiles"].read(typed, words) == dict.fromkeys(LOOSE_TILES, 1)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("3 mud 2", "tile-line"),
        ("mud 1.5", "tile-line"),
        ("3", "tile-line"),
        ("?!", "tile-line"),
        ("3 swamps", "tile-unknown"),
        ("mud -1", "tile-count"),
        ("2 tunnels, no tunnel", "tile-twice"),
    ],
)
def test_an_unclear_pile_is_refused_with_its_cause(typed, code):
    with pytest.raises(Refusal, match=code):
        CHOPPA.tidy({"tiles": SCREEN.forms["tiles"].read(typed, Words())})
