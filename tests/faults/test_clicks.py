"""Clicks that overlap, repeat or go astray, and a database that cannot keep up with them."""

import asyncio
import resource
import sys

import pytest

from cogs.platform.rates import CLICKS, HEAVY
from cogs.ui.words import Words
from data.db.database import Statement
from tests.faults.stage import Table, soon, together, told
from tests.loopback import DEFER, THINK, UPDATE

pytestmark = pytest.mark.asyncio(loop_scope="module")
WORDS = Words()


async def test_a_move_costs_one_request(stage):
    table = await stage.game()
    await table.at_rest()
    stage.discord.traffic.clear()
    clicks = [await table.move() for _ in range(5)]
    await table.at_rest()
    ours = [str(one.id) for one in (table.channel, *clicks)]
    log = stage.discord.traffic.log
    assert len([request for request in log if any(one in request.path for one in ours)]) == 5


async def test_a_double_click_is_one_move(stage):
    table = await stage.game()
    before, mover = await table.match(), await table.mover()
    clicks = await asyncio.gather(*[table.click(mover, "move") for _ in range(3)])
    await table.moved_once(before)
    assert [click.answer for click in clicks].count(UPDATE) == 1


async def test_one_of_two_people_gets_the_last_seat_and_the_other_queues(stage):
    table = await stage.lobby()
    rivals = [table.people[1], stage.discord.add_user("Carol")]
    await asyncio.gather(*[table.click(rival, "join") for rival in rivals])
    match = await table.caught_up()
    (seated,), (queued,) = match.seats[1:], match.series.queue
    assert {seated.user_id, queued.id} == {rival.id for rival in rivals}


async def test_two_newgames_at_once_open_one_lobby(stage):
    channel, people = stage.channel(), [stage.discord.add_user(name) for name in "AB"]
    await asyncio.gather(*[one.command(channel, "newgame", game="choppa") for one in people])
    await stage.table_in(channel, people)
    assert len(channel.messages) == 1


async def test_a_timer_and_a_click_on_one_turn_make_one_move(stage):
    async def case(table, delay):
        mover, seen = await table.mover(), table.board.latest
        before = await table.run_out_of_time()
        await (table.moved_once(before) if delay is None else asyncio.sleep(delay))
        click = await table.click(mover, "move", seen)
        after = await table.moved_once(before)
        timed_out = bool(after.seats[before.to_move - 1].missed)
        assert timed_out == click.message.ephemeral

    # Spread over a tick of the timers; and one that is sure to come second.
    tables = {delay: await stage.game() for delay in (*(n / 20 for n in range(11)), None)}
    await together({delay: case(table, delay) for delay, table in tables.items()})


async def test_turns_that_run_out_together_are_taken_one_by_one(stage):
    """All at once, they would hold up every click. 40 have to fit in half a second."""
    tables = await asyncio.gather(*(stage.game() for _ in range(10)))
    due = await asyncio.gather(*(table.run_out_of_time() for table in tables))
    taken = await asyncio.gather(*map(Table.moved_once, tables, due))
    times = [match.timing.since for match in taken]
    assert max(times) - min(times) > 5 * 0.5 / 40


async def test_an_event_delivered_twice_is_served_once(stage):
    table = await stage.game()
    before = await table.match()
    click = table.click(await table.mover(), "move")
    click.deliver()
    await table.moved_once(before)
    click.deliver()
    await table.move()
    assert len(stage.discord.traffic.matching(f"* /*/{click.token}*")) == 1


async def test_a_click_made_while_the_gateway_is_down_counts_once_it_resumes(stage):
    gateway, table = stage.discord.gateway, await stage.game()
    before, mover, logins = await table.match(), await table.mover(), len(gateway.identifies)
    gateway.drop()
    table.click(mover, "move")
    await table.moved_once(before)
    assert (gateway.resumes, len(gateway.identifies)) == (1, logins)
    await table.moved_once(await table.run_out_of_time())


async def test_a_locked_database_is_waited_for_after_a_deferral(stage):
    table, expired, channel = await stage.game(), await stage.game(), stage.channel()
    before = [await table.match(), await expired.match()]
    movers = [await table.mover(), await expired.mover()]
    with stage.locked():
        click, too_late, command = await asyncio.gather(
            table.click(movers[0], "move"),
            expired.click(movers[1], "move"),
            movers[0].command(channel, "newgame", game="choppa"),
        )
        assert (click.answer, command.answer) == (DEFER, THINK)
        too_late.expire()
    await table.moved_once(before[0])
    await expired.moved_once(before[1])
    await stage.table_in(channel, movers)
    await soon(lambda: not command.message.loading)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
async def test_a_full_disk_refuses_the_move_and_says_so(stage):
    table = await stage.game()
    before, pid = await table.match(), stage.bot.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        click = await table.click(await table.mover(), "move")
        await soon(lambda: WORDS("refusal-store-full") in click.text)
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    assert (await table.caught_up()).progress.steps == before.progress.steps
    await table.move()
    await table.moved_once(await table.run_out_of_time())


async def test_an_unreadable_game_affects_no_other_and_frees_its_channel(stage):
    damaged, sound = await stage.game(), await stage.game()
    mover = await damaged.mover()
    sql = "UPDATE matches SET body = '{', revision = revision + 1, wake_at = 1 WHERE id = $1"
    await stage.database.write(Statement(sql, (damaged.id,)))
    await sound.moved_once(await sound.run_out_of_time())
    await told(damaged.click(mover, "move"), "refusal-damaged")
    await (await stage.game(damaged.channel)).move()


async def test_hammering_slows_only_the_one_who_does_it(stage):
    table, pest = await stage.game(), stage.discord.add_user("Pest")
    clicks = [table.click(pest, "move") for _ in range(CLICKS.burst + 30)]
    await table.move()
    slowed = [WORDS("refusal-too-fast") in c.text for c in await asyncio.gather(*clicks)]
    assert not any(slowed[: CLICKS.burst])
    assert any(slowed)


async def test_hammering_newgame_opens_only_so_many_lobbies(stage):
    guild, pest = stage.discord.add_guild(), stage.discord.add_user("Pest")
    channels = [guild.add_channel() for _ in range(HEAVY.burst + 3)]
    await asyncio.gather(*[pest.command(one, "newgame", game="choppa") for one in channels])
    await stage.lobby(channels[-1])
    assert len(await stage.store.matches.open_in_server(guild.id)) == HEAVY.burst + 1
