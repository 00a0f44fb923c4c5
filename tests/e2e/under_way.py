"""Playing far enough into a game that giving it up is no walkover."""

from collections import Counter


async def under_way(world, game, people, **options):
    """A new game, in which each player has had five turns. Returns its board."""
    quick_build = True if game == "choppa" else None
    board = await world.game(game, people, quick_build=quick_build, **options)
    turns = Counter()
    while any(turns[person.id] < 5 for person in people):
        mover = world.mover(board)
        turns[mover.id] += 1
        await world.press(mover, board, board.controls("move")[0])
    return board
