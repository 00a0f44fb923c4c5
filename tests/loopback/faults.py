"""Makes chosen requests fail, stall or vanish."""

import asyncio
import math
import random
from contextlib import suppress
from fnmatch import fnmatchcase

from tests.loopback.protocol import ApiError, invalid_field, too_many_requests

FOREVER = math.inf
_HUNG_SECONDS = 90

# Patterns are shell globs over "METHOD /path", in which * also crosses slashes.
ANY = "*"
CALLBACK = "POST /interactions/*"
FOLLOW_UP = "POST /webhooks/*"
EDIT_ANSWER = "PATCH /webhooks/*"
SEND = "POST /channels/*/messages"
EDIT = "PATCH /channels/*/messages/*"


class Reset(Exception):
    """This is raised to cut the connection instead of answering the request."""


class Page(Exception):
    """This is raised to answer as a proxy between the bot and Discord would."""

    def __init__(self, status, body, headers):
        self.status, self.body, self.headers = status, body, headers


class Fault:
    """A fault is one rule for failing requests. Every method of `Faults` takes these keywords.

    It applies `times` times. The default is once, or for ever if it has a `probability`. With
    `after`, the request takes effect first, and only its response is affected. `when` is a function
    of the `Request` that narrows the pattern further.
    """

    def __init__(self, pattern, effect, *, times=None, probability=None, after=False, when=None):
        self.pattern = pattern
        self.effect = effect
        self.times = times if times is not None else 1 if probability is None else FOREVER
        self.probability = probability
        self.after = after
        self.when = when
        self.hits = 0
        self.released = asyncio.Event()

    def release(self):
        """Stop applying this fault, and let the requests that it holds go on."""
        self.released.set()

    def applies(self, request, generator):
        return (
            self.hits < self.times
            and not self.released.is_set()
            and fnmatchcase(f"{request.method} {request.path}", self.pattern)
            and (self.when is None or self.when(request))
            and (self.probability is None or generator.random() < self.probability)
        )


class Faults:
    """These are the faults in force. A request gets only the earliest one that applies to it."""

    def __init__(self, seed):
        self._generator = random.Random(seed)
        self._faults = []

    def fail(self, pattern, status=None, code=0, **rule):
        """Answer with an error. A well-known `code` brings its own status."""
        if code == 30046 or status == 429:
            return self.rate_limit(pattern, code=code, **rule)

        async def effect(_fault):
            raise ApiError(code, status)

        return self._add(pattern, effect, rule)

    def rate_limit(self, pattern, retry_after=0.05, *, is_global=False, via=True, code=0, **rule):
        """Answer 429. Without `via`, discord.py takes it for a ban and does not retry."""

        async def effect(_fault):
            raise too_many_requests(retry_after, is_global=is_global, via=via, code=code)

        return self._add(pattern, effect, rule)

    def invalid(self, pattern, field, code="BASE_TYPE_INVALID", message="Not valid.", **rule):
        """Answer 400 with 50035, naming a field such as "components.0.content"."""

        async def effect(_fault):
            raise invalid_field(field, code, message)

        return self._add(pattern, effect, rule)

    def reset(self, pattern, **rule):
        """Reset the connection. aiohttp itself may retry a GET, PUT or DELETE once."""

        async def effect(_fault):
            raise Reset

        return self._add(pattern, effect, rule)

    def page(self, pattern, status, body=b"<h1>Proxy</h1>", *, headers=None, **rule):
        """Answer as a proxy would, with these bytes."""

        async def effect(_fault):
            raise Page(status, body, {"Content-Type": "text/html", **(headers or {})})

        return self._add(pattern, effect, rule)

    def hang(self, pattern, **rule):
        """Never answer. Unlike a held request, this one does not go on later."""

        async def effect(fault):
            with suppress(TimeoutError):  # By then the bot has given up.
                await asyncio.wait_for(fault.released.wait(), _HUNG_SECONDS)
            raise Reset

        return self._add(pattern, effect, rule)

    def delay(self, pattern, seconds, **rule):
        async def effect(fault):
            timer = asyncio.create_task(fault.released.wait())
            await asyncio.wait([timer], timeout=seconds)
            timer.cancel()

        return self._add(pattern, effect, rule)

    def hold(self, pattern, **rule):
        """Keep requests waiting until the fault's `release()`, so that later ones overtake them."""
        return self.delay(pattern, None, **rule)

    def clear(self):
        for fault in self._faults:
            fault.release()
        self._faults.clear()

    def pick(self, request):
        for fault in self._faults:
            if fault.applies(request, self._generator):
                fault.hits += 1
                return fault
        return None

    def _add(self, pattern, effect, rule):
        self._faults.append(Fault(pattern, effect, **rule))
        return self._faults[-1]
