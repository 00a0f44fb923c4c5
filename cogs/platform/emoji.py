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
from cogs.platform.rates import Budget
from rules.engine.lease import Lease
from rules.engine.store import StoreError
from rules.games import GAMES
from rules.match import Match

log = logging.getLogger(__name__)

Sets = Mapping[str, Mapping[str, bytes]]
"""For each game, its tiles' PNGs by name."""

MOST_EMOJI = 2000
LOOK_AGAIN_SECONDS, RETRY_SECONDS, SOON_SECONDS = 600, 60, 5
LEASE_SECONDS = 300  # Longer than discord.py's five tries of one request.
_UNKNOWN_EMOJI, _INVALID_FORM = 10014, 50035


@cache
def shipped() -> Sets:
    folders = {game: files("cogs.games") / game / "tiles" for game in GAMES}
    return {
        game: {f.name[:-4]: f.read_bytes() for f in folder.iterdir() if f.name.endswith(".png")}
        for game, folder in folders.items()
        if folder.is_dir()
    }


def emoji_name(image: bytes, attempt: int = 0) -> str:
    """Short, since a board spells out up to 81. It changes when the picture does."""
    digest = blake2s(image, salt=attempt.to_bytes(8)).digest()
    return "s" + b32encode(digest)[:6].decode().lower()


class Stock(NamedTuple):
    """How much of a game's set Discord has."""

    game: str
    markup: dict[str, str]
    """For each tile that is there."""
    missing: dict[str, str]
    """For each that is not, the name to upload it under."""
    room: int
    """How many more emoji the application may have."""


async def take_stock(client: discord.Client, sets: Sets | None = None) -> list[Stock]:
    """The smallest set first. It makes one request, and changes nothing."""
    listed = await client.fetch_application_emojis()
    ours, theirs = {}, set()
    for emoji in listed:
        # One added in the developer portal bears the user who added it.
        if emoji.user and client.user and emoji.user.id != client.user.id:
            theirs.add(emoji.name.lower())
        else:
            ours[emoji.name] = emoji.id
    stocks = []
    for game, images in sorted((sets or shipped()).items(), key=lambda entry: len(entry[1])):
        stock = Stock(game, {}, {}, MOST_EMOJI - len(listed))
        for tile, image in images.items():
            # Past any name that the host has taken.
            names = [emoji_name(image, attempt) for attempt in range(3)]
            if name := next((name for name in names if name in ours), None):
                stock.markup[tile] = f"<:{name}:{ours[name]}>"
            else:
                stock.missing[tile] = min(names, key=theirs.__contains__)
        stocks.append(stock)
    return stocks


class TileEmoji:
    def __init__(
        self,
        client: discord.Client,
        lease: Lease,
        budget: Budget,
        sets: Sets | None = None,
    ) -> None:
        """`lease` is the right to upload."""
        self._client, self._lease, self._budget = client, lease, budget
        self._sets = sets or shipped()
        self._whole: dict[str, Mapping[str, str]] = {}
        self._doubted = False
        self._failures = 0
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None

    def ids(self, game: str) -> Mapping[str, str] | None:
        """Each tile's markup, but only while Discord has the game's whole set."""
        return None if self._doubted else self._whole.get(game)

    def of(self, match: Match) -> Mapping[str, str] | None:
        return None if match.origin.plain_emoji else self.ids(match.game)

    def refused(self, error: BaseException) -> bool:
        """Whether Discord refused a message for an emoji. If so, `ids` is None until checked."""
        code = code_of(error)
        if not (code == _UNKNOWN_EMOJI or (code == _INVALID_FORM and "emoji" in str(error))):
            return False
        if not self._doubted and self._timer:
            self._schedule(SOON_SECONDS)
        self._doubted = True
        return True

    def start(self) -> None:
        """Once the client has logged in."""
        self._schedule(0)

    async def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if self._task and self._task.cancel():
            await asyncio.wait([self._task])

    async def sync(self) -> float:
        """Look, and upload what may be uploaded now. Returns the seconds until the next round."""
        try:
            wait = await self._round()
        except (*UNDELIVERED, StoreError) as error:
            log.warning("The tiles could not be brought up to date (%s)", brief(error))
            self._failures += 1
            return float(min(RETRY_SECONDS << self._failures - 1, LOOK_AGAIN_SECONDS))
        self._failures = 0
        return SOON_SECONDS if self._doubted else min(wait, LOOK_AGAIN_SECONDS)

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

    async def _round(self) -> float:
        if not any(0 < len(stock.missing) <= stock.room for stock in await self._look()):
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

    async def _look(self) -> list[Stock]:
        if self._doubted:
            self._whole, self._doubted = {}, False
        await self._budget.spend_spare()
        stocks = await take_stock(self._client, self._sets)
        self._whole = {stock.game: stock.markup for stock in stocks if not stock.missing}
        return stocks

    async def _upload_sets(self) -> float:
        stocks = await self._look()  # Again: the lease's last holder may just have added some.
        room = stocks[0].room
        for stock in stocks:
            if not 0 < len(stock.missing) <= room:
                continue
            room -= len(stock.missing)
            try:
                if not await self._upload(stock):
                    return RETRY_SECONDS
            except discord.HTTPException as error:
                if may_pass(error):
                    raise
                log.warning("Discord refused a tile of %s (%s)", stock.game, brief(error))
        return LOOK_AGAIN_SECONDS

    async def _upload(self, stock: Stock) -> bool:
        """False if it had to break off."""
        for tile, name in stock.missing.items():
            await self._budget.spend_spare()
            if self._doubted or not await self._lease.take(LEASE_SECONDS):
                return False
            image = self._sets[stock.game][tile]
            made = await self._client.create_application_emoji(name=name, image=image)
            stock.markup[tile] = f"<:{name}:{made.id}>"
        self._whole[stock.game] = stock.markup
        log.info("All %d tiles of %s are uploaded", len(stock.markup), stock.game)
        return True
