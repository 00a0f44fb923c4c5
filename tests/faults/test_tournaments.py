"""A tournament whose message, threads, channel or permissions are taken from under it."""

import pytest

from data.db.database import Statement
from tests.faults.stage import controls, eventually, soon, together, told
from tests.loopback import SEND

pytestmark = pytest.mark.asyncio(loop_scope="module")


class Night:
    def __init__(self, stage):
        self.stage, self.channel = stage, stage.channel()
        self.host = stage.discord.add_user("Host", permissions=["manage_events"])

    async def open(self, players=2, start=0):
        await self.host.command(self.channel, "tournament", start=start)
        self.people = [self.stage.discord.add_user(f"Player {n}") for n in range(players)]
        for person in self.people:
            await person.click(self.messages[-1], "Join")
        self.id = (await self.stage.store.tournaments.open_in_channel(self.channel.id)).id
        return self

    @property
    def messages(self):
        return [message for message in self.channel.messages if controls(message, "arenajoin")]

    async def board(self, but=()):
        def found():
            threads = (t for t in self.channel.threads if not t.deleted and t not in but)
            return [m for thread in threads for m in thread.messages if controls(m, "move")]

        return (await soon(found))[0]

    async def thread(self):
        await eventually(lambda: self.stage.store.tournaments.threads.in_channel(self.channel.id))
        return self.channel.threads[0]


async def goes_on_elsewhere(night, spoil):
    first = (await (await night.open()).board()).channel
    table = await night.stage.table_in(first, night.people)
    spoil(first)
    second = (await night.board(but=[first])).channel
    match = await table.match()
    assert (match.is_open, match.origin.channel_id, second.name) == (True, second.id, "Table 1")


async def deleted_thread(night):
    await goes_on_elsewhere(night, lambda thread: thread.delete())


async def thread_deleted_unheard(night):
    thread = await (await night.open()).thread()
    thread.deleted = True
    await night.board()


async def locked_thread(night):
    thread = await (await night.open()).thread()
    thread.lock()
    await night.board(but=[thread])


async def thread_locked_unheard(night):
    thread = await (await night.open()).thread()
    thread.locked = True
    await night.board(but=[thread])


async def thread_locked_in_mid_game(night):
    await goes_on_elsewhere(night, lambda thread: thread.lock())


async def archived_thread(night):
    thread = await (await night.open()).thread()
    thread.archive()
    assert (await night.board()).channel is thread


async def deleted_message(night):
    (first,) = (await night.open(start=24 * 60)).messages
    await soon(lambda: "Player 1" in first.text)
    first.delete()
    (again,) = await soon(lambda: night.messages)
    assert "Player 1" in again.text


async def deleted_channel(night):
    await (await night.open()).board()
    night.channel.delete()
    sql = "SELECT 1 FROM arenas WHERE id = $1 AND outcome = 'cancelled' AND wake_at IS NULL"
    await eventually(lambda: night.stage.database.fetch(sql, night.id))
    assert not await night.stage.store.matches.open_in_server(night.channel.guild.id)


async def permission_withdrawn(night):
    await night.open()
    night.channel.deny("send_messages_in_threads")
    await soon(lambda: "Send Messages in Threads" in night.messages[0].text)
    night.channel.allow("send_messages_in_threads")
    await night.board()


async def no_more_threads(night):
    route = f"POST /channels/{night.channel.id}/threads"
    refusing = night.stage.discord.faults.fail(route, 503, times=99)
    await night.open()
    await soon(lambda: "no new thread" in night.messages[0].text)
    refusing.release()
    await night.board()


async def lost_answer(night):
    night.stage.discord.faults.reset(f"POST /channels/{night.channel.id}/threads", after=True)
    board = await (await night.open()).board()
    assert night.channel.threads == [board.channel]


async def buried_by_its_own_threads(night):
    await night.open(players=16, start=6)
    (first,) = night.messages
    night.stage.discord.faults.reset(SEND.replace("*", str(night.channel.id)), after=True)
    sooner = "UPDATE arenas SET starts_at = starts_at - 120 WHERE id = $1"
    await night.stage.database.write(Statement(sooner, (night.id,)))
    await soon(lambda: first.deleted)
    (again,) = night.messages
    assert [thread.id < again.id for thread in night.channel.threads] == [True] * 8


async def in_a_thread(night):
    await told(
        night.host.command(night.channel.add_thread(), "tournament"), "refusal-contest-channel"
    )


async def test_nothing_leaves_a_tournament_stuck(stage):
    cases = (
        *(deleted_thread, thread_deleted_unheard),
        *(locked_thread, thread_locked_unheard, thread_locked_in_mid_game),
        *(archived_thread, deleted_message, deleted_channel, permission_withdrawn),
        *(no_more_threads, lost_answer, buried_by_its_own_threads, in_a_thread),
    )
    await together({case.__name__: case(Night(stage)) for case in cases})
