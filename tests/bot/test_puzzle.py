"""`stampede puzzle`."""

import json
from datetime import UTC, datetime

import pytest

from bot.cli import main


@pytest.fixture
def run(capsys):
    def run(*args):
        assert main(args) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("date", ["2027-02-01", "2028-02-29", "0001-01-01", "9999-12-31"])
def test_each_record_replays_to_a_choice_that_has_the_best_move(run, tmp_path, date):
    printed = json.loads(run("puzzle", "--date", date, "--json"))
    assert printed["date"] == date
    assert [puzzle["grade"] for puzzle in printed["puzzles"]] == ["easy", "medium", "hard"]
    for puzzle in printed["puzzles"]:
        (file := tmp_path / "record.json").write_text(json.dumps(puzzle["record"]))
        position = json.loads(run("replay", str(file), "--json"))
        assert position["to_move"] == 1
        assert position["legal"] == sorted(puzzle["chances"])
        assert puzzle["best"] == max(puzzle["chances"], key=puzzle["chances"].get)


def test_boards_come_without_their_answers_unless_asked(run):
    boards = run("puzzle", "--date", "2027-02-01")
    assert boards.count("🏁") == boards.count("Gnu, move") == 3
    assert "%" not in boards
    assert run("puzzle", "--date", "2027-02-01", "--answers").count("%") >= 9


def test_the_date_is_todays_in_utc(run):
    before, date, after = datetime.now(UTC), json.loads(run("puzzle", "--json")), datetime.now(UTC)
    assert date["date"] in (str(before.date()), str(after.date()))


@pytest.mark.parametrize("date", ["2027-02-29", "01/02/2027", "20270201", "2027-W05-1", "", "x"])
def test_a_bad_date_is_refused_with_an_example(capsys, date):
    with pytest.raises(SystemExit, match="2"):
        main(["puzzle", "--date", date])
    assert f"{date!r} is no date: write year, month and day" in capsys.readouterr().err
