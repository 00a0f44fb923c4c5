"""Erasures and restores, on a running bot."""

import asyncio
import sys
import time

from data.engine.store import open_database
from rules.games import dice
from rules.games.record import parse_record
from tests.faults.stage import staged, told
from tests.loopback import BotProcess
from tests.wired import all_stores

NAME = "Zebulon Quagga"


async def erase(table, person):
    panel = (await person.command(person.dm, "privacy")).message
    await table.click(person, "erase", panel)
    await told(table.click(person, "forget", panel), "privacy-erased")


async def test_an_erased_name_is_in_no_file():
    async with staged() as stage:
        await an_erased_name_is_in_no_file(stage)


async def an_erased_name_is_in_no_file(stage):
    def holders():
        # In another process, since closing the file here would drop this one's locks on it.
        return asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _HOLDERS, NAME), cwd=stage.bot.folder, stdout=-1
        )

    leaver, tables = stage.discord.add_user(NAME), [await stage.lobby() for _ in range(3)]
    for table in tables:
        table.people[1] = leaver
    over, running, waiting = tables
    await waiting.click(leaver, "join")
    for table in over, running:
        await table.start()
        await table.move()
    await over.resign(leaver)
    assert b"stampede.db" in (await (await holders()).communicate())[0]

    await erase(over, leaver)
    assert (await (await holders()).communicate())[0].strip() == b"[]"


_HOLDERS = """
import pathlib, sys
files = filter(pathlib.Path.is_file, pathlib.Path().rglob("*"))
print([file.name for file in files if sys.argv[1].encode() in file.read_bytes()])
"""


async def test_a_restore_leaves_true_boards_and_no_seed_that_was_shown():
    async with staged() as stage:
        ended, played = await stage.game(game="choppa"), await stage.game()
        lobby = await stage.lobby()
        await ended.past_set_up()
        await ended.move()
        tables = ended, played, lobby
        for table in tables:
            await table.at_rest()
        saved, backup = [await table.match() for table in tables], stage.bot.folder / "backup.db"
        argv = [sys.executable, "-m", "bot", "backup", backup]
        async with BotProcess(stage.discord, argv, env=stage.bot.env, start=False) as command:
            assert await command.run() == 0

        await ended.resign(ended.people[0])
        await played.move()
        await lobby.start()
        unheard_of = await stage.game()
        await stage.bot.terminate()
        stage.bot.env["STAMPEDE_DATABASE"], began = backup, time.time()
        await stage.bot.start()
        stage.database = await open_database(str(backup))
        try:
            stage.store = all_stores(stage.database)
            for table, was in zip(tables, saved, strict=True):
                match = await table.caught_up()
                assert (match.status, match.progress.steps) == (was.status, was.progress.steps)
                assert match.dice.seed != was.dice.seed
                assert match.timing.deadline > began

            board = unheard_of.board
            await told(unheard_of.click(unheard_of.people[0], "move"), "refusal-match-gone")
            assert not board.controls

            hashes = [saved[0].dice.seed_hash, (await ended.match()).dice.seed_hash]
            await ended.move()
            if (await ended.match()).is_open:
                await ended.resign(ended.people[0])
            replay = (await ended.click(ended.people[0], "replay")).message
            (data,) = (await ended.click(ended.people[0], "record", replay)).message.files.values()
            verified = dice.verify(parse_record(data), hashes)
            assert [seed.hash for seed in verified] == hashes
            assert not (await ended.match()).ending.ratings
        finally:
            await stage.database.close()
        assert "Traceback" not in stage.bot.log
