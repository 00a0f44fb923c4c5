"""Show the simulator's messages in Chromium, as the demo draws them."""

from contextlib import asynccontextmanager
from copy import deepcopy

from bot.demo.preview import add_tiles, find_tiles, live
from cogs.platform.messages import sent
from cogs.ui.parts import Screen

_A_PAGE = 40  # The preview shows at most 50 messages.


class Gallery:
    def __init__(self, world, page):
        self.world, self.page, self.assets = world, page, {}

    async def hang_tiles(self):
        self.assets = add_tiles(self.world.env)
        await find_tiles(self.world.env, self.world.env.bot.tiles)

    @asynccontextmanager
    async def opened(self, channel, viewer):
        preview = self.world.env.preview(
            channel, viewers=[viewer], layout="channel", assets=self.assets
        )
        async with live(preview, 1):
            await self.page.goto(preview.url)
            await self.page.wait_for_function("() => window.simcordPreview?.ready")
            yield
            await self.page.goto("about:blank")

    def element(self, message):
        return self.page.locator(f'.channel-message[data-message-id="{message.id}"]')

    async def copy(self, channel, components):
        """Post a screen after someone's message, so that it gets the bot's name like a board."""
        await self.world.ann.send(channel, "Next")
        screen = Screen(deepcopy(components))
        return await self.world.env.bot.get_channel(channel.id).send(**sent(screen))

    async def heights(self, screens):
        heights = []
        for first in range(0, len(screens), _A_PAGE // 2):
            channel = self.world.guild.create_text_channel("gallery")
            await self.world.env.settle()
            copies = [await self.copy(channel, each) for each in screens[first:][: _A_PAGE // 2]]
            async with self.opened(channel, self.world.ann):
                heights += [(await self.element(each).bounding_box())["height"] for each in copies]
        return heights
