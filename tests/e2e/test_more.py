"""What a player can do from the panel behind More."""


def headings(board):
    """Return the sizes of the headings in which the board's rows are drawn."""
    return {line.split()[0] for line in board.text.splitlines() if line.startswith("#")}


async def test_smaller_tiles_hold_for_the_table_and_its_rematch(world):
    ann, bob = world.ann, world.bob
    board = await world.game("migration", [ann, bob])
    assert headings(board) == {"#"}
    more = await world.under_more(bob, board, "Smaller tiles")
    assert headings(board) == {"##"}
    assert "Larger tiles" in more.labels

    await world.resign(bob)
    rematch = await world.click(ann, board, "Next round")
    assert headings(rematch) == {"##"}
    await world.under_more(ann, rematch, "Larger tiles")
    assert headings(rematch) == {"#"}


async def test_an_onlooker_may_only_read(world):
    board = await world.game("migration", [world.ann, world.bob])
    assert (await world.more(world.cleo, board)).labels == ["Rules", "Log"]
    own = await world.more(world.ann, board)
    assert own.labels == ["Rules", "Log", "Smaller tiles", "Leave"]


async def test_leaving_asks_first_and_the_result_names_the_winner(world):
    board = await world.game("migration", [world.ann, world.bob])
    question = await world.under_more(world.bob, board, "Leave")
    assert board.controls("move")
    await world.click(world.bob, question, "Leave the game")
    assert "Bob left the game." in board.text
    assert "## 🐃 Ann wins!" in board.text
    assert board.labels[0] == "Next round"


async def test_a_lone_player_puts_the_game_aside_and_resumes_it(world):
    ann = world.ann
    board = await world.game("migration", [ann], "Add computer")
    moves, twice = board.labels, await world.more(ann, board)
    assert "Your game is put aside." in (await world.under_more(ann, board, "Put aside")).text
    assert board.labels == ["Resume", "Describe", "More"]
    assert "out of date" in (await world.click(ann, twice, "Put aside")).text
    await world.click(ann, board, "Resume")
    assert board.labels == moves
