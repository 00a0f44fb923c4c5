"""`python -m tests.newcomer PYTHON` follows the README with that Python, from a ZIP of HEAD.

It installs from the network, so `.ci/run` runs it and pytest does not.
"""

import asyncio
import io
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

from data.engine.store import open_database
from tests.faults.stage import PATIENCE, Stage
from tests.loopback import Loopback, until
from tests.loopback.process import PROJECT
from tests.loopback.terminal import CTRL_C, Terminal

SLOW = 600
"""This many seconds allow for an install or a solve while the whole test suite is running."""


def unpack(folder):
    zipped = subprocess.check_output(["git", "archive", "--format=zip", "HEAD"], cwd=PROJECT)
    ZipFile(io.BytesIO(zipped)).extractall(folder)


async def host(discord, start, env):
    async with Terminal(discord, start, env={**env, "STAMPEDE_DAILY_BACKUPS": 1}) as bot:
        await bot.spawn()
        await bot.shows("Reset Token", SLOW)
        await bot.answer(discord.token)
        await bot.shows("Shard 0 is ready", SLOW)
        database = await open_database(str(bot.env["STAMPEDE_DATABASE"]))
        try:
            await play_and_review(Stage(discord, bot, database))
        finally:
            await database.close()
        await until(lambda: "Backed up to" in bot.log, SLOW)
        bot.type(CTRL_C)
        assert await bot.wait() == 0
        assert "ERROR" not in bot.log


async def play_and_review(stage):
    table = await stage.game()
    for _ in range(4):
        await table.move()
    await table.resign(table.people[0])
    review = await table.click(table.people[0], "review")
    await until(lambda: not review.message.loading, SLOW)
    assert review.message.files, review.text


async def demo(discord, start, env):
    async with Terminal(discord, [*start, "demo", "--no-browser"], env=env) as terminal:
        await terminal.spawn()
        await terminal.shows("Ctrl-C ends it", SLOW)
        assert "Installing" not in terminal.log
        address = terminal.log.partition("The demo is at ")[2].split()[0]
        with await asyncio.to_thread(urlopen, address) as page:
            assert page.status == 200
        terminal.type(CTRL_C)
        assert await terminal.wait() == 0


async def main(python):
    with tempfile.TemporaryDirectory() as home:
        unpack(folder := Path(home, "Zoë Ł", "stampede main"))
        start = [python, folder / "start.py"]
        # This replaces the checkout's path, so that only what was unpacked can be imported.
        env = {"PYTHONPATH": PROJECT / "tests" / "every_process", "XDG_CACHE_HOME": home}
        async with Loopback() as discord:
            discord.deadline = PATIENCE
            await host(discord, start, env)
            assert discord.token in (folder / ".env").read_text()
            await demo(discord, start, env)
    print("The README's route works with", python)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
