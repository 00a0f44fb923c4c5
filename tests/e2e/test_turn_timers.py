"""Turn timers and pings, on the simulator's clock. The bot's loop ticks every 5 seconds here."""

import re

import pytest

HOUR = 60 * 60


async def test_a_live_player_is_pinged_when_idle_and_the_ping_is_cleared(world):
    board = await world.game("migration", [world.ann, world.bob])
    mover = world.mover(board)
    assert f"<t:{round(world.env.now().timestamp()) + 60}:R>" in board.text
    await world.wait(25)
    assert not world.pings()
    await world.wait(10)
    (ping,) = world.pings()
    assert ping.startswith(f"<@{mover.id}>, it is your turn")
    sent = next(
        r.json
        for r in world.env.http_requests
        if r.json and "content" in r.json and r.json["content"]
    )
    assert sent["allowed_mentions"] == {"parse": [], "users": [mover.id]}

    await world.restart()
    await world.wait(10)
    assert world.pings() == [ping]
    await world.move(board)
    assert not world.pings()


@pytest.mark.tuning(tick_seconds=4 * HOUR)
async def test_a_slow_game_pings_at_each_turn_and_waits_a_day(world):
    await world.wait(4 * HOUR)  # The first heartbeat, before which the bot counts as down.
    board = await world.game("choppa", [world.ann, world.bob], pace="slow")
    assert "Roll" in board.labels
    for _ in range(2):
        assert [ping.split(",")[0] for ping in world.pings()] == [f"<@{world.mover(board).id}>"]
        await world.move(board)
    await world.wait(20 * HOUR)
    assert "ran out of time" not in board.text
    await world.wait(4 * HOUR + 1)
    assert "ran out of time (1 of 3)" in board.text


async def test_pings_and_card_dms_can_be_turned_off(world):
    for person in (world.ann, world.bob):
        panel = await world.slash(person, "notifications")
        await world.click(person, panel, "Pings: on")
    await world.click(world.bob, panel, "Card DMs: on")
    assert panel.labels == ["Card DMs: off", "Pings: off", "Daily reminder", "Open lobbies: off"]
    await world.game("choppa", [world.ann, world.bob], pace="slow")
    assert not world.pings()
    assert (len(world.dms(world.ann)), len(world.dms(world.bob))) == (1, 0)


@pytest.mark.tuning(tick_seconds=30)
async def test_three_missed_turns_in_a_row_put_a_player_out(world):
    board = await world.game("choppa", [world.ann, world.bob])
    absent, present = world.mover(board), world.other(board)
    for missed in (1, 2):
        await world.wait(61)
        await world.wait(29)
        assert f"{absent.name} ran out of time ({missed} of 3)" in board.text
        await world.click(present, board, "Lay for me")
    await world.click(absent, board, "Lay for me")  # A move wipes the slate clean.
    for _ in range(3):
        await world.click(present, board, "Lay for me")
        await world.wait(90)
    assert f"{present.name} was the last one left in the game." in board.text
    told = re.findall(r"(\w+)\** ran out of time \((\d) of 3\)", await world.log(present, board))
    assert told == [(absent.name, count) for count in "12123"]
    assert "0 wins in 1 game" in (await world.results(absent)).text


@pytest.mark.tuning(tick_seconds=30)
async def test_a_game_that_everyone_has_walked_away_from_has_no_winner(world):
    board = await world.game("choppa", [world.ann, world.bob])
    await world.wait(5 * 90)
    assert "Everyone has gone" in board.text
    assert (await world.match(board)).record().stopped == "deserted"
    assert not world.pings()
    assert "No rated game yet" in (await world.slash(world.ann, "leaderboard", game="choppa")).text


@pytest.mark.tuning(tick_seconds=30)
async def test_one_missed_turn_is_no_desertion(world):
    board = await world.game("choppa", [world.ann, world.bob])
    present = world.other(board)
    await world.wait(90)
    await world.click(present, board, "Lay for me")
    for _ in ("the absent one's second", "the other's first", "the absent one's third"):
        await world.wait(90)
    assert f"{present.name} was the last one left in the game." in board.text


@pytest.mark.tuning(tick_seconds=120)
async def test_an_idle_lobby_expires_and_is_forgotten(world):
    board = await world.lobby("choppa", [world.ann])
    await world.wait(10 * 60)
    await world.click(world.bob, board, "Join")
    await world.wait(14 * 60)
    assert "Start" in board.labels
    await world.wait(6 * 60)
    assert "has closed" in board.text
    assert not await world.database.fetch("SELECT 1 FROM matches")


async def test_time_that_the_bot_was_down_counts_against_nobody(world):
    board = await world.game("migration", [world.ann, world.bob])
    await world.wait(20)
    await world.env.bot.timekeeper.stop()
    await world.wait(3 * HOUR)
    await world.restart()
    await world.wait(35)
    assert "ran out of time" not in board.text
    deadline = (await world.match(board)).timing.deadline
    assert f"<t:{round(deadline)}:R>" in board.text
    await world.wait(20)
    assert "ran out of time (1 of 3)" in board.text


async def test_the_picked_tile_outlasts_a_redraw(world):
    board = await world.game("choppa", [world.ann, world.bob])
    await world.choose(world.mover(board), board, "pick", "tunnel")
    await world.wait(35)
    assert world.other(board) is world.bob  # Only the host would finish the whole path.
    await world.click(world.bob, board, "Finish the path")
    await world.move(board)
    assert (await world.match(board)).position.tiles[1] == "tunnel"
    assert "lay tunnel" not in board.controls("move")[0]["custom_id"]


async def test_a_ping_that_someone_has_deleted_is_asked_after_once(world):
    board = await world.game("choppa", [world.ann, world.bob], pace="slow")
    await world.person("Mod", manage_messages=True).delete(world.channel.last_message)
    await world.move(board)
    assert len([request for request in world.env.http_requests if request.method == "DELETE"]) == 1
    assert len(world.pings()) == 1
