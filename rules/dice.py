"""Chance that can be checked: every draw follows from a secret seed and the step's number."""

import hashlib
import hmac
import secrets
from itertools import count

from rules.game import Chances
from rules.record import IllegalStep, Record
from rules.refusal import Refusal

SEED_BYTES = 32


def new_seed() -> str:
    return secrets.token_hex(SEED_BYTES)


def seed_hash(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def draw(seed: str, number: int, chances: Chances) -> str:
    """The chance step that `seed` dictates as step `number` of the record, counted from 1."""
    outcomes = [step for step, weight in sorted(chances) for _ in range(weight)]
    # Bytes beyond the last whole multiple would favour the first outcomes.
    fair = 256 - 256 % len(outcomes)
    key = bytes.fromhex(seed)
    blocks = (hmac.digest(key, f"{number}:{block}".encode(), "sha256") for block in count())
    return next(outcomes[byte % len(outcomes)] for block in blocks for byte in block if byte < fair)


def verify(record: Record, shown_hash: str | None = None) -> int:
    """Check the seed against its hash and every draw against the seed; return how many draws."""
    seed = record.seed
    if seed is None or not (record.seed_hash or shown_hash):
        raise Refusal("seed-missing")
    if len(seed) != 2 * SEED_BYTES or seed.strip("0123456789abcdef"):
        raise Refusal("seed-malformed")
    if {record.seed_hash, shown_hash} - {None} != {seed_hash(seed)}:
        raise Refusal("seed-hash")
    draws = 0
    for number, moment in enumerate(record.moments(), 1):
        if chances := moment.before.chances():
            draws += 1
            if (due := draw(seed, number, chances)) != moment.step:
                raise IllegalStep(number, Refusal("seed-draw", due=due, found=moment.step))
    return draws
