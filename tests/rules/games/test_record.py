import json

import pytest

from rules.games.moment import Chooser
from rules.games.record import EarlierSeed, parse_record
from rules.refusal import Refusal

SAMPLE = {
    "format": 1,
    "game": "migration",
    "players": ["Bob", "Jane"],
    "steps": ["card 5", "card 2", "card 2", "self forward", "card 2", "other forward"],
}


def parse(**keys):
    return parse_record(json.dumps(SAMPLE | keys).encode())


def test_a_record_remembers_who_chose_a_step_and_which_seed_drew_it():
    keys = {
        "chosen_by": {"timeout": [6], "computer": [4]},
        "earlier_seeds": [{"seed": "ab", "last_step": 3}],
    }
    record = parse(**keys)
    choosers = [moment.chooser for moment in record.moments()]
    assert choosers[3:] == [Chooser.COMPUTER, Chooser.PLAYER, Chooser.TIMEOUT]
    assert record.earlier_seeds == (EarlierSeed("ab", 3),)
    assert json.loads(record.to_json()) == SAMPLE | keys


def test_step_numbers_may_be_spelled_as_other_programs_save_them():
    seeds = [{" Seed": "AB", "last_step": "3"}]
    record = parse(chosen_by={"Timeout": ["4", 6.0]}, earlier_seeds=seeds)
    assert record.chosen_by == {4: Chooser.TIMEOUT, 6: Chooser.TIMEOUT}
    assert record.earlier_seeds == (EarlierSeed("ab", 3),)


def test_a_record_without_them_is_written_without_them():
    assert json.loads(parse().to_json()) == SAMPLE


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"chosen_by": [4]}, "record-chosen-by"),
        ({"chosen_by": {"cat": [4]}}, "record-chosen-by"),
        ({"chosen_by": {"\ud800": [4]}}, "record-chosen-by"),
        ({"earlier_seeds": [{"seed": "ab", "last_step": "\ud800"}]}, "record-earlier-seeds"),
        ({"chosen_by": {"timeout": 4}}, "record-chosen-by"),
        ({"chosen_by": {"timeout": [True]}}, "record-chosen-by"),
        ({"chosen_by": {"timeout": [0]}}, "record-chosen-step"),
        ({"chosen_by": {"timeout": [7]}}, "record-chosen-step"),
        ({"chosen_by": {"timeout": [4], "computer": [4]}}, "record-chosen-step"),
        ({"earlier_seeds": "ab"}, "record-earlier-seeds"),
        ({"earlier_seeds": [{"seed": "ab"}]}, "record-earlier-seeds"),
        ({"earlier_seeds": [{"seed": "ab", "last_step": 7}]}, "record-seed-order"),
        ({"earlier_seeds": [{"seed": "ab", "last_step": n} for n in (3, 2)]}, "record-seed-order"),
    ],
    ids=ascii,
)
def test_a_bad_optional_key_is_refused(keys, code):
    with pytest.raises(Refusal, match=code):
        parse(**keys)


@pytest.mark.parametrize(
    ("more", "key"),
    [
        ('"steps": []', "steps"),
        ('"Steps ": []', "steps"),
        ('"STEPS": null', "steps"),
        ('"house_rules": {"gentle_river": true, " Gentle_River": false}', "gentle_river"),
        ('"house_rules": {"tiles": {"mud": 1, "mud": 2}}', "mud"),
        ('"house_rules": {"Board": "SGG.F"}, "board": "SG.GF"', "board"),
        ('"chosen_by": {"timeout": [4], "Timeout": [6]}', "timeout"),
        ('"earlier_seeds": [{"seed": "ab", "seed": "cd", "last_step": 1}]', "seed"),
    ],
)
def test_keys_that_read_alike_are_refused_at_any_depth(more, key):
    with pytest.raises(Refusal, match="record-key-twice") as refused:
        parse_record(f"{json.dumps(SAMPLE)[:-1]}, {more}}}".encode())
    assert refused.value.details == {"name": key}
