"""This module makes simcord's preview behave like Discord's client.

Left alone, the preview shows one channel, its clock stands still, other tabs go stale, and a tap
goes to whichever button is in that place by then. The page is mended by the scripts and styles
in `page/`.
"""

import asyncio
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

import simcord
from aiohttp import web
from simcord.actors import _component_interaction
from simcord.backend.access import can_access_channel
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.demo.simulator import Simulator
from cogs.platform.emoji import shipped

_PAGE = Path(__file__).with_name("page")
_WRAPPED = re.compile(r'"\./(actions|select-drafts|timeline|transport)\.js"')
_SKIPS = {"hour": 3600, "day": 24 * 3600, "week": 7 * 24 * 3600}
_COMPONENT_TYPES = {"click": 2, "select": 3}


class Client(Preview):
    """A preview in which each of `seats` can visit `home`, its threads and their DM."""

    env: Simulator

    def __init__(
        self,
        env: simcord.Env,
        home: simcord.ChannelHandle,
        seats: Sequence[simcord.MemberActor],
        assets: Mapping[str, tuple[str, bytes]],
        port: int = 0,
    ) -> None:
        super().__init__(
            env,
            home,
            tuple(seats),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=assets,
            port=port,
        )
        self._server = _Server(self, port)
        self._home = home
        self._tiles = {image for of_game in shipped().values() for image in of_game.values()}
        self._turn = asyncio.Lock()
        """simcord does one thing at a time, so taps and the clock's steps take turns."""
        self._watched = self._stopped = False

    def stop(self) -> None:
        self._stopped = True

    async def keep_time(self) -> None:
        """Run the clock until `stop` is called, or until the demo is ended from the page's menu.

        A second passes only if a tab has asked for news since the last one. So no turn is lost
        while the browser is frozen or closed.
        """
        shown = len(self.env.http_requests)
        while not self._stopped:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.wait_closed(), 1)
            async with self._turn:
                if self._closed:
                    return
                if self._watched:
                    await self.env.step(1)
                    self._watched = False
                if shown != (sent := len(self.env.http_requests)):
                    shown = sent
                    await self.refresh()

    def _places(self, viewer_id: int) -> list[simcord.ChannelHandle]:
        """List the channel, this person's DM, and the threads from the newest to the oldest."""
        seat, home = self._viewer(viewer_id), self._home
        threads = [
            simcord.ChannelHandle(self.env, home.guild, channel)
            for channel in reversed(self.env.backend.channels.values())
            if channel.parent_id == home.id and can_access_channel(self.env, channel.id, seat)
        ]
        return [home, seat.user.dm_channel, *threads]

    def _place(self, viewer_id: int, channel_id: object) -> simcord.ChannelHandle:
        """Find a place by its ID, or "dm". Any place that is not theirs gives the channel."""
        places = {str(place.id): place for place in self._places(viewer_id)}
        places["dm"] = self._viewer(viewer_id).user.dm_channel
        return places.get(str(channel_id), self._home)

    def _move(self, page: Any, seat: simcord.MemberActor, channel_id: object) -> None:
        place = self._place(seat.id, channel_id)
        page.channel_id, page.viewer = place.id, seat if place.guild else seat.user
        # With no target message, the page shows the end of the channel and follows it.
        page.target_id = page.window_end_id = None

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        """The page sends the place in which to open as `target_id`."""
        assert self._python
        self._python.target_id = self._python.window_end_id = None
        page = super()._open_page(viewer_id)
        self._move(page, page.viewer, target_id)
        self._publish(page, reason="initial")
        return page

    def _page_payload(self, page: Any) -> dict[str, Any]:
        """Add the places, and the bot's time, which countdowns must follow."""
        self._watched = True
        places = [self._describe(place, page.viewer.id) for place in self._places(page.viewer.id)]
        return {**super()._page_payload(page), "places": places, "now": self.env.now().isoformat()}

    def _describe(self, place: simcord.ChannelHandle, viewer_id: int) -> dict[str, str]:
        backend = self.env.backend
        messages = backend.messages.get(place.id, {}).values()
        newest = max((each.id for each in messages if each.visible_to(viewer_id)), default=0)
        kind = "channel" if place.id == self._home.id else "thread" if place.guild else "dm"
        name = place.name if place.guild else backend.bot_user.name
        return {"id": str(place.id), "kind": kind, "name": name or "", "newest": str(newest)}

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            page = self._get_page(context_id)
            if isinstance(body, Mapping) and "published_revision" in body:
                # A refresh must not void a tap. The bot judges old buttons for itself.
                body = {**body, "published_revision": page.revision}
                if not body.get("modal_handle") and body.get("kind") != "configure_presentation":
                    # Cancel tells the server nothing, and an open form empties every picker.
                    page.modal = page.modal_handle = None
            self.channel = self._place(page.viewer.id, page.channel_id)
            return await super()._action(context_id, body)

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        """Return the coroutine function that carries out what the page asks for."""
        if kind == "viewer":
            return self._visit(page, self._viewer(body.get("viewer_id")), body.get("channel_id"))
        if kind == "refresh" and (seconds := _SKIPS.get(str(body.get("skip")))):
            return self._skip(seconds, super()._prepare_action(page, kind, body))
        if kind in _COMPONENT_TYPES:
            return self._tap(page, kind, body)
        return super()._prepare_action(page, kind, body)

    def _visit(self, page: Any, seat: simcord.MemberActor, channel_id: object) -> Any:
        async def visit(action: Any, cursor: int) -> dict[str, Any]:
            self._clear_page_assets(page)
            self._reset_queries(page)
            self._move(page, seat, channel_id)
            page.generation += 1
            result = self._finish_action(page, action, "settled", cursor)
            self._publish(page, reason="navigation")
            return result

        return visit

    def _skip(self, seconds: int, refresh: Any) -> Any:
        async def skip(action: Any, cursor: int) -> Any:
            await self.env.skip(seconds)
            return await refresh(action, cursor)

        return skip

    def _tap(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        """Send the bot the control that the person saw, even if the message has changed since."""
        message = self._target_message(page, self._target_id(body.get("target_id"), page.viewer))
        data = {"custom_id": str(body.get("custom_id")), "component_type": _COMPONENT_TYPES[kind]}
        if kind == "select":
            data["values"] = body.get("values")
            for menu in walk_components(message.components):
                if menu.get("custom_id") == data["custom_id"]:
                    data["component_type"] = menu["type"]

        async def tap(action: Any, cursor: int) -> dict[str, Any]:
            sent = _component_interaction(page.viewer, message, data)
            return await self._run_interaction_action(page, action, cursor, sent)

        return tap

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **how: Any) -> Any:
        """Skip simcord's check of our tiles, which starts a process and allows eight at a time."""
        *_, image = self._authorized_asset(context_id, asset_id)
        how = {"download": True} if image in self._tiles else how
        return await super()._prepare_asset(context_id, asset_id, **how)


class _Server(PreviewServer):
    # Our scripts pose as one of simcord's, so that they get the same headers and check of the host.
    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | {
        f"/page/{script.name}": "dom.js" for script in _PAGE.glob("*.js")
    }

    async def _static(self, request: web.Request) -> Any:
        response = await super()._static(request)
        if request.path.startswith("/page/"):
            response.text = (_PAGE.parent / request.path[1:]).read_text("utf-8")
        elif request.path == "/preview.css":
            response.text += "".join(css.read_text("utf-8") for css in sorted(_PAGE.glob("*.css")))
        elif request.path == "/app.js":
            response.text = _WRAPPED.sub(r'"./page/\1.js"', response.text)
        return response
