"""The visitor plays the demo on a phone. All that the demo's tests know of its screens is here."""

import asyncio
import re
from datetime import datetime

from playwright.async_api import expect

_MOVER = re.compile(r"(Ada|Ben), (roll|lay tile)")
_READ = """path => fetch(path, {headers: {
    "X-Simcord-Capability": location.hash.slice(1),
    "X-Simcord-Context": simcordPreview.contextId,
}}).then(response => response.json())"""


def _controls(part):
    if "custom_id" in part:
        yield part
    for child in [*part.get("components", ()), *filter(None, [part.get("accessory")])]:
        yield from _controls(child)


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message:visible")
        self.newest = self.messages.last
        self.answers = self.messages.filter(has_text="Only you can see this")
        """These are the private answers.

        Tests count them because a ping cannot change their number.
        """
        self.composer = page.locator("#channel-composer-input")
        self.send = page.locator("#send-message")
        self.seat = page.get_by_label("Viewing as")
        self.skip = page.get_by_label("Skip ahead")
        self.clock = page.locator("#clock")
        self.here = page.locator("#places [aria-current=true]")
        self.board = None
        self.said = 0
        """This counts the chat messages sent since the board was posted."""

    async def read(self, what):
        return await self.page.evaluate(_READ, f"/api/{what}")

    async def settle(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def draws_latest(self):
        revision = (await self.read("state"))["publishedRevision"]
        await self.page.wait_for_function(
            "revision => simcordPreview.publishedRevision >= revision", arg=revision
        )

    async def bots_time(self):
        return datetime.fromisoformat((await self.read("state"))["now"])

    def place(self, name):
        return self.page.locator("#places button", has_text=name)

    async def go_to(self, name):
        await self.tap(self.place(name))

    async def tap(self, element):
        await element.tap()
        await self.settle()

    async def tap_in_view(self, element):
        """Tap an element that is in view. Playwright would scroll even where a finger cannot."""
        await expect(element).to_be_in_viewport(ratio=0.99)
        await self.tap(element)

    async def control(self, action):
        """Return the newest message's first control whose custom_id has this action, or None."""
        found = await self._find(action)
        return found and self.page.locator(f'button[data-control-key="{found["control_key"]}"]')

    async def custom_id(self, action):
        found = await self._find(action)
        return found and found["custom_id"]

    async def default_of(self, action):
        """Return the label that the bot's message marks as chosen in this menu."""
        options = (await self._find(action))["options"]
        return next(option["label"] for option in options if option.get("default"))

    async def _find(self, action):
        state = await self.read("state")
        for message_id in reversed(state["timeline"]):
            for control in _controls(state["messages"][message_id]):
                if f"{control['custom_id']}:".startswith(f"{action}:") and not control.get(
                    "disabled"
                ):
                    return control
        return None

    async def press(self, action):
        control = await self.control(action)
        assert control, f"nothing on screen has the action {action}"
        await self.tap(control)

    async def pick(self, menu, option):
        await self.tap(menu)
        await self.tap(self.page.locator(".select-option:visible", has_text=option).first)

    async def sit_as(self, name):
        if await self.seat.locator("option:checked").text_content() != name:
            await self.seat.select_option(label=name)
            await self.settle()

    async def say(self, text):
        self.said += 1
        await self.composer.fill(text)
        await self.tap_in_view(self.send)

    async def command(self, name):
        await self.composer.fill(f"/{name}")
        await self.run_offered(name)

    async def run_offered(self, name):
        offer = self.page.locator(
            ".command-entry", has=self.page.get_by_text(f"/{name}", exact=True)
        )
        await self.tap_in_view(offer)
        await self.tap_in_view(self.send)

    async def mover(self):
        found = _MOVER.search(await self.board.inner_text())
        return found and found[1]

    async def move(self):
        """Make the first move on offer, and wait for the turn's buttons to go."""
        before = await self.custom_id("move")
        await self.press("move")
        await self.hears_of_a_turn_after(before)

    async def hears_of_a_turn_after(self, custom_id):
        async with asyncio.timeout(30):
            while await self.custom_id("move") == custom_id:
                await self.settle()

    async def sees_tiles(self):
        await self.settle()
        await expect(self.board.locator(".emoji-unavailable")).to_have_count(0)
        tiles = self.board.locator("img.custom-emoji")
        widths = await tiles.evaluate_all("tiles => tiles.map(tile => tile.naturalWidth)")
        assert len(widths) > 25
        assert all(widths)
        assert round((await tiles.first.bounding_box())["width"], 1) == 30.8  # As on Android.

    async def start_choppa(self, *, alone=False):
        """Start a game of Ada against Ben or a computer, after ending any earlier game."""
        await self.sit_as("Ada")
        if self.board:
            await self.command("endgame")
            if "end" in await self.actions_of_newest():
                await self.press("end")
            await self.command("newgame")
        await self.press("choose:choppa")
        if alone:
            await self.press("computer")
        else:
            await self.sit_as("Ben")
            await self.press("join")
            await self.sit_as("Ada")
        start = await self.control("start")
        self.board = await self.pinned(self.messages.filter(has=start))
        self.said = 0
        await self.tap(start)

    async def finish_path(self, *players):
        for name in players:
            await self.sit_as(name)
            if await self.control("finish"):
                await self.press("finish")

    async def open_form(self):
        await self.sit_as("Ada")
        await self.command("settings")
        await self.press("house:choppa")
        await self.press("type")
        return self.page.get_by_role("dialog")

    async def actions_of_newest(self):
        state = await self.read("state")
        controls = _controls(state["messages"][state["timeline"][-1]])
        return {control["custom_id"].split(":")[0] for control in controls}

    async def pinned(self, message):
        """Return a locator that stays on this message, whatever is posted after it."""
        message_id = await message.get_attribute("data-message-id")
        return self.page.locator(f'.channel-message[data-message-id="{message_id}"]')

    async def sees(self, message):
        """Wait until the whole message is in view, or its top if it is taller than the screen."""
        await self.page.wait_for_function(
            """message => {
                const it = message.getBoundingClientRect();
                const view = message.closest("#channel-timeline").getBoundingClientRect();
                const gap = it.top - view.top;
                return gap > -2 && (gap < 2 || it.bottom < view.bottom + 2);
            }""",
            arg=await message.element_handle(),
        )

    async def bury_board(self):
        """Push the board out of view with a screenful of chat."""
        await self.say("\n".join("chat" for _ in range(40)))
        await self.newest.evaluate("message => message.scrollIntoView()")
        await expect(self.board).not_to_be_in_viewport(ratio=0.05)
