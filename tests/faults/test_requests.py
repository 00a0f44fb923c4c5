"""Every kind of request, failing in every way, both before and after it takes effect."""

import asyncio
import itertools
import re
import sys
from functools import partial
from itertools import product

import pytest

from tests.faults.stage import controls, soon, staged, together
from tests.loopback import CALLBACK, DEFER, FOREVER, MODAL
from tests.loopback.faults import FOLLOW_UP, Faults

pytestmark = pytest.mark.asyncio(loop_scope="module")

FAILURES = {
    "429": Faults.rate_limit,
    "global 429": partial(Faults.rate_limit, is_global=True),
    "429 from a proxy": partial(Faults.rate_limit, via=False),
    "30046": partial(Faults.fail, code=30046),
    "500": partial(Faults.fail, status=500),
    "503": partial(Faults.fail, status=503),
    "reset": Faults.reset,
    "a proxy's page": partial(Faults.page, status=200),
    "a page in Latin-1": partial(Faults.page, status=403, body="Accès refusé".encode("latin-1")),
}


def the_nth(number):
    """For a fault that is to spare the requests before this one."""
    requests = itertools.count(1)
    return lambda _: next(requests) >= number


async def in_every_way(stage, case):
    """Run `case(strike)` once for each failure. `strike(pattern)` makes the next match fail."""

    async def run(failure, after):
        struck = []

        def strike(pattern, **rule):
            struck.append(failure(stage.discord.faults, pattern, after=after, **rule))

        await case(strike)
        await soon(lambda: struck and all(fault.hits for fault in struck))

    await together(
        {
            (name, "after" if after else "before"): run(failure, after)
            for name, failure in FAILURES.items()
            for after in (False, True)
        }
    )


def answer_to(interaction):
    return f"POST /interactions/{interaction.id}/*"


def edits(table):
    return f"PATCH /channels/{table.channel.id}/messages/*"


def edits_by_token(table):
    return f"PATCH /webhooks/*/messages/{table.board.id}"


def posts(channel):
    return f"POST /channels/{channel.id}/messages"


async def test_answers_that_fail(stage):
    async def case(strike):
        channel, people = stage.channel(), [stage.discord.add_user(name) for name in "AB"]
        strike(answer_to(people[0].command(channel, "newgame", game="migration")))
        table = await stage.table_in(channel, people)
        await table.start()

        before = await table.match()
        strike(answer_to(table.click(await table.mover(), "move")))
        await table.moved_once(before)

    await in_every_way(stage, case)


async def test_deferrals_late_answers_and_follow_ups_that_fail(stage):
    async def case(table, failure, after, request):
        before = await table.match()
        click = table.click(await table.mover(), "move")
        fault = failure(stage.discord.faults, request.format(click.token), after=after)
        await table.moved_once(before)
        return fault

    requests = ("POST /interactions/*/{}/*", "PATCH /webhooks/*/{}/*", "POST /webhooks/*/{}")
    ways = list(product([FAILURES[name] for name in ("429", "503", "reset")], (0, 1), requests))
    tables = await together({way: stage.game() for way in ways})
    for table in tables.values():
        table.channel.deny("send_messages")  # Of which a follow-up tells the player.
    with stage.locked():
        cases = asyncio.create_task(together({way: case(tables[way], *way) for way in ways}))
        await stage.discord.add_user("Last").command(stage.channel(), "newgame", game="choppa")
        await asyncio.sleep(0.2)
    struck = (await cases).items()
    await soon(lambda: {way[2] for way, fault in struck if fault.hits} == {*requests})


async def test_edits_and_posts_of_a_board_that_fail(stage):
    async def case(strike):
        table = await stage.game()
        strike(edits_by_token(table))
        await table.moved_once(await table.run_out_of_time())

        table = await stage.game()
        table.let_tokens_lapse()
        for edit in (1, 2):  # The first looks for the board, and the second shows the time-out.
            strike(edits(table), when=the_nth(edit))
            await table.moved_once(await table.run_out_of_time())
            await table.at_rest()

        strike(posts(table.channel))
        table.board.delete()
        await table.caught_up()
        await table.at_rest()
        assert len(table.channel.messages) == 1

    await in_every_way(stage, case)


