"""Nightfall's rule. Its examples come from a separate model of it."""

import json
import re
from pathlib import Path
from random import Random

import msgspec
import pytest

from bot.cli import main
from rules.frozen import replace
from rules.games.migration import GAME
from rules.games.migration.state import Wildebeest
from rules.refusal import Refusal
from tests.playing import after

_LINES = Path(__file__).with_name("nightfall-examples.jsonl").read_text("utf-8").splitlines()
EXAMPLES = {example["name"]: example for example in map(json.loads, _LINES)}


def dusk(one, two, card, turns_left=1):
    """Seat 1 has drawn `card`. Seat 2 moved second."""
    state = after("migration", f"card 6, card 1, card {card}", nightfall=20)
    return replace(state, herd=(Wildebeest(*one), Wildebeest(*two)), turns_left=turns_left)


def kinds(events):
    return [event.kind for event in events]


@pytest.fixture
def replay(tmp_path, capsys):
    def run(record, *flags):
        path = tmp_path / "record.json"
        path.write_text(json.dumps(record))
        main(["replay", str(path), *flags])
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name, replay):
    record, expected = EXAMPLES[name]["record"], EXAMPLES[name]["expect"]
    odds = [seat == expected["winner"] for seat in (1, 2)]
    printed = json.loads(replay(record, "--json", "--odds"))
    assert printed == expected | {"win_chance": odds, "win_chance_exact": True}


@pytest.mark.parametrize(
    ("name", "result"),
    [
        (
            "Finish before night",
            "P1 reached the Finish|P2 pushed P1 onto the Finish",
        ),
        ("further along", r"P1 was \d+ squares? ahead when night fell"),
        ("level, more points", "level when night fell, and P1 had more points"),
        ("level on both", "when night fell, and P1 had moved second"),
    ],
)
def test_a_replay_tells_why_the_winner_won(name, result, replay):
    told = replay(EXAMPLES[f"nightfall: {name} (1)"]["record"])
    assert re.search(result, told.splitlines()[-1])
    assert ("when night fell" in told) == ("night" in result)


def test_the_first_movers_chance(replay):
    record = {"game": "migration", "players": ["A", "B"], "house_rules": {"nightfall": 60}}
    printed = json.loads(replay(record | {"steps": ["card 2", "card 5"]}, "--json", "--odds"))
    assert printed["win_chance_exact"]
    assert printed["win_chance"][1] == pytest.approx(0.505806, abs=5e-7)


def test_a_replay_counts_moves_and_not_lost_turns(replay):
    steps = ["card 2", "card 5", "card 2", "self forward", "card 2", "other forward"]
    record = {"game": "migration", "players": ["A", "B"], "house_rules": {"nightfall": 20}}
    assert "18 turns left, B leads" in replay(record | {"steps": steps})


@pytest.mark.parametrize(("given", "turns"), [(20, 20), (100, 100), (" 60", 60), (60.0, 60)])
def test_the_number_of_turns_is_read_as_people_write_it(given, turns):
    assert json.dumps(GAME.tidy({"nightfall": given})) == f'{{"nightfall": {turns}}}'


@pytest.mark.parametrize("given", [61, 18, 102, 0, -60, 60.5, True, "", "sixty", [60]])
def test_any_other_number_of_turns_is_refused(given):
    with pytest.raises(Refusal, match="nightfall-turns"):
        GAME.tidy({"nightfall": given})


def test_without_nightfall_nothing_of_it_is_stored():
    state = after("migration", "card 6, card 1", nightfall=False)
    assert not {"turns_left", "second"} & msgspec.to_builtins(state).keys()


def test_the_last_turn_may_be_a_pass():
    state = replace(dusk((2, 1, 4), (2, 0), 3), track="SG.GF")
    end, events = state.apply("pass")
    assert (end.winner, kinds(events)) == (1, ["passed", "night", "won"])


def test_the_last_turn_waits_for_a_wilds_draw_and_the_rains():
    state, _ = dusk((6, 2), (7, 2), 1).apply("self forward")
    assert state.winner is None
    assert [state.apply(f"card {card}")[0].winner for card in (1, 2, 3)] == [1, 2, 2]
    assert kinds(state.apply("card 3")[1]) == ["wild", "rains", "night", "won"]


def test_a_river_gives_no_turns_beyond_the_night():
    end, events = dusk((3,), (3,), 1).apply("self forward")
    assert (end.winner, kinds(events)) == (1, ["walked", "night", "won"])
    state, events = dusk((3,), (3,), 1, turns_left=2).apply("other forward")
    assert (state.mover, state.turns_left, events[-1].number) == (1, 1, 1)


def test_the_finish_on_the_last_turn_is_no_nightfall():
    end, events = dusk((21, 2), (21, 3), 1).apply("self forward")
    assert (end.winner, kinds(events)) == (1, ["walked", "won"])


def test_places_go_as_the_night_would_but_a_leaver_is_last():
    assert dusk((5, 2), (5, 2), 1).places() == (2, 1)
    assert dusk((5, 3), (5, 2), 1).places() == (1, 2)
    assert dusk((6, 0), (5, 2), 1).places() == (1, 2)
    assert dusk((6, 0), (5, 2), 1).apply("leave 1")[0].places() == (2, 1)


@pytest.mark.parametrize("level", GAME.simple_players)
def test_on_the_last_turn_a_computer_prefers_the_win_to_grass(level):
    state = dusk((3, 1, 1 << 3), (3, 2), 1)
    choose = GAME.simple_players[level]
    assert choose(replace(state, turns_left=9), Random(0)) == "self back"
    assert state.apply(choose(state, Random(0)))[0].winner == 1


def test_the_lab_reports_how_often_night_fell(capsys):
    flags = "playtest migration --nightfall 20 --board long --games 10 --cores 1 --json"
    assert main(flags.split()) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["turns"]["games"], report["happenings"]["night"]["value"]) == ({"20": 10}, 1)
