"""The publisher knows a match's place only as the surface that its origin names."""

import asyncio
from unittest.mock import AsyncMock

import discord

from cogs.board.board import board
from cogs.delivery.publisher import BoardPublisher
from cogs.delivery.surface import Edit, Surface
from cogs.platform.emoji import TileEmoji
from rules.match.parts import Origin, Pace
from tests.rig import ANN, BOB, move, started


class Notebook(Surface):
    """A surface that keeps its messages in a dict."""

    def __init__(self):
        self.messages, self.requests = {}, 0

    def available(self, origin):
        return True

    async def ready(self, *, spare=False):
        self.requests += 1

    async def post(self, origin, screen, nonce):
        self.messages[self.requests] = screen
        return self.requests

    async def edit(self, origin, message_id, screen):
        if message_id not in self.messages:
            return Edit.GONE
        self.messages[message_id] = screen
        return Edit.DONE

    async def delete(self, origin, message_id):
        del self.messages[message_id]

    async def ping(self, origin, text, user_ids, nonce):
        return await self.post(origin, list(user_ids), nonce)


def publishing_to(surface, engine):
    tiles = TileEmoji(None, engine.lease("emoji"), None)
    return BoardPublisher(engine, {"channel": surface}, tiles, AsyncMock(), [])


async def test_in_a_backlog_a_late_board_restarts_its_clock_only_once(rig, monkeypatch):
    monkeypatch.setattr("cogs.delivery.publisher._LATE_SECONDS", -1)  # Every board is late.
    channel, match = Notebook(), await started(rig.engine, "migration")
    publisher = publishing_to(channel, rig.engine)
    rig.now += 20
    publisher.deliver(match)
    async with asyncio.timeout(5):
        await publisher.drain()
    assert (await rig.engine.matches.get(match.id)).timing.deadline == rig.now + 60


async def test_a_held_board_is_tried_again_when_a_rate_limit_ends(rig):
    channel, match = Notebook(), await started(rig.engine, "migration", pace=Pace.SLOW)
    channel.post = AsyncMock(side_effect=discord.RateLimited(100))
    await rig.engine.timers.hold(match.id)
    rig.now += 3600
    publisher = publishing_to(channel, rig.engine)
    publisher.deliver(await rig.engine.timers.wake(match.id, lambda _: True))
    await publisher.drain()
    assert (await rig.engine.matches.get(match.id)).wake_at == rig.now + 100


async def test_a_match_is_posted_edited_and_pinged_on_its_own_surface_only(rig):
    engine, channel, other = rig.engine, Notebook(), Notebook()
    never_started = TileEmoji(None, engine.lease("emoji"), None)
    outbox = AsyncMock()
    publisher = BoardPublisher(
        engine, {"channel": channel, "other": other}, never_started, outbox, []
    )

    async def delivered(match):
        publisher.deliver(match)
        await publisher.drain()
        match = await engine.matches.get(match.id)
        shown = dict(other.messages)
        assert shown.pop(match.delivery.message_id) == board(match.seen_by(None))
        assert list(shown.values()) == [match.awaited_ids]
        return match

    origin = Origin(9, 1, surface="other")
    lobby = await delivered(await engine.lobby.open(origin, "choppa", ANN, Pace.SLOW, BOB))
    await engine.lobby.join(lobby.id, BOB)
    match = await delivered(await engine.lobby.start(lobby.id, ANN.id))
    match = await delivered(await move(engine, match))
    assert match.delivery.message_id == lobby.delivery.message_id
    assert sorted(call.args[0].user_id for call in outbox.send.await_args_list) == [ANN.id, BOB.id]

    del other.messages[match.delivery.message_id]
    assert (await delivered(match)).delivery.message_id != lobby.delivery.message_id
    assert (channel.requests, channel.messages) == (0, {})
