"""Rate limits have a window for each route and channel, and one for the whole bot."""

import math
import time
import zlib
from dataclasses import dataclass

from tests.loopback.protocol import too_many_requests

SEND_ROUTE = "POST /channels/{channel_id}/messages"
EDIT_ROUTE = "PATCH /channels/{channel_id}/messages/{message_id}"
THREAD_ROUTE = "POST /channels/{channel_id}/threads"
EMOJI_ROUTE = "POST /applications/{application_id}/emojis"
GLOBAL = "global"

# Each size is (requests, seconds). Discord publishes only the global one, so the others are what
# developers have reported.
_SIZES = {
    GLOBAL: (50, 1),
    SEND_ROUTE: (5, 5),
    EDIT_ROUTE: (5, 5),
    THREAD_ROUTE: (50, 300),
    EMOJI_ROUTE: (50, 3600),
    "DELETE /channels/{channel_id}/messages/{message_id}": (5, 5),
    "POST /channels/{channel_id}/typing": (5, 5),
}
_WEBHOOK_SIZE, _USUAL_SIZE = (5, 2), (50, 1)
# Until it is told of room in a bucket, discord.py sends one request at a time, hiding races.
_ROOMY = {"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": "49", "X-RateLimit-Reset-After": "1"}


@dataclass(slots=True)
class _Window:
    limit: int
    left: int
    ends: float


class Windows:
    def __init__(self, enabled):
        self.enabled = enabled
        self._sizes = dict(_SIZES)
        self._open = {}

    def resize(self, route, requests, seconds):
        """Give a route, named as in `traffic.routes`, or GLOBAL, fresh windows of another size."""
        self._sizes[route] = (requests, seconds)
        self._open = {key: window for key, window in self._open.items() if key[0] != route}

    def use_up(self, route):
        """Use up the current window of a route whose limit applies to the whole bot."""
        self._window(route, None, _USUAL_SIZE, time.monotonic()).left = 0

    def spend(self, request):
        """Count a request, and return its response's headers. Refuse it if there is no room."""
        if not self.enabled:
            return _ROOMY if request.uses_bot_token else {}
        _, kind, *rest = request.path.split("/")
        if kind == "interactions":
            return {}
        if request.uses_bot_token:
            overall = self._window(GLOBAL, None, _USUAL_SIZE, request.at)
            if not overall.left:
                raise too_many_requests(overall.ends - request.at, is_global=True)
            overall.left -= 1
        if kind == "webhooks":
            window = self._window(request.route, rest[1], _WEBHOOK_SIZE, request.at)
        else:
            owner = rest[0] if kind in ("channels", "guilds") else None
            window = self._window(request.route, owner, _USUAL_SIZE, request.at)
        full, window.left = not window.left, max(window.left - 1, 0)
        wait = math.ceil((window.ends - request.at) * 1000) / 1000
        headers = {
            "X-RateLimit-Limit": str(window.limit),
            "X-RateLimit-Remaining": str(window.left),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
            "X-RateLimit-Bucket": f"{zlib.crc32(request.route.encode()):08x}",
        }
        if full:
            raise too_many_requests(wait, headers=headers)
        return headers

    def _window(self, route, owner, usual_size, now):
        window = self._open.get((route, owner))
        if window is None or window.ends <= now:
            limit, seconds = self._sizes.get(route, usual_size)
            window = self._open[route, owner] = _Window(limit, limit, now + seconds)
        return window
