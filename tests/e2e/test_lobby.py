import pytest

from cogs.platform.rates import CLICKS, HEAVY


async def test_only_the_host_runs_the_lobby(world):
    ann, bob = world.ann, world.bob
    board = await world.lobby("choppa", [ann, bob])
    before = board.text
    for label in ("Start", "Add computer", "Host's options"):
        refusal = await world.click(bob, board, label)
        assert refusal.private
        assert "Only the host, Ann," in refusal.text
    assert "already have a seat" in (await world.click(bob, board, "Join")).text
    assert "no seat" in (await world.click(world.cleo, board, "Leave")).text
    assert board.text == before

    await world.remove(ann, board, "frog")
    assert "Bob" not in board.text
    assert "at least 2 players" in (await world.click(ann, board, "Start")).text
    await world.cancel(ann, board)
    assert "cancelled" in board.text
    assert not board.labels
    assert not (await world.slash(bob, "newgame", game="migration")).private


async def test_the_choice_of_games_is_for_the_one_who_asked(world):
    menu = await world.slash(world.ann, "newgame", pace="slow", opponent=world.bob)
    assert "Someone else" in (await world.click(world.bob, menu, "Play Migration")).text
    await world.click(world.ann, menu, "Play Get to da Choppa!")
    assert "slow game, with 24 h a turn.\n-# Quick build is on" in menu.text
    assert "**Bob** is challenged" in menu.text


async def test_a_second_newgame_links_to_the_board_and_offers_a_thread(world):
    board = await world.lobby("migration", [world.ann])
    answer = await world.slash(world.bob, "newgame", game="choppa")
    assert answer.private
    assert answer.links == [
        f"https://discord.com/channels/{world.guild.id}/{world.channel.id}/{board.id}"
    ]
    await world.click(world.bob, answer, "Play in a new thread")
    (thread,) = world.channel.threads
    assert thread.name == "Get to da Choppa! with Bob"
    assert "**Bob** (host)" in world.messages(thread)[0].text


async def test_a_challenge_must_be_accepted(world):
    ann, bob = world.ann, world.bob
    board = await world.slash(ann, "newgame", game="migration", opponent=bob)
    assert world.pings()[0].startswith(f"<@{bob.id}>, you are challenged")
    assert "not been answered" in (await world.click(ann, board, "Start")).text
    assert board.labels[:4] == ["Accept (Bob only)", "Decline (Bob only)", "Start", "Leave"]
    for other in (ann, world.cleo):
        assert "nothing to accept" in (await world.click(other, board, "Accept (Bob only)")).text
        assert "for someone else" in (await world.click(other, board, "Decline (Bob only)")).text
    assert "You are invited" in (await world.slash(bob, "games")).text
    await world.accept(bob, board)
    assert not world.pings()
    await world.click(ann, board, "Start")
    assert board.controls("move")


async def test_a_lobby_that_a_computer_has_filled_takes_nobody_else(world):
    board = await world.lobby("migration", [world.ann])
    (join,) = board.controls("join")
    await world.click(world.ann, board, "Add computer")
    assert board.labels == ["Start", "Leave", "Host's options", "More"]
    assert "Every seat is taken" in (await world.press_old(world.bob, board, join)).text


async def test_oneself_and_other_bots_cannot_be_challenged(world):
    robot = world.guild.add_member(world.env.create_user("Robot", bot=True))
    assert "yourself" in (await world.slash(world.ann, "newgame", opponent=world.ann)).text
    assert "Other bots" in (await world.slash(world.ann, "newgame", opponent=robot)).text


async def test_the_host_is_replaced_and_the_last_to_leave_frees_the_channel(world):
    board = await world.lobby("choppa", [world.ann, world.bob], "Add computer")
    await world.click(world.ann, board, "Leave")
    assert "**Bob** (host)" in board.text
    await world.slash(world.bob, "leave")
    assert "Everyone left" in board.text
    assert "no game in this channel" in (await world.slash(world.bob, "board")).text


async def test_each_chooses_a_free_piece(world):
    board = await world.lobby("choppa", [world.ann, world.bob])
    await world.choose(world.bob, board, "piece", "dragon")
    assert "🐲 **Bob**" in board.text
    assert not {"dragon", "fox"} & set(board.options("piece"))
    assert "frog" in board.options("piece")


async def test_coaching_is_on_by_default_only_for_one_person_against_computers(world):
    board = await world.lobby("choppa", [world.ann], "Add easy computer")
    assert "Coaching: on" in (await world.options(world.ann, board)).labels
    assert "Not rated: a computer" in board.text
    await world.click(world.bob, board, "Join")
    assert "Coaching: off" in (await world.options(world.ann, board)).labels
    await world.remove(world.ann, board, "frog")
    assert "This game is rated" in board.text
    await world.option(world.ann, board, "Coaching: off")
    assert "Not rated: coaching" in board.text


