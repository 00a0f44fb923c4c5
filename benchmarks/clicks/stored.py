"""Bring stored games into play, by posting their boards on the loopback and setting their clocks.

The games are changed while the bot is running. That is safe because it has not read them yet.
"""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random

from benchmarks.clicks.report import Failure
from benchmarks.clicks.scratch import in_tiles, opened
from benchmarks.clicks.tables import Table, control
from benchmarks.clicks.venue import Venue
from data.engine.store import store_on
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Status
from tests.limits import COMPONENTS_V2
from tests.loopback import until
from tests.loopback.messages import Message
from tests.matches import changed

# The clock is so long that only the timers that a measurement asks for will fire.
_CLOCK_SECONDS = 60 * 60
_REVIEW_SECONDS = 120


class Stored:
    def __init__(self, venue: Venue, path: Path) -> None:
        self._venue = venue
        self._path = path
        self._taken: set[int] = set()

    async def tables(self, count: int) -> list[Table]:
        """Return live games taken from all over the database, each with its own players."""
        tables, changes = [], []
        for match in await self._take(Status.PLAYING, count):
            people = [self._venue.newcomer() for _ in match.seats]
            seats = tuple(
                replace(seat, user_id=person.id, name=person.name)
                for seat, person in zip(match.seats, people, strict=True)
            )
            live = _live(match, time.time() + _CLOCK_SECONDS)
            live = changed(live, seats=seats)
            changes.append((match, live))
            tables.append(Table(self._show(live), people))
        await self._save(changes)
        return tables

    async def timers(self, delays: Sequence[float]) -> tuple[list[Message], float]:
        """Make one game time out after each delay.

        Return their boards, and the moment on the monotonic clock from which the delays count.
        """
        await self._venue.keeps_time()
        matches = await self._take(Status.PLAYING, len(delays))
        boards = [self._show(match) for match in matches]
        for seat in (seat for match in matches for seat in match.seats):
            # The player must exist, because a time-out may send them a card.
            if seat.user_id not in self._venue.discord.users:
                self._venue.discord.add_user(seat.name, user_id=seat.user_id)
        # This leaves time to store all the games before the first is due.
        lead = 0.3 + len(matches) / 2000
        first, moment = time.time() + lead, time.monotonic() + lead
        due = zip(matches, delays, strict=True)
        await self._save([(match, _live(match, first + delay)) for match, delay in due])
        return boards, moment

    async def results(self, count: int, only: str | None = None) -> list[Message]:
        """Return the boards of finished matches, of one game or of each game in turn."""
        games: dict[str, list[Match]] = {}
        for match in await self._take(Status.FINISHED, count):
            if only in (None, match.game):
                games.setdefault(match.game, []).append(match)
        return [self._show(match) for one in zip(*games.values(), strict=False) for match in one]

    async def review(self, result: Message) -> float:
        """Ask for a finished game's review, and return the seconds until its chart came."""
        asked = await self._venue.newcomer().click(result, control(result, "review"))
        await until(lambda: not asked.message.loading, _REVIEW_SECONDS)
        if not asked.message.files:
            raise Failure(f"a review was refused: {asked.text}")
        return asked.message.latest.at - asked.at

    async def _take(self, status: str, count: int) -> list[Match]:
        async with opened(self._path) as database:
            rows = await database.fetch("SELECT id FROM matches WHERE status = $1", status)
            ids = Random(0).sample(sorted({row[0] for row in rows} - self._taken), count)
            self._taken.update(ids)
            return await asyncio.gather(*map(store_on(database).matches.get, ids))

    async def _save(self, changes: Sequence[tuple[Match, Match]]) -> None:
        async with opened(self._path) as database:
            save = store_on(database).matches.save
            await asyncio.gather(*(save(before, after, show=False) for before, after in changes))

    def _show(self, match: Match) -> Message:
        channel = self._venue.quiet_channel(match.origin.guild_id, match.origin.channel_id)
        message = {"components": in_tiles(match), "flags": COMPONENTS_V2}
        return channel.post(message, message_id=match.delivery.message_id)


def redrawn(boards: Sequence[Message], since: float) -> int:
    return sum(message.latest.at > since for message in boards)


def _live(match: Match, deadline: float) -> Match:
    match = changed(match, live_seconds=_CLOCK_SECONDS)
    return changed(match, deadline=deadline, since=time.time(), ping_at=None)
