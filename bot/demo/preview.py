"""This module makes simcord's preview playable. All use of simcord's private names is here.

Left alone, the preview's clock stands still, other tabs go stale, and a click that overlaps
`advance_time` freezes its tab. Faults in the page itself are mended by `page.js` and `page.css`.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar

import simcord
from aiohttp import web
from discord.ext import tasks
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from cogs.platform.emoji import TileEmoji, emoji_name, shipped

_SCRIPT = Path(__file__).with_name("page.js")
_STYLES = [Path(__file__).with_name(name) for name in ("page.css", "sizes.css")]
_WRAPPED = re.compile(r'"\./(actions|select-drafts|timeline|transport)\.js"')


async def simulated_sleep(seconds: float) -> None:
    """Sleep in a discord.py loop, because simcord takes a bot in `asyncio.sleep` to be busy."""

    @tasks.loop(seconds=seconds, count=1)
    async def wait_once() -> None:
        pass

    await wait_once.start()


def name_bot(env: simcord.Env, name: str) -> None:
    env.backend.bot_user.name = name


def add_tiles(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """Give the application our tiles. Returns the `assets` that a preview needs to draw them."""
    assets = {}
    for image in (image for tiles in shipped().values() for image in tiles.values()):
        made = env.backend.create_application_emoji(emoji_name(image))
        assets[f"{CDN_BASE}/emojis/{made.id}.png"] = ("tile.png", image)
    return assets


async def find_tiles(env: simcord.Env, tiles: TileEmoji) -> None:
    """Look the tiles up on the simulated clock, or the next request would wait for real time."""
    with env._bot_scope():
        await tiles.sync()


@asynccontextmanager
async def live(preview: Preview, seconds: float) -> AsyncIterator["Pump"]:
    """Open the mended preview. Its time passes in steps of `seconds` while the pump runs."""
    preview._server = _Server(preview, preview._server._requested_port)
    _serve_tiles_as_they_are(preview)
    async with preview:
        # Each new tab copies this page. With no target message, it opens at the channel's end.
        assert preview._python
        preview._python.target_id = preview._python.window_end_id = None
        yield Pump(preview, seconds)


def _serve_tiles_as_they_are(preview: Preview) -> None:
    """Skip simcord's check of each picture, which starts a process and allows eight at a time."""
    prepare = preview._prepare_asset
    tiles = {image for of_game in shipped().values() for image in of_game.values()}

    async def prepared(context_id: str | None, asset_id: str, **how: Any) -> Any:
        *_, image = preview._authorized_asset(context_id, asset_id)
        return await prepare(context_id, asset_id, **{"download": True} if image in tiles else how)

    preview._prepare_asset = prepared  # type: ignore[method-assign]


class _Server(PreviewServer):
    # Our script poses as one of simcord's, so that it gets the same headers and check of the host.
    _STATIC_FILES: ClassVar = {**PreviewServer._STATIC_FILES, "/page.js": "dom.js"}

    async def _static(self, request: web.Request) -> Any:
        response = await super()._static(request)
        match request.path:
            case "/page.js":
                response.text = _SCRIPT.read_text("utf-8")
            case "/preview.css":
                response.text += "".join(sheet.read_text("utf-8") for sheet in _STYLES)
            case "/app.js":
                response.text = _WRAPPED.sub('"./page.js"', response.text)
        return response


class Pump:
    """The pump advances the simulated clock between clicks, and refreshes the open tabs."""

    def __init__(self, preview: Preview, seconds: float) -> None:
        self._env: simcord.Env = preview.env
        self._preview = preview
        self._seconds = seconds
        self._lock = asyncio.Lock()
        self._stopped = False
        self._act, self._payload = preview._action, preview._page_payload
        preview._action = self._act_in_turn  # type: ignore[method-assign]
        preview._page_payload = self._payload_with_time  # type: ignore[method-assign]

    def stop(self) -> None:
        self._stopped = True

    async def run(self) -> None:
        """Run until `stop` is called, or until the preview is ended from its own menu."""
        shown = len(self._env.http_requests)
        while not self._stopped:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._preview.wait_closed(), self._seconds)
            async with self._lock:
                if self._preview._closed:
                    return
                await self._env.advance_time(self._seconds)
                if shown != (sent := len(self._env.http_requests)):
                    shown = sent
                    await self._preview.refresh()

    async def _act_in_turn(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._lock:
            if isinstance(body, Mapping) and "published_revision" in body:
                page = self._preview._get_page(context_id)
                # A refresh must not void a click. The bot judges old buttons for itself.
                body = {**body, "published_revision": page.revision}
                if not body.get("modal_handle") and body.get("kind") != "configure_presentation":
                    # Cancel tells the server nothing, and an open form empties every picker.
                    page.modal = page.modal_handle = None
            return await self._act(context_id, body)

    def _payload_with_time(self, page: Any) -> dict[str, Any]:
        """Countdowns must follow the bot's clock, which is not the browser's."""
        return {**self._payload(page), "now": self._env.now().isoformat()}
