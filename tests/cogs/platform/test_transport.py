"""discord.py over our transport, against the stand-in."""

import asyncio
import io
from contextlib import suppress
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from cogs.platform import pauses, transport
from cogs.platform import ratelimit_patch as windows
from cogs.platform.failures import UNDELIVERED, NotDiscord, brief, may_pass
from cogs.platform.rates import Pacer
from tests.loopback import ANY, FOLLOW_UP, FOREVER, SEND, Loopback, until

HOUR = 3600
SHORT = 0.3


@pytest.fixture
async def api(monkeypatch):
    async with Loopback() as loopback:
        monkeypatch.setattr(discord.http.Route, "BASE", loopback.api_url)
        windows.mend()
        made = SimpleNamespace(discord=loopback, faults=loopback.faults)
        made.transport, guild = transport.Transport(), loopback.add_guild()
        client = discord.Client(
            intents=discord.Intents(guilds=True),
            max_ratelimit_timeout=windows.LONGEST_WAIT_SECONDS,
            http_trace=made.transport.trace,
        )

        def send(**more):
            """In a channel of its own, so that no route's limit is met."""
            return client.get_partial_messageable(guild.add_channel().id).send("Hi", **more)

        async with client:
            await client.login(loopback.token)
            windows.remove_global_lock(client)
            made.send, made.client = send, client
            made.follow_up = discord.Webhook.partial(1, "unknown", client=client).send
            loopback.traffic.clear()
            yield made


async def test_a_hung_request_times_out_and_holds_up_no_other(api, monkeypatch):
    hanging = api.faults.hang(SEND)
    with monkeypatch.context() as patch:
        patch.setattr(transport, "REQUEST_SECONDS", 1)
        hung = asyncio.create_task(api.send())
        await until(lambda: hanging.hits)
    assert (await api.send()).content == "Hi"
    await until(hung.done)
    assert isinstance(hung.exception(), TimeoutError)


@pytest.mark.parametrize("said", [b"", b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{"])
async def test_silence_is_given_up_on_wherever_it_begins(monkeypatch, said):
    async def serve(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(said)
        await reader.read()
        writer.close()

    monkeypatch.setattr(transport, "REQUEST_SECONDS", SHORT)
    session = aiohttp.ClientSession(trace_configs=[transport.Transport().trace])
    async with await asyncio.start_server(serve, "127.0.0.1") as server, session:
        port = server.sockets[0].getsockname()[1]
        asking = asyncio.ensure_future(session.get(f"http://127.0.0.1:{port}"))
        await until(asking.done)
        assert isinstance(asking.exception(), TimeoutError)


async def test_an_upload_and_the_gateway_outlast_the_time_out(api, monkeypatch):
    await api.send()  # So that there is a connection.
    monkeypatch.setattr(transport, "REQUEST_SECONDS", SHORT)
    socket = await api.client.http.ws_connect(api.discord.gateway_url)
    api.faults.delay(SEND, 2 * SHORT)
    assert (await api.send(file=discord.File(io.BytesIO(b"1"), "one.txt"))).attachments
    await socket.receive()
    await socket.send_json({"op": 1, "d": None})
    assert (await socket.receive()).type in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY)
    await socket.close()


async def test_a_long_global_limit_stops_all_that_it_covers_and_nothing_else(api):
    api.faults.rate_limit(SEND, HOUR, is_global=True)
    for _ in range(20):
        with pytest.raises(discord.RateLimited) as limit:
            await api.send()
        assert HOUR - 60 < limit.value.retry_after <= HOUR
    assert len(api.discord.traffic.log) == 1

    with suppress(discord.HTTPException):  # The stand-in does not know this token.
        await api.follow_up("Hi")
    assert api.discord.traffic.matching(FOLLOW_UP)

    spare = asyncio.create_task(Pacer(1000, api.transport).wait_low_priority())
    assert not (await asyncio.wait([spare], timeout=0.05))[0]
    spare.cancel()


async def test_a_short_global_limit_is_waited_out_though_its_request_is_cancelled(api):
    api.faults.rate_limit(SEND, 1, is_global=True)
    first = asyncio.create_task(api.send())
    await until(lambda: api.transport.pause.seconds_left)
    first.cancel()
    await asyncio.wait_for(api.send(), 10)
    refused, sent = api.discord.traffic.log
    assert sent.at >= refused.at + 1


async def test_a_long_limit_on_a_follow_up_is_not_sat_out(api):
    api.faults.rate_limit(FOLLOW_UP, HOUR)
    with pytest.raises(discord.RateLimited):
        await asyncio.wait_for(api.follow_up("Hi"), 10)
    assert await api.send()


@pytest.mark.parametrize(("headers", "seconds"), [({"Retry-After": "3600"}, HOUR), ({}, 60)])
async def test_a_block_by_cloudflare_stops_every_request(api, headers, seconds):
    api.faults.page(SEND, 429, b"<h1>Error 1015</h1>", headers=headers)
    with pytest.raises(NotDiscord):
        await api.send()
    for request in (api.send(), api.follow_up("Hi")):
        with pytest.raises(discord.RateLimited) as limit:
            await request
        assert seconds - 30 < limit.value.retry_after <= seconds
    assert len(api.discord.traffic.log) == 1


@pytest.mark.parametrize("status", [401, 403])
async def test_refusals_beyond_the_allowance_pause_requests(api, monkeypatch, status):
    monkeypatch.setattr(pauses, "_INVALID_AT_ONCE", 5)
    api.faults.fail(SEND, status, times=FOREVER)
    await asyncio.gather(*[api.send() for _ in range(30)], return_exceptions=True)
    with pytest.raises(discord.RateLimited):
        await api.send()


def test_a_flood_of_refusals_stays_at_about_a_tenth_of_discords_limit(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: tick / 40)
    monkeypatch.setattr(pauses, "time", clock)
    pause, sent = pauses.Pause("Requests"), 0
    for tick in range(40 * 600):  # noqa: B007
        if not pause.seconds_left:
            sent += 1
            pause.count_invalid()
    assert 1090 <= sent <= 1101


@pytest.mark.parametrize("status", [200, 400, 403, 404, 502])
@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (b"<h1>Log in</h1>", "text/html"),
        ("<h1>Accès refusé</h1>".encode("latin-1"), "text/html"),
        (b'{"message": "\xff"}', "application/json"),
        (b"<h1>Log in</h1>", "application/json"),
        (b"null", "application/json"),
    ],
)
async def test_a_page_is_an_ordinary_failure(api, status, body, kind):
    api.faults.page(ANY, status, body, headers={"Content-Type": kind}, times=2)
    for request in (api.send(), api.follow_up("Hi")):
        with pytest.raises(UNDELIVERED) as failure:
            await request
        assert may_pass(failure.value)
        assert brief(failure.value) == f"HTTP {status}, with a page that is not Discord's API"
    assert await api.send()
