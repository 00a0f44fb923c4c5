import asyncio
import inspect
import re
import signal
import sys

import pytest

from bot import cli, doctor
from bot.client import now
from bot.doctor import samples
from bot.wiring import running_engine
from cogs.ui.parts import Screen
from rules.match.parts import Origin
from tests.limits import walk
from tests.loopback import EDIT, FOREVER, SEND, BotProcess, places, until
from tests.loopback.protocol import BOT_USER
from tests.source import all_actions, cog_modules

DOCTOR = [sys.executable, "-m", "bot", "doctor", "--channel"]


@pytest.fixture(scope="module")
def gathered(tmp_path_factory):
    """The screens, and the code that ran to make them."""
    ran = set()

    async def gather():
        async with running_engine(str(tmp_path_factory.mktemp("trial") / "x.db"), now) as (
            engine,
            features,
        ):
            return await samples.screens(engine, features, Origin(1, 2), {})

    tracer = sys.gettrace()
    sys.settrace(lambda frame, *_: ran.add(frame.f_code))
    try:
        return asyncio.run(gather()), ran
    finally:
        sys.settrace(tracer)


@pytest.fixture
def few(gathered):
    """The first eight screens, and those with files. One test below sends them all."""
    numbered = enumerate(gathered[0].items())
    return {name: screen for at, (name, screen) in numbered if at < 8 or screen.files}


@pytest.fixture
def guild(discord, few, monkeypatch):
    async def screens(*_):
        return few

    monkeypatch.setattr(samples, "screens", screens)
    discord.windows.enabled = False
    return discord.add_guild()


async def tried(channel_id, *, well):
    findings = []
    assert await doctor.examine(findings.append, channel_id) == well, findings
    assert not any("\n" in str(finding) for finding in findings)
    return "\n".join(" ".join(finding) for finding in findings)


def test_every_function_that_makes_a_screen_is_tried(gathered):
    makers = {
        function
        for module in cog_modules()
        for _, function in inspect.getmembers(module, inspect.isfunction)
        if function.__annotations__.get("return") in (Screen, Screen | None)
        and not inspect.iscoroutinefunction(function)
        # This module only chooses between screens that others make.
        and not function.__module__.endswith(".premove_notes")
    }
    assert len(makers) > 20
    untried = [f"{f.__module__}.{f.__name__}" for f in makers if f.__code__ not in gathered[1]]
    assert not untried, "add these to their feature's samples"


async def test_all_is_well_and_nothing_is_left(discord, guild, gathered):
    guild.allow("manage_threads")
    discord.emoji.add_tiles()
    channel, count = guild.add_channel(), len(gathered[0])
    async with BotProcess(discord, [*DOCTOR, f"<#{channel.id}>"], start=False) as process:
        assert await process.run(within=200) == 0
        assert f"Posted, edited and deleted {count} of {count}." in process.log
        assert "a few minutes" in process.log
        assert "Forms, private answers" in process.log
        assert "left" not in process.log
        assert [path.name for path in process.folder.iterdir()] == ["bot.log"]
    assert [thread.deleted for thread in channel.threads] == [True]
    assert not channel.messages
    assert not discord.gateway.identifies
    assert count <= 240  # Discord allows one a second, and the host is told of a few minutes.
    sent = channel.sent.values()
    assert any("<:" in message.text for message in sent)
    kinds = {name.rpartition(".")[2] for message in sent for name in message.files}
    assert kinds == {"csv", "gif", "json", "png"}
    assert {user for message in sent for user in message.notified} <= {int(BOT_USER["id"])}
    parts = (part for message in sent for part in walk(message.latest.payload["components"]))
    names = {part["custom_id"].split(":")[0] for part in parts if "custom_id" in part}
    routed = {each.name for each in all_actions().values()}
    assert "erase" in routed & {name.lower() for name in names}
    assert not names & routed


async def test_a_refused_field_is_named_and_the_rest_goes_on(discord, guild, few):
    channel, count = guild.add_channel(), len(few)
    discord.faults.invalid(f"PATCH /channels/{channel.id}/*", "components.0.content")
    told = await tried(channel.id, well=False)
    name = next(iter(few))
    assert f"edit {name}: HTTP 400, code 50035, field components.0.content (" in told
    assert re.search(r"Not valid\.\)\. .* report", told)
    assert f"{count - 1} of {count}" in told
    assert not channel.messages


