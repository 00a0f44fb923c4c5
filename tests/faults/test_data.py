"""Games that this release lacks, erasures and restores, on a running bot."""

import asyncio
import json
import sys
import time

from data.db.database import Statement
from data.engine.store import open_database
from rules.games import dice
from rules.games.record import parse_record
from tests.faults.stage import says, soon, staged, told
from tests.loopback import BotProcess
from tests.wired import all_stores

NAME = "Zebulon Quagga"


async def made_unknown(table):
    """As a release with one more game would have left it, with its timer long overdue."""
    await table.at_rest()
    ((body, *_),) = await row_of(table)
    fields = json.loads(body)
    body = json.dumps(fields | {"game": "chess", "revision": fields["revision"] + 1})
    sql = (
        "UPDATE matches SET body = $2, revision = revision + 1, wake_at = 1, unshown_since = 1"
        " WHERE id = $1"
    )
    await table.stage.database.write(Statement(sql, (table.id, body)))
    return await row_of(table)


async def row_of(table):
    sql = "SELECT body, status, revision, wake_at, unshown_since FROM matches WHERE id = $1"
    return [tuple(row) for row in await table.stage.database.fetch(sql, table.id)]


async def erase(table, person):
    panel = (await person.command(person.dm, "privacy")).message
    await table.click(person, "erase", panel)
    await told(table.click(person, "forget", panel), "privacy-erased")


async def test_a_game_that_this_release_lacks_is_left_alone_but_for_an_erasure():
    async with staged() as stage:
        table, lobby, sound = await stage.game(), await stage.lobby(), await stage.game()
        (alice, bob), channel = table.people, table.channel
        rows = [await made_unknown(table), await made_unknown(lobby)]
        crowd = (
            "INSERT INTO matches (id, guild_id, channel_id, status, revision, wake_at, body)"
            " SELECT $2, guild_id, $2, status, 0, 1, json_set(body, '$.id', $2)"
            " FROM matches WHERE id = $1"
        )  # More than one tick takes on.
        await stage.database.write(*(Statement(crowd, (table.id, n)) for n in range(1, 51)))
        await sound.moved_once(await sound.run_out_of_time())
        await stage.database.write(Statement("DELETE FROM matches WHERE id <= 50"))

        for action in "move", "describe":
            await told(table.click(alice, action), "refusal-game-unknown")
        await told(lobby.click(bob, "join"), "refusal-game-unknown")
        for name in "newgame", "board", "endgame", "leave":
            await told(alice.command(channel, name), "refusal-game-unknown")
        for name in "games", "replay":
            answer = await alice.command(channel, name)
            assert not says(answer, "apology")
            assert str(channel.id) not in answer.text
        table.board.delete()
        channel.delete()
        lobby.channel.guild.remove_bot()
        await soon(lambda: "Removed from server" in stage.bot.log)
        await sound.moved_once(await sound.run_out_of_time())
        assert [await row_of(table), await row_of(lobby)] == rows

        for one in table, lobby:
            await erase(one, one.people[0])
            ((body, status, *_),) = await row_of(one)
            assert "Alice" not in body
            assert str(one.people[0].id) not in body
            assert (json.loads(body)["game"], status) == ("chess", json.loads(body)["status"])
        ((after, *_),) = await row_of(table)
        assert json.loads(after)["progress"] == json.loads(rows[0][0][0])["progress"]
        assert "Bob" in after
        assert str(alice.id) not in after

        await an_erased_name_is_in_no_file(stage)
        assert "Traceback" not in stage.bot.log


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
        lobby, foreign = await stage.lobby(), await stage.game()
        await ended.past_set_up()
        await ended.move()
        tables, row = (ended, played, lobby), await made_unknown(foreign)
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
            assert await row_of(foreign) == row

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
