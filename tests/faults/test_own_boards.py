"""Games in which each player has a board in their own DM."""

import json
import time

import pytest

from cogs.ui.words import Words
from rules.match.parts import Pace
from tests.faults.stage import OwnBoards, controls, soon, told
from tests.loopback.faults import FOREVER

pytestmark = pytest.mark.asyncio(loop_scope="module")


def other_than(person, table):
    return next(one for one in table.people if one is not person)


def pings(person):
    return [message for message in person.dm.sent.values() if f"<@{person.id}>" in message.text]


def in_dm_of(person):
    """Narrow a fault to the requests that reach this person's DM by its channel."""
    return lambda request: str(person.dm.id) in request.path


def assert_strangers(table):
    """Nothing that a player was ever sent may tell who the other is."""
    for person in table.people:
        other = other_than(person, table)
        sent = json.dumps([message.latest.payload for message in person.dm.sent.values()])
        assert not [each for each in (other.id, other.dm.id, other.name) if str(each) in sent]


async def test_a_whole_game_with_a_vote_and_a_rematch_tells_nobody_who_the_other_is(stage):
    table = await stage.game_in_dms(pace=Pace.SLOW)
    alice, bob = table.people
    assert table.boards_of(alice)[0].control(Words("en")("describe"))
    assert table.boards_of(bob)[0].control(Words("de")("describe"))
    first = await table.mover()
    await soon(lambda: pings(first))
    assert not pings(other_than(first, table))
    await table.move()

    await alice.command(alice.dm, "endgame")
    await table.caught_up()
    await soon(lambda: any("Stranger 1" in ping.text for ping in pings(bob)))
    await table.click(bob, "vote")
    assert not (await table.caught_up()).is_open

    await table.click(bob, "rematch")
    (lobby,) = await stage.store.matches.of_person(alice.id, is_open=True, most=5)
    rematch = OwnBoards(stage, None, table.people, lobby.id)
    await rematch.caught_up()
    await rematch.click(alice, "accept")
    await rematch.caught_up()
    await rematch.move()
    assert_strangers(table)


async def test_a_command_asks_which_of_a_dms_games_it_is_for(stage):
    table = await stage.game_in_dms()
    alice, bob = table.people
    second = await stage.game_in_dms([alice, stage.discord.add_user("Cleo")])
    await told(await alice.command(alice.dm, "newgame", game="migration"), "lobby-closes")

    question = (await alice.command(alice.dm, "board")).message
    assert len(controls(question, "boardof")) == 3
    moved = await alice.click(question, f"boardof:{table.id}")
    assert (await table.caught_up()).board_of(alice.id).delivery.message_id == moved.message.id

    question = (await alice.command(alice.dm, "leave")).message
    sure = (await alice.click(question, f"leavegame:{table.id}")).message
    await table.click(alice, "resign", sure)
    assert (await table.caught_up()).position.winner == 2
    assert (await second.match()).is_open
    await table.click(bob, "review")
    assert_strangers(table)


async def test_closing_ones_dm_neither_stops_the_clock_nor_averts_the_loss(stage):
    table = await stage.game_in_dms()
    hider = await table.mover()
    stayer = other_than(hider, table)
    hider.dms_open = False
    table.boards_of(hider)[0].delete()
    stage.discord.faults.fail("*", 403, 50007, times=FOREVER, when=in_dm_of(hider))
    table.people = [stayer]
    while (match := await table.match()).is_open:
        if match.awaited_ids == [stayer.id]:
            await table.move()
        else:
            await table.at_rest()
            await table.moved_once(await table.run_out_of_time())
    assert match.position.winner == match.seat_of(stayer.id)


async def test_a_deleted_board_comes_back_and_gives_fresh_time_only_once_in_a_turn(stage):
    table = await stage.game_in_dms()
    mover = await table.mover()
    table.boards_of(mover)[0].delete()
    due = await table.run_out_of_time()
    await table.reaches(lambda match: match.timing.deadline > time.time() + 500)
    assert (await table.caught_up()).turn == due.turn

    await table.at_rest()
    table.boards_of(mover)[0].delete()
    await table.moved_once(await table.run_out_of_time())


async def test_a_board_that_discord_refuses_stops_the_clock_but_not_the_other_boards(stage):
    table = await stage.game_in_dms()
    mover = await table.mover()
    fault = stage.discord.faults.fail(
        "*", 403, 20026, times=FOREVER, when=in_dm_of(other_than(mover, table))
    )
    await table.click(mover, "move")
    held = await table.reaches(lambda match: match.timing.held)
    await table.at_rest()
    await table.rewrite(retry_at=time.time(), deadline=time.time())
    await soon(lambda: fault.hits == 2)
    await table.at_rest()
    assert (await table.match()).timing.held_since == held.timing.held_since

    fault.release()
    await table.rewrite(retry_at=time.time())
    await table.reaches(lambda match: not match.timing.held)
    match = await table.caught_up()
    assert (match.turn, match.timing.deadline > time.time() + 500) == (held.turn, True)


async def test_a_crash_between_two_boards_is_made_good_by_the_next_start(stage):
    table = await stage.game_in_dms()
    mover = await table.mover()
    await table.at_rest()
    hung = stage.discord.faults.hang("*", when=in_dm_of(other_than(mover, table)))
    before = await table.match()
    await table.click(mover, "move")
    await soon(lambda: hung.hits)
    await stage.bot.kill()
    await stage.start()
    await table.moved_once(before)
    await table.move()
    assert [len(person.dm.sent) for person in table.people] == [1, 1]
