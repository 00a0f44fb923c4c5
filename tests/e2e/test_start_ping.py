"""A lobby that has waited pings its players when the game starts."""


async def waited(world, **options):
    """Ann is the host, Bob joined long ago, and Cleo just now."""
    board = await world.lobby("choppa", [world.ann, world.bob], **options)
    await world.wait(125)
    await world.click(world.cleo, board, "Join")
    await world.click(world.ann, board, "Start")
    return board


def sent(world):
    posts = (r.json for r in world.env.http_requests if r.method == "POST" and r.json)
    return [post["allowed_mentions"]["users"] for post in posts if post.get("content")]


async def test_those_who_waited_are_told_once_and_it_stays_for_a_round(world):
    board = await waited(world)
    (ping,) = world.pings()
    assert ping.startswith(f"<@{world.bob.id}>, play has begun in Get to da Choppa!: ")
    await world.restart()
    await world.wait(10)
    for _ in range(3):
        assert world.pings() == [ping]
        await world.click(world.mover(board), board, "Lay for me")
    assert not world.pings()
    assert sent(world) == [[world.bob.id]]


async def test_the_first_idle_ping_takes_its_place(world):
    board = await waited(world)
    await world.wait(40)
    (ping,) = world.pings()
    assert ping.startswith(f"<@{world.mover(board).id}>, it is your turn")
    await world.click(world.mover(board), board, "Lay for me")
    assert not world.pings()


async def test_a_slow_games_first_turn_is_in_the_same_message(world):
    board = await world.lobby("choppa", world.crowd(4), pace="slow")
    await world.wait(125)
    await world.click(world.ann, board, "Start")
    mover, (ping,), (mentioned,) = world.mover(board), world.pings(), sent(world)
    assert sorted(mentioned) == sorted({mover.id, *(one.id for one in world.people[1:])})
    assert ping.splitlines()[1].startswith(f"<@{mover.id}>, it is your turn")


async def test_nobody_is_told_who_has_turned_pings_off(world):
    await world.click(world.bob, await world.slash(world.bob, "notifications"), "Pings: on")
    await waited(world)
    assert sent(world) == []
