import hashlib
import hmac
from collections import Counter
from dataclasses import replace

import pytest

from rules import dice
from rules.games import GAMES
from rules.record import IllegalStep, Record
from rules.refusal import Refusal

SEED = "ab" * 32
DIE = tuple((f"die {face}", 1) for face in range(1, 7))


def fair_record():
    state, steps = GAMES["choppa"].start(3), []
    while not state.winner:
        chances = state.chances()
        steps.append(dice.draw(SEED, len(steps) + 1, chances) if chances else state.legal()[0])
        state, _ = state.apply(steps[-1])
    return Record(
        "choppa", ("A", "B", "C"), tuple(steps), seed=SEED, seed_hash=dice.seed_hash(SEED)
    )


def test_a_draw_follows_the_documented_method():
    skipped = 0
    for number in range(1, 300):
        digest = hmac.new(bytes.fromhex(SEED), b"%d:0" % number, hashlib.sha256).digest()
        skipped += digest[0] >= 252
        byte = next(byte for byte in digest if byte < 252)
        assert dice.draw(SEED, number, DIE) == f"die {byte % 6 + 1}"
    assert skipped


def test_every_byte_that_is_used_counts_equally(monkeypatch):
    """Each first byte once; a rejected one must fall through to the next block."""

    def digest(_key, message, _name):
        number, block = map(int, message.split(b":"))
        return bytes([0 if block else number])

    monkeypatch.setattr(hmac, "digest", digest)
    drawn = Counter(dice.draw(SEED, byte, (("a", 3), ("b", 2), ("c", 2))) for byte in range(256))
    assert drawn == {"a": 3 * 36 + 4, "b": 2 * 36, "c": 2 * 36}


def test_a_fair_game_is_verified_and_a_changed_roll_is_found():
    record = fair_record()
    assert dice.verify(record) == sum(step.startswith(("die", "deal")) for step in record.steps)
    at = record.steps.index("roll") + 1
    other = "die 1" if record.steps[at] != "die 1" else "die 2"
    with pytest.raises(IllegalStep, match="seed-draw") as refusal:
        dice.verify(replace(record, steps=(*record.steps[:at], other)))
    assert refusal.value.number == at + 1


@pytest.mark.parametrize(
    ("changes", "shown", "code"),
    [
        ({"seed": None}, None, "seed-missing"),
        ({"seed_hash": None}, None, "seed-missing"),
        ({"seed": "ax" * 32}, None, "seed-malformed"),
        ({"seed": "cd" * 32}, None, "seed-hash"),
        ({}, "00" * 32, "seed-hash"),
    ],
)
def test_a_seed_that_proves_nothing_is_refused(changes, shown, code):
    with pytest.raises(Refusal, match=code):
        dice.verify(replace(fair_record(), **changes), shown)
