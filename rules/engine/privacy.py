"""Handing people their data, and erasing people and servers."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rules.engine.aside import without_clock
from rules.engine.downtime import Downtime
from rules.engine.endings import Endings
from rules.engine.lobby import Lobbies, unlisted
from rules.engine.matches import Matches
from rules.engine.store import ErasableStore, Shards, Store, Unreadable, Write
from rules.frozen import replace
from rules.games.record import Record
from rules.match import Match
from rules.match.parts import Delivery, Status
from rules.refusal import Refusal

SERVER_DATA_SECONDS = 30 * 24 * 60 * 60
"""How long a server's data is kept after it has removed the bot."""
_PAGE = 50


class PersonalData:
    """The part of a feature that stores something about people or servers.

    A subclass writes `export`, and has a `_store` that says which rows an erasure deletes.
    Its feature adds it to `Privacy.personal_data`.
    """

    _store: ErasableStore

    async def export(self, user_id: int) -> dict[str, Any]:
        """What this feature adds to the person's export, under keys of its own."""
        raise NotImplementedError

    async def before_erasure(self, user_id: int) -> None:
        """Do whatever must happen before the person is taken out of their games."""

    def erase(self, user_id: int) -> list[Write]:
        return self._store.erase(user_id)

    def erase_server(self, guild_id: int) -> list[Write]:
        return self._store.erase_server(guild_id)

    async def people(self) -> set[int]:
        return await self._store.people()


@dataclass
class Privacy:
    _matches: Matches
    _store: Store
    _lobby: Lobbies
    _endings: Endings
    _downtime: Downtime
    personal_data: list[PersonalData] = field(default_factory=list)
    after_erasure: list[Callable[[int], Awaitable[None]]] = field(default_factory=list)
    """Each of these is called with the person's ID, once all of their data is gone."""

    async def export(self, user_id: int) -> dict[str, Any]:
        """Everything that is stored about a person, except their games.

        IDs are given as text, since many readers of JSON would round such large numbers.
        """
        export = {
            "user_id": str(user_id),
            "preferences": (await self._store.settings.preferences(user_id))._asdict(),
        }
        for part in self.personal_data:
            export |= await part.export(user_id)
        return export

    async def export_games(
        self, user_id: int, record_of: Callable[[Match], Record]
    ) -> AsyncIterator[dict[str, Any]]:
        """Yield a person's finished games one by one, as there may be thousands.

        Running games are left out, because they hold secrets.
        """
        async for match in self.matches_of(user_id, is_open=False):
            if match.status is Status.FINISHED and (seat := match.seat_of(user_id)):
                yield {
                    "guild_id": str(match.origin.visited or match.origin.guild_id),
                    "channel_id": str(match.shown_to(user_id).origin.channel_id),
                    "ended_at": match.ending.at,
                    "seat": seat,
                    "language": match.seat(seat).language,
                    "record": json.loads(record_of(match).to_json()),
                }

    async def erase(self, user_id: int) -> list[Match]:
        """Take a person out of their games, make those anonymous, and delete all else of theirs.

        Each match is changed in a commit of its own, and all other rows go together in the last
        one. If it is cut short, it can be run again. Returns the matches to draw again.
        """

        async def anonymous(match: Match) -> Match:
            return _without(user_id, match, self._matches.clock())

        for part in self.personal_data:
            await part.before_erasure(user_id)

        to_redraw = []
        async for match in self.matches_of(user_id, is_open=True):
            with suppress(Refusal):  # They may be out of the game already.
                await self._leave(match, user_id)
            with suppress(Refusal, Unreadable):  # A cancelled lobby may be deleted meanwhile.
                to_redraw.append(await self._matches.change(match.id, anonymous))
        async for match in self.matches_of(user_id, is_open=False):
            with suppress(Refusal, Unreadable):
                await self._matches.change(match.id, anonymous, show=False)

        writes = [write for part in self.personal_data for write in part.erase(user_id)]
        await self._store.privacy.erase(user_id, writes)
        for hook in self.after_erasure:
            await hook(user_id)
        return to_redraw

    async def people(self) -> set[int]:
        """The IDs of everyone about whom anything is stored."""
        everyone = await self._store.privacy.people()
        for part in self.personal_data:
            everyone |= await part.people()
        return everyone

    async def servers(self, shards: Shards) -> dict[int, float | None]:
        return await self._store.privacy.servers(shards)

    async def server_removed(self, guild_id: int) -> None:
        for match in await self._matches.in_server(guild_id):
            await self._endings.close(match.id)
        await self._store.privacy.set_removed(guild_id, self._matches.clock())

    async def server_joined(self, guild_id: int) -> None:
        await self._store.privacy.set_removed(guild_id, None)

    async def forget_old_servers(self) -> None:
        await self.erase_servers(await self._downtime.trusted_time() - SERVER_DATA_SECONDS)

    async def erase_servers(self, removed_before: float) -> None:
        for guild_id in await self._store.privacy.removed_servers(removed_before):
            writes = [write for part in self.personal_data for write in part.erase_server(guild_id)]
            await self._store.privacy.erase_server(guild_id, removed_before, writes)

    async def _leave(self, match: Match, user_id: int) -> None:
        if match.status is Status.LOBBY:
            with suppress(Refusal):  # The game may have started meanwhile.
                await self._lobby.leave(match.id, user_id)
                return
        await self._endings.resign(match.id, user_id)

    async def matches_of(self, user_id: int, *, is_open: bool) -> AsyncIterator[Match]:
        """Every match that mentions this person, even if only in its queue or its score."""
        of_person = partial(self._store.matches.of_person, user_id, is_open=is_open, most=_PAGE)
        for only_in_series in (True, False):
            before = None
            while page := await of_person(before=before, only_in_series=only_in_series):
                for match in page:
                    yield match
                before = page[-1].id


def _without(user_id: int, match: Match, now: float) -> Match:
    """The match with no trace of this person. Their seat stays, and has no name."""
    match = _without_dm(user_id, unlisted(match, user_id))
    match = replace(match, series=match.series.without(user_id))
    if match.lobby.host_id == user_id:
        next_host = next((other for other in match.people if other != user_id), 0)
        match = replace(match, lobby=replace(match.lobby, host_id=next_host))
    if not (seat := match.seat_of(user_id)):
        return match
    ratings = {at: change for at, change in match.ending.ratings.items() if at != seat}
    match = replace(match, ending=replace(match.ending, ratings=ratings))
    match = match.with_seat(seat, user_id=None, name="", language="", dealt=0, crowned=False)
    on_the_clock = match.to_move and match.timing.deadline and not match.awaits_computer
    if on_the_clock and match.alone:  # The last person left has nobody to keep waiting.
        match = replace(match, timing=without_clock(now))
    return match


def _without_dm(user_id: int, match: Match) -> Match:
    """The match without this person's DM with the bot, whose ID would tell who they were."""
    if not match.origin.with_others:
        return replace(match, origin=replace(match.origin, channel_id=0), delivery=Delivery())
    boards = tuple(board for board in match.own_boards if board.owner_id != user_id)
    return replace(match, own_boards=boards)
