import argparse
import json
from dataclasses import replace

import pytest

from bot.commands import playtest
from rules.games import GAMES
from rules.house_rules import Switch
from rules.migration.board import PRESETS
from rules.refusal import Refusal


@pytest.fixture
def command(tmp_path, capsys):
    def run(line, *more):
        parser = argparse.ArgumentParser()
        playtest.add_arguments(parser)
        words = ["--games", "6", "--cache-dir", str(tmp_path), *line.split(), *map(str, more)]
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
    ],
)
def test_what_the_rules_refuse_is_left_for_the_caller_to_word(command, line, code):
    with pytest.raises(Refusal, match=code):
        command(line)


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
