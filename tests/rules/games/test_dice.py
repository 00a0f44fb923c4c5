import hashlib
import hmac
from collections import Counter
from dataclasses import replace

import pytest

from rules.games import GAMES, dice
from rules.games.record import EarlierSeed, IllegalStep, Record
from rules.refusal import Refusal

SEED, FIRST_SEED = "ab" * 32, "ef" * 32
DIE = tuple((f"die {face}", 1) for face in range(1, 7))


def fair_record(restored_after=0):
    state, steps = GAMES["choppa"].start(3), []
    while not state.winner:
        chances, seed = state.chances(), FIRST_SEED if len(steps) < restored_after else SEED
        steps.append(dice.draw(seed, len(steps) + 1, chances) if chances else state.legal()[0])
        state, _ = state.apply(steps[-1])
    record = Record("choppa", ("A", "B", "C"), tuple(steps))
    earlier = (EarlierSeed(FIRST_SEED, restored_after),) if restored_after else ()
    return replace(record, seed=SEED, seed_hash=dice.seed_hash(SEED), earlier_seeds=earlier)


def draws(steps):
    return sum(step.startswith(("die", "deal")) for step in steps)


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


@pytest.mark.parametrize(("total", "width"), [(1, 1), (256, 1), (257, 2), (40_000, 2), (10**7, 3)])
def test_a_draw_takes_as_many_bytes_as_its_weights_need(total, width):
    chances = (("b", total - total // 3), ("a", total // 3))
    for number in range(1, 100):
        digest = hmac.digest(bytes.fromhex(SEED), b"%d:0" % number, "sha256")
        values = (int.from_bytes(digest[at : at + width]) for at in range(0, 30, width))
        value = next(value for value in values if value < 256**width - 256**width % total)
        assert dice.draw(SEED, number, chances) == ("a" if value % total < total // 3 else "b")


def test_a_fair_game_is_verified_and_a_changed_roll_is_found():
    record = fair_record()
    assert dice.verify(record) == [(record.seed_hash, len(record.steps), draws(record.steps))]
    at = record.steps.index("roll") + 1
    other = "die 1" if record.steps[at] != "die 1" else "die 2"
    with pytest.raises(IllegalStep, match="seed-draw") as refusal:
        dice.verify(replace(record, steps=(*record.steps[:at], other)))
    assert refusal.value.number == at + 1


@pytest.mark.parametrize(
    ("changes", "shown", "code"),
    [
        ({"seed": None}, [], "seed-missing"),
        ({"seed_hash": None}, [], "seed-missing"),
        ({"seed": "ax" * 32}, [], "seed-malformed"),
        ({"seed": "cd" * 32}, [], "seed-hash"),
        ({}, ["00" * 32], "seed-hash"),
        ({"seed_hash": "00" * 32}, [dice.seed_hash(SEED)], "seed-hash"),
        ({"earlier_seeds": (EarlierSeed("ab", 1),)}, [], "seed-malformed"),
        ({"earlier_seeds": (EarlierSeed(SEED, 1),)}, [], "seed-repeated"),
    ],
)
def test_a_seed_that_proves_nothing_is_refused(changes, shown, code):
    with pytest.raises(Refusal, match=code):
        dice.verify(replace(fair_record(), **changes), shown)


def test_a_record_that_is_cut_short_passes_only_as_a_game_stopped_at_a_decision():
    record = fair_record()
    roll = record.steps.index("roll")
    for length, stopped, code in [
        (0, None, "record-empty"),
        (0, "agreed", "record-empty"),
        (roll, None, "record-cut-short"),
        (roll + 1, "agreed", "record-cut-short"),
        (-1, None, "record-cut-short"),
    ]:
        with pytest.raises(Refusal, match=code):
            dice.verify(replace(record, steps=record.steps[:length], stopped=stopped))
    [seed] = dice.verify(replace(record, steps=record.steps[:roll], stopped="agreed"))
    assert seed.last_step == roll


@pytest.mark.parametrize("last", [1, 2, 40])
def test_each_seed_answers_for_its_own_steps(last):
    record, hashes = fair_record(last), [dice.seed_hash(FIRST_SEED), dice.seed_hash(SEED)]
    assert dice.verify(record, hashes[::-1]) == [
        (hashes[0], last, draws(record.steps[:last])),
        (hashes[1], len(record.steps), draws(record.steps[last:])),
    ]
    for shown, missing in (hashes, hashes[::-1]):
        with pytest.raises(Refusal, match="seed-unshown") as refused:
            dice.verify(record, [shown])
        assert refused.value.details == {"hash": missing}
    with pytest.raises(IllegalStep, match="seed-draw"):
        dice.verify(replace(record, earlier_seeds=(EarlierSeed(FIRST_SEED, last + 60),)))
