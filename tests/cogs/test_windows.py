import asyncio
import time

from discord import http

from cogs.edge import windows


async def test_requests_that_are_ready_together_leave_at_most_45_in_a_second():
    async def left():
        async with http.Ratelimit(None):
            return time.monotonic()

    windows.mend()
    began = time.monotonic()
    times = await asyncio.gather(*[left() for _ in range(50)])
    assert sum(at < began + 1 for at in times) <= 45
