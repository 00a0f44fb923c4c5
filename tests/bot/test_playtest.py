import argparse
import json
import shlex
from dataclasses import replace

import pytest

from bot.commands import playtest
from rules.games import GAMES
from rules.games.house_rules import Format, Switch
from rules.games.migration.board import PRESETS
from rules.playtest import lab
from rules.refusal import Refusal


@pytest.fixture
def command(tmp_path, capsys):
    def run(line, *more):
        parser = argparse.ArgumentParser()
        playtest.add_arguments(parser)
        words = ["--games", "6", "--cache-dir", str(tmp_path), *shlex.split(line), *map(str, more)]
        try:
            status = playtest.run(parser.parse_args(words))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_a_report_for_the_terminal(command):
    status, out, err = command("migration --board short --levels hard,easy")
    assert (status, err) == (0, "")
    assert out.startswith("migration: 6 games, hard, easy, seed 0\n")
    for part in ("Turns in the race", "Lead changes", "by turn order", "by level", "Square landed"):
        assert part in out


@pytest.mark.parametrize(
    ("line", "levels", "house_rules"),
    [
        ("choppa", ["normal"] * 4, {}),
        ("choppa --players 3 --levels eager never", ["eager", "never", "never"], {}),
        ("Choppa --levels easy,easy,easy,easy,Random", ["easy"] * 4 + ["random"], {}),
        ("migration --board Long", ["normal"] * 2, {"board": PRESETS["long"]}),
        (
            "migration --board sgg.f --gentle-river",
            ["normal"] * 2,
            {"board": "SGG.F", "gentle_river": True},
        ),
        (
            "choppa --players 12 --predator --new-cards --exact-landing",
            ["normal"] * 12,
            {"exact_landing": True, "new_cards": True, "predator": True},
        ),
    ],
)
def test_json_says_what_was_played(command, line, levels, house_rules):
    status, out, _ = command(line, "--json")
    report = json.loads(out)
    assert (status, report["levels"], report["house_rules"]) == (0, levels, house_rules)
    assert len(report["wins_by_order"]) == len(levels)
    assert set(report["turns"]["mean"]) == {"value", "low", "high"}


def test_tile_counts_reach_the_game(command):
    _, out, _ = command("choppa --json --tiles tunnel=0,advance=0,retreat=0,mud=9")
    assert {"mud"} <= set(json.loads(out)["effects"]["tile"]) <= {"mud", "vines", "bridge", "lost"}


def test_a_plot_is_drawn(command, tmp_path):
    assert command("choppa --games 1 --plot", tmp_path / "lab.png")[0] == 0
    assert (tmp_path / "lab.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("migration --games 0", "not a whole number above 0"),
        ("migration --levels eager", "no level 'eager'"),
        ("choppa --players 2 --levels easy easy easy", "names 3 players"),
        ("choppa --board short", "--board is not a house rule of choppa"),
        ("migration --predator", "--predator is not a house rule of migration"),
        ("choppa --tiles mud", "such as mud=3"),
        ("choppa --tiles mud=1,Mud=2", "mud is counted twice"),
        ("choppa --format blitz", "choppa has no format 'blitz'; choose from classic"),
        ("choppa --format classic --variant CHOPPA-96W", "not allowed with"),
        ("choppa --against", "expected one argument"),
        ("choppa --against blitz", "--against: choppa has no format 'blitz'"),
        ("choppa --against --json", "--against: unrecognized arguments: --json"),
        ("choppa --against --gentle-river", "--against: --gentle-river is not a house rule"),
        ("choppa --against '--tiles tunnel=1'", "--against: The count of Tunnel must be 0 or 2"),
        ("choppa --against CHOPPA-2RMMHX", "--against: That code has a typo"),
        ("choppa --against --predator --new-cards", "which side is --new-cards for?"),
        ("choppa --plot lab.txt", "must end in"),
        ("choppa --plot nowhere/lab.png", "no folder"),
    ],
)
def test_a_mistaken_argument_is_named(command, line, complaint):
    status, out, err = command(line)
    assert (status, out) == (2, "")
    assert complaint in err


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("migration --players 3", "player-count"),
        ("migration --board SGGXF", "board-letter"),
        ("choppa --tiles tunnel=1", "tunnel-count"),
        ("migration --variant CHOPPA-2RMMHT", "code-game"),
    ],
)
def test_what_the_rules_refuse_is_left_for_the_caller_to_word(command, line, code):
    with pytest.raises(Refusal, match=code):
        command(line)


