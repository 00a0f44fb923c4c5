"""Giving new dice to the games in a restored backup.

Such a game may have ended after the backup was made, and its final board then showed its seed.
"""

from collections.abc import Callable

from rules.engine.matches import Matches
from rules.engine.store import HostingStore, Shards
from rules.frozen import replace
from rules.games.record import EarlierSeed
from rules.match import Match
from rules.match.parts import Dice, Status

RESTORED = "restored"
"""The note that storage leaves in a database that came from a backup."""


async def reseed(matches: Matches, hosting: HostingStore, new_seed: Callable[[], str]) -> None:
    """Give every open match a new seed if the database was restored. It is safe to run twice."""

    async def reseeded(match: Match) -> Match:
        if match.status is Status.LOBBY:
            return replace(match, dice=Dice.of(new_seed()))
        earlier, steps = match.dice.earlier, match.progress.steps.count("\n")
        if not earlier or earlier[-1].last_step < steps:
            earlier = (*earlier, EarlierSeed(match.dice.seed, steps))
        terms = replace(match.terms, restored=True)
        return replace(match, dice=Dice.of(new_seed(), *earlier), terms=terms)

    if await hosting.note(RESTORED) is not None:
        await matches.change_open(Shards(), reseeded)
        await hosting.drop_note(RESTORED)
