"""The process stops, politely or not. Each start is slow, so each test sets up many games."""

import asyncio
import sqlite3
import time
from contextlib import closing

from data.db.database import Statement
from tests.faults.stage import says, soon, staged, together
from tests.loopback import CALLBACK, BotProcess, Loopback


async def test_a_kill_loses_nothing_in_any_phase_on_any_automatic_shard():
    discord = Loopback()
    discord.gateway.shards = discord.gateway.session_start_limit["max_concurrency"] = 2
    async with staged(discord) as stage:
        assert [(one.shard, one.shard_count) for one in discord.gateway.identifies] == [
            (0, 2),
            (1, 2),
        ]
        lobby, herd, finished = await stage.lobby(), await stage.game(), await stage.game()
        building = await stage.game(game="choppa")
        racing = await stage.game(game="choppa")
        await racing.past_set_up()
        card = (await racing.click(racing.people[0], "card")).message
        bob = finished.people[1]
        await finished.click(bob, "resign", (await bob.command(finished.channel, "leave")).message)
        await finished.caught_up()
        menu = (await bob.command(stage.channel(), "newgame")).message

        # Three changes that are committed, but whose answers never reach Discord.
        unseen, unseen_and_due = await stage.game(), await stage.game()
        before = [await unseen.match(), await unseen_and_due.match()]
        cut = stage.discord.faults.hold(CALLBACK, times=3)
        clicks = [table.click(await table.mover(), "move") for table in (unseen, unseen_and_due)]
        clicks.append(bob.command(empty := stage.channel(), "newgame", game="choppa"))
        await soon(lambda: cut.hits == 3)
        await stage.bot.kill()
        await unseen_and_due.idle_until_pinged()
        await stage.start()

        await unseen.moved_once(before[0])
        await unseen_and_due.moved_once(before[1])
        await stage.table_in(empty, [bob])
        assert not any(click.answer for click in clicks)

        await lobby.start()
        await together({table.id: table.move() for table in (lobby, herd, building, racing)})
        for table in (lobby, herd):  # One on each shard.
            await table.moved_once(await table.run_out_of_time())
        control, _keep_rolling = card.controls
        if options := control.get("options"):
            played = await racing.people[0].choose(card, control, options[0]["value"])
        else:
            played = await racing.people[0].click(card, control)
        assert not any(says(played, key) for key in ("refusal-old-button", "apology"))
        assert not (await finished.click(bob, "rematch")).message.ephemeral
        await finished.click(bob, "choose", menu)
        await stage.table_in(menu.channel, [bob])
        assert "Traceback" not in stage.bot.log


async def test_a_restart_finishes_clicks_and_catches_up_with_what_it_missed():
    async with staged() as stage:
        slow = await stage.game(game="choppa", pace="slow")
        await slow.reaches(lambda match: match.delivery.ping_id)
        await soon(lambda: all(person.dm.messages for person in slow.people))
        notified = [person.notifications for person in slow.people]
        timed, boardless, removed, out, deleted, busy = [await stage.game() for _ in range(6)]

        before = await busy.match()
        in_flight = stage.discord.faults.hold(CALLBACK)
        click = busy.click(await busy.mover(), "move")
        await soon(lambda: in_flight.hits)
        stopping = asyncio.create_task(stage.bot.terminate())
        await soon(lambda: "Stopping" in stage.bot.log)
        in_flight.release()
        assert await stopping == 0
        assert await click.answered()
        await busy.moved_once(before)

        # The bot has been away for an hour, and one player had half a minute left.
        left_at = time.time() - 3600
        await stage.database.write(
            Statement("DELETE FROM heartbeats"),
            Statement("INSERT INTO heartbeats VALUES (1, 0, $1)", (left_at,)),
        )
        waiting = await timed.rewrite(deadline=left_at + 30, since=left_at, ping_at=None)
        boardless.board.delete()
        deleted.channel.delete()
        for table in (boardless, deleted):
            await table.idle_until_pinged()
        removed.channel.guild.remove_bot()
        out.channel.guild.outage()
        back_at = time.time()
        await stage.start()

        extended = await timed.reaches(
            lambda match: match.timing.deadline != waiting.timing.deadline
        )
        assert extended.progress.steps == waiting.progress.steps
        assert extended.timing.deadline > back_at + 29
        await boardless.caught_up()
        await removed.reaches(lambda match: match.ending.stopped == "closed")
        await deleted.reaches(lambda match: match.timing.aside)
        assert (await out.match()).is_open
        assert [person.notifications for person in slow.people] == notified
        assert len(stage.discord.traffic.matching("PUT */commands")) == 1
        assert "Traceback" not in stage.bot.log


async def test_a_database_from_a_newer_release_is_refused_untouched():
    async with Loopback() as discord, BotProcess(discord, start=False) as bot:
        path = bot.env["STAMPEDE_DATABASE"]
        with closing(sqlite3.connect(path)) as db:
            db.executescript("CREATE TABLE migrations (number); INSERT INTO migrations VALUES (99)")
        before = path.read_bytes()
        assert await bot.run() != 0
        assert "newer release" in bot.log
        assert path.read_bytes() == before
        assert not discord.gateway.identifies
