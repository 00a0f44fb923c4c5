import asyncio
import math
import time
from bisect import bisect_left

import pytest
from discord import http

from cogs.edge import ceiling, windows
from cogs.edge.rates import Budget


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
    assert times[-1] - times[0] < ceiling._HUNG_SECONDS - 1  # An answer ends the wait.


async def test_requests_that_hang_do_not_stop_the_rest_for_good(monkeypatch):
    monkeypatch.setattr(ceiling, "_HUNG_SECONDS", 0.05)
    hung = [http.Ratelimit(None) for _ in range(120)]
    _, waiting = await asyncio.wait([asyncio.create_task(w.acquire()) for w in hung], timeout=30)
    assert not waiting


async def test_those_who_wait_for_room_are_counted_by_the_budget():
    full = ceiling.Ceiling()
    budget, tickets = Budget(math.inf, full), [await full.leave() for _ in range(48)]
    spending = asyncio.create_task(budget.spend())
    await asyncio.sleep(0.05)
    assert budget.waiting == 1
    full.answered(tickets[0])
    await spending
    assert budget.waiting == 0


async def test_a_window_is_forgotten_once_it_is_idle_and_has_run_out(monkeypatch):
    monkeypatch.setattr(windows, "_IDLE_SECONDS", 0)
    async with http.Ratelimit(None) as window:
        assert not window.is_inactive()
    assert window.is_inactive()
    window.expires = asyncio.get_running_loop().time() + 300
    assert not window.is_inactive()
