"""Keeping each game's tiles among the application's emoji, in the background.

A redrawn tile is uploaded under a new name. The old one stays for a month, because boards that are
waiting for a move, and processes of the older release, still use it. Then it is deleted.
"""

import asyncio
import logging
from base64 import b32encode
from collections.abc import Mapping, Sequence
from datetime import timedelta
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
RETIRED_TILES_STAY = timedelta(days=30)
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


@cache
def retired_names() -> frozenset[str]:
    """The names under which earlier releases uploaded their tiles. No other is ever deleted."""
    return frozenset((files("cogs.platform") / "retired_tiles.txt").read_text("ascii").split())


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
    return _tile_sets(client, await client.fetch_application_emojis(), sets or shipped())


def _is_ours(client: discord.Client, emoji: discord.Emoji) -> bool:
    # An emoji that was added in the developer portal names the user who added it.
    return not (emoji.user and client.user and emoji.user.id != client.user.id)


def _tile_sets(
    client: discord.Client, listed: Sequence[discord.Emoji], sets: Sets
) -> list[TileSet]:
    ours = {emoji.name: emoji.id for emoji in listed if _is_ours(client, emoji)}
    theirs = {emoji.name.lower() for emoji in listed if not _is_ours(client, emoji)}
    tile_sets = []
    for game, images in sorted(sets.items(), key=lambda entry: len(entry[1])):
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


def _due_for_deletion(
    client: discord.Client, listed: Sequence[discord.Emoji], tile_sets: list[TileSet]
) -> list[discord.Emoji]:
    """Return our retired tiles, once all of today's tiles have been on Discord for long enough."""
    if any(tile_set.missing for tile_set in tile_sets):
        return []
    markup = {each for tile_set in tile_sets for each in tile_set.markup.values()}
    complete_since = max(emoji.created_at for emoji in listed if str(emoji) in markup)
    if discord.utils.utcnow() - complete_since < RETIRED_TILES_STAY:
        return []
    return [
        emoji
        for emoji in listed
        if emoji.name in retired_names() and _is_ours(client, emoji) and str(emoji) not in markup
    ]


class TileEmoji:
    def __init__(
        self,
        client: discord.Client,
        lease: Lease,
        pacer: Pacer,
        sets: Sets | None = None,
    ) -> None:
        """Only the process that holds `lease` may upload or delete."""
        self._client, self._lease, self._pacer = client, lease, pacer
        self._sets = sets or shipped()
        self._complete_sets: dict[str, Mapping[str, str]] = {}
        self._to_delete: list[discord.Emoji] = []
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
        """Upload missing tiles and delete retired ones. Returns the seconds to the next check."""
        try:
            wait = await self._check_and_update()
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

    async def _check_and_update(self) -> float:
        to_upload = any(0 < len(each.missing) <= each.room for each in await self._check())
        if not (to_upload or self._to_delete):
            return LOOK_AGAIN_SECONDS
        if not await self._lease.take(LEASE_SECONDS):
            return RETRY_SECONDS
        rest = 0.0
        try:
            return await (self._upload_sets() if to_upload else self._delete_retired())
        except discord.RateLimited as limit:
            rest = limit.retry_after
            log.info("Discord allows more changes to the tiles in %d s", limit.retry_after)
            return rest
        finally:
            await self._lease.give_up(rest)

    async def _check(self) -> list[TileSet]:
        if self._needs_check:
            self._complete_sets, self._needs_check = {}, False
        await self._pacer.wait_low_priority()
        listed = await self._client.fetch_application_emojis()
        tile_sets = _tile_sets(self._client, listed, self._sets)
        self._to_delete = _due_for_deletion(self._client, listed, tile_sets)
        self._complete_sets = {
            tile_set.game: tile_set.markup for tile_set in tile_sets if not tile_set.missing
        }
        return tile_sets

    async def _upload_sets(self) -> float:
        # Check again, because the last holder of the lease may just have uploaded some.
        tile_sets = await self._check()
        room = tile_sets[0].room
        uploaded: dict[str, str] = {}
        for tile_set in tile_sets:
            if not 0 < len(tile_set.missing) <= room:
                continue
            room -= len(tile_set.missing)
            try:
                if not await self._upload(tile_set, uploaded):
                    return RETRY_SECONDS
            except discord.HTTPException as error:
                if may_pass(error):
                    raise
                log.warning("Discord refused a tile of %s (%s)", tile_set.game, brief(error))
        return LOOK_AGAIN_SECONDS

    async def _upload(self, tile_set: TileSet, uploaded: dict[str, str]) -> bool:
        """Upload a game's missing tiles. Returns False if it had to stop early.

        `uploaded` collects their markup by name, so that games can share a picture.
        """
        for tile, name in tile_set.missing.items():
            if name not in uploaded:
                if not await self._may_go_on():
                    return False
                image = self._sets[tile_set.game][tile]
                made = await self._client.create_application_emoji(name=name, image=image)
                uploaded[name] = str(made)
            tile_set.markup[tile] = uploaded[name]
        self._complete_sets[tile_set.game] = tile_set.markup
        log.info("All %d tiles of %s are uploaded", len(tile_set.markup), tile_set.game)
        return True

    async def _delete_retired(self) -> float:
        await self._check()  # The last holder of the lease may just have deleted some.
        for emoji in self._to_delete:
            if not await self._may_go_on():
                return RETRY_SECONDS
            await emoji.delete()
        log.info("Deleted %d tiles of earlier releases", len(self._to_delete))
        return LOOK_AGAIN_SECONDS

    async def _may_go_on(self) -> bool:
        """Wait for a quiet moment, and renew the lease for one more request."""
        await self._pacer.wait_low_priority()
        return not self._needs_check and await self._lease.take(LEASE_SECONDS)
