"""Fair dice, which anyone can check after the game.

Every draw follows from a secret seed and the number of the step. Players see the seed's hash while
they play, and the record holds the seed afterwards. The exact method is in
docs/records-and-codes.md, and it must never change.
"""

import hashlib
import hmac
import secrets
from bisect import bisect
from collections.abc import Collection
from itertools import accumulate, count, islice
from typing import NamedTuple

from rules.games.game import Chances
from rules.games.record import IllegalStep, Record
from rules.refusal import Refusal

SEED_BYTES = 32


class Verified(NamedTuple):
    """One checked seed: its hash, the last step that it covers, and how many draws it made."""

    hash: str
    last_step: int
    draws: int


def new_seed() -> str:
    return secrets.token_hex(SEED_BYTES)


def seed_hash(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def draw(seed: str, number: int, chances: Chances) -> str:
    """Return the chance step that `seed` gives for step `number`, counted from 1."""
    steps, weights = zip(*sorted(chances), strict=True)
    total = sum(weights)
    width = ((total - 1).bit_length() + 7) // 8 or 1
    # Values from this one up are skipped, because they would favour the first outcomes.
    unbiased_limit = 256**width // total * total
    key = bytes.fromhex(seed)
    blocks = (hmac.digest(key, f"{number}:{block}".encode(), "sha256") for block in count())
    stream = (byte for block in blocks for byte in block)
    while (value := int.from_bytes(islice(stream, width), "big")) >= unbiased_limit:
        pass
    step: str = steps[bisect(list(accumulate(weights)), value % total)]
    return step


def verify(record: Record, shown_hashes: Collection[str] = ()) -> list[Verified]:
    """Check each seed against its hash, each draw against its seed, and that the game ended."""
    if record.seed is None or not (record.seed_hash or shown_hashes):
        raise Refusal("seed-missing")
    seeds = [*(earlier.seed for earlier in record.earlier_seeds), record.seed]
    ends = [*(earlier.last_step for earlier in record.earlier_seeds), len(record.steps)]
    if any(len(seed) != 2 * SEED_BYTES or seed.strip("0123456789abcdef") for seed in seeds):
        raise Refusal("seed-malformed")
    hashes = [seed_hash(seed) for seed in seeds]
    if record.seed_hash not in (None, hashes[-1]):
        raise Refusal("seed-hash")
    if shown_hashes and (unshown := [each for each in hashes if each not in shown_hashes]):
        if len(seeds) > 1:
            raise Refusal("seed-unshown", hash=unshown[0])
        raise Refusal("seed-hash")
    # If a seed could come back, a forger could switch to whichever one suits each draw.
    if len(set(seeds)) < len(seeds):
        raise Refusal("seed-repeated")
    draws, end = [0 for _ in seeds], None
    for number, moment in enumerate(record.moments(), 1):
        end = moment.after
        if chances := moment.before.chances():
            seed_index = bisect(ends, number - 1)
            draws[seed_index] += 1
            if (due := draw(seeds[seed_index], number, chances)) != moment.step:
                raise IllegalStep(number, Refusal("seed-draw", due=due, found=moment.step))
    if end is None:
        raise Refusal("record-empty")
    # A draw needs no click, so a real game never stops while one is due.
    if not (end.winner or (record.stopped and end.to_move)):
        raise Refusal("record-cut-short", step=str(len(record.steps)))
    return list(map(Verified, hashes, ends, draws))
