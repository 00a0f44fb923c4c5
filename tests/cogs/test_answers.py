"""A click's first answer on the wire, against a server that says exactly what each test needs."""

import asyncio
import json
import re
import ssl
from contextlib import AsyncExitStack, suppress
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from discord.http import Route

from cogs.edge.answers import send_message, update_message
from cogs.edge.failures import UNDELIVERED
from cogs.screens.parts import notice
from tests.certificates import self_signed

BOARD = notice("Zoë 🐃")
DONE = b"HTTP/1.1 204 No Content\r\n\r\n"
INTERIM = b"HTTP/1.1 100 Continue\r\n\r\n"
SILENCE, HANG_UP = b"", None


def said(status, body, *headers):
    data = json.dumps(body).encode()
    lines = [f"HTTP/1.1 {status} Reason", "Content-Type: application/json", *headers]
    chunks = f"Transfer-Encoding: chunked\r\n\r\n{len(data):x}\r\n".encode() + data
    return "\r\n".join([*lines, ""]).encode() + chunks + b"\r\n0\r\n\r\n"


@pytest.fixture
async def serving(monkeypatch):
    """Gives a click whose requests get `responses`, one each, and notes them in its `requests`."""

    async def start(*responses, tls=None, trust=True, seconds=300):
        script = iter(responses)

        async def serve(reader, writer):
            click.connections += 1
            with suppress(asyncio.IncompleteReadError, OSError):
                while True:
                    head = (await reader.readuntil(b"\r\n\r\n")).decode()
                    length = int(re.search(r"Content-Length: (\d+)", head)[1])
                    click.requests.append((head, json.loads(await reader.readexactly(length))))
                    if (response := next(script)) is HANG_UP:
                        break
                    writer.write(response)
                    click.heard.set()
            writer.close()

        server = await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls)
        await stack.enter_async_context(server)
        host = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        monkeypatch.setattr(Route, "BASE", f"{'https' if tls else 'http'}://{host}/api/v10")
        session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=trust), timeout=aiohttp.ClientTimeout(seconds)
        )
        click = SimpleNamespace(id=7, token="a b\r\n", host=host, requests=[], connections=0)
        click._session, click.heard = await stack.enter_async_context(session), asyncio.Event()
        return click

    async with AsyncExitStack() as stack:
        yield start


async def test_an_update_is_the_request_of_discords_docs_and_keeps_its_connection(serving):
    click = await serving(DONE, DONE)
    await update_message(click, BOARD)
    await update_message(click, BOARD)
    head, body = click.requests[1]
    assert head.startswith("POST /api/v10/interactions/7/a%20b%0D%0A/callback HTTP/1.1\r\n")
    for header in f"Host: {click.host}", "Content-Type: application/json", "User-Agent: ":
        assert f"\r\n{header}" in head
    shown = [{"type": 10, "content": "Zoë 🐃"}]
    data = {"components": shown, "flags": 32768, "allowed_mentions": {"parse": []}}
    assert body == {"type": 7, "data": data}
    assert click.connections == 1


async def test_a_new_message_comes_back_with_its_id_and_whether_it_is_private(serving):
    made = {"id": "7", "response_message_id": "99", "response_message_ephemeral": True}
    click = await serving(said(200, {"interaction": made}))
    assert await send_message(click, BOARD, ephemeral=True) == (99, True)
    ((head, body),) = click.requests
    assert "/callback?with_response=1 " in head
    assert (body["type"], body["data"]["flags"]) == (4, 32768 + 64)


async def test_a_refusal_is_raised_with_its_code_and_not_sent_again(serving):
    click = await serving(said(404, {"code": 10062, "message": "Unknown interaction"}))
    with pytest.raises(discord.NotFound) as raised:
        await update_message(click, BOARD)
    assert (raised.value.code, len(click.requests)) == (10062, 1)


@pytest.mark.parametrize(
    ("first", "requests"),
    [
        (said(429, {"retry_after": 0}, "Via: 1.1 google"), 2),
        (said(502, "Bad Gateway"), 2),
        (INTERIM + DONE, 1),
    ],
    ids=["rate limit", "outage", "interim"],
)
async def test_what_is_no_final_answer_is_followed_up(serving, first, requests):
    click = await serving(first, DONE)
    await update_message(click, BOARD)
    assert [body["type"] for _, body in click.requests] == [7] * requests


async def test_a_proxys_redirect_is_followed(serving):
    moved = said(308, "", "Location: /elsewhere")
    click = await serving(moved, moved, DONE)
    await update_message(click, BOARD)
    head, body = click.requests[-1]
    assert (head.split()[:2], body["type"]) == (["POST", "/elsewhere"], 7)


@pytest.mark.parametrize("fault", [HANG_UP, b"SSH-2.0\r\n\r\n"])
async def test_a_broken_connection_is_a_failure_to_deliver_and_is_not_used_again(serving, fault):
    click = await serving(fault, DONE)
    with pytest.raises(UNDELIVERED):
        await update_message(click, BOARD)
    await update_message(click, BOARD)
    assert click.connections == 2


@pytest.mark.parametrize("before", [SILENCE, INTERIM, said(200, "cut short")[:-9]])
async def test_silence_is_given_up_on_wherever_it_begins(serving, before):
    click = await serving(before, seconds=0.05)
    answering = asyncio.create_task(update_message(click, BOARD))
    await asyncio.wait([answering], timeout=30)
    assert isinstance(answering.exception(), TimeoutError)


async def test_the_answer_to_a_cancelled_request_cannot_reach_the_next(serving):
    click = await serving(SILENCE, DONE)
    waiting = asyncio.create_task(update_message(click, BOARD))
    await click.heard.wait()
    waiting.cancel()
    await asyncio.wait([waiting])
    await update_message(click, BOARD)
    assert click.connections == 2


async def test_it_goes_over_tls_and_only_to_a_server_that_is_trusted(serving, tmp_path):
    file, tls = self_signed(tmp_path, "IP:127.0.0.1")
    stranger = await serving(DONE, tls=tls)
    with pytest.raises(aiohttp.ClientConnectorCertificateError):
        await update_message(stranger, BOARD)
    assert not stranger.requests
    known = await serving(DONE, tls=tls, trust=ssl.create_default_context(cafile=file))
    await update_message(known, BOARD)
    assert len(known.requests) == 1
