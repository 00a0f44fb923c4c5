"""Watch again, pressed on a game's result."""

import io

import pytest
from PIL import Image

from cogs.platform.rates import Rate
from cogs.ui.words import Words


async def finished(world):
    board = await world.game("migration", [world.ann, world.bob])
    for _ in range(4):
        await world.move(board)
    await world.resign(world.bob)
    return board


@pytest.mark.tuning(heavy=Rate(1, 0.001))
async def test_an_onlooker_gets_the_gif_privately_but_not_again_at_once(world):
    board = await finished(world)
    assert "Watch again" in board.labels
    answer = await world.click(world.cleo, board, "Watch again")
    gif = Image.open(io.BytesIO(world.file(answer)))
    assert answer.private
    assert (gif.format, gif.info["loop"]) == ("GIF", 0)
    assert gif.n_frames > 4
    again = await world.click(world.cleo, board, "Watch again")
    assert not again.stored.attachments


async def test_a_game_from_the_replay_list_can_be_watched(world):
    await finished(world)
    replay = await world.slash(world.cleo, "replay")
    await world.choose(world.cleo, replay, "replays", replay.options("replays")[0])
    assert world.file(await world.click(world.cleo, replay, "Watch again")).startswith(b"GIF")


async def test_a_running_game_is_not_shown(world):
    board = await world.game("choppa", [world.ann, world.bob])
    match = await world.match(board)
    answer = await world.press_old(world.cleo, board, {"type": 2, "custom_id": f"watch:{match.id}"})
    assert answer.text == Words()("refusal-not-finished")
