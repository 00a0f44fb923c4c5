"""The first `stampede run`, typed at through a real terminal."""

import pytest

from tests.loopback import ANY, Loopback, until
from tests.loopback.process import STAMPEDE
from tests.loopback.terminal import CTRL_C, CTRL_D, Terminal

MISTAKES = {
    "": "Nothing was pasted",
    "1234567890123456789": "Application ID",
    "0a" * 32: "Public Key",
    "Ab-_" * 8: "Client Secret",
    "MTIzNDU2Nzg5.GabcDE.fghij" * 2: "twice",
    "my bot's name": "not a token",
}


@pytest.fixture
async def discord():
    async with Loopback() as discord:
        yield discord


async def test_from_no_token_through_every_mistake_to_a_first_game(discord):
    channel, alice = discord.add_guild().add_channel(), discord.add_user("Alice")
    discord.set_installation(["applications.commands"])
    async with Terminal(discord, env={"STAMPEDE_LOG_LEVEL": "debug"}) as bot:
        saved = bot.folder / ".env"
        saved.write_bytes(b"# Mine\r\nDISCORD_TOKEN=\r\nSTAMPEDE_LOG_FORMAT=text\r\n")
        await bot.spawn()
        await bot.shows("Reset Token")
        for typed, told in MISTAKES.items():
            await bot.answer(typed)
            await bot.shows(told)
        assert not discord.traffic.log

        await bot.answer("an.old.token")
        await bot.shows("Discord refused")
        discord.faults.fail(ANY, 403)
        await bot.answer(f' "Bot {discord.token}\u200b" ')
        await bot.shows("left off")
        await bot.shows("Discord cannot be reached")
        assert discord.token not in saved.read_text()

        held = discord.faults.hold(ANY)
        await bot.answer("")
        await until(lambda: held.hits)
        bot.type(discord.token)  # Again, since nothing seemed to happen.
        held.release()
        await bot.shows("add the scope `bot`")
        await bot.shows("/oauth2/authorize?client_id=")
        await bot.shows("Shard 0 is ready")
        assert "Alice" in (await alice.command(channel, "newgame", game="migration")).text

        assert saved.read_bytes().splitlines() == [
            *(b"# Mine", f"DISCORD_TOKEN={discord.token}".encode()),
            b"STAMPEDE_LOG_FORMAT=text",
        ]
        bot.type(CTRL_C)
        assert await bot.wait() == 0
        await bot.shows("Stopped")
        assert bot.echoes
        assert not [text for text in (discord.token, *MISTAKES) if text and text in bot.log]


@pytest.mark.parametrize("key", [CTRL_C, CTRL_D, None])
async def test_leaving_saves_nothing_and_gives_the_terminal_back(discord, key):
    async with Terminal(discord) as bot:
        await bot.spawn()
        await bot.shows("Token: ")
        bot.type(key) if key else bot.process.terminate()
        assert await bot.wait() == 1
        await bot.shows("stampede: Nothing was saved.")
        assert bot.echoes
        assert not list(bot.folder.iterdir())


async def test_a_token_that_cannot_be_saved_is_still_used(discord):
    async with Terminal(discord) as bot:
        (bot.folder / ".env").mkdir()
        await bot.spawn()
        await bot.answer(discord.token)
        await bot.shows("Nothing can be saved in .env")
        await bot.shows("Invite the bot with")


@pytest.mark.parametrize("how", ['"$@" </dev/null', '"$@" | cat', 'set -m; "$@" & wait'])
async def test_nobody_is_asked_who_cannot_both_read_and_answer(discord, how):
    async with Terminal(discord, ["sh", "-c", how, "sh", *STAMPEDE]) as bot:
        await bot.run()
        await bot.shows("stampede: DISCORD_TOKEN is not set")
        assert "Token:" not in bot.log
