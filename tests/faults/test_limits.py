"""Faults that touch the whole process, so that each test needs a bot of its own."""

from tests.faults.stage import shows, soon, staged, together
from tests.loopback import CALLBACK, EDIT


async def test_under_a_global_limit_of_an_hour_nothing_is_sent_and_no_turn_runs_out():
    async with staged() as stage:
        first, *others = (await together({n: stage.game() for n in range(4)})).values()
        for table in (first, *others):
            table.let_tokens_lapse()
        limit = stage.discord.faults.rate_limit(EDIT, 3600, is_global=True)
        await first.run_out_of_time()
        await soon(lambda: "global rate limit" in stage.bot.log)
        stage.discord.traffic.clear()

        async def waits(table):
            due = await table.run_out_of_time()
            held = await table.reaches(lambda match: match.timing.held)
            assert held.progress.steps == due.progress.steps

        playing, *waiting = others
        await together({table.id: waits(table) for table in waiting})
        await playing.move()  # The limit does not cover answers to clicks.
        assert limit.hits == 1
        assert not stage.discord.traffic.by_second
        assert "Traceback" not in stage.bot.log


async def test_a_stop_just_after_ready_leaves_no_board_behind():
    async with staged() as stage:
        table = await stage.game()
        lost = stage.discord.faults.hang(CALLBACK)
        table.click(await table.mover(), "move")
        await soon(lambda: lost.hits)
        await stage.bot.kill()
        assert not shows(table.board, await table.match())

        earlier = len(stage.bot.log)
        await stage.start()
        await soon(lambda: "is ready" in stage.bot.log[earlier:])
        assert await stage.bot.terminate() == 0
        assert shows(table.board, await table.match())
        assert "Traceback" not in stage.bot.log