async def test_discord_pys_own_retries_stay_within_discords_50_requests_a_second(stage):
    tables = (await together({n: stage.game() for n in range(20)})).values()
    for table in tables:
        table.let_tokens_lapse()
        stage.discord.faults.rate_limit(edits(table), retry_after=0.001, times=4)
    stage.discord.traffic.clear()
    befores = [await table.run_out_of_time() for table in tables]
    for table, before in zip(tables, befores, strict=True):
        await table.moved_once(before)
    seconds = stage.discord.traffic.by_second.values()
    assert sum(seconds) >= 100
    assert max(seconds) <= 50


async def test_pings_that_fail_are_sent_once_and_cleared_away(stage):
    async def case(strike):
        table = await stage.game()
        mover = await table.mover()
        table.let_tokens_lapse()
        strike(posts(table.channel))
        await table.idle_until_pinged()
        await table.reaches(lambda match: match.delivery.ping_id)
        (ping,) = mover.notifications

        strike(f"DELETE /channels/{table.channel.id}/*")
        await table.move()
        await soon(lambda: ping.deleted)

    await in_every_way(stage, case)


UNPACED_DMS = """
import cogs.delivery.outbox
cogs.delivery.outbox.DMS_A_SECOND = float("inf")
from bot.cli import main
main()
"""


async def test_card_dms_that_fail_arrive_once():
    """With a bot of its own, since at the real pace these DMs would take over a minute."""

    async def case(strike):
        table = await stage.lobby(game="choppa")
        alice, bob = table.people
        strike(posts(alice.dm))
        strike("POST /users/@me/channels", when=lambda r: int(r.body["recipient_id"]) == bob.id)
        await deal(table)
        await soon(lambda: alice.dm.messages and bob.dm.messages)
        dms.extend((alice.dm, bob.dm))

    dms = []
    async with staged(argv=[sys.executable, "-c", UNPACED_DMS, "run"]) as stage:
        await in_every_way(stage, case)
    assert {len(dm.messages) for dm in dms} == {1}


async def test_a_thread_that_cannot_be_opened_leaves_no_game_behind(stage):
    table = await stage.lobby()
    bob = table.people[1]
    offer = (await bob.command(table.channel, "newgame", game="choppa")).message
    stage.discord.faults.fail(f"POST /channels/{table.channel.id}/threads", 503)
    assert (await table.click(bob, "thread", offer)).message.ephemeral
    assert len(await stage.store.matches.open_in_server(table.channel.guild.id)) == 1

    await table.click(bob, "thread", offer)
    await stage.table_in(table.channel.threads[0], table.people)


async def deal(table):
    # Quick build, the first of the switches.
    await table.click(table.people[0], "switch", await table.options())
    await table.start()
    assert controls(table.board, "card")


async def test_closed_and_hanging_dms_delay_nothing_and_no_card_is_logged(stage):
    table = await stage.lobby(game="choppa")
    alice, bob = table.people
    alice.dms_open = False
    hanging = stage.discord.faults.hold(posts(bob.dm))
    await deal(table)
    await soon(lambda: hanging.hits)

    await table.move()
    await table.moved_once(await table.run_out_of_time())
    assert (await table.click(alice, "card")).message.ephemeral
    assert len(stage.discord.traffic.matching(posts(alice.dm))) == 1
    cards = {soldier.card for soldier in (await table.match()).position.soldiers} - {None}
    assert cards
    assert not [card for card in cards if re.search(rf"\b{card}\b", stage.bot.log)]


async def test_a_hanging_ping_does_not_hold_up_the_board(stage):
    table = await stage.game()
    hanging = stage.discord.faults.hold(FOLLOW_UP)
    await table.idle_until_pinged()
    await soon(lambda: hanging.hits)
    await table.moved_once(await table.run_out_of_time())


async def test_nobody_runs_out_of_time_behind_a_board_that_hangs(stage):
    table = await stage.game()
    hanging = stage.discord.faults.hold(
        edits_by_token(table), when=the_nth(2)
    )  # It shows the time-out.
    await table.run_out_of_time()
    await soon(lambda: hanging.hits)
    unseen = await table.run_out_of_time(within=2)
    after = await table.reaches(lambda match: match.revision > unseen.revision)
    assert after.progress.steps == unseen.progress.steps

    hanging.release()
    await table.reaches(lambda match: match.timing.held_since is None)
    await table.caught_up()


