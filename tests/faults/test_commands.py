"""Commands from stale clients, in awkward places, and answers that Discord refuses."""

import asyncio
import re
import time

import pytest

from tests.faults.stage import says, soon, together, told
from tests.loopback import EDIT_ANSWER, THREAD_ROUTE

pytestmark = pytest.mark.asyncio(loop_scope="module")
FIELD = "components.0.content"


def person(stage, name="Alice", **about):
    return stage.discord.add_user(name, **about)


async def finished(stage):
    table = await stage.game()
    await table.move()
    await table.resign(table.people[1])
    return table


def threads_asked(stage, channel):
    return stage.discord.traffic.matching(f"POST /channels/{channel.id}/threads")


async def test_a_typed_name_finds_its_game(stage):
    (command,) = [one for one in stage.discord.commands if one["name"] == "newgame"]
    typed = {"Migration": "migration", " CHOPPA ": "choppa", "get to da choppa": "choppa"}
    for choice in command["options"][0]["choices"]:
        names = choice["name"], *choice.get("name_localizations", {}).values()
        typed |= {name.upper(): choice["value"] for name in names}

    async def case(text, game):
        channel, alice = stage.channel(), person(stage)
        await alice.stale_command(channel, "newgame", game=text, pace="Slow")
        match = await (await stage.table_in(channel, [alice])).match()
        assert (match.game, match.terms.pace) == (game, "slow")
        ranking = await alice.stale_command(channel, "leaderboard", game=text)
        assert ranking.text == (await alice.command(channel, "leaderboard", game=game)).text

    await together({text: case(text, game) for text, game in typed.items()})


async def test_what_a_stale_client_cannot_have_is_explained(stage):
    channel, alice = stage.channel(), person(stage)
    for name in "newgame", "leaderboard", "rules":
        for text in "chess", "?!", "@everyone " * 600:
            answer = await alice.stale_command(channel, name, game=text)
            assert answer.message.ephemeral
            assert "is not one of the choices: migration, choppa" in answer.text
    for name in "leaderboard", "settings":
        await told(alice.stale_command(alice.dm, name), "refusal-servers-only")
    await told(alice.stale_command(channel, "dance"), "refusal-old-command")
    assert not channel.messages


async def test_a_command_is_mentioned_by_its_registered_id(stage):
    answer = await person(stage, locale="de").command(stage.channel(), "help")
    registered = {command["name"]: command["id"] for command in stage.discord.commands}
    assert dict(re.findall(r"</(\w+):(\d+)>", answer.text)).items() <= registered.items()
    assert f"</newgame:{registered['newgame']}>" in answer.text
    assert "`/" not in answer.text


async def test_a_long_window_is_used_to_its_end_and_no_further(stage):
    async def case(at_once):
        channel = stage.channel()
        await stage.settle(channel.guild, threads=True)
        asked = []
        for _ in range(5):
            asked.append(person(stage).command(channel, "newgame", game="choppa"))
            if not at_once:
                await asked[-1]
        await soon(lambda: all(one.message and not one.message.loading for one in asked))
        assert sum(says(one, "refusal-thread-later", count=5) for one in asked) == 2
        assert [request.status for request in threads_asked(stage, channel)] == [200] * 3
        assert stage.bot.log.count(f"opened in {channel.id} (rate limited for") == 2
        for thread in channel.threads:
            await stage.table_in(thread, [])

    stage.discord.windows.resize(THREAD_ROUTE, 3, 300)
    await together({at_once: case(at_once) for at_once in (False, True)})


async def test_those_queued_behind_a_windows_last_request_are_told(stage):
    stage.discord.windows.resize(THREAD_ROUTE, 1, 300)
    channel = stage.channel()
    await stage.settle(channel.guild, threads=True)
    slow = stage.discord.faults.hold(f"POST /channels/{channel.id}/threads", after=True)
    first = person(stage).command(channel, "newgame", game="choppa")
    await soon(lambda: slow.hits)
    second = person(stage).command(channel, "newgame", game="choppa")
    await asyncio.sleep(0.2)
    slow.release()
    await told(second, "refusal-thread-later", count=5)
    await soon(lambda: f"<#{channel.threads[0].id}>" in first.text)
    assert len(threads_asked(stage, channel)) == 1


