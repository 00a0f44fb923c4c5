"""Make trouble for the bot with failed requests, kills and meddling."""

import asyncio
import math
import time
from collections import Counter
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle

from cogs.platform.emoji import shipped
from tests.faults.stage import controls, soon
from tests.faults.stepped import step, stop_workers
from tests.loopback import FOREVER

_FAILURE_RATE = 0.004
"""Each of the ten kinds of failure has this chance of hitting a request."""
_HANG_RATE = 0.001
STALL_SECONDS = 1.5
_MOST_EXTRA_KILLS = 100
"""The kills go on while tiles are missing, up to this many more. The audit reports any gap."""


def fail_requests(faults):
    made = []
    for after in (False, True):
        rule = {"probability": _FAILURE_RATE, "after": after, "when": _after_the_start}
        made += [faults.reset("*", **rule), faults.rate_limit("*", **rule)]
        made += [faults.fail("*", status, **rule) for status in (500, 503)]
        made.append(faults.delay("*", STALL_SECONDS, **rule))
    return made


def hang_requests(faults):
    rule = {"probability": _HANG_RATE, "when": _after_the_start}
    return [faults.hang("*", after=after, **rule) for after in (False, True)]


def _after_the_start(request):
    """Spare GET requests, since a starting bot rightly gives up if it cannot reach Discord."""
    return request.method != "GET"


async def cause_outages(stage, rng, evidence):
    """Cause outages in which, by turns, every request gets a 503 or none is answered."""
    faults = stage.discord.faults
    for name, strike in cycle(
        [("spells of 503s", partial(faults.fail, status=503)), ("spells of silence", faults.hang)]
    ):
        await asyncio.sleep(rng.uniform(10, 90))
        began, lasts = time.time(), rng.uniform(5, 30)
        # The bot backs off, so it may retry a board or a thread as long after the outage as the
        # outage lasted.
        evidence.unsteady.append((began, began + 2 * lasts + 15))
        evidence.figures[name] += 1
        fault = strike("*", times=FOREVER, when=_after_the_start)
        try:
            await asyncio.sleep(lasts)
        finally:
            fault.release()


async def kill(stage, tables, kills, life, rng, evidence, *, with_tiles):
    def in_flight():
        moves = [table.latest_move for table in tables if table.latest_move]
        return sum(move.answer is None and move.at > time.monotonic() - 0.5 for move in moves)

    uploading, figures = with_tiles, evidence.figures
    while figures["kills"] < kills + _MOST_EXTRA_KILLS * uploading:
        serving = asyncio.create_task(_serving_since(stage))
        await asyncio.sleep(0.2 + rng.expovariate(1 / life))
        with suppress(AssertionError):  # It may be that nobody is playing just now.
            figures["moves in flight at the kills"] += await soon(in_flight)
        if not serving.cancel():
            evidence.lives.append((serving.result(), time.time()))
        await stage.bot.kill()
        figures["kills"] += 1
        stage.discord.traffic.by_second = Counter()  # Each process keeps to the limit by itself.
        evidence.requests.append(stage.discord.traffic.by_second)
        # A failed upload is tried again in a minute or more, and sooner only after a restart.
        if uploading := with_tiles and not all(map(stage.discord.emoji.tiles, shipped())):
            figures["kills while tiles were missing"] += 1
            await stage.expire_upload_lease()
        stage.discord.gateway.sessions.clear()
        # Otherwise, after 980 kills, the bot would rightly wait for tomorrow's logins.
        stage.discord.gateway.session_start_limit["remaining"] = 1000
        await stage.start()
    evidence.lives.append((await _serving_since(stage), math.inf))


async def _serving_since(stage):
    """Wait for a new process's first heartbeat, and return that time as when it began to serve."""
    sql = "SELECT MAX(at) FROM heartbeats"
    before = (await stage.database.fetch(sql))[0][0]
    while (await stage.database.fetch(sql))[0][0] == before:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    return time.time()


async def meddle(stage, rng, evidence):
    gateway, channels, figures = stage.discord.gateway, stage.discord.channels, evidence.figures
    while True:
        await asyncio.sleep(rng.uniform(0, 1))
        if not gateway.sessions:
            continue
        gateway.repeat()
        figures["events repeated"] += 1
        if rng.random() < 0.1:
            gateway.ask_to_reconnect()
            figures["reconnections"] += 1
        for message in rng.choice([c for c in channels.values() if c.guild]).messages:
            if controls(message, "move"):
                message.delete()
                figures["boards deleted"] += 1


async def step_the_clock(stage, rng, evidence):
    """Now and then set the clock forward or back, and a little later to the true time again."""

    def go(was, offset):
        if offset < was:
            evidence.steps_back.append((time.time() + offset, was - offset))
        step(stage, offset)

    try:
        while True:
            await asyncio.sleep(rng.uniform(10, 300))
            offset, lasts = rng.choice((-60, -15, 15, 60)), rng.uniform(5, 20)
            evidence.unsteady.append((time.time(), time.time() + lasts + abs(offset)))
            go(0, offset)
            await asyncio.sleep(lasts)
            go(offset, 0)
            evidence.figures["steps of the clock"] += 2
    finally:
        step(stage, 0)


async def hang_workers(stage, rng, evidence):
    while True:
        await asyncio.sleep(rng.uniform(0, 3))
        with ExitStack() as stack, suppress(OSError):  # The bot or the worker has just gone.
            stopped = stop_workers(stage.bot, stack)
            evidence.figures["workers made to hang"] += stopped
            await asyncio.sleep(20 * bool(stopped))