BOARDS = "--board short", "--board long"
HUNT, CARDS = {"predator": True}, {"new_cards": True}
MUD = GAMES["choppa"].tidy({"tiles": {"mud": 2}})


@pytest.mark.parametrize(
    ("line", "own", "other"),
    [
        ("--against --predator", {}, HUNT),
        ("--against=--predator --new-cards", CARDS, HUNT),
        ("--new-cards --against --predator --seed 3", CARDS, HUNT),
        ("--against '--predator --new-cards'", {}, HUNT | CARDS),
        ("--against '--tiles=mud=2 --predator'", {}, HUNT | MUD),
        ("--against --tiles 'mud = 2' --seed 3", {}, MUD),
        ("--against '' --predator", HUNT, {}),
        ("--format HUNT --new-cards --against Classic", HUNT | CARDS, {}),
        ("--against 'hunt --new-cards'", {}, HUNT | CARDS),
        ("--against --format hunt", {}, HUNT),
        ("--variant CHOPPA-2RMMHT --against 'choppa 96w'", HUNT, {}),
    ],
)
def test_each_side_gets_its_own_rules(command, monkeypatch, line, own, other):
    formats = (Format("hunt", HUNT),)
    monkeypatch.setitem(GAMES, "choppa", replace(GAMES["choppa"], own_formats=formats))
    report = json.loads(command(f"{line} choppa --games 1 --json")[1])
    assert (report["house_rules"], report["against"]["house_rules"]) == (own, other)


def test_a_comparison_holds_both_reports_and_their_differences(command):
    def report(flags):
        return json.loads(command(f"migration --levels normal easy --json {flags}")[1])

    both, short, long = map(report, ["--board short --against --board long", *BOARDS])
    differences = both.pop("differences")
    assert both == short | {"against": long}
    turns = differences["turns"]
    assert turns["value"] == short["turns"]["mean"]["value"] - long["turns"]["mean"]["value"]
    assert turns["low"] < turns["value"] < turns["high"]
    assert differences["wins_by_level"].keys() == {"normal", "easy"}


def test_a_comparison_stars_only_what_is_beyond_the_noise(command, tmp_path):
    line = "choppa --games 30 --levels normal easy --against --predator --plot"
    status, out, _ = command(line, tmp_path / "lab.svg")
    rows = {row[:36].strip(): row for row in out.splitlines()}
    assert status == 0
    assert rows["the Predator caught someone"].split()[4::5] == ["0.0%", "*"]
    for name in ("Lead changes, mean", "first less last", "normal"):
        assert rows[name].endswith("]")
    assert "A less B" in (tmp_path / "lab.svg").read_text()


def test_games_that_do_not_end_cannot_be_compared(command, monkeypatch):
    monkeypatch.setattr(lab, "MOST_STEPS", 5)
    assert "no finished game" in command("migration --against classic")[1]
    assert json.loads(command("migration --against classic --json")[1])["differences"] is None


@pytest.fixture
def plain_game(monkeypatch):
    """One with no lab notes and no analysis, whose flags have the names of other games' flags."""
    flags = (Switch("predator", "100% harmless"), Switch("board", "on a board"))
    game = replace(GAMES["migration"], name="plain", analysed=False, house_rules=flags)
    start = GAMES["migration"].start(2)
    monkeypatch.setitem(GAMES, "plain", replace(game, start_state=lambda *_: start))


@pytest.mark.usefixtures("plain_game")
def test_a_game_without_notes_or_analysis_gets_length_seats_and_levels(command, tmp_path):
    status, out, _ = command("plain --levels easy normal --plot", tmp_path / "lab.svg")
    assert status == 0
    for part in ("Decisions: mean", "by turn order", "by level"):
        assert part in out
    assert "Lead changes" not in out
    assert "choose from easy, normal, random\n" in command("plain --levels hard")[2]


@pytest.mark.usefixtures("plain_game")
def test_games_may_share_a_flag(command):
    for line, house_rules in [
        ("plain --predator --board", {"predator": True, "board": True}),
        ("choppa --predator", {"predator": True}),
        ("migration --board short", {"board": PRESETS["short"]}),
    ]:
        assert json.loads(command(line, "--json")[1])["house_rules"] == house_rules
    assert "100% harmless" in " ".join(command("--help")[1].split())