async def test_a_short_window_is_waited_out(stage):
    stage.discord.windows.resize(THREAD_ROUTE, 2, 0.4)
    channel = stage.channel()
    await stage.settle(channel.guild, threads=True)
    for _ in range(6):
        person(stage).command(channel, "newgame", game="choppa")
    await soon(lambda: len(channel.threads) == 6)
    assert len(threads_asked(stage, channel)) == 6


async def test_a_thread_opens_wherever_it_can(stage):
    async def case(kind, tags=(), required=False, blocked=None, applied=(), unheard=False):
        parent = stage.channel(kind)
        ids = {name: parent.add_tag(name, moderated=name == "staff") for name in tags}
        taken = await stage.lobby(parent.add_thread() if kind == "forum" else parent)
        if unheard:
            parent.tag_required = True
        elif required:
            parent.require_tag()
        if blocked:
            parent.guild.block_word("bob", blocked)
        bob = taken.people[1]
        offer = (await bob.command(taken.channel, "newgame", game="choppa")).message
        click = taken.click(bob, "thread", offer)
        if applied is None:
            await told(click, "refusal-no-thread")
            assert f"opened in {parent.id} (HTTP 403" in stage.bot.log
            return
        await soon(lambda: "<#" in click.text)
        thread = parent.threads[-1]
        assert thread.applied_tags == [ids[name] for name in applied]
        assert ("Bob" in thread.name) == (not blocked and not unheard)
        await stage.table_in(thread, [bob])

    stage.discord.windows.resize(THREAD_ROUTE, 50, 300)
    both = "staff", "games"
    cases = {
        "announcements": case("news"),
        "tags that are optional": case("forum", both),
        "a tag is required": case("forum", both, required=True, applied=["games"]),
        "and the bot has not heard": case("forum", both, unheard=True, applied=["games"]),
        "and only moderators may": case("forum", ["staff"], required=True, applied=None),
        "AutoMod on the title": case("text", blocked=200001),
        "AutoMod, and tags for moderators": case("forum", ["staff"], blocked=200000),
        "AutoMod, and a tag": case("forum", both, True, blocked=200001, applied=["games"]),
    }
    await together(cases)


async def test_no_lobby_opens_out_of_reach_until_that_is_mended(stage):
    async def case(channel, advice, mend):
        answer = await person(stage).command(channel, "newgame", game="migration")
        await soon(lambda: advice in answer.text)
        assert not await stage.store.matches.open_in_channel(channel.id)
        mend()
        table = await stage.game(channel)
        await table.moved_once(await table.run_out_of_time())

    thread, voice = stage.channel().add_thread(private=True), stage.channel("voice")
    voice.deny("connect")
    botless = stage.discord.add_guild(bot=False)
    cases = {
        "thread": case(thread, "Mention <@", thread.add_bot),
        "voice": case(voice, "Connect", lambda: voice.allow("connect")),
        "server": case(botless.add_channel(), "scope=bot", botless.restore),
    }
    await together(cases)


async def test_reach_lost_in_mid_game_stops_the_clock_and_is_told(stage):
    async def case(channel, bar, mend, key, **args):
        table = await stage.game(channel)
        bar()
        table.let_tokens_lapse()
        await table.idle_until_pinged()
        await table.reaches(lambda match: match.timing.held)
        await told(await table.move(), key, **args)
        table.let_tokens_lapse()
        await table.idle_until_pinged()
        await table.reaches(lambda match: match.timing.held)
        await table.rewrite(retry_at=time.time() + 3600)
        mend()
        await table.reaches(lambda match: not match.timing.held)
        await table.moved_once(await table.run_out_of_time())

    thread = stage.channel().add_thread(private=True, joined=True)
    voice = stage.channel("voice")
    deny, allow = lambda: voice.deny("connect"), lambda: voice.allow("connect")
    cases = {
        "thread": case(thread, thread.remove_bot, thread.add_bot, "reach-lost"),
        "voice": case(voice, deny, allow, "permissions-lost", permissions="Connect"),
    }
    await together(cases)