@pytest.mark.parametrize(
    ("denied", "told"),
    [
        ("attach_files", r"post \w+ record, post \w+ review.*403, code 50013.* Attach Files"),
        ("create_public_threads", "open a thread: HTTP 403, code 50013.* Create Public Threads"),
        ("send_messages_in_threads", "in the thread: HTTP 403.* Send Messages in Threads"),
        ("send_messages", r"and \d+ more: HTTP 403.* needs Send Messages"),
        ("view_channel", "HTTP 403, code 50001.* View Channel"),
    ],
)
async def test_a_missing_permission(guild, denied, told):
    channel = guild.add_channel()
    channel.deny(denied)
    assert re.search(f"FAIL .*{told}", await tried(channel.id, well=False))
    assert not channel.messages
    assert all(thread.archived for thread in channel.threads)


async def test_a_forum_that_requires_a_tag(guild, few):
    forum = guild.add_channel("forum")
    tag = forum.add_tag("Games")
    forum.require_tag()
    told = await tried(forum.id, well=True)
    (post,) = forum.threads
    assert (post.applied_tags, post.archived, len(post.messages)) == ([tag], True, 1)
    assert len(post.sent) > len(few)
    assert re.search(f"note left The thread is archived.*/{post.id}", told)


async def test_a_thread_that_was_there_stays(guild):
    thread = guild.add_channel().add_thread()
    assert "skip thread" in await tried(thread.id, well=True)
    assert thread.sent
    assert (thread.messages, thread.archived, thread.deleted) == ([], False, False)


async def test_what_cannot_be_deleted_is_linked(discord, guild):
    channel = guild.add_channel()
    discord.faults.fail(f"DELETE /channels/{channel.id}/messages/*", 503)
    told = await tried(channel.id, well=False)
    (left,) = channel.messages
    assert f"yourself: https://discord.com/channels/{guild.id}/{channel.id}/{left.id}" in told


async def test_a_lost_connection_ends_the_trial(discord, guild):
    channel = guild.add_channel()
    discord.faults.reset(EDIT, times=FOREVER)
    assert "Check the network" in await tried(channel.id, well=False)
    assert len(discord.traffic.matching(SEND)) == 1
    assert not channel.threads[0].messages


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
async def test_ctrl_c_while_a_post_is_on_its_way(discord, guild):
    channel = guild.add_channel()
    held = discord.faults.delay(f"POST /channels/{channel.id}/messages", 0.5, after=True)
    async with BotProcess(discord, [*DOCTOR, channel.id], start=False) as process:
        await process.spawn()
        await until(lambda: held.hits, 60)
        process.process.send_signal(signal.SIGINT)
        assert await process.wait() == 130
        assert "Traceback" not in process.log
    assert (len(channel.sent), channel.messages) == (1, [])
    assert channel.threads[0].archived


async def test_ids_that_name_no_place_to_play(guild, monkeypatch):
    monkeypatch.setitem(places.KINDS, "category", 4)
    assert "No channel has this ID" in await tried(guild.id, well=False)
    assert "category" in await tried(guild.add_channel("category").id, well=False)


async def test_a_wrong_token(guild, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "wrong")
    assert "Discord refused DISCORD_TOKEN" in await tried(1, well=False)


@pytest.mark.parametrize(
    "typed",
    [
        "22",
        " <#22>",
        "https://discord.com/channels/1/22",
        "https://ptb.discord.com/channels/1/22/3",
    ],
)
def test_ways_to_name_a_channel(typed):
    assert cli.parser(["doctor"]).parse_args(["doctor", "--channel", typed]).channel == 22


@pytest.mark.parametrize("typed", ["", "#games", "0", "<@22>", "²", "9" * 20])
def test_what_is_no_id(typed, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.parser(["doctor"]).parse_args(["doctor", "--channel", typed])
    assert "give a channel's ID or link" in capsys.readouterr().err
