"""An evening with friends: Next round, the score, first to N, and the winner staying on."""

import json

from tests.e2e.test_privacy import traces
from tests.e2e.under_way import under_way


def shown(message):
    return message.text.replace("\u00a0", " ")


async def won_by(world, board, winner, loser):
    """Both move, so that the round counts, and then the loser resigns."""
    moved = set()
    while moved != {winner.id, loser.id}:
        moved.add(world.mover(board).id)
        await world.move(board)
    await world.resign(loser)


async def standing(world, person):
    return (await world.engine.ratings.of_person(world.guild.id, "migration", person.id, 0))[0]


async def test_three_friends_play_first_to_two_in_a_voice_chat_through_restarts(world):
    ann, bob, cleo = world.crowd(3)
    world.channel = world.guild.create_voice_channel("Lounge")
    board = await world.lobby("migration", [ann])
    assert not board.controls("firstto")
    await world.click(bob, board, "Join")
    await world.click(cleo, board, "Join the queue")
    assert "Queue: 1. Cleo" in shown(board)
    assert "Ann" in (await world.choose(bob, board, "firstto", "2")).text
    await world.choose(ann, board, "firstto", "2")
    await world.click(ann, board, "Start")
    await won_by(world, board, ann, bob)
    assert "First to 2: Ann **1**, Bob **0**" in board.text
    assert "Playing next: **Ann**, **Cleo**\nQueue: 1. Bob" in shown(board)
    assert "Rematch" not in board.labels

    await world.restart()
    board = await world.click(cleo, board, "Next round")
    await won_by(world, board, cleo, ann)
    assert "Playing next: **Cleo**, **Bob**\nQueue: 1. Ann" in shown(board)
    board = await world.click(ann, board, "Next round")
    await world.restart()
    await won_by(world, board, cleo, bob)
    assert "Cleo wins the evening!\nFirst to 2: Cleo **2**, Ann **1**, Bob **0**" in board.text

    board = await world.click(bob, board, "New evening")
    assert "First to 2: Cleo **0**, Ann **0**, Bob **0**" in board.text


async def test_someone_who_walked_away_loses_nothing_and_is_left_out(world):
    ann, bob = world.ann, world.bob
    first = await under_way(world, "migration", [ann, bob])
    await world.resign(bob)
    ratings = [(await standing(world, person)).rating for person in (ann, bob)]
    assert ratings[0] > ratings[1]
    board = await world.click(ann, first, "Next round")
    while world.mover(board) is ann:
        await world.move(board)
    await world.wait(70)

    assert "This round does not count" in board.text
    assert "Score: Ann **1**, Bob **0**" in board.text
    assert (await standing(world, bob)).games == 1
    assert [(await standing(world, person)).rating for person in (ann, bob)] == ratings
    assert "Nobody else is left" in (await world.click(ann, board, "Next round")).text
    assert (await world.click(bob, board, "Next round")).controls("move")


async def test_a_result_starts_one_round_however_often_it_is_pressed(world):
    ann, bob = world.ann, world.bob
    first = await world.game("migration", [ann, bob])
    await world.resign(bob)
    assert "Press **Join** first" in (await world.click(world.cleo, first, "Next round")).text
    answers = [await world.click(person, first, "Next round") for person in (ann, ann, bob)]
    assert [answer.private for answer in answers] == [False, True, True]
    assert "has begun" in (await world.click(bob, first, "Drop out")).text
    await world.resign(bob)
    assert "latest result" in (await world.click(ann, first, "Next round")).text


async def test_a_latecomer_queues_during_a_game_and_can_change_their_mind(world):
    ann, bob, cleo, dev = world.crowd(4)
    board = await world.game("migration", [ann, bob])
    assert "You have a seat" in (await world.click(ann, board, "Join the queue")).text
    for person in (cleo, dev, dev):
        answer = await world.click(person, board, "Join the queue")
    assert "Queue: 1. Cleo, 2. Dev" in shown(board)
    assert "You are number 2" in answer.text
    await world.click(dev, answer, "Drop out")
    assert "Dev" not in board.text
    await world.resign(ann)
    await world.click(dev, board, "Join")
    assert "Playing next: **Bob**, **Cleo**\nQueue: 1. Dev, 2. Ann" in shown(board)
    await world.click(bob, board, "Drop out")
    await world.click(dev, board, "Next round")
    assert [ping.partition(",")[0] for ping in world.pings()] == [f"<@{cleo.id}>"]


async def test_a_seat_that_comes_free_in_the_lobby_goes_to_the_queue(world):
    ann, bob, cleo, dev = world.crowd(4)
    lobby = await world.lobby("migration", [ann])
    (join,) = lobby.controls("join")
    for person in (bob, cleo, dev):
        await world.press_old(person, lobby, join)
    assert "already in the queue" in (await world.click(cleo, lobby, "Join the queue")).text
    await world.click(dev, lobby, "Leave")
    await world.click(bob, lobby, "Leave")
    assert (await world.match(lobby)).people == [ann.id, cleo.id]
    assert "Queue" not in lobby.text


async def test_nobody_can_push_into_a_challenge_or_back_in_after_being_removed(world):
    ann, bob, cleo = world.crowd(3)
    board = await world.slash(ann, "newgame", game="migration", opponent=bob)
    await world.accept(bob, board)
    await world.click(ann, board, "Start")
    await world.resign(bob)
    board = await world.click(ann, board, "Next round")
    assert "Join the queue" not in board.labels
    await world.resign(bob)
    assert "Join" not in board.labels

    board = await world.lobby("migration", [ann, cleo])
    await world.remove(ann, board, (await world.match(board)).seat(2).piece)
    await world.click(bob, board, "Join")
    await world.click(ann, board, "Start")
    assert "removed you" in (await world.click(cleo, board, "Join the queue")).text


async def test_someone_who_only_queued_is_exported_and_erased(world):
    guest = world.person("Zephyrine")
    board = await world.game("migration", [world.ann, world.bob])
    await world.click(guest, board, "Join the queue")
    await world.resign(world.bob)
    await world.click(world.bob, board, "Drop out")
    await world.click(world.bob, board, "Next round")
    await world.resign(guest)
    later = await world.game("migration", [world.ann, world.bob])
    await world.click(guest, later, "Join the queue")

    panel = await world.slash(guest, "privacy")
    export = json.loads(world.file(await world.click(guest, panel, "Export my data")))
    assert [each["place_in_queue"] for each in export["rounds_of_evenings"]] == [1, 2, None]
    assert len(export["finished_games"]) == 1
    await world.erase(guest)
    assert await traces(world.database, guest.id, "Zephyrine") == set()
    assert "Queue" not in later.text
