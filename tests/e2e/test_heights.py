"""Every lobby, board and result fits a phone: at most 640 px tall at a width of 390."""

import os
import re
from copy import deepcopy

import pytest

from cogs.features.play.screens.manual import help_panel, other_commands
from cogs.ui.words import LANGUAGES, Words
from tests.browser import needs_chromium, phone
from tests.gallery import Gallery
from tests.limits import walk
from tests.wired import FEATURES

pytestmark = needs_chromium
MEASURED = int(os.environ.get("BOARDS_MEASURED", "3"))
"""Of each game's boards: so many at even steps, and as many of the wordiest."""
PICTURE_ROW = re.compile(r"^(?:(?:<:\w+:\d+>)+|[^\w\s#*-]{3,})$", re.MULTILINE)


async def screens_of(
    world, game, people, computers=0, *, coaching=False, house_rule=None, **options
):
    world.channel = world.guild.create_text_channel("games")
    board, seen = await world.lobby(game, people, **options), []
    host = people[0]

    def keep():
        seen.append((len(board.text), deepcopy(board.stored.components)))

    keep()
    for _ in range(computers):
        await world.click(host, board, "Add computer")
    if coaching:
        await world.option(host, board, "Coaching: off")
    if house_rule:
        await world.click(host, await world.option(host, board, "House rules"), house_rule)
    keep()
    for person in people[1:] if coaching or house_rule else ():
        await world.press(person, board, board.controls("join")[0])
    await world.click(host, board, "Start")
    while "Rematch" not in board.labels:
        keep()
        if board.controls("move"):
            await world.move(board)
        else:
            await world.wait(5)  # A computer is thinking.
    keep()
    assert len(PICTURE_ROW.findall(board.text)) >= 3, "the result has lost its picture"
    lobbies, boards, result = seen[:2], seen[2:-1], seen[-1:]
    wordiest = sorted(boards, key=lambda each: each[0])[-MEASURED:]
    chosen = lobbies + boards[:: -(-len(boards) // MEASURED)] + wordiest + result
    return [components for _, components in chosen]


async def lessons(world):
    """The wordiest screen of each, and its last."""
    chosen = []
    for game in ("migration", "choppa"):
        lesson, seen = await world.slash(world.ann, "learn", game=game), []
        while steps := lesson.controls("lesson"):
            seen.append((len(lesson.text), deepcopy(lesson.stored.components)))
            await world.press(world.ann, lesson, steps[0])
        chosen += [max(seen, key=lambda each: each[0])[1], lesson.stored.components]
    return chosen


@pytest.mark.parametrize("tiles", [True, False], ids=["tiles", "unicode"])
async def test_every_lobby_board_and_result_fits_a_phone(world, tiles):
    async with phone() as page:
        gallery = Gallery(world, page)
        if tiles:
            await gallery.hang_tiles()
        screens = await screens_of(world, "migration", world.crowd(2), coaching=True)
        screens += await screens_of(world, "choppa", world.crowd(4))
        screens += await screens_of(world, "choppa", [world.ann], computers=11)
        screens += await screens_of(
            world, "choppa", world.crowd(12), coaching=True, house_rule="Predator: off"
        )
        screens += await screens_of(world, "migration", [world.ann], 1, format="nightfall")
        screens += await screens_of(world, "choppa", world.crowd(4), format="commando")
        screens += await lessons(world)
        assert all(("<:" in str(screen)) == tiles for screen in screens)
        # A copy lacks the line that says who used the command, which a board may have.
        lobby = await world.slash(world.ann, "newgame", game="migration")
        async with gallery.opened(world.channel, world.ann):
            real = (await gallery.element(lobby).bounding_box())["height"]
        copy, *heights = await gallery.heights([lobby.stored.components, *screens])
    heights = [height + real - copy for height in heights]
    assert min(heights) > 200  # Or they were not drawn.
    too_tall = [
        "\n".join([f"{height} px", *(p.get("content") or p.get("label", "") for p in walk(screen))])
        for height, screen in zip(heights, screens, strict=True)
        if height > 640
    ]
    assert not too_tall, "\n\n".join(too_tall)


async def test_both_pages_of_help_fit_in_every_language(world):
    pages = []
    for words in map(Words, LANGUAGES):
        pages += [help_panel(words, FEATURES, dms=True), other_commands(words, FEATURES)]
    async with phone() as page:
        heights = await Gallery(world, page).heights([each.components for each in pages])
    # A copy lacks the lines that say who used the command, and that only they can see it.
    assert 200 < min(heights) <= max(heights) <= 640 - 22 - 22, heights
