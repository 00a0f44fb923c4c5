"""Release 1.1.0's settings, custom_ids, variant codes and records mean what they meant."""

import json

import pytest

from bot.cli import main
from bot.settings import NAMES
from rules.games.variant_code import code_of, read_code
from tests.compatibility.release_1_1_0.files import RELEASED, facts, kept_custom_ids, released
from tests.source import all_actions


def test_its_settings_are_still_read():
    assert set(released("offered.json")["settings"]) <= set(NAMES)


def test_every_custom_id_gives_the_arguments_that_it_gave():
    """`test_posted.py` shows that the running bot has a route for each of them."""
    actions = {action.name: action for action in all_actions().values()}
    for custom_id, arguments in kept_custom_ids().items():
        name, *texts = custom_id.split(":")
        assert actions[name].read(texts) == arguments, custom_id


def test_its_variant_codes_are_read_and_written_as_they_were():
    for code, variant in released("codes.json").items():
        assert read_code(variant["game"], code) == variant["house_rules"]
        assert code_of(variant["game"], variant["house_rules"]) == code


@pytest.mark.parametrize("name", ["commando", "nightfall"])
def test_its_records_replay_to_the_same_position_and_verify(name, capsys):
    record = str(RELEASED / f"{name}.record.json")
    assert main(["replay", "--json", record]) == 0
    assert facts(released(f"{name}.position.json")) <= facts(json.loads(capsys.readouterr().out))
    assert main(["verify", record]) == 0
    assert released(f"{name}.record.json")["seed_hash"] in capsys.readouterr().out
