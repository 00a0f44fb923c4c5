"""`stampede replay`, `review` and `verify`, on files as people save them."""

import json

import pytest

from bot.cli import main
from rules.games import dice
from tests.playing import random_record
from tests.rules.games.test_dice import FIRST_SEED, fair_record

SAMPLE = {
    "format": 1,
    "game": "migration",
    "players": ["Bob", "Zoë"],
    "steps": ["card 5", "card 2", "card 2", "self forward", "card 2", "other forward"],
}
TEXT = json.dumps(SAMPLE, indent=1, ensure_ascii=False)


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, *contents, flags=()):
        paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            if content is not None:
                raw = content if isinstance(content, bytes) else json.dumps(content).encode()
                path.write_bytes(raw)
        status = main([command, *map(str, paths), *flags])
        printed = capsys.readouterr()
        if "--json" in flags:
            return status, [json.loads(line) for line in printed.out.splitlines()]
        return status, printed.out + printed.err

    return run


@pytest.mark.parametrize(
    "raw",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.upper().encode(),
        TEXT.replace("card ", "  card \t ").replace('"migration', '" migration ').encode(),
    ],
)
def test_an_untidy_file_reads_like_a_clean_one(run, raw):
    status, (clean, untidy) = run("replay", SAMPLE, raw, flags=["--json"])
    assert (status, untidy) == (0, clean)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"", "line 1, column 1"),
        (b"\x89PNG\x00\x01", "not UTF-8 text"),
        (TEXT.encode("cp1252"), "Save it again as UTF-8"),
        (TEXT.replace(" ", "\xa0").encode(), "not valid JSON at line 2"),
        (b"[" * 100_000, "one JSON object"),
        (b" " * 2_000_001, "over 2 MB"),
        ([], "one JSON object"),
        (SAMPLE | {"format": 2}, "format is “2”"),
        (SAMPLE | {"game": "chess"}, "not “chess”"),
        (SAMPLE | {"game": 3}, "“game” must be a text"),
        (SAMPLE | {"players": ["A"]}, "takes 2 players, not 1"),
        (SAMPLE | {"game": "choppa", "players": ["A"] * 13}, "2 to 12 players, not 13"),
        (SAMPLE | {"steps": "card 1"}, "list of texts called “steps”"),
        (SAMPLE | {"steps": ["card 1", 2]}, "Item 2"),
        (SAMPLE | {"board": "SGG?.F"}, "Square 3 is “?”"),
        (SAMPLE | {"Steps ": []}, "“steps” twice"),
        (SAMPLE | {"chosen_by": {"timeout": [7]}}, "step 7"),
        (SAMPLE | {"board": 7}, "board must be a text"),
        (SAMPLE | {"house_rules": {"predator": True}}, "no house rule “predator”"),
        (SAMPLE | {"house_rules": {"gentle_river": "yes"}}, "true or false"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_that_is_no_record_is_named_and_the_others_are_still_read(run, content, cause):
    status, (bad, good) = run("replay", content, SAMPLE, flags=["--json"])
    assert status == 1
    assert list(bad) == ["error"]
    assert cause in bad["error"]
    assert good["players"][0] == {"square": 4, "points": 1}


def test_a_stopped_game_has_nobody_to_move(run):
    stopped = SAMPLE | {"steps": [*SAMPLE["steps"], "card 1"], "stopped": "deserted"}
    _, (position,) = run("replay", stopped, flags=["--json"])
    assert (position["winner"], position["to_move"], position["legal"]) == (None, None, [])


def test_without_json_the_game_is_told_and_drawn(run):
    status, text = run("replay", SAMPLE)
    assert status == 0
    assert "Bob drew a Two, went forward 2 and gained a point" in text
    assert "pushed Bob forward 2. 🐃 Bob lost a turn in the river" in text
    assert "\n🐏🟨🌿🌿🐃🟨🟨\n" in text


def test_an_illegal_step_is_told_after_the_game_so_far(run):
    steps = [*SAMPLE["steps"], "card 1", "other forward"]
    status, text = run("replay", SAMPLE | {"steps": steps})
    assert status == 1
    assert "lost a turn in the river" in text
    assert "Step 8: A wildebeest needs 2 points" in text


def test_a_name_cannot_upset_the_terminal(run):
    _, text = run("replay", SAMPLE | {"players": ["\x1b[2J\u202e\ud800a\nb", "**x_y**"]})
    assert "🐃 [2Ja b drew" in text
    assert "🐏 **x_y** drew" in text


def test_odds_are_added_for_each_seat(run):
    choppa = json.loads(random_record("choppa", 3, {}, seed=1).to_json())
    racing = choppa | {"steps": choppa["steps"][:-6]}
    _, (sample, won, going) = run("replay", SAMPLE, choppa, racing, flags=["--json", "--odds"])
    assert sample["win_chance"] == pytest.approx([0.505952, 0.494048], abs=1e-6)
    assert won["win_chance"][won["winner"] - 1] == 1
    assert sum(going["win_chance"]) == pytest.approx(1)
    assert "Bob 51%, Zoë 49%" in run("replay", SAMPLE, flags=["--odds"])[1]


def test_a_review_is_given_in_the_terminal(run, tmp_path):
    record = random_record("migration", 2, {}, seed=2).to_json().encode()
    status, text = run("review", record, flags=["--plot", str(tmp_path / "chart.png")])
    assert status == 0
    assert text.count("was best.") == 2 * 3
    assert "P1 won" in text
    assert "P2 lost" in text
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


def test_verify_passes_a_fair_game_and_no_other(run):
    record = fair_record()
    raw = record.to_json().encode()
    status, text = run("verify", raw, flags=["--hash", record.seed_hash.upper()])
    assert status == 0
    assert "dictates all" in text
    assert run("verify", raw, flags=["--hash", "00"])[0] == 1
    assert "no seed" in run("verify", SAMPLE)[1]


def test_verify_fails_half_a_game_and_says_what_an_early_end_cannot_prove(run):
    whole = json.loads(fair_record().to_json())
    half = whole | {"steps": whole["steps"][: whole["steps"].index("roll")]}
    assert run("verify", half)[0] == run("verify", whole | {"steps": []})[0] == 1
    assert "cannot show" not in run("verify", whole)[1]
    for ending in ({"stopped": "agreed"}, {"steps": [*half["steps"], "leave 1", "leave 2"]}):
        status, text = run("verify", half | ending)
        assert status == 0
        assert "cannot show" in text


def test_verify_takes_and_prints_a_hash_for_each_seed(run):
    record = fair_record(restored_after=40)
    raw, first, last = record.to_json().encode(), dice.seed_hash(FIRST_SEED), record.seed_hash
    status, text = run("verify", raw, flags=["--hash", first, "--hash", last])
    assert status == 0
    assert [line.split()[-1] for line in text.splitlines()] == [first, last]
    assert run("verify", raw, flags=["--hash", last])[0] == 1
