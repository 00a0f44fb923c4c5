"""Test the stand-in for Discord with a tiny discord.py bot."""

import asyncio
import contextlib
import io
import os
import signal
import sys
from types import SimpleNamespace

import aiohttp
import discord
import pytest
import yarl
from discord import app_commands, ui

from tests.limits import check_message
from tests.loopback import (
    CALLBACK,
    DEFER,
    EDIT,
    GLOBAL,
    SEND,
    THINK,
    UPDATE,
    BotProcess,
    Loopback,
    NotOffered,
    until,
)

BARE_BOT = """
import os, discord, yarl
discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
client = discord.Client(intents=discord.Intents(guilds=True, members="GREEDY" in os.environ))
@client.event
async def on_interaction(interaction):
    await interaction.response.send_message(str(os.getpid()))
client.run(os.environ["DISCORD_TOKEN"])
"""


def board(text, *extras):
    view = ui.LayoutView()
    view.add_item(ui.TextDisplay(text))
    view.add_item(ui.ActionRow(*(ui.Button(label=n, custom_id=n) for n in ("go", "ask", "wait"))))
    view.add_item(ui.ActionRow(ui.ChannelSelect(custom_id="where")))
    for extra in extras:
        view.add_item(extra)
    view.stop()
    return view


class Ask(ui.Modal, title="Ask"):
    name = ui.Label(text="Name", component=ui.TextInput())

    async def on_submit(self, interaction):
        await interaction.response.edit_message(view=board(self.name.component.value))


