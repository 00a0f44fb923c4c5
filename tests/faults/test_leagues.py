"""A league whose threads, channel or permissions are taken from under it."""

import pytest

from tests.faults.stage import controls, eventually, soon, together

pytestmark = pytest.mark.asyncio(loop_scope="module")


class League:
    def __init__(self, stage):
        self.stage, self.channel = stage, stage.channel()
        self.host = stage.discord.add_user("Host", permissions=["manage_events"])

    async def open(self, players=2):
        opened = await self.host.command(self.channel, "league")
        (self.panel,) = await soon(lambda: opened.followups)
        for n in range(players):
            await self.stage.discord.add_user(f"Player {n}").click(self.messages[-1], "Join")
        return self

    async def start(self):
        await self.host.click(self.panel, "Start now")
        return self

    @property
    def messages(self):
        return [message for message in self.channel.messages if controls(message, "leaguejoin")]

    async def board(self, but=()):
        def found():
            threads = (t for t in self.channel.threads if not t.deleted and t not in but)
            return [m for thread in threads for m in thread.messages if controls(m, "move")]

        return (await soon(found))[0]


async def thread_locked_in_mid_game(league):
    first = (await (await (await league.open()).start()).board()).channel
    first.lock()
    await league.board(but=[first])


async def deleted_channel(league):
    await (await (await league.open()).start()).board()
    league.channel.delete()
    sql = "SELECT 1 FROM league_seasons WHERE channel_id = $1 AND outcome = 'cancelled'"
    await eventually(
        lambda: league.stage.database.fetch(f"{sql} AND wake_at IS NULL", league.channel.id)
    )
    assert not await league.stage.store.matches.open_in_server(league.channel.guild.id)


async def permission_withdrawn(league):
    await league.open()
    league.channel.deny("send_messages_in_threads")
    await league.start()
    await soon(lambda: "Send Messages in Threads" in league.messages[0].text)
    league.channel.allow("send_messages_in_threads")
    await league.board()


async def no_more_threads(league):
    route = f"POST /channels/{league.channel.id}/threads"
    refusing = league.stage.discord.faults.fail(route, 503, times=99)
    await (await league.open()).start()
    await soon(lambda: "new threads only slowly" in league.messages[0].text)
    refusing.release()
    await league.board()


async def buried_by_its_own_threads(league):
    (first,) = (await league.open(players=18)).messages
    await league.start()
    await soon(lambda: first.deleted)
    (again,) = league.messages
    assert [thread.id < again.id for thread in league.channel.threads] == [True] * 9


async def test_nothing_leaves_a_league_stuck(stage):
    cases = (
        *(thread_locked_in_mid_game, deleted_channel, permission_withdrawn),
        *(no_more_threads, buried_by_its_own_threads),
    )
    await together({case.__name__: case(League(stage)) for case in cases})
