"""A click's token carries what it can, since Discord's global limit does not count that."""

from collections import Counter

import pytest

from tests.faults.stage import controls, soon
from tests.loopback.faults import EDIT, EDIT_ANSWER, FOLLOW_UP, FOREVER, SEND

pytestmark = pytest.mark.asyncio(loop_scope="module")


def counted(stage):
    """Count the logged requests under the global limit, apart from those for tiles."""
    log = stage.discord.traffic.log
    return Counter(one.route for one in log if one.uses_bot_token and "emojis" not in one.route)


def pings(table):
    return [message for message in table.channel.sent.values() if message.notified]


async def race_of_four(stage, people):
    """Play a live race in which everyone plays their card, one turn idles and one runs out."""
    channel = stage.channel()
    await stage.settle(channel.guild)
    stage.discord.traffic.clear()
    dms = sum(len(person.dm.sent) for person in people)
    await people[0].command(channel, "newgame", game="choppa")
    table = await stage.table_in(channel, people)
    for person in people[2:]:
        await table.click(person, "join")
    await table.start()
    await table.past_set_up()
    await soon(lambda: sum(len(person.dm.sent) for person in people) == dms + 4)

    await table.idle_until_pinged()
    await table.reaches(lambda match: match.delivery.ping_id)
    await table.at_rest()
    await table.moved_once(await table.run_out_of_time())
    cards = 0
    while (match := await table.caught_up()).is_open:
        mover = await table.mover()
        if any(step.startswith("play") for step in match.position.legal()):
            panel = (await table.click(mover, "card")).message
            if controls(panel, "play"):
                await table.click(mover, "play", panel)
            else:
                (targets,) = controls(panel, "target")
                await mover.choose(panel, targets, targets["options"][0]["value"])
            cards += 1
        else:
            await table.click(mover, "move")
        await table.reaches(lambda after, turn=match.turn: after.turn > turn)
    await table.at_rest()
    assert [ping.deleted for ping in pings(table)] == [True]
    assert cards
    return counted(stage)


async def test_a_race_of_four_counts_only_its_card_dms(stage):
    people = [stage.discord.add_user(name) for name in ("Alice", "Bob", "Cleo", "Dan")]
    sends, opens = "POST /channels/{channel_id}/messages", "POST /users/@me/channels"
    assert await race_of_four(stage, people) == {sends: 4, opens: 4}


async def test_a_move_reaches_the_other_players_board_by_their_last_click(stage):
    table = await stage.game_in_dms()
    while min((await table.match()).progress.decided) < 1:
        await table.move()
    await table.at_rest()
    stage.discord.traffic.clear()
    for _ in range(3):
        await table.move()
    assert not counted(stage)


async def test_a_token_that_discord_refuses_is_tried_once_and_the_channel_is_used(stage):
    table = await stage.game()
    (await table.move()).expire()
    stage.discord.traffic.clear()
    await table.idle_until_pinged()
    await table.reaches(lambda match: match.delivery.ping_id)
    await table.at_rest()
    await table.moved_once(await table.run_out_of_time())
    await soon(lambda: [ping.deleted for ping in pings(table)] == [True])
    assert len(stage.discord.traffic.matching("* /webhooks/*")) == 1


async def test_an_edit_by_token_that_fails_is_made_in_the_channel(stage):
    table = await stage.game()
    stage.discord.traffic.clear()
    fault = stage.discord.faults.fail(EDIT_ANSWER, 503, times=FOREVER)
    await table.moved_once(await table.run_out_of_time())
    assert fault.hits == 1
    assert stage.discord.traffic.matching(EDIT)


@pytest.mark.parametrize(
    ("fault", "by_channel"),
    [({"status": 500, "after": True}, 0), ({"status": 400, "code": 40094}, 1)],
)
async def test_a_ping_by_token_is_sent_again_only_if_it_was_refused(stage, fault, by_channel):
    table = await stage.game()
    stage.discord.traffic.clear()
    stage.discord.faults.fail(FOLLOW_UP, **fault)
    await table.idle_until_pinged()
    await soon(lambda: pings(table))
    await table.at_rest()
    assert len(pings(table)) == 1
    assert len(stage.discord.traffic.matching(SEND)) == by_channel
