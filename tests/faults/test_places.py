"""Where games are played, and what a server's moderators can do to those places."""

import time

import pytest

from cogs.delivery.watch import REPOSTS
from cogs.ui.words import Words
from data.db.database import Statement
from tests.faults.stage import controls, soon, together, told

pytestmark = pytest.mark.asyncio(loop_scope="module")
WORDS = Words()


def refused(stage, channel):
    requests = stage.discord.traffic.matching(f"* /channels/{channel.id}/*")
    return [request for request in requests if (request.status or 0) >= 400]


@pytest.mark.parametrize(
    ("kind", "thread"), [("text", True), ("forum", True), ("voice", False)], ids=str
)
async def test_a_game_is_played_and_timed_in(stage, kind, thread):
    channel = stage.channel(kind)
    table = await stage.game(channel.add_thread() if thread else channel)
    await table.move()
    await table.moved_once(await table.run_out_of_time())


@pytest.mark.parametrize("kind", ["text", "forum"])
async def test_a_taken_channel_offers_a_new_thread(stage, kind):
    parent = stage.channel(kind)
    taken = await stage.lobby(parent.add_thread() if kind == "forum" else parent)
    bob = taken.people[1]
    offer = (await bob.command(taken.channel, "newgame", game="choppa")).message
    assert offer.ephemeral
    await taken.click(bob, "thread", offer)

    thread = parent.threads[-1]
    assert thread is not taken.channel
    table = await stage.table_in(thread, taken.people[::-1])
    await table.start()
    await table.move()


async def test_a_taken_voice_chat_offers_no_thread(stage):
    table = await stage.lobby(stage.channel("voice"))
    answer = await table.people[1].command(table.channel, "newgame", game="choppa")
    assert answer.message.ephemeral
    assert not controls(answer.message, "thread")


@pytest.mark.parametrize("bulk", [False, True])
async def test_a_deleted_board_is_posted_again(stage, bulk):
    table = await stage.game()
    old = table.board
    table.channel.purge() if bulk else old.delete()
    await table.caught_up()
    assert table.board is not old
    await table.move()


async def test_a_board_that_is_always_deleted_waits_for_the_next_timer(stage):
    table = await stage.game()
    for _ in range(REPOSTS.burst + 1):
        await table.caught_up()
        await soon(lambda: len(table.board.versions) > 1)  # A post is followed by an edit.
        table.board.delete()
    await stage.game()  # By when the bot would have posted it.
    assert not table.boards
    before = await table.run_out_of_time()
    await table.reaches(lambda match: match.timing.deadline > time.time() + 500)
    assert (await table.caught_up()).turn == before.turn


@pytest.mark.parametrize("thread", [False, True])
async def test_deleting_its_channel_puts_a_game_aside(stage, thread):
    channel = stage.channel()
    table = await stage.game(channel.add_thread() if thread else channel)
    table.channel.delete()
    await table.reaches(lambda match: match.timing.aside)
    assert not refused(stage, table.channel)


async def test_deleting_a_channel_puts_aside_the_games_in_its_threads(stage):
    channel = stage.channel()
    table = await stage.game(channel.add_thread())
    channel.delete()
    await table.reaches(lambda match: match.timing.aside)


async def test_a_game_is_not_resumed_in_a_private_thread_that_the_rival_is_not_in(stage):
    channel = stage.channel()
    table = await stage.game(channel.add_thread())
    table.channel.delete()
    await table.reaches(lambda match: match.timing.aside)
    alice, bob = table.people
    listing = await alice.command(channel.add_thread(private=True, joined=True), "games")
    click = table.click(alice, "resume", listing.message)
    await told(click, "refusal-resume-shut-out", player=f"<@{bob.id}>")
    assert (await table.match()).timing.aside

    table.channel = channel.add_thread()
    await table.click(alice, "resume", (await alice.command(table.channel, "games")).message)
    await table.caught_up()
    await table.move()


async def test_removing_the_bot_closes_the_servers_games(stage):
    table = await stage.game()
    table.channel.guild.remove_bot()
    await table.reaches(lambda match: match.ending.stopped == "closed")