async def test_a_challenge_must_be_answerable(stage):
    alice, bob = person(stage), person(stage, "Bob")
    left, hidden = stage.channel(), stage.channel()
    thread = stage.channel().add_thread(private=True, joined=True)
    left.guild.remove_member(bob)
    hidden.hide_from(bob)
    for channel, why in (left, "stranger"), (hidden, "shut-out"), (thread, "shut-out"):
        await told(alice.command(channel, "newgame", opponent=bob), f"refusal-challenge-{why}")
        assert not channel.messages
    assert not bob.notifications

    thread.members.add(bob.id)
    await alice.command(thread, "newgame", game="migration", opponent=bob)
    await soon(lambda: bob.notifications)


async def test_a_challenge_where_the_bot_is_missing_names_that(stage):
    alice, bob = person(stage), person(stage, "Bob")
    thread = stage.channel().add_thread(private=True)
    answer = await alice.command(thread, "newgame", game="migration", opponent=bob)
    await soon(lambda: "Mention <@" in answer.text)


async def test_a_refused_answer_ends_in_a_plain_one(stage):
    def refuse(interaction, times=1):
        """In time, since no request is read before this task next waits."""
        stage.discord.faults.invalid(
            f"* /*/{interaction.token}*",
            FIELD,
            times=times,
            when=lambda request: request.body and request.body.get("type") not in (5, 6),
        )
        return interaction

    table, lobby = await stage.game(), await stage.lobby()
    host, before = lobby.people[0], await table.match()
    panel = await lobby.house_rules()
    cases = {
        "private": refuse(host.command(lobby.channel, "help")),
        "public": refuse(host.command(lobby.channel, "leaderboard"), 2),
        "form": refuse(lobby.click(host, "type", panel)),
        "panel": refuse(lobby.click(host, "rule", panel)),
    }
    logged = stage.bot.log.count(f"code 50035, field {FIELD}")
    await together({name: told(case, "refusal-undelivered") for name, case in cases.items()})
    await told(refuse(table.click(await table.mover(), "move")), "refusal-not-drawn")
    await table.moved_once(before)
    assert stage.bot.log.count(f"code 50035, field {FIELD}") == logged + 6

    posted = await refuse(table.people[0].command(table.channel, "board"))
    await told(posted, "board-moved")
    await table.caught_up()


async def test_a_refused_review_does_not_stay_on_thinking(stage):
    table = await stage.game(game="choppa")
    await table.past_set_up()
    await table.move()
    await table.resign(table.people[1])
    stage.discord.faults.invalid(EDIT_ANSWER, FIELD)
    review = await table.click(table.people[0], "review")
    await soon(lambda: not review.message.loading)
    assert not review.message.files
    assert "You won because" in review.text

    stage.discord.faults.invalid(EDIT_ANSWER, FIELD, times=2)
    await told(table.click(table.people[0], "review"), "refusal-undelivered")


async def test_the_leaderboard_has_todays_nicknames(stage):
    table, gateway = await stage.game(), stage.discord.gateway
    while (await table.match()).is_open:  # A walkover would put no winner on the leaderboard.
        await table.move()
    (alice, bob), guild, carol = table.people, table.channel.guild, person(stage, "Carol")
    guild.rename(alice, "Alicia")
    guild.remove_member(bob)
    for gateway.answers_member_requests in True, False:
        answer = await carol.command(table.channel, "leaderboard")  # It fails after 3 s.
        await soon(lambda: "Alicia" in answer.text and "Bob" in answer.text)  # noqa: B023
        guild.rename(alice, "Unheard")
    gateway.answers_member_requests = True
    assert "Nicknames could not be looked up (TimeoutError)" in stage.bot.log


async def test_a_removal_during_a_lost_session_is_noticed(stage):
    gone, kept = await stage.game(), await stage.game()
    await stage.forget_logins()
    gone.channel.guild.remove_bot(unheard=True)
    await gone.reaches(lambda match: match.ending.stopped == "closed")
    await kept.move()
    await kept.moved_once(await kept.run_out_of_time())
    asked = [request.path for request in stage.discord.traffic.matching("GET /guilds/*")]
    assert asked == [f"/guilds/{gone.channel.guild.id}"]
