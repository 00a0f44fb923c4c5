"""The shipped tiles, kept under the simulator's virtual time, and the screens drawn in them."""

import json
import re

import pytest

from bot.demo.simulator import add_tiles, find_tiles
from cogs.platform.emoji import LOOK_AGAIN_SECONDS, shipped

TILE = re.compile(r"<:\w+:\d+>")


@pytest.fixture
async def uploaded(world):
    """The tiles are there already, because uploading them takes longer than any of these tests."""
    add_tiles(world.env)
    await find_tiles(world.env, world.env.bot.tiles)


async def test_the_tiles_are_uploaded_and_a_deleted_one_comes_back(world):
    env, part = world.env, world.env.bot.tiles
    # Not at the bot's start, for which simcord allows five seconds however busy the machine is.
    with env._bot_scope():
        part.start()
    await env.advance_time(1)
    assert all(part.ids(game).keys() == tiles.keys() for game, tiles in shipped().items())
    count = len(env.backend.application_emojis)

    env.backend.delete_application_emoji(next(iter(env.backend.application_emojis)))
    await env.advance_time(LOOK_AGAIN_SECONDS)
    assert len(env.backend.application_emojis) == count


async def tour(world, game):
    """Every screen of a game that has pictures, by name, as it was when first seen."""
    ann, bob, seen = world.ann, world.bob, {}

    def keep(name, message):
        seen[name] = json.dumps(message.stored.components)
        return message

    board = keep("lobby", await world.lobby(game, [ann, bob], pace="slow"))
    options = keep("options", await world.options(ann, board))
    house_rules = keep("house rules", await world.click(ann, options, "House rules"))
    if game == "migration":  # Or Review would wait for the classic board to be solved.
        await world.fill(ann, house_rules, "Your own board", "SGG.R.*.F")
        await world.accept(bob, board)
    keep("board", await world.click(ann, board, "Start"))
    await world.move(board)
    keep("rules", await world.slash(ann, "rules"))
    keep("Log", await world.click(ann, keep("More", await world.more(ann, board)), "Log"))
    if game == "choppa":
        keep("card", await world.click(ann, board, "My card"))
        keep("DM", world.dms(ann)[0])
    await world.resign(bob)
    keep("result", board)
    for label in ("Replay", "Review", "Next round"):
        keep(label, await world.click(ann, board, label))
    return seen


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("game", ["migration", "choppa"])
@pytest.mark.usefixtures("uploaded")
async def test_every_screen_has_our_tiles_unless_the_server_wants_plain_emoji(world, game, plain):
    await world.wait(1)
    if plain:
        boss = world.person("Boss", manage_guild=True)
        panel = await world.settings(boss, "Language and boards")
        await world.click(boss, panel, "Stampede's own tiles: on")
    ours = [str(emoji_id) for emoji_id in world.env.backend.application_emojis]
    seen = await tour(world, game)
    dressed = {name for name, body in seen.items() if any(each in body for each in ours)}
    if plain:
        assert not dressed
    else:  # A card's face is no tile, and Choppa's pile is listed by name.
        bare = {"card", "DM", "house rules"} if game == "choppa" else set()
        assert dressed >= seen.keys() - bare


@pytest.mark.parametrize("game", ["migration", "choppa"])
@pytest.mark.usefixtures("uploaded")
async def test_replay_draws_the_board_in_tiles(world, game):
    await world.wait(1)
    board = await world.game(game, [world.ann, world.bob], pace="slow")
    await world.play_out(board)
    replay = await world.click(world.ann, board, "Replay")
    await world.click(world.ann, replay, "Last")
    drawn, replayed = (
        [line for line in message.text.splitlines() if TILE.sub("", line) == "# "]
        for message in (board, replay)
    )
    assert drawn == replayed
    assert len(TILE.findall("".join(drawn))) > 25


@pytest.mark.parametrize("copied_as", [r"\g<0>", r"\1"])
@pytest.mark.usefixtures("uploaded")
async def test_the_form_takes_our_tiles_as_its_panel_shows_them(world, copied_as):
    await world.wait(1)
    board = await world.lobby("migration", [world.ann])
    panel = await world.option(world.ann, board, "House rules")
    await world.click(world.ann, panel, "Short")
    rows = "\n".join(line for line in panel.text.splitlines() if not TILE.sub("", line))
    await world.click(world.ann, panel, "Classic")
    assert rows not in panel.text
    await world.fill(world.ann, panel, "Your own board", re.sub(r"<(:\w+:)\d+>", copied_as, rows))
    assert rows in panel.text
