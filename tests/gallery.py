"""Show the simulator's messages in Chromium, as the demo draws them.

To photograph screens of your own:

    async with open_gallery() as gallery:
        screen = full_board(view, tiles=gallery.tiles("migration"))
        await gallery.photograph({"board": screen}, "shots")
"""

import tempfile
from contextlib import AsyncExitStack, asynccontextmanager
from copy import deepcopy
from pathlib import Path
from unittest.mock import patch

import discord
import simcord

from bot.demo.preview import Client
from bot.demo.simulator import add_tiles, find_tiles
from bot.places import cache_dir
from cogs.platform.messages import sent
from data.engine.store import open_database
from rules.analysis.analyst import Analyst
from tests.browser import PHONE, phone
from tests.e2e.world import World, build_bot

_A_PAGE = 20  # The preview shows at most 50 messages, and each copy takes two.


@asynccontextmanager
async def open_gallery(language=None, plain=False, width=PHONE, scale=1.5):
    """Start the bot in the simulator, and a browser that looks at it."""
    async with AsyncExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database, analyst = await open_database(str(scratch / "db")), Analyst(cache_dir())
        stack.push_async_callback(database.close)
        stack.callback(analyst.close)
        page = await stack.enter_async_context(phone(height=1800, scale=scale, width=width))
        if language:
            stack.enter_context(_speaking(language))
        bot = build_bot(database, analyst)
        env = await stack.enter_async_context(simcord.run(bot, settle_timeout=120))
        gallery = Gallery(World(env, database, analyst), page)
        if not plain:
            await gallery.hang_tiles()
        yield gallery


def _speaking(language):
    """Set everyone's Discord to this language. simcord's people all speak English."""
    english = simcord.interactions.base_payload
    locale = next(each.value for each in discord.Locale if each.value.startswith(language))

    def translated(*args, **kwargs):
        record, payload = english(*args, **kwargs)
        return record, payload | {"locale": locale, "guild_locale": locale}

    return patch("simcord.interactions.base_payload", translated)


class Gallery:
    def __init__(self, world, page):
        self.world, self.page, self.assets = world, page, {}

    async def hang_tiles(self):
        self.assets = add_tiles(self.world.env)
        await find_tiles(self.world.env, self.world.env.bot.tiles)

    def tiles(self, game):
        return self.world.env.bot.tiles.ids(game)

    def clear(self):
        """Move to a new server with new people, where nothing has been played."""
        self.world = World(self.world.env, self.world.database, self.world.analyst)

    @asynccontextmanager
    async def opened(self, channel, viewer):
        async with Client(self.world.env, channel, [viewer], self.assets) as client:
            await self.page.goto(client.url)
            await self.page.wait_for_function("() => window.simcordPreview?.ready")
            yield
            await self.page.goto("about:blank")

    def element(self, message):
        return self.page.locator(f'.channel-message[data-message-id="{message.id}"]')

    async def save(self, element, path):
        await element.screenshot(path=path)
        print(f"{path}: {(await element.bounding_box())['height']:.0f} px tall", flush=True)

    async def photograph(self, screens, folder):
        """Save a picture of each `Screen` of a dict in the folder, under its key."""
        for first in range(0, len(screens), _A_PAGE):
            channel = self.world.guild.create_text_channel("gallery")
            await self.world.env.settle()
            names = [*screens][first:][:_A_PAGE]
            copies = {name: await self._copy(channel, screens[name]) for name in names}
            async with self.opened(channel, self.world.ann):
                for name, copy in copies.items():
                    await self.save(self.element(copy), Path(folder) / f"{name}.png")

    async def _copy(self, channel, screen):
        """Post a screen after someone's message, so that it gets the bot's name like a board."""
        await self.world.ann.send(channel, "Next")
        screen = screen._replace(components=deepcopy(screen.components))
        return await self.world.env.bot.get_channel(channel.id).send(**sent(screen))
