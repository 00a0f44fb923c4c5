"""Setting a soak's tables, and making trouble for them."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from random import Random

from cogs.edge.emoji import shipped
from rules.engine.community import ServerSettings
from rules.games import GAMES
from tests.faults.stage import DISCORDS_PATIENCE, controls, eventually, soon, staged
from tests.loopback import EMOJI_ROUTE, Loopback
from tests.soak import guests
from tests.soak.evidence import gather, keep_journal
from tests.soak.players import Players

_TABLES_A_SERVER = 4
"""They share their people, so that games which end together compete for the same standings."""
_FAILURE_RATE = 0.004
"""For each of ten failures, in each request."""
_MOST_EXTRA_KILLS = 100
"""While tiles are missing. The audit will name a set that is still not whole."""


async def soak(games, kills, seed, uploads=0):
    """Returns the evidence to audit, and figures on what was done.

    `uploads` is how many of its tiles the bot has yet to upload. With 0, it stays in Unicode.
    """
    rng, began, figures = Random(seed), time.monotonic(), Counter()
    discord = Loopback(seed=seed)
    discord.allow_user_install()
    if uploads:
        discord.emoji.add_tiles(but=uploads)
        discord.windows.resize(EMOJI_ROUTE, 50, 1)
    async with staged(discord, start=False, uploads=bool(uploads)) as stage:
        stage.discord.deadline = DISCORDS_PATIENCE
        await keep_journal(stage.database)
        tables = await _set_tables(stage, games, rng)
        await stage.start()
        faults = _fail_requests(stage.discord.faults)

        killing = asyncio.create_task(
            _kill(stage, tables, kills, bool(uploads), Random(rng.random()), figures)
        )
        meddling = asyncio.create_task(_meddle(stage, Random(rng.random()), figures))
        playing = asyncio.gather(*[table.play(lambda: not killing.done()) for table in tables])
        try:
            await killing
            with suppress(TimeoutError):  # The audit will name the games that are stuck.
                await asyncio.wait_for(playing, 120 + 2 * games)
        finally:
            meddling.cancel()
            playing.cancel()
        await _settle(stage)

        clicks = [click for table in tables for click in table.clicks]
        evidence = await gather(stage, clicks, with_tiles=bool(uploads))
        ends = [game.commits[-1] for game in evidence.games.values() if game.commits]
        shown = [board for game in evidence.games.values() for board in game.shown]
        return evidence, {
            "seconds": round(time.monotonic() - began),
            "games": len(ends),
            "games won": sum(not match.ending.stopped for match in ends),
            "games in user installs": sum(match.origin.guest for match in ends),
            "turns": sum(match.turn for match in ends),
            "clicks": sum(len(table.clicks) for table in tables),
            "requests": len(stage.discord.traffic.log),
            "requests made to fail": sum(fault.hits for fault in faults),
            "boards shown": len(shown),
            "boards shown in tiles": sum("<:" in board for board in shown),
            **figures,
        }


async def _set_tables(stage, games, rng):
    discord, tables, kinds = stage.discord, [], list(GAMES)
    pause = max(games / 400, 0.03)  # Some 400 clicks a second in all, at most.
    settings = ServerSettings(live_seconds=round(2 + 16 * pause))
    for number in range(games):
        if number % _TABLES_A_SERVER == 0:
            guild = discord.add_guild()
            people = [discord.add_user(f"Player {n}") for n in range(2 * _TABLES_A_SERVER)]
            await stage.store.community.save_settings(guild.id, settings)
        game = kinds[number % len(kinds)]
        tables.append(
            Players(stage, guild.add_channel(), people, game, Random(rng.random()), pause)
        )
    return tables + guests.tables(stage, games, rng, pause)


def _fail_requests(faults):
    made = []
    for after in (False, True):
        rule = {"probability": _FAILURE_RATE, "after": after}
        # Not while the bot starts, when it rightly gives up on a Discord that it cannot reach.
        rule["when"] = lambda request: request.method != "GET"
        made += [faults.reset("*", **rule), faults.rate_limit("*", **rule)]
        made += [faults.fail("*", status, **rule) for status in (500, 503)]
        made.append(faults.delay("*", 1.5, **rule))
    return made


async def _kill(stage, tables, kills, with_tiles, rng, figures):
    def in_flight():
        moves = [table.latest_move for table in tables if table.latest_move]
        return sum(move.answer is None and move.at > time.monotonic() - 0.5 for move in moves)

    uploading = with_tiles
    while figures["kills"] < kills + _MOST_EXTRA_KILLS * uploading:
        await asyncio.sleep(rng.uniform(0.5, 3))
        figures["moves in flight at the kills"] += await soon(in_flight)
        await stage.bot.kill()
        figures["kills"] += 1
        # A failed upload is tried again in a minute or more, and sooner only after a restart.
        if uploading := with_tiles and not all(map(stage.discord.emoji.tiles, shipped())):
            figures["kills while tiles were missing"] += 1
            await stage.expire_upload_lease()
        stage.discord.gateway.sessions.clear()
        await stage.start()


async def _meddle(stage, rng, figures):
    gateway, channels = stage.discord.gateway, list(stage.discord.channels.values())
    while True:
        await asyncio.sleep(rng.uniform(0, 1))
        if not gateway.sessions:
            continue
        gateway.repeat()
        figures["events repeated"] += 1
        if rng.random() < 0.1:
            gateway.ask_to_reconnect()
            figures["reconnections"] += 1
        for message in rng.choice(channels).messages:
            if controls(message, "move"):
                message.delete()
                figures["boards deleted"] += 1


async def _settle(stage):
    async def all_shown():
        # A guest's finished game is woken in a month, to be deleted.
        sql = "SELECT 1 FROM matches WHERE unshown_since IS NOT NULL OR wake_at < $1"
        return not await stage.database.fetch(sql, time.time() + 24 * 60 * 60)

    with suppress(AssertionError):  # The audit will name the boards that are behind.
        await eventually(all_shown)
