"""The right to do something that only one of the processes on a database may do at a time."""

import secrets
from contextlib import suppress

from rules.engine.matches import Clock
from rules.engine.store import Conflict, HostingStore

LONGEST_SECONDS = 3600


class Lease:
    def __init__(self, store: HostingStore, clock: Clock, name: str) -> None:
        self._store, self._clock, self._key = store, clock, f"{name}-lease"
        self._me = secrets.token_hex(8)

    async def take(self, seconds: float) -> bool:
        """Take the lease, or renew it. Returns False if another process holds it."""
        return await self._put(self._me, seconds)

    async def give_up(self, rest: float = 0) -> None:
        """Release the lease. Nobody can take it for `rest` seconds, not even after a restart."""
        await self._put("nobody", min(rest, LONGEST_SECONDS))

    async def _put(self, holder: str, seconds: float) -> bool:
        held, now = await self._store.note(self._key), self._clock()
        owner, until = (held or "nobody 0").split()
        # A lease that lasts impossibly long was dated by a wrong clock, and is ignored.
        if owner != self._me and now < float(until) <= now + 2 * LONGEST_SECONDS:
            return False
        with suppress(Conflict):
            await self._store.swap_note(self._key, held, f"{holder} {now + seconds}")
            return True
        return False
