import re

from tests.e2e.under_way import under_way


async def resigned(world, loser, winner):
    board = await under_way(world, "migration", [winner, loser])
    await world.click(loser, await world.slash(loser, "leave"), "Leave the game")
    return board


def ratings(board):
    found = re.findall(r"\*\*(\w+)\*\*.*\n-# Rating (\d+), (up|down|unchanged) ?(\d*)", board.text)
    return {
        name: (int(now), int(change or 0) * (-1 if way == "down" else 1))
        for name, now, way, change in found
    }


async def test_results_add_up_and_show_on_the_final_board(world):
    ann, bob = world.ann, world.bob
    boards = [await resigned(world, *pair) for pair in ((bob, ann), (bob, ann), (ann, bob))]
    assert ratings(boards[0]) == {"Ann": (1069, 69), "Bob": (963, -37)}
    rating = 1000 + sum(ratings(board)["Ann"][1] for board in boards)
    assert ratings(boards[-1])["Ann"][0] == rating

    stats = (await world.results(bob, player=ann)).text
    assert f"Rating **{rating}**\nRated: 2 wins in 3 games" in stats
    assert "Wins in a row: 0 now, 2 at best" in stats
    assert "Against Bob: won 2, lost 1" in stats
    leaders = await world.slash(world.cleo, "leaderboard")  # It has this month and all time.
    assert re.findall(r"\d\\\. \*\*(\w+)", leaders.text) == ["Ann", "Bob"] * 2

    other_server = world.env.create_guild()
    visitor = other_server.add_member(world.env.create_user("Zed"))
    elsewhere = await world.slash(visitor, "leaderboard", other_server.create_text_channel("x"))
    assert "Ann" not in elsewhere.text


async def test_the_result_says_when_a_win_earns_less(world):
    board = await world.game("migration", [world.ann, world.bob])
    await world.resign(world.bob)
    assert ratings(board) == {"Bob": (963, -37)}
    for said in (board.text, await world.describe(world.ann, board)):
        assert "The win earns no rating" in said
    boards = [await resigned(world, world.bob, world.ann) for _ in range(4)]
    assert ["Only the first 3" in board.text for board in boards] == [False, False, False, True]


async def test_twelve_players_are_rated_by_their_places(world):
    board = await world.game("choppa", world.crowd(12), quick_build=True)
    await world.play_out(board)
    changes = [change for _, change in ratings(board).values()]
    assert len(changes) == 12
    assert changes[0] == max(changes) > 0 > changes[-1]


async def test_a_moderator_who_ends_their_own_game_loses_it(world):
    moderator = world.person("Mod", manage_messages=True)
    board = await world.game("migration", [world.ann, moderator])
    warning = await world.slash(moderator, "endgame")
    assert board.controls("move")
    await world.click(moderator, warning, "End it and take the loss")
    assert "No winner" in board.text
    said = await world.describe(world.ann, board)
    assert re.search(r"Mod.*as a moderator, which counts as a loss.*Rating 963, down 37", said)
    assert said.count("Rating") == 1
    assert "0 wins in 1 game" in (await world.results(moderator)).text


async def test_a_game_with_a_computer_is_counted_but_not_rated(world):
    board = await world.game("migration", [world.ann], "Add easy computer", "Coaching: on")
    await world.click(world.ann, await world.slash(world.ann, "leave"), "Leave the game")
    assert not ratings(board)
    assert "Unrated: 0 wins in 1 game" in (await world.results(world.ann)).text
    assert "Ann" not in (await world.slash(world.ann, "leaderboard")).text