class TinyBot(discord.AutoShardedClient):
    def __init__(self):
        intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(intents=intents, guild_ready_timeout=0.01)
        self.seen = []
        self.tree = app_commands.CommandTree(self)

        @self.tree.command(description="Show a board")
        async def play(interaction, rival: discord.User):
            await interaction.response.send_message(view=board(f"Against {rival.mention}"))

        @self.tree.command(description="Take a while")
        async def think(interaction):
            await interaction.response.defer(ephemeral=True)
            await interaction.followup.send(f"{interaction.user.mention} {interaction.locale}")
            await interaction.followup.send("more")

    def dispatch(self, event, /, *args, **kwargs):
        self.seen.append(event)
        super().dispatch(event, *args, **kwargs)

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the five seconds between logins."""

    async def on_interaction(self, interaction):
        match interaction.data.get("custom_id"):
            case "go":
                with contextlib.suppress(discord.HTTPException):  # Some tests have it refused.
                    await interaction.response.edit_message(view=board("Gone"))
            case "where":
                await interaction.response.edit_message(view=board(interaction.data["values"][0]))
            case "ask":
                await interaction.response.send_modal(Ask())
            case "wait":
                await interaction.response.defer()


@pytest.fixture
async def world(monkeypatch):
    async with Loopback() as loopback, TinyBot() as bot:
        monkeypatch.setattr(discord.http.Route, "BASE", loopback.api_url)
        gateway = yarl.URL(loopback.gateway_url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        loopback.gateway.shards = 2
        channel = loopback.add_guild().add_channel()
        await bot.login(loopback.token)
        await bot.tree.sync()
        connection = asyncio.create_task(bot.connect())
        await until(lambda: len(bot.shards) == 2 and bot.is_ready())
        yield SimpleNamespace(
            discord=loopback,
            bot=bot,
            channel=channel,
            target=bot.get_partial_messageable(channel.id),
            alice=loopback.add_user("Alice", locale="de"),
        )
        await bot.close()
        await connection


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


async def test_commands_clicks_selects_and_modals(world):
    alice = world.alice
    message = (await alice.command(world.channel, "play", rival=alice)).message
    stale = message.latest
    assert message.notified == {alice.id}

    assert (await alice.click(message, "go")).answer == UPDATE
    await alice.choose(stale, "where", world.channel)
    await alice.submit(await alice.click(message, "ask"), {"Name": "Zebra"})
    assert (await alice.click(message, "wait")).answer == DEFER
    texts = [version.text for version in message.versions]
    assert texts == [f"Against <@{alice.id}>", "Gone", str(world.channel.id), "Zebra"]


async def test_a_follow_up_fills_in_thinking_until_the_token_expires(world):
    thought = await world.alice.command(world.channel, "think")
    await until(lambda: thought.followups)
    assert (thought.answer, thought.message.ephemeral) == (THINK, True)
    assert thought.text == f"<@{world.alice.id}> de\nmore"
    assert not world.alice.notifications

    hook = discord.Webhook.partial(world.bot.application_id, thought.token, client=world.bot)
    await hook.edit_message("@original", content="Changed")
    assert thought.message.text == "Changed"
    thought.expire()
    assert await refusal(hook.send("late")) == 50027


async def test_late_and_second_answers_are_refused(world):
    message = (await world.alice.command(world.channel, "play", rival=world.alice)).message
    world.alice.click(message, "go")
    world.discord.gateway.repeat()
    await until(lambda: any(request.code == 40060 for request in world.discord.traffic.log))

    world.discord.deadline = 0.05
    world.discord.faults.delay(CALLBACK, 0.1)
    assert not await world.alice.click(message, "go").answered()
    await until(lambda: world.discord.traffic.log[-1].code == 10062)


async def test_channels_refuse_as_discord_does(world):
    channel, target, bot = world.channel, world.target, world.bot
    picture = ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png"))
    sent = await target.send(view=board("a", picture), file=discord.File(io.BytesIO(b"x"), "a.png"))
    assert channel.messages[0].files == {"a.png": b"x"}
    channel.deny("send_messages")
    assert await refusal(target.send("a")) == 50013
    channel.guild.deny("view_channel")
    assert await refusal(sent.edit(view=board("b"))) == 50001
    channel.guild.allow("view_channel")
    channel.purge()
    assert await refusal(sent.delete()) == 10008

    public = discord.ChannelType.public_thread
    thread = await bot.get_channel(channel.id).create_thread(name="t", type=public)
    sent = await thread.send("a")
    channel.threads[0].archive()
    assert await refusal(sent.edit(content="b")) == 50083
    await thread.send("reopens")
    await sent.edit(content="b")
    channel.threads[0].lock()
    assert await refusal(thread.send("c")) == 160005
    channel.delete()
    assert await refusal(bot.fetch_channel(thread.id)) == 10003

    forum = await bot.fetch_channel(channel.guild.add_channel("forum").id)
    assert (await forum.create_thread(name="post", content="first")).message.content == "first"
    await bot.fetch_channel(channel.guild.add_channel("voice").id)
    await bot.fetch_guild(channel.guild.id)
    channel.guild.outage()
    channel.guild.restore()
    channel.guild.remove_bot()
    assert await refusal(bot.fetch_guild(channel.guild.id)) == 10004
    events = {"raw_bulk_message_delete", "guild_role_update", "guild_unavailable", "guild_remove"}
    await until(lambda: events <= set(bot.seen))


async def test_a_channels_history_is_read_from_a_message_on(world):
    first, *_ = [await world.target.send(text) for text in "abcd"]
    assert [each.content async for each in world.target.history(limit=2, after=first)] == ["b", "c"]


async def test_pings_dms_and_nonces(world):
    alice, target = world.alice, world.target
    quiet = await target.send(f"<@{alice.id}>", allowed_mentions=discord.AllowedMentions.none())
    await quiet.edit(content=f"Now <@{alice.id}>", allowed_mentions=discord.AllowedMentions.all())
    assert not alice.notifications
    only_her = discord.AllowedMentions(everyone=False, users=[discord.Object(alice.id)])
    for _ in range(2):
        await target.send(f"@everyone <@{alice.id}> <@5>", nonce="once", allowed_mentions=only_her)
    assert [message.notified for message in alice.notifications] == [{alice.id}]

    dm = await world.bot.create_dm(discord.Object(alice.id))
    await dm.send(view=board("Your card"))
    await alice.click(alice.dm.messages[0], "go")
    alice.dms_open = False
    assert await refusal(dm.send("a")) == 50007


async def test_faults_strike_before_or_after_the_effect(world):
    faults, target = world.discord.faults, world.target
    faults.rate_limit(SEND, 0.01, is_global=True)
    await target.send("retried")
    faults.fail(SEND, 503)
    await refusal(target.send("lost"))
    faults.reset(SEND, after=True)
    with pytest.raises(aiohttp.ClientConnectionError):
        await target.send("kept")
    assert [message.text for message in world.channel.messages] == ["retried", "kept"]
    assert [one.status for one in world.discord.traffic.matching(SEND)] == [429, 200, 503, 0]


async def test_a_held_edit_lands_last(world):
    sent = await world.target.send("0")
    await sent.edit(content="1")
    held = world.discord.faults.hold(EDIT)
    slow = asyncio.create_task(sent.edit(content="2"))
    await until(lambda: held.hits)
    await sent.edit(content="3")
    held.release()
    await slow
    assert [version.text for version in world.channel.messages[0].versions] == list("0132")


async def test_shards_resume_with_what_they_missed(world):
    gateway = world.discord.gateway
    world.discord.deadline = 10  # discord.py backs off for up to two seconds.
    elsewhere = world.discord.add_guild().add_channel()
    gateway.drop(shard=1)
    missed = world.alice.command(elsewhere, "play", rival=world.alice)
    await missed
    assert (gateway.resumes, len(gateway.identifies)) == (1, 2)
    assert world.bot.get_guild(elsewhere.guild.id).shard_id == 1

    gateway.invalidate(shard=0)
    await until(lambda: len(gateway.identifies) == 3)
    assert gateway.session_start_limit["remaining"] == 997


async def test_violations_are_collected(world):
    await world.target.send(view=board("🟥" * 12))
    world.bot.tree.get_command("play").description = "x" * 101
    assert await refusal(world.bot.tree.sync()) == 50035
    report = "\n".join(world.discord.violations)
    assert "12 emoji side by side" in report
    assert "/play: the description has length 101" in report
    world.discord.checks.forget()


@pytest.mark.skipif("DISCORD_OPENAPI" not in os.environ, reason="DISCORD_OPENAPI is not set")
async def test_requests_are_checked_against_openapi(world):
    route = discord.http.Route("POST", f"/channels/{world.channel.id}/messages")
    await world.bot.http.request(route, json={"content": "a", "tts": "loud"})
    assert ["$.tts" in violation for violation in world.discord.violations] == [True]
    world.discord.checks.forget()


async def test_a_process_is_started_killed_and_refused():
    argv = [sys.executable, "-c", BARE_BOT]
    async with Loopback() as loopback, BotProcess(loopback, argv) as bot:
        alice = loopback.add_user("Alice")
        await bot.restart(kill=True)
        assert (await alice.stale_command(alice.dm, "pid")).text == str(bot.process.pid)

        loopback.gateway.overlap = True
        async with BotProcess(loopback, argv):
            await alice.stale_command(alice.dm, "pid")
            await until(lambda: loopback.traffic.log[-1].code == 40060)
        assert await bot.terminate() == -signal.SIGTERM

        bot.env["GREEDY"] = "1"
        assert await bot.run() == 1
        assert "PrivilegedIntentsRequired" in bot.log
        bot.env["DISCORD_TOKEN"] = "wrong"
        assert await bot.run() == 1
        assert "LoginFailure" in bot.log


def text(content):
    return {"type": 10, "content": content}


def row(*controls):
    return {"type": 1, "components": list(controls)}


def button(custom_id="a", **fields):
    return {"type": 2, "style": 1, "label": "Go", "custom_id": custom_id, **fields}


def select(count, **fields):
    options = [{"label": str(n), "value": str(n)} for n in range(count)]
    return {"type": 3, "custom_id": "s", "options": options, **fields}


def test_a_message_at_the_limits_passes():
    tiles = text("\n".join(["🟥" * 9 + "1️⃣⬆️"] * 13))
    controls = row(button("a" * 100, label="b" * 80, emoji={"name": "🦓"}))
    check_message({"components": [tiles, controls, row(select(25)), *[text("a")] * 35]})


@pytest.mark.parametrize(
    ("components", "complaint"),
    [
        ([{"type": 17, "components": [text("a")] * 40}], "41 components"),
        ([text("a" * 2001)] * 2, "4002 characters"),
        ([row(button(), button())], "used 2 times"),
        ([row(button("a" * 101))], "101 characters in custom_id"),
        ([row(button(label="a" * 81))], "81 characters in label"),
        ([row(*map(button, "abcdef"))], "6 controls"),
        ([row(select(26))], "26 options"),
        ([row(select(1, placeholder="a" * 151))], "placeholder"),
        ([row(button(emoji={"name": "→"}))], "not an emoji"),
        ([text("🟥\n" * 151)], "151 emoji"),
        ([text("1️⃣" * 12)], "12 emoji side by side"),
    ],
)
def test_a_message_over_a_limit_fails(components, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_message({"components": components, "flags": 1 << 15})


def test_v2_takes_no_content():
    with pytest.raises(AssertionError, match="content or embeds"):
        check_message({"components": [text("a")], "content": "b"})


PLAY = {
    "id": "1",
    "name": "play",
    "contexts": [0],
    "default_member_permissions": "32",
    "options": [
        {"name": "game", "type": 3, "required": True, "choices": [{"value": "go"}]},
        {"name": "size", "type": 4, "min_value": 9, "max_value": 19},
    ],
}


@pytest.mark.parametrize(
    ("name", "options", "why"),
    [
        ("dance", {}, "no command 'dance'"),
        ("play", {}, r"needs \['game'\]"),
        ("play", {"game": "Go"}, "offers"),
        ("play", {"game": 1}, "of type 3, not 4"),
        ("play", {"game": "go", "size": 20}, "from 9 to 19"),
        ("play", {"game": "go", "komi": 6}, "no option 'komi'"),
    ],
)
async def test_only_a_stale_client_sends_what_is_not_registered(name, options, why):
    loopback = Loopback()
    loopback.commands, channel = [PLAY], loopback.add_guild().add_channel()
    manager = loopback.add_user("Alice", permissions=["manage_guild"])
    with pytest.raises(NotOffered, match=why):
        manager.command(channel, name, **options)
    assert not loopback.interactions
    assert manager.stale_command(channel, name, **options).data["name"] == name


async def test_a_command_is_offered_only_where_and_to_whom_it_is_registered():
    loopback = Loopback()
    loopback.commands, channel = [PLAY], loopback.add_guild().add_channel()
    admin, bob = loopback.add_user("Alice", permissions=["administrator"]), loopback.add_user("Bob")
    admin.command(channel, "play", game="go", size=19)
    with pytest.raises(NotOffered, match="in a DM"):
        admin.command(admin.dm, "play", game="go")
    with pytest.raises(NotOffered, match="to Bob"):
        bob.command(channel, "play", game="go")


async def test_windows_are_told_in_headers_and_enforced():
    async with Loopback() as loopback, aiohttp.ClientSession() as http:
        first, second = (loopback.add_guild().add_channel() for _ in range(2))

        async def post(channel, what="messages"):
            async with http.post(
                f"{loopback.api_url}/channels/{channel.id}/{what}",
                json={"content": "a", "name": "a", "type": 11},
                headers={"Authorization": f"Bot {loopback.token}"},
            ) as response:
                return response.status, response.headers

        told = [await post(first) for _ in range(6)]
        assert [status for status, _ in told] == [200] * 5 + [429]
        assert [headers["X-RateLimit-Remaining"] for _, headers in told] == list("432100")
        assert len(first.messages) == 5
        status, headers = await post(second)
        assert (status, headers["X-RateLimit-Bucket"]) == (200, told[5][1]["X-RateLimit-Bucket"])
        _, headers = await post(first, "threads")
        assert headers["X-RateLimit-Limit"] == "50"
        assert float(headers["X-RateLimit-Reset-After"]) == pytest.approx(300, abs=0.01)

        loopback.windows.resize(GLOBAL, 1, 60)
        await post(second)
        assert (await post(second))[1]["X-RateLimit-Global"] == "true"
        loopback.windows.enabled = False
        assert (await post(first))[0] == 200


async def test_forum_tags_automod_and_announcement_threads(world):
    guild = world.channel.guild
    place, news = guild.add_channel("forum"), guild.add_channel("news")
    place.add_tag("staff", moderated=True)
    place.add_tag("games")
    place.require_tag()
    guild.block_word("zebra")
    forum = await world.bot.fetch_channel(place.id)
    staff, games = forum.available_tags
    assert forum.flags.require_tag

    def post(name, *tags):
        return forum.create_thread(name=name, content="a", applied_tags=tags)

    assert await refusal(post("a")) == 40067
    assert await refusal(post("a", staff)) == 50013
    assert await refusal(post("A Zebra", games)) == 200001
    await post("a", games)
    assert [thread.applied_tags for thread in place.threads] == [[str(games.id)]]

    channel, kinds = await world.bot.fetch_channel(news.id), discord.ChannelType
    assert await refusal(channel.create_thread(name="a", type=kinds.public_thread)) == 50024
    thread = await channel.create_thread(name="a", type=kinds.news_thread)
    assert thread.is_news()
    assert await refusal(thread.delete()) == 50013
    guild.allow("manage_threads")
    await thread.delete()
    assert news.threads[0].deleted


async def test_places_where_interactions_work_and_the_channels_routes_do_not(world):
    thread, voice = world.channel.add_thread(private=True), world.channel.guild.add_channel("voice")
    voice.deny("connect")
    botless = world.discord.add_guild(bot=False)
    for place, mend in (
        (thread, thread.add_bot),
        (voice, lambda: voice.allow("connect")),
        (botless.add_channel(), botless.restore),
    ):
        message = (await world.alice.command(place, "play", rival=world.alice)).message
        assert (await world.alice.click(message, "go")).answer == UPDATE
        assert world.bot.get_guild(botless.id) is None
        target = world.bot.get_partial_messageable(place.id)
        assert await refusal(target.send("a")) == 50001
        assert await refusal(target.typing()) == 50001
        assert await refusal(world.bot.http.join_thread(place.id)) == 50001
        mend()
        await target.typing()
        assert (await target.send("a")).id == place.messages[-1].id
    public = world.channel.add_thread()
    await world.bot.http.join_thread(public.id)
    assert public.joined


async def test_outsiders_hidden_channels_and_nicknames(world):
    channel, guild = world.channel, world.channel.guild
    bob, cleo = world.discord.add_user("Bob"), world.discord.add_user("Cleo")
    guild.remove_member(bob)
    channel.hide_from(cleo)
    guild.rename(cleo, "Clee")
    assert "members" not in (await world.alice.command(channel, "play", rival=bob)).data["resolved"]
    asked = await world.alice.command(channel, "play", rival=cleo)
    (member,) = asked.data["resolved"]["members"].values()
    assert (member["nick"], member["permissions"]) == ("Clee", "0")
    assert await refusal(world.bot.http.get_member(guild.id, bob.id)) == 10007
    for person in (bob, cleo):
        with pytest.raises(NotOffered, match="cannot see"):
            person.click(asked.message, "go")


async def test_an_invalid_field_is_named(world):
    world.discord.faults.invalid(SEND, "components.0.label", message="Too long.")
    with pytest.raises(discord.HTTPException, match=r"In components\.0\.label: Too long\."):
        await world.target.send("a")


async def test_a_removal_during_a_lost_session_is_never_told(world):
    guild, gateway = world.channel.guild, world.discord.gateway
    (lost,) = [session for session in gateway.sessions if session.serves(guild)]
    guild.remove_bot(unheard=True)
    (new,) = await until(lambda: [one for one in gateway.sessions if one.serves(guild)])
    assert not any(b"GUILD_DELETE" in frame for _, frame in lost.recent)
    assert not any(str(guild.id).encode() in frame for _, frame in new.recent)


async def test_a_user_install_reaches_a_place_by_five_follow_ups_and_no_more(world):
    loopback, alice = world.discord, world.alice
    dm = loopback.add_dm(alice, loopback.add_user("Bob"))
    loopback.windows.enabled, alice.installed = False, True
    with pytest.raises(NotOffered):
        alice.command(dm, "play", rival=alice)
    for command in loopback.commands:
        command |= {"integration_types": [0, 1], "contexts": [0, 1, 2]}
    played = await alice.command(dm, "play", rival=alice)
    hook = {"id": world.bot.application_id, "type": 3, "token": played.token}
    webhook = discord.Webhook.from_state(hook, world.bot._connection)
    for _ in range(5):
        await webhook.send("a")
    assert await refusal(webhook.send("a")) == 40094
    assert await refusal(world.bot.get_partial_messageable(dm.id).send("a")) == 50001
    ping, sixth, request = loopback.violations
    assert ("pinged" in ping, "sixth" in sixth, "request" in request) == (True, True, True)
    loopback.checks.forget()