async def test_a_server_outage_closes_nothing_and_costs_no_turn(stage):
    table = await stage.game()
    table.channel.guild.outage()
    await stage.lobby()  # Events come in order, so the bot now knows.
    before = await table.run_out_of_time()
    after = await table.reaches(lambda match: match.revision > before.revision)
    assert (after.is_open, after.progress.steps) == (True, before.progress.steps)

    await table.at_rest()
    # With the next try an hour away, only the return of the server can end this hold.
    await table.rewrite(held_since=time.time(), retry_at=time.time() + 3600)
    table.channel.guild.restore()
    await table.reaches(lambda match: match.timing.held_since is None)
    await table.move()


async def test_newgame_names_the_missing_permissions(stage):
    alice, channel = stage.discord.add_user("Alice"), stage.channel()
    channel.deny("send_messages", "send_messages_in_threads")
    for place, name in (
        (channel, "send-messages"),
        (channel.add_thread(), "send-messages-in-threads"),
    ):
        answer = await alice.command(place, "newgame", game="migration")
        assert answer.message.ephemeral
        assert WORDS(f"permission-{name}") in answer.text
        assert not await stage.store.matches.open_in_channel(place.id)


async def test_clicks_count_without_permissions_and_the_player_is_told(stage):
    table = await stage.game()
    table.channel.deny("view_channel")
    click = await table.move()
    await soon(lambda: click.followups)
    assert WORDS("permission-view-channel") in click.followups[0].text


async def test_the_clock_stops_while_the_board_cannot_be_reached(stage):
    async def case(channel, bar, unbar):
        table = await stage.game(channel)
        bar(channel)
        before = await table.idle_until_pinged()
        held = await table.reaches(lambda match: match.timing.held_since is not None)
        assert held.progress.steps == before.progress.steps
        assert held.timing.wake_at > time.time()
        assert len(refused(stage, channel)) <= 4

        unbar(channel)
        released = await table.reaches(lambda match: match.timing.held_since is None)
        assert released.timing.deadline > before.timing.deadline
        await table.caught_up()
        await table.move()

    def shut(thread):
        thread.lock()
        thread.archive()

    view = "view_channel"
    await together(
        {
            "channel": case(stage.channel(), lambda c: c.deny(view), lambda c: c.allow(view)),
            "role": case(
                stage.channel(), lambda c: c.guild.deny(view), lambda c: c.guild.allow(view)
            ),
            "locked": case(stage.channel().add_thread(), lambda c: c.lock(), lambda c: c.reopen()),
            "locked and archived": case(stage.channel().add_thread(), shut, lambda c: c.reopen()),
        }
    )


async def test_refusals_are_retried_ever_more_rarely_and_then_given_up(stage):
    table = await stage.game()
    table.channel.deny("view_channel")
    await stage.lobby()  # Or the news of that would itself prompt a try.

    await stage.database.write(Statement("DELETE FROM outages"))  # Downtime would not count.

    async def held_for(seconds):
        tries, now = len(refused(stage, table.channel)), time.time()
        before = await table.rewrite(held_since=now - seconds, retry_at=now)
        await table.reaches(lambda match: match.revision > before.revision)
        await table.at_rest()
        assert len(refused(stage, table.channel)) == tries + 1
        return await table.match()

    assert (await held_for(3600)).timing.wake_at > time.time() + 3000
    given_up = await held_for(8 * 24 * 3600)
    assert (given_up.ending.stopped, given_up.timing.wake_at) == ("unreachable", None)


async def test_a_timer_reopens_an_archived_thread(stage):
    table = await stage.game(stage.channel().add_thread())
    table.channel.archive()
    await table.moved_once(await table.run_out_of_time())
    assert not table.channel.archived


async def test_a_click_in_an_archived_thread_is_answered_and_counts(stage):
    table = await stage.game(stage.channel().add_thread())
    table.channel.archive()
    await table.move()
    assert not table.channel.archived
