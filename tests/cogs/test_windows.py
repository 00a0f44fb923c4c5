import asyncio
import time
from bisect import bisect_left

import pytest
from discord import http

from cogs.edge import ceiling, windows


@pytest.fixture(autouse=True)
def mended():
    windows.mend(ceiling.Ceiling())


async def test_no_second_of_discords_has_over_50_requests_though_some_are_slow_to_arrive():
    async def arrived(delay):
        async with http.Ratelimit(None):
            await asyncio.sleep(delay)
            return time.monotonic()

    times = sorted(await asyncio.gather(*map(arrived, [0.5] * 40 + [0] * 40)))
    assert max(bisect_left(times, at + 1) - before for before, at in enumerate(times)) <= 50


async def test_requests_that_hang_do_not_stop_the_rest_for_good(monkeypatch):
    monkeypatch.setattr(ceiling, "_HUNG_SECONDS", 0.05)
    hung = [http.Ratelimit(None) for _ in range(120)]
    await asyncio.wait_for(asyncio.gather(*(window.acquire() for window in hung)), 30)
    assert all(window.outgoing == 1 for window in hung)
