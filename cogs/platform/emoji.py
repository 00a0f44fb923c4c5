"""Keeping each game's tiles among the application's emoji, in the background.

Nothing is ever renamed or deleted: old boards, and processes of an older release, still use the
tiles that have since been redrawn.
"""

import asyncio
import logging
from base64 import b32encode
from collections.abc import Mapping
from functools import cache
from hashlib import blake2s
from importlib.resources import files
from typing import NamedTuple

import discord

from cogs.platform.failures import UNDELIVERED, brief, code_of, may_pass
from cogs.platform.rates import Pacer
from rules.engine.lease import Lease
from rules.engine.store import StoreError
from rules.games import GAMES
from rules.match import Match

log = logging.getLogger(__name__)

Sets = Mapping[str, Mapping[str, bytes]]
"""For each game, the PNG of each of its tiles by the tile's name."""

MOST_EMOJI = 2000
LOOK_AGAIN_SECONDS, RETRY_SECONDS, SOON_SECONDS = 600, 60, 5
LEASE_SECONDS = 300  # This is longer than discord.py's five tries of one request.
_UNKNOWN_EMOJI, _INVALID_FORM = 10014, 50035


@cache
def shipped() -> Sets:
    """The tiles that come with this release."""
    folders = {game: files("cogs.games") / game / "tiles" for game in GAMES}
    return {
        game: {f.name[:-4]: f.read_bytes() for f in folder.iterdir() if f.name.endswith(".png")}
        for game, folder in folders.items()
        if folder.is_dir()
    }


def emoji_name(image: bytes, attempt: int = 0) -> str:
    """A name that changes when the picture does. It is short, as a board spells out up to 81."""
    digest = blake2s(image, salt=attempt.to_bytes(8)).digest()
    return "s" + b32encode(digest)[:6].decode().lower()


class TileSet(NamedTuple):
    """Which of a game's tiles Discord has, and which it lacks."""

    game: str
    markup: dict[str, str]
    """The emoji markup of each tile that Discord has."""
    missing: dict[str, str]
    """For each tile that Discord lacks, the name to upload it under."""
    room: int
    """How many more emoji the application may have."""


async def check_tile_sets(client: discord.Client, sets: Sets | None = None) -> list[TileSet]:
    """Check each game's tiles, smallest set first. It makes one request and changes nothing."""
    listed = await client.fetch_application_emojis()
    ours, theirs = {}, set()
    for emoji in listed:
        # An emoji that was added in the developer portal names the user who added it.
        if emoji.user and client.user and emoji.user.id != client.user.id:
            theirs.add(emoji.name.lower())
        else:
            ours[emoji.name] = emoji.id
    tile_sets = []
    for game, images in sorted((sets or shipped()).items(), key=lambda entry: len(entry[1])):
        tile_set = TileSet(game, {}, {}, MOST_EMOJI - len(listed))
        for tile, image in images.items():
            # There are spare names, in case the host has used one for an emoji of their own.
            names = [emoji_name(image, attempt) for attempt in range(3)]
            if name := next((name for name in names if name in ours), None):
                tile_set.markup[tile] = f"<:{name}:{ours[name]}>"
            else:
                tile_set.missing[tile] = next((n for n in names if n not in theirs), names[0])
        tile_sets.append(tile_set)
    return tile_sets


class TileEmoji:
    def __init__(
        self,
        client: discord.Client,
        lease: Lease,
        pacer: Pacer,
        sets: Sets | None = None,
    ) -> None:
        """Only the process that holds `lease` may upload."""
        self._client, self._lease, self._pacer = client, lease, pacer
        self._sets = sets or shipped()
        self._complete_sets: dict[str, Mapping[str, str]] = {}
        self._needs_check = False
        self._failures = 0
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None

    def ids(self, game: str) -> Mapping[str, str] | None:
        """Each tile's emoji markup, or None unless Discord has all of the game's tiles."""
        return None if self._needs_check else self._complete_sets.get(game)

    def of(self, match: Match) -> Mapping[str, str] | None:
        return None if match.origin.plain_emoji else self.ids(match.game)

    def refused(self, error: BaseException) -> bool:
        """Whether Discord refused a message because of an emoji.

        If so, no tiles are used until they have been checked again.
        """
        code = code_of(error)
        if not (code == _UNKNOWN_EMOJI or (code == _INVALID_FORM and "emoji" in str(error))):
            return False
        if not self._needs_check and self._timer:
            self._schedule(SOON_SECONDS)
        self._needs_check = True
        return True

    def start(self) -> None:
        """Call this once the client has logged in."""
        self._schedule(0)

    async def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if self._task and self._task.cancel():
            await asyncio.wait([self._task])

    async def sync(self) -> float:
        """Check the tiles and upload missing ones. Returns the seconds until the next check."""
        try:
            wait = await self._check_and_upload()
        except (*UNDELIVERED, StoreError) as error:
            log.warning("The tiles could not be brought up to date (%s)", brief(error))
            self._failures += 1
            return float(min(RETRY_SECONDS * 2 ** (self._failures - 1), LOOK_AGAIN_SECONDS))
        self._failures = 0
        return SOON_SECONDS if self._needs_check else min(wait, LOOK_AGAIN_SECONDS)

    def _schedule(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._wake)

    def _wake(self) -> None:
        self._timer = None
        self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            wait = await self.sync()
        except Exception:
            log.exception("Keeping the tiles failed")
            wait = LOOK_AGAIN_SECONDS
        self._schedule(wait)

    async def _check_and_upload(self) -> float:
        if not any(0 < len(tile_set.missing) <= tile_set.room for tile_set in await self._check()):
            return LOOK_AGAIN_SECONDS
        if not await self._lease.take(LEASE_SECONDS):
            return RETRY_SECONDS
        rest = 0.0
        try:
            return await self._upload_sets()
        except discord.RateLimited as limit:
            rest = limit.retry_after
            log.info("Discord takes more tiles in %d s", limit.retry_after)
            return rest
        finally:
            await self._lease.give_up(rest)

    async def _check(self) -> list[TileSet]:
        if self._needs_check:
            self._complete_sets, self._needs_check = {}, False
        await self._pacer.wait_low_priority()
        tile_sets = await check_tile_sets(self._client, self._sets)
        self._complete_sets = {
            tile_set.game: tile_set.markup for tile_set in tile_sets if not tile_set.missing
        }
        return tile_sets

    async def _upload_sets(self) -> float:
        # Check again, because the last holder of the lease may just have uploaded some.
        tile_sets = await self._check()
        room = tile_sets[0].room
        for tile_set in tile_sets:
            if not 0 < len(tile_set.missing) <= room:
                continue
            room -= len(tile_set.missing)
            try:
                if not await self._upload(tile_set):
                    return RETRY_SECONDS
            except discord.HTTPException as error:
                if may_pass(error):
                    raise
                log.warning("Discord refused a tile of %s (%s)", tile_set.game, brief(error))
        return LOOK_AGAIN_SECONDS

    async def _upload(self, tile_set: TileSet) -> bool:
        """Upload a game's missing tiles. Returns False if it had to stop early."""
        for tile, name in tile_set.missing.items():
            await self._pacer.wait_low_priority()
            if self._needs_check or not await self._lease.take(LEASE_SECONDS):
                return False
            image = self._sets[tile_set.game][tile]
            made = await self._client.create_application_emoji(name=name, image=image)
            tile_set.markup[tile] = f"<:{name}:{made.id}>"
        self._complete_sets[tile_set.game] = tile_set.markup
        log.info("All %d tiles of %s are uploaded", len(tile_set.markup), tile_set.game)
        return True
