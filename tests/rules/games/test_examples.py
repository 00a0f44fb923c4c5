"""Records whose outcomes come from a separate model of the rules; the designer's sample first."""

import json
from pathlib import Path

import pytest

from bot.cli import main

_LINES = Path(__file__).with_name("rule-examples.jsonl").read_text(encoding="utf-8").splitlines()
EXAMPLES = [json.loads(line) for line in _LINES]


@pytest.mark.parametrize("example", EXAMPLES, ids=[example["name"] for example in EXAMPLES])
def test_example(example, tmp_path, capsys):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(example["record"]))
    status = main(["replay", str(path), "--json"])
    printed, expected = json.loads(capsys.readouterr().out), example["expect"]
    if "step" in expected:
        assert printed.pop("error")
    assert printed == expected
    assert status == ("step" in expected)
