"""Starting today's bot on a database that the first release left behind."""

import re
import sqlite3
import time
from contextlib import asynccontextmanager, closing

from tests.loopback import BotProcess, until
from tests.loopback.protocol import APPLICATION_ID

PATIENCE = 30
DOWNTIME = 2 * 24 * 60 * 60
"""Longer than any turn in the dumps, and shorter than the week for which a board may be held."""
_MOMENT = re.compile(r"\b(1\d{9}\.\d+|1\.\d+e\+09)\b")


@asynccontextmanager
async def upgraded(discord, dump):
    discord.deadline = PATIENCE  # Speed is not the question here.
    async with BotProcess(discord, start=False) as bot:
        _load(dump.read_text(encoding="utf-8"), bot.env["STAMPEDE_DATABASE"])
        await bot.start()
        yield bot


async def soon(condition):
    return await until(condition, PATIENCE)


def _load(sql, path):
    """Move every stored time, so that whatever the date, the release stopped `DOWNTIME` ago."""
    heartbeat = re.search(r'INSERT INTO "heartbeats" .*', sql)[0]
    shift = time.time() - DOWNTIME - float(_MOMENT.search(heartbeat)[0])
    # The dump is to be this bot's own, whichever application it was made with.
    sql = re.sub(r"commands of \d+", f"commands of {APPLICATION_ID}", sql)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(_MOMENT.sub(lambda moment: repr(float(moment[0]) + shift), sql))
        database.execute("PRAGMA journal_mode = WAL")  # As a bot leaves it, unlike a backup.
