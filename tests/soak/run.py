"""Put a soak together from its tables, tournaments, trouble and recorder."""

import asyncio
import shutil
import time
from contextlib import suppress
from random import Random

from rules.engine.preferences import ServerSettings
from rules.games import GAMES
from tests.faults.stage import DISCORDS_PATIENCE, eventually, staged
from tests.faults.stepped import STEPPED
from tests.loopback import EMOJI_ROUTE, Loopback
from tests.soak import journal, trouble, user_installs
from tests.soak.league import League
from tests.soak.players import Players
from tests.soak.recorder import Recorder
from tests.soak.tournament import Club

_TABLES_A_SERVER = 4
"""A server's tables share their people, so games that end together update the same standings."""


async def soak(
    games,
    kills,
    seed,
    uploads=0,
    tournament=0,
    postgres_url=None,
    life=1.5,
    unsteady=False,
    outages=False,
    league=0,
    keep_in=None,
):
    """Run a soak, and return the evidence to audit.

    `uploads` is how many of its tiles the bot has yet to upload. With 0, it stays in Unicode.
    `tournament` and `league` are how many players each game's tournaments and league have. `life`
    is the mean time from a login to the next kill. `unsteady` adds steps of the clock and workers
    that hang. `outages` adds hung requests, and spells of 503s and of silence. The bot's log and
    its SQLite database are copied to the folder `keep_in`.
    """
    rng, began, discord = Random(seed), time.monotonic(), Loopback(seed=seed)
    discord.allow_user_install()
    if uploads:
        discord.emoji.add_tiles(but=uploads)
        discord.windows.resize(EMOJI_ROUTE, 50, 1)
    env = {"STAMPEDE_LOG_LEVEL": "info"}
    if postgres_url:
        env["STAMPEDE_DATABASE"] = postgres_url
    async with staged(discord, start=False, argv=STEPPED, uploads=bool(uploads), **env) as stage:
        stage.discord.deadline = DISCORDS_PATIENCE
        await journal.keep(stage.database, postgres=bool(postgres_url))
        recorder, over = Recorder(stage, with_tiles=bool(uploads)), asyncio.Event()
        evidence = recorder.evidence
        # This keeps the total to about 400 clicks a second at most.
        pause = max((games + tournament + league) / 400, 0.03)
        tables = await _set_tables(stage, recorder, games, pause, rng)
        # Each of these plays until it is told that the kills are over, and then finishes.
        clubs = [
            kind(stage, recorder, game, players, Random(rng.random()), pause, tables)
            for kind, players in ((Club, tournament), (League, league))
            for game in GAMES
            if players
        ]
        crowds = [*tables, *clubs]
        await stage.start()
        faults = trouble.fail_requests(stage.discord.faults)
        hangs = trouble.hang_requests(stage.discord.faults) if outages else []

        killing = asyncio.create_task(
            trouble.kill(
                stage, tables, kills, life, Random(rng.random()), evidence, with_tiles=bool(uploads)
            )
        )
        meddlers = [trouble.meddle, *(trouble.step_the_clock, trouble.hang_workers) * unsteady]
        meddling = asyncio.gather(
            *[each(stage, Random(rng.random()), evidence) for each in meddlers]
        )
        if outages:
            failing = asyncio.create_task(
                trouble.cause_outages(stage, Random(rng.random()), evidence)
            )
            killing.add_done_callback(lambda _: failing.cancel())
        recording = asyncio.create_task(recorder.record(over))
        playing = asyncio.gather(*[crowd.play(lambda: not killing.done()) for crowd in crowds])
        try:
            await asyncio.wait(
                [killing, playing, recording, meddling], return_when=asyncio.FIRST_COMPLETED
            )
            if killing.done():
                # Raise if restarting the bot failed, since the games could then never end.
                killing.result()
            with suppress(TimeoutError):  # The audit will name the games that are stuck.
                await asyncio.wait_for(playing, 120 + 2 * (games + 2 * (tournament + league)))
            await killing
            if not meddling.cancel():
                await meddling
            await _settle(stage)
        finally:
            for task in (killing, meddling, playing):
                task.cancel()
            await asyncio.gather(killing, meddling, playing, return_exceptions=True)
            over.set()
            await recording
            if keep_in:
                await _keep(stage, keep_in)
        for club in clubs:
            await club.gather()
        evidence.figures["requests made to fail"] = sum(fault.hits for fault in faults)
        evidence.figures["requests made to hang"] = sum(fault.hits for fault in hangs)
        counts = [count for by_second in evidence.requests for count in by_second.values()]
        evidence.figures["most requests in a second"] = max(counts)
        evidence.figures["seconds"] = round(time.monotonic() - began)
        return evidence


async def _set_tables(stage, recorder, games, pause, rng):
    discord, tables, kinds = stage.discord, [], list(GAMES)
    settings = ServerSettings(live_seconds=round(2 + 16 * pause))
    for number in range(games):
        if number % _TABLES_A_SERVER == 0:
            guild = discord.add_guild()
            people = [discord.add_user(f"Player {n}") for n in range(2 * _TABLES_A_SERVER)]
            await stage.store.settings.save_settings(guild.id, settings)
        game, own = kinds[number % len(kinds)], Random(rng.random())
        tables.append(
            Players(stage, guild.add_channel(), people, game, own, pause, recorder.note_click)
        )
    return tables + user_installs.tables(stage, games, rng, pause, recorder.note_click)


async def _keep(stage, folder):
    await stage.bot.kill()
    for name in ("bot.log", "stampede.db", "stampede.db-wal"):
        with suppress(FileNotFoundError):  # A soak on PostgreSQL has only the log.
            shutil.copy(stage.bot.folder / name, folder)


async def _settle(stage):
    async def all_shown():
        # A user install's finished game is woken in a month, to be deleted.
        sql = (
            "SELECT 1 FROM matches WHERE unshown_since IS NOT NULL OR wake_at < $1"
            " UNION SELECT 1 FROM podiums WHERE due_at IS NOT NULL"
            " UNION SELECT 1 FROM arenas WHERE wake_at IS NOT NULL"
            " UNION SELECT 1 FROM league_seasons WHERE outcome IS NOT NULL AND wake_at IS NOT NULL"
        )
        return not await stage.database.fetch(sql, time.time() + 24 * 60 * 60)

    with suppress(AssertionError):  # The audit will name the boards that are behind.
        await eventually(all_shown)
