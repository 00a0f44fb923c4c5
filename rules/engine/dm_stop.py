"""The stop on all DMs that follows a warning from Discord. Every process shares it."""

from typing import NamedTuple

from rules.engine.matches import Clock
from rules.engine.store import HostingStore

STOP_SECONDS = 24 * 60 * 60
_NOTE = "dms-stopped"


class Stopped(NamedTuple):
    code: int
    """The code of Discord's error."""
    at: float

    @property
    def until(self) -> float:
        return self.at + STOP_SECONDS


class DmStop:
    def __init__(self, store: HostingStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._own: Stopped | None = None
        """The last stop that this process began. It holds even if it could not be stored."""

    async def begin(self, code: int) -> None:
        self._own = Stopped(code, self._clock())
        await self._store.save_note(_NOTE, f"{self._own.code} {self._own.at}")

    async def in_force(self) -> Stopped | None:
        for stopped in (await self._stored(), self._own):
            # `abs` keeps a stop that was dated by a wrong clock from lasting until that date.
            if stopped and abs(self._clock() - stopped.at) < STOP_SECONDS:
                return stopped
        return None

    async def _stored(self) -> Stopped | None:
        if note := await self._store.note(_NOTE):
            code, at = note.split()
            return Stopped(int(code), float(at))
        return None
