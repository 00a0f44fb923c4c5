"""What keeps a game from /play from costing someone a rating or their name unfairly."""

from tests.e2e.searching import board_in_dm, boards_in_dm, search
from tests.e2e.test_play import leave

MINUTE = 60


async def rematch_offered(world):
    """Bob leaves a game at once, and Ann asks for another. Returns their two lobbies."""
    people = world.ann, world.bob
    for person in people:
        await search(world, person)
    await leave(world, world.bob)
    await world.click(world.ann, board_in_dm(world, world.ann), "Rematch")
    return [
        next(dm for dm in world.dms(person) if dm.controls("leave") or dm.controls("accept"))
        for person in people
    ]


async def assert_unharmed(world, person):
    assert "across servers" not in (await world.slash(person, "stats")).text
    assert "unfinished" not in (await search(world, person)).text


async def test_someone_who_asked_for_a_rematch_and_went_away_loses_nothing(world):
    asking, invitation = await rematch_offered(world)
    assert (asking.labels, invitation.labels) == (["Leave"], ["Accept", "Decline"])
    await world.wait(5 * MINUTE)
    await world.click(world.bob, invitation, "Accept")
    while world.bob.id in (await world.match(invitation)).awaited_ids:
        await world.press(world.bob, invitation, invitation.controls("move")[0])
    await world.wait(MINUTE + 10)
    assert "does not count" in invitation.text
    await assert_unharmed(world, world.ann)


async def test_a_block_withdraws_a_rematch_that_is_on_offer(world):
    _, invitation = await rematch_offered(world)
    result = boards_in_dm(world, world.ann)[0]
    await world.click(world.ann, result, "Do not match me with them again")
    assert invitation.labels == []


async def test_someone_whose_dm_closed_while_they_waited_loses_nothing(world):
    await search(world, world.ann, "Slow game", "Anyone")
    her_dm = f"/channels/{world.dms(world.ann)[0].channel_id}/messages"
    world.env.inject_error("POST", her_dm, status=403, code=50278)
    await search(world, world.bob, "Slow game", "Anyone")
    match = await world.match(board_in_dm(world, world.bob))
    ended = await world.engine.endings.resign(match.id, world.ann.id)
    assert ended.unrated_because == "unconfirmed"
    await assert_unharmed(world, world.ann)


async def test_hiding_ones_name_also_hides_it_in_a_search_that_is_under_way(world):
    await search(world, world.ann, "Show my name: off", "Slow game", "Anyone")
    await search(world, world.ann, "Show my name: on", game="choppa")
    await search(world, world.bob, "Slow game", "Anyone")
    assert "Ann" not in board_in_dm(world, world.bob).text


async def test_a_waiting_players_board_offers_their_card_but_no_move(world):
    people = world.crowd(4)
    for person in people:
        await search(world, person, game="choppa")
    boards = {person.id: board_in_dm(world, person) for person in people}
    match = await world.match(boards[world.ann.id])
    mover = next(person for person in people if person.id in match.awaited_ids)
    waiting = next(boards[person.id] for person in people if person is not mover)
    assert boards[mover.id].controls("move")
    assert not waiting.controls("move")
    assert "My card" in waiting.labels