async def test_coaching_that_was_turned_on_behind_a_computer_must_be_accepted(world):
    board = await world.lobby("choppa", [world.ann, world.bob], "Add computer", "Coaching: off")
    await world.remove(world.ann, board, "panda")
    assert "not everyone has accepted" in (await world.click(world.ann, board, "Start")).text


async def test_house_rules_must_be_accepted_and_are_kept(world):
    ann, bob = world.ann, world.bob
    board = await world.lobby("migration", [ann, bob])
    panel = await world.option(ann, board, "House rules")
    mistake = await world.fill(ann, panel, "Your own board", "SGG.R.R..F")
    assert "Square 6 is too near square 4" in mistake.text
    assert "SGG.R.R..F" in mistake.text
    await world.fill(ann, panel, "Your own board", "🚩🌿🌿🟨🌊\n⭐..f")
    await world.click(ann, panel, "Gentle river: off")
    assert "House rules: Another board, Gentle river\n🚩🌿🌿🟨🌊⭐🟨\n" in board.text
    assert "moves once, not twice" in board.text
    assert "not everyone has accepted" in (await world.click(ann, board, "Start")).text

    await world.accept(bob, board)
    await world.click(ann, board, "Start")
    assert "already started" in (await world.click(ann, panel, "Classic")).text
    assert "moves once, not twice" in (await world.under_more(bob, board, "Rules")).text
    await world.play_out(board)
    assert "Gentle river" in (await world.more(bob, board)).text
    assert "Rating" not in board.text
    rules = {"board": "SGG.R*..F", "gentle_river": True}
    assert (await world.match(board)).record().house_rules == rules
    second = await world.match(await world.click(ann, board, "Next round"))
    assert second.terms.house_rules == rules


async def test_tile_counts_can_be_typed(world):
    board = await world.lobby(
        "choppa", [world.ann], "Add computer", "Coaching: on", quick_build=False
    )
    panel = await world.option(world.ann, board, "House rules")
    assert (
        "Tunnel must be 0 or 2"
        in (await world.fill(world.ann, panel, "Your own tiles", "tunnel 1")).text
    )
    await world.fill(world.ann, panel, "Your own tiles", "Jungle: 2\nTunnel: 0")
    await world.click(world.ann, board, "Start")
    assert "of 11" in board.text


async def test_in_a_dm_one_plays_the_computer(world):
    user = world.env.create_user("Solo")
    board = world.answer(await user.slash("newgame", game="choppa"))
    assert "Robo Frog" in board.text
    await world.click(user, board, "Start")
    while "Roll" in board.labels:
        await world.click(user, board, "Roll")
    assert "got to da Choppa" in board.text
    assert world.answer(await user.slash("replay")).options("replays")


@pytest.mark.tuning(clicks=CLICKS, heavy=HEAVY)
async def test_one_who_hammers_is_slowed_and_nobody_else(world):
    answers = [await world.slash(world.ann, "newgame") for _ in range(HEAVY.burst + 1)]
    assert [answer.private for answer in answers] == [False] * HEAVY.burst + [True]
    assert "Wait a few seconds" in answers[-1].text
    assert not (await world.slash(world.bob, "newgame")).private
    await world.wait(1 / HEAVY.per_second)
    assert not (await world.slash(world.ann, "newgame")).private


async def test_a_shorter_clock_must_be_accepted(world):
    board = await world.lobby("migration", [world.ann, world.bob], "Slow: 24 h a turn", pace="slow")
    assert "not everyone has accepted" in (await world.click(world.ann, board, "Start")).text
    await world.accept(world.bob, board)
    await world.option(world.ann, board, "Live: 60 s a turn")
    assert not (await world.click(world.ann, board, "Start")).private


async def test_the_lobby_lists_every_change_until_it_is_accepted(world):
    ann, bob = world.ann, world.bob
    board = await world.lobby("choppa", [ann, bob], "Slow: 24 h a turn", pace="slow")
    assert "**Bob** has yet to accept a change.\n- You now have 60 s for each turn." in board.text
    panel = await world.option(ann, board, "House rules")
    await world.click(ann, panel, "Predator: off")
    assert board.text.endswith(
        "- The game now has: Predator.\n"
        "- You now have 60 s for each turn.\n"
        "- The game is no longer rated."
    )
    await world.click(bob, board, "Accept (Bob only)")
    assert "accept" not in board.text
    await world.click(ann, panel, "New cards: off")
    await world.click(ann, panel, "Predator: on")
    assert board.text.endswith(
        "change.\n- The game now has: New cards.\n- The game no longer has: Predator."
    )


async def test_a_double_click_opens_one_thread(world):
    await world.lobby("migration", [world.ann])
    offer = await world.slash(world.bob, "newgame", game="choppa")
    as_it_was = offer.stored.components
    await world.click(world.bob, offer, "Play in a new thread")
    offer.stored.components = as_it_was
    assert "out of date" in (await world.click(world.bob, offer, "Play in a new thread")).text
    assert len(world.channel.threads) == 1
