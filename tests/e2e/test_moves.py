import json

import pytest

from cogs.ui.words import Words
from rules.games.choppa.race import CARDS
from rules.games.migration.state import Migration


async def race(world, *people):
    return await world.game("choppa", people or (world.ann, world.bob), quick_build=True)


async def test_a_click_out_of_turn_or_by_an_onlooker_changes_nothing(world):
    board = await world.game("migration", [world.ann, world.bob])
    before, move = board.text, board.controls("move")[0]
    for person, why in ((world.other(board), "not your turn"), (world.cleo, "not playing")):
        refusal = await world.press(person, board, move)
        assert refusal.private
        assert why in refusal.text
    assert board.text == before


async def test_a_double_click_is_one_move(world):
    board = await world.game("migration", [world.ann], "Add easy computer", "Coaching: on")
    move = board.controls("move")[0]
    await world.press(world.ann, board, move)
    steps = (await world.match(board)).progress.steps
    assert "out of date" in (await world.press_old(world.ann, board, move)).text
    assert (await world.match(board)).progress.steps == steps


async def test_a_button_from_no_known_release_is_refused(world):
    board = await world.game("migration", [world.ann, world.bob])
    control = board.controls("move")[0]
    for custom_id in ("nonsense", "move:x:y:z", "move:1"):
        control["custom_id"] = custom_id
        refusal = await world.press(world.ann, board, control)
        assert refusal.private
        assert "no longer works" in refusal.text


async def test_a_board_whose_game_is_gone_stops_looking_alive(world):
    board = await world.game("migration", [world.ann, world.bob])
    control = board.controls("move")[0]
    control["custom_id"] = "move:1:1:self forward"
    await world.press(world.ann, board, control)
    assert "no longer there" in board.text
    assert not board.labels


async def test_migrations_buttons_say_what_they_do_or_why_not(world):
    board = await world.game("migration", [world.ann, world.bob])
    mover, other = world.mover(board), world.other(board)
    count = ((await world.match(board)).position.card - 1) % 3 + 1
    own, pushed = (": gain a point", ": gives a point") if count > 1 else ("", "")
    assert f"**{mover.name}, move {count}**" in board.text
    assert board.labels[:2] == [f"Forward{own}", f"{other.name} forward{pushed}"]
    assert "'Back: no room'" in str(board.stored.components)


@pytest.mark.logs_errors
async def test_an_unexpected_error_is_apologised_for_and_changes_nothing(
    world, monkeypatch, caplog
):
    board = await world.game("migration", [world.ann, world.bob])
    before = await world.match(board)
    with monkeypatch.context() as patch:
        patch.setattr(Migration, "apply", lambda *_: 1 / 0)
        apology = await world.move(board)
    assert apology.private
    assert "Sorry" in apology.text
    assert "ZeroDivisionError" in caplog.text
    assert await world.match(board) == before
    assert not (await world.move(board)).private


async def test_laying_can_be_handed_over_for_a_turn_or_for_good(world):
    board = await world.game("choppa", [world.ann, world.bob])
    assert "laid for you" in (await world.click(world.bob, board, "Finish the path")).text
    assert "Ann, lay tile 1 of" in board.text
    await world.click(world.ann, board, "Lay for me")
    assert "Ann, lay tile 3 of" in board.text


async def test_the_host_finishes_the_path_with_one_press_in_anyones_turn(world):
    board = await world.game("choppa", [world.ann, world.bob])
    await world.move(board)
    assert world.mover(board) is world.bob
    await world.click(world.ann, board, "Finish the path")
    assert "Everyone drew a secret card" in board.text
    assert "Roll" in board.labels


async def test_after_a_quick_build_the_log_has_every_tile(world):
    small_table = await race(world, *world.crowd(3))
    assert "The path was finished" in small_table.text
    world.channel = world.guild.create_text_channel("twelve")
    board = await race(world, *world.crowd(12))
    assert board.text.count("25 to go") == 12
    log = await world.log(world.ann, board)
    assert log.count(" laid ") == 25
    assert log.count("** drew ") == 1


