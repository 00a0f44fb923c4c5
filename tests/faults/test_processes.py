"""Two processes on one PostgreSQL, a shard each."""

import asyncio
from contextlib import AsyncExitStack

from data.engine.store import open_database
from tests.faults.stage import Stage, controls, soon, together
from tests.faults.test_user_install import foreign_channel, game
from tests.loopback import BotProcess, Loopback
from tests.postgres import postgres, postgres_url  # noqa: F401 (fixtures)


async def test_two_processes_share_the_work_and_outlive_each_other(postgres, postgres_url):  # noqa: F811
    """One story, since starting the processes is most of its cost."""
    async with AsyncExitStack() as stack:
        discord = await stack.enter_async_context(Loopback())
        discord.allow_user_install()

        async def process(shard):
            env = {
                "STAMPEDE_DATABASE": postgres_url,
                "STAMPEDE_SHARD_COUNT": 2,
                "STAMPEDE_SHARD_IDS": shard,
            }
            return await stack.enter_async_context(BotProcess(discord, env=env, start=False))

        first, second, newer = await process(0), await process(1), await process(1)
        await asyncio.gather(first.start(), second.start(), register_late(discord))
        earlier, later = discord.gateway.identifies
        assert later.at - earlier.at > 5
        assert len(discord.traffic.matching("PUT */commands")) == 1

        database = await open_database(postgres_url)
        stack.push_async_callback(database.close)
        stage = Stage(discord, first, database)
        here, there = await stage.game(), await stage.game()  # On shards 0 and 1.
        await commands_are_mentioned_without_shard_0(stage, there)
        await direct_messages_work(stage)
        await own_boards_are_kept_up_by_both(stage)
        await a_user_install_is_served_by_either_shard(stage)
        await only_its_own_process_runs_a_timer(stage, second, here, there)
        await the_database_restarts(postgres, here, there)
        await an_old_and_a_new_process_overlap(stage, second, newer, there)
        assert "Traceback" not in first.log + second.log + newer.log


def on_second_shard(stage):
    channels = (stage.channel(), stage.channel())
    return next(channel for channel in channels if (channel.guild.id >> 22) % 2)


async def register_late(discord):
    held = discord.faults.hold("PUT */commands")
    await soon(lambda: held.hits and discord.gateway.identifies)  # Shard 1 has found none.
    held.release()


async def commands_are_mentioned_without_shard_0(stage, there):
    (newgame,) = [one for one in stage.discord.commands if one["name"] == "newgame"]
    answer = await there.people[0].command(there.channel, "help")
    assert f"</newgame:{newgame['id']}>" in answer.text


async def a_user_install_is_served_by_either_shard(stage):
    """Discord does not say which shard hears of a server that lacks the bot."""
    channels = [foreign_channel(stage), foreign_channel(stage)]
    table = await game(stage, channel=next(c for c in channels if (c.guild.id >> 22) % 2))
    for on_shard_0 in False, True, False:
        stage.discord.foreign_on_shard_0 = on_shard_0
        await table.move()


async def direct_messages_work(stage):
    alone = stage.discord.add_user("Alone")
    await alone.command(alone.dm, "newgame", game="choppa", pace="slow")
    table = await stage.table_in(alone.dm, [alone])
    await table.start()
    await table.move()

    dealt = await stage.game(on_second_shard(stage), game="choppa", pace="slow")
    await soon(lambda: all(person.dm.messages for person in dealt.people))


async def own_boards_are_kept_up_by_both(stage):
    """Shard 0 hears the clicks in DMs, and the other process changes the game from a server."""
    people = [stage.discord.add_user(name) for name in ("Alice", "Bob", "Cleo")]
    table = await stage.game_in_dms(people, "choppa", quick_set_up=True)
    await table.move()
    await table.moved_once(await table.run_out_of_time())

    leaver, server = people[0], on_second_shard(stage)
    listed = await leaver.command(server, "games")
    assert f"@me/{leaver.dm.id}/{table.boards_of(leaver)[0].id}" in listed.text
    question = (await table.click(leaver, "more")).message
    await table.click(leaver, "askleave", question)
    resign = controls(question, "resign")[0]
    await leaver.click(server.post({"components": [{"type": 1, "components": [resign]}]}), resign)
    await table.reaches(lambda match: match.seat(1).left)
    await table.caught_up()
    await table.move()


async def only_its_own_process_runs_a_timer(stage, second, here, there):
    await there.move()
    await second.kill()
    due = await there.run_out_of_time()
    await here.moved_once(await here.run_out_of_time())
    assert (await there.match()).revision == due.revision

    await stage.start(second)
    extended = await there.reaches(lambda match: match.revision > due.revision)
    assert extended.progress.steps == due.progress.steps
    await there.rewrite(deadline=due.timing.deadline + 600)
    await there.move()


async def the_database_restarts(postgres, here, there):  # noqa: F811
    before, mover = await here.match(), await here.mover()
    await asyncio.to_thread(postgres.stop, crash=True)
    refused = await here.click(mover, "move")
    await soon(lambda: refused.message.ephemeral or refused.followups)
    await asyncio.to_thread(postgres.start)

    assert (await here.match()).progress.steps == before.progress.steps
    for table in (here, there):
        await table.move()
        await table.moved_once(await table.run_out_of_time())


async def an_old_and_a_new_process_overlap(stage, old, new, there):
    tables = [await stage.game(on_second_shard(stage), game="choppa") for _ in range(4)]
    stage.discord.gateway.overlap = True
    await stage.start(new)

    async def play(table):
        for _ in range(6):
            await table.move()
        await table.moved_once(await table.run_out_of_time())

    await together({table.id: play(table) for table in tables})
    assert [request for request in stage.discord.traffic.log if request.code == 40060]
    assert await old.terminate() == 0
    await there.move()
