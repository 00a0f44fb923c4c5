"""Channels that the bot may not see, which arrive as `___hidden___` with their fields nulled."""

from tests.faults.stage import staged, together, told
from tests.faults.test_tournaments import Night


async def hidden_from_the_start(stage, channel):
    alice, place = stage.discord.add_user("Alice"), channel
    if channel.kind == "forum":
        place = channel.add_thread()
    answer = await alice.command(place, "newgame", game="migration")
    assert "View Channel" in answer.text
    channel.allow("view_channel")
    await (await stage.game(place)).move()


async def hidden_in_mid_game(stage, kind):
    channel = stage.channel(kind)
    table = await stage.game(channel.add_thread() if kind == "forum" else channel)
    before = await table.match()
    channel.guild.deny("view_channel")
    await table.idle_until_pinged()
    await table.reaches(lambda match: match.timing.held)
    channel.guild.allow("view_channel")
    after = await table.reaches(lambda match: not match.timing.held)
    assert (after.is_open, after.progress.steps) == (True, before.progress.steps)
    await table.caught_up()
    await table.move()


async def hidden_tournament(stage):
    night = await Night(stage).open()
    thread = await night.thread()
    night.channel.deny("view_channel")
    await told(night.host.command(night.channel, "tournament"), "refusal-tournament-here")
    night.channel.allow("view_channel")
    assert (await night.board()).channel is thread


async def test_the_bot_starts_and_closes_nothing_when_channels_are_hidden_and_come_back():
    async with staged(start=False) as stage:
        guild = stage.discord.add_guild()
        hidden = [guild.add_channel(kind) for kind in ("text", "news", "voice", "forum")]
        for channel in hidden:
            channel.deny("view_channel")
        assert {each["name"] for each in guild.payload()["channels"]} == {"___hidden___"}
        await stage.start()
        guild.deny("view_channel")
        late = guild.add_channel("forum")
        guild.allow("view_channel")

        cases = {f"{each.kind} at first": hidden_from_the_start(stage, each) for each in hidden}
        cases |= {kind: hidden_in_mid_game(stage, kind) for kind in ("text", "voice", "forum")}
        cases |= {"tournament": hidden_tournament(stage), "new": stage.game(late.add_thread())}
        await together(cases)
        assert len(stage.discord.gateway.identifies) == 1
        assert "Traceback" not in stage.bot.log