async def test_the_card_comes_by_dm_and_closed_dms_stop_nothing(world):
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    board = await race(world)
    assert not world.dms(world.ann)
    (dm,) = world.dms(world.bob)
    face = (await world.click(world.bob, board, "My card")).text.splitlines()[:2]
    assert "\n".join(face) in dm.text
    assert dm.links[0].endswith(f"/{board.id}")
    assert "not playing" in (await world.click(world.cleo, board, "My card")).text
    await world.play_out(board)


async def test_a_card_panel_opened_early_works_when_the_turn_comes(world):
    board = await race(world)
    player = world.other(board)
    panel = await world.click(player, board, "My card")

    async def play():
        if panel.controls("target"):
            return await world.choose(player, panel, "target", panel.options("target")[0])
        return await world.press(player, panel, panel.controls("play")[0])

    while world.mover(board) is player or f"{player.name}** 25 to go" in board.text:
        await world.move(board)
    await world.click(player, panel, "Look again")
    while world.mover(board) is not player:
        await world.move(board)
    assert "Card played" in (await play()).text
    assert f"{player.name} played" in board.text
    assert "have played your card" in (await world.click(player, board, "My card")).text


async def test_no_public_request_names_a_card(world):
    board = await race(world)
    await world.play_out(board)
    public = [
        request.json
        for request in world.env.http_requests
        if request.path.endswith("/callback") or str(board.channel_id) in request.path
    ]
    assert len(public) > 10
    for card in ("cover", "decoy", "rest up", "frag"):
        assert card not in json.dumps(public).lower()


async def test_buttons_go_on_working_after_a_restart_in_every_phase(world):
    board = await world.lobby("choppa", [world.ann])
    for person, label in ((world.bob, "Join"), (world.ann, "Start")):
        await world.restart()
        assert not (await world.click(person, board, label)).private
    phases = set()
    while not board.controls("rematch"):
        state = (await world.match(board)).position
        if state.phase not in phases:
            phases.add(state.phase)
            await world.restart()
        assert not (await world.move(board)).private
    await world.restart()
    assert not (await world.click(world.bob, board, "Next round")).private
    assert phases == {"build", "race"}
    assert len(world.dms(world.ann)) == 1


async def test_names_ping_nobody_and_break_nothing(world):
    people = [world.person(name) for name in ("@everyone", "||x||`", "🦊")]
    board = await world.game("choppa", people)
    assert "**@\u200beveryone**" in board.text
    assert r"**\|\|x\|\|\`**" in board.text
    assert "**Player 3**" in board.text


@pytest.mark.parametrize("game", ["migration", "choppa"])
async def test_describe_gives_the_mover_every_option_in_words(world, game):
    board = await world.game(game, [world.ann, world.bob])
    while not board.controls("rematch"):
        said = await world.click(world.mover(board), board, "Describe")
        assert said.private
        assert "It is your turn" in said.text
        for move in board.controls("move"):
            assert move["label"].rstrip("!") in said.text  # Each sentence ends in a full stop.
        assert all(ord(character) < 0x2100 or character == "→" for character in said.text)
        await world.move(board)


@pytest.mark.logs_errors
async def test_an_error_after_the_commit_says_that_the_click_counted(world, monkeypatch):
    board = await world.game("migration", [world.ann, world.bob])
    before = await world.match(board)
    with monkeypatch.context() as patch:
        patch.setattr("cogs.delivery.publisher.board", lambda *_: 1 / 0)
        assert "Your click counted" in (await world.move(board)).text
    await world.wait(20)
    assert board.controls("move")[0]["custom_id"].startswith(f"move:{before.id}:{before.turn + 1}:")


async def test_the_log_and_describe_name_no_card_but_the_readers_own(world):
    board = await race(world)
    held = [Words()(f"card-{s.card}") for s in (await world.match(board)).position.soldiers]
    every_card = [Words()(f"card-{card}") for card in CARDS]
    for person, own in ((world.ann, held[:1]), (world.bob, held[1:]), (world.cleo, [])):
        for said in (await world.log(person, board), await world.describe(person, board)):
            assert [card for card in every_card if card in said] == own