async def test_a_board_posted_twice_over_shows_the_later_state(stage):
    """Discord answers the second try with the first one's message, as that stood."""
    table = await stage.lobby()
    stale, bob = table.board.latest, table.people[1]
    await table.click(bob, "join")
    lost = stage.discord.faults.reset(posts(table.channel), after=True)
    stale.message.delete()
    await soon(lambda: lost.hits)
    await bob.command(table.channel, "leave")
    assert len((await table.caught_up()).seats) == 1


async def test_a_board_that_could_not_be_brought_down_stays_the_board(stage):
    table = await stage.game()
    table.channel.deny("send_messages")
    command = table.people[0].command(table.channel, "board")
    stage.discord.faults.reset(answer_to(command), times=FOREVER)
    await table.reaches(lambda match: match.timing.held_since is not None)
    await table.move()
    await table.at_rest()
    assert table.boards


async def test_an_answer_that_never_gets_through_loses_no_move(stage):
    table = await stage.game()
    before = await table.match()
    click = table.click(await table.mover(), "move")
    stage.discord.faults.reset(answer_to(click), times=FOREVER)
    await table.moved_once(before)
    assert click.answer is None


async def test_an_answer_is_given_up_after_its_three_seconds_and_the_board_follows(stage):
    async def case(failure):
        table = await stage.game()
        before = await table.match()
        click = table.click(await table.mover(), "move")
        failure(stage.discord.faults, answer_to(click), times=FOREVER)
        await table.moved_once(before)
        return len(stage.discord.traffic.matching(answer_to(click)))

    tries = await together(
        {
            "hung": case(Faults.hang),
            "503": case(FAILURES["503"]),
            "429": case(partial(Faults.rate_limit, retry_after=4)),
        }
    )
    # After a 5xx, discord.py tries again 1 s later, and would do so 3 s after that.
    assert tries == {"hung": 1, "503": 2, "429": 1}


async def test_an_answer_that_another_process_gave_is_not_taken_for_the_board(stage):
    table = await stage.game()
    before = await table.match()
    click = table.click(await table.mover(), "move")
    click.acknowledge(DEFER, {}, {})
    await table.moved_once(before)


async def test_an_earlier_edit_that_arrives_last_is_not_what_stays(stage):
    table = await stage.lobby(game="choppa")
    late = stage.discord.faults.hold(CALLBACK)
    table.click(table.people[1], "join")
    await soon(lambda: late.hits)
    await table.click(stage.discord.add_user("Carol"), "join")
    seen = len(table.board.versions)
    late.release()
    await table.at_rest()
    assert len(table.board.versions) > seen
    assert len((await table.caught_up()).seats) == 3


async def test_a_timers_edit_that_arrives_after_a_click_is_not_what_stays(stage):
    table = await stage.game()
    late = stage.discord.faults.hold(edits_by_token(table))
    before = await table.idle_until_pinged()
    await soon(lambda: late.hits)
    await table.move()
    late.release()
    await table.at_rest()
    await table.moved_once(before)


async def test_forms_files_and_channel_selects_are_what_discord_takes(stage):
    table = await stage.lobby()
    alice, bob = table.people
    panel = await table.house_rules()
    form = await table.click(alice, "type", panel)
    assert form.answer == MODAL
    await alice.submit(form)

    manager = stage.discord.add_user("Mod", permissions=["manage_guild"])
    panel = (await manager.command(table.channel, "settings")).message
    await manager.click(panel, "Channels")
    await manager.choose(panel, controls(panel, "channels")[0], table.channel)
    settings = await stage.store.settings.settings(table.channel.guild.id)
    assert settings.channels == (table.channel.id,)

    await table.start()
    await table.move()
    await table.click(bob, "resign", (await bob.command(table.channel, "leave")).message)
    await table.caught_up()
    replay = (await table.click(bob, "replay")).message
    assert (await table.click(bob, "record", replay)).message.files
    privacy = (await bob.command(table.channel, "privacy")).message
    export = await table.click(bob, "export", privacy)
    await soon(lambda: export.message.files)
    assert stage.discord.commands
    assert not stage.discord.violations
