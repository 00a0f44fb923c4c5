import asyncio
import math
import time
from bisect import bisect_left
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from cogs.platform import ceiling
from cogs.platform.rates import Pacer
from cogs.platform.transport import Transport
from tests.loopback import until


@pytest.fixture
async def api():
    """A server that notes each arrival, and a session under a ceiling."""
    made = SimpleNamespace(transport=Transport(), arrivals=[], hang=asyncio.Event())
    reset = set()

    async def serve(request):
        await asyncio.sleep(float(request.query["delay"]))
        made.arrivals.append(time.monotonic())
        if request.path == "/hang":
            await made.hang.wait()
        if request.path.startswith("/reset") and request.path not in reset:
            reset.add(request.path)
            request.transport.abort()
        return web.Response(status=204)

    async def request(path="/", delay=0, headers=(("Authorization", "Bot token"),)):
        async with session.get(server.make_url(path), params={"delay": delay}, headers=headers):
            pass

    async def hanging(count):
        """Returns once they fill the ceiling."""
        hung = asyncio.gather(*[request("/hang") for _ in range(count)])
        await until(lambda: len(made.arrivals) >= 48, 30)
        return hung

    made.request, made.hanging, unlimited = request, hanging, aiohttp.TCPConnector(limit=0)
    session = aiohttp.ClientSession(connector=unlimited, trace_configs=[made.transport.trace])
    async with RawTestServer(serve) as server, session:
        yield made
        made.hang.set()


def most_in_a_second(times):
    return max(bisect_left(times, at + 1) - before for before, at in enumerate(times))


async def test_no_second_of_discords_has_over_50_requests_though_some_are_slow_to_arrive(api):
    await asyncio.gather(*[api.request(delay=delay) for delay in [0.5] * 40 + [0] * 40])
    assert most_in_a_second(api.arrivals) <= 50


async def test_aiohttps_own_second_try_after_a_reset_is_counted(api):
    await asyncio.gather(*[api.request(f"/reset/{n}") for n in range(30)])
    assert len(api.arrivals) == 60
    assert most_in_a_second(api.arrivals) <= 50


async def test_an_answer_ends_the_count_of_its_request(api, monkeypatch):
    monkeypatch.setattr(ceiling, "_HUNG_SECONDS", math.inf)
    await asyncio.gather(*[api.request() for _ in range(60)])
    assert len(api.arrivals) == 60


async def test_requests_that_hang_do_not_stop_the_rest_for_good(api, monkeypatch):
    monkeypatch.setattr(ceiling, "_HUNG_SECONDS", 0.05)
    hung = await api.hanging(60)
    await api.request()
    api.hang.set()
    await hung
    assert len(api.arrivals) == 61


async def test_under_a_full_ceiling_the_budget_counts_those_who_wait_and_answers_still_go(
    api, monkeypatch
):
    monkeypatch.setattr(ceiling, "_HUNG_SECONDS", math.inf)
    hung = await api.hanging(48)
    pacer = Pacer(math.inf, api.transport)
    await api.request(headers={})
    spending = asyncio.create_task(pacer.wait())
    await asyncio.sleep(0.05)
    assert pacer.waiting == 1
    api.hang.set()
    await asyncio.gather(hung, spending)
    assert pacer.waiting == 0
