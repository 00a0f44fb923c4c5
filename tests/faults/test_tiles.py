"""A bot that uploads its tiles while people play."""

from collections import Counter

from cogs.platform.emoji import shipped
from tests.faults.stage import soon, staged
from tests.loopback import EMOJI_ROUTE, Loopback

UPLOAD = "POST /applications/*/emojis"


async def test_a_kill_in_mid_upload_ends_with_each_tile_once_and_boards_drawn_in_them():
    discord = Loopback()
    discord.windows.resize(EMOJI_ROUTE, 1000, 3600)
    # Discord has the twentieth, but the bot never hears so.
    cut = discord.faults.hold(UPLOAD, after=True, when=lambda _: len(discord.emoji.by_id) == 19)
    async with staged(discord, uploads=True) as stage:
        await soon(lambda: cut.hits)
        tables = [await stage.game(game=game) for game in shipped()]
        for table in tables:
            await table.move()
            assert "<:" not in table.board.text
        await stage.bot.kill()
        assert len(discord.emoji.by_id) == 20

        await stage.expire_upload_lease()
        await stage.start()
        await soon(lambda: stage.bot.log.count("are uploaded") == len(shipped()))
        images = {image for tiles in shipped().values() for image in tiles.values()}
        assert Counter(discord.emoji.images.values()) == Counter(images)
        assert [request.status for request in discord.traffic.matching(UPLOAD)][20:] == [200] * (
            len(images) - 20
        )
        for table in tables:
            await table.move()
            assert "<:" in table.board.text
        assert "Traceback" not in stage.bot.log
