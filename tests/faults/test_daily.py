"""The daily puzzles in a real process."""

from data.db.database import Statement
from tests.faults.stage import controls, eventually, soon, staged
from tests.loopback import SEND


async def test_a_post_that_hangs_holds_up_no_other_server():
    async with staged(start=False) as stage:
        channels = [stage.discord.add_guild().add_channel() for _ in range(4)]
        for due_at, channel in enumerate(channels):
            off = await stage.store.daily.post(channel.guild.id)
            on = off._replace(channel_id=channel.id, due_at=due_at)
            await stage.store.daily.swap_post(off, on)
        first, *others = channels
        stage.discord.faults.hold(f"POST /channels/{first.id}/messages")
        await stage.start()
        await soon(lambda: all(channel.messages for channel in others))
        assert not first.messages
        assert "daily post of server" not in stage.bot.log  # The first has not yet timed out.


async def test_a_kill_posts_nothing_twice_and_a_server_without_the_bot_can_play():
    async with staged(start=False) as stage:
        channel = stage.channel()
        off = await stage.store.daily.post(channel.guild.id)
        await stage.store.daily.swap_post(off, off._replace(channel_id=channel.id))
        unconfirmed = stage.discord.faults.hold(SEND, after=True)
        await stage.start()
        await soon(lambda: unconfirmed.hits)
        await stage.bot.kill()
        await stage.database.write(Statement("UPDATE daily_posts SET due_at = 0"))
        await stage.start()
        sql = "SELECT 1 FROM daily_posts WHERE last_posted > 0"
        await eventually(lambda: stage.database.fetch(sql))
        assert len(channel.messages) == 1

        person, elsewhere = stage.discord.add_user("Ann"), stage.discord.add_guild(bot=False)
        panel = (await person.command(elsewhere.add_channel(), "daily")).message
        for action in [*["dailyanswer", "dailypage"] * 3, "dailyshare"]:
            answer = await person.click(panel, controls(panel, action)[0])
        assert "of 3 right\n🔥 The streak is 1 day long." in answer.text
        assert "Traceback" not in stage.bot.log
