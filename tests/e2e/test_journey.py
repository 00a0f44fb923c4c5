"""`/journey`, by clicking. These tests assume nothing about how a level is designed."""

import re

from tests.compatibility.simulator import user_install


async def finish(world, person, screen, nth=0):
    while moves := screen.controls("journeymove"):
        await world.press(person, screen, moves[nth])


async def win(world, person, screen):
    for _ in range(20):
        await finish(world, person, screen)
        if "You win!" in screen.text:
            return
        await world.click(person, screen, "Try again")
    raise AssertionError("the level was never won")


async def first_level(world, person):
    screen = await world.slash(person, "journey")
    return await world.click(person, screen, "I know the rules")


async def test_a_newcomer_goes_from_the_lesson_to_the_second_level_in_one_message(world):
    ann = world.ann
    screen = await world.slash(ann, "journey")
    await world.click(ann, screen, "Learn to play")
    while steps := screen.controls("lesson"):
        await world.press(ann, screen, steps[0])
    assert "Play level 1" in (await world.slash(ann, "journey")).labels
    await world.click(ann, screen, "Play level 1")
    assert "Someone wound me up" in screen.text
    assert "Star not earned. Win." in await world.describe(ann, screen)
    assert "Grass gives each player one point" in (await world.click(ann, screen, "More")).text
    await win(world, ann, screen)
    assert "You can now add 🐢 Robo Ticktock" in screen.text
    assert "Star earned. Win." in await world.describe(ann, screen)
    assert "**Level 2: " in (await world.click(ann, screen, "Next level")).text
    assert screen.private
    assert not await world.engine.matches.of_person(ann.id)

    profile = (await world.slash(ann, "stats")).text
    assert re.search(r"\*\*[123]\*\* Journey star", profile)
    assert "Has beaten **Robo Ticktock**" in profile

    await world.click(ann, screen, "Map")
    assert re.search("🚩[123]\ufe0f\u20e3🐃", screen.text)
    assert re.search(r"Level 1: .* [123] of 3 stars", await world.describe(ann, screen))
    _second, first, _lesson = screen.options("journeypick")
    assert "**Level 1: " in (await world.choose(ann, screen, "journeypick", first)).text


async def test_an_attempt_outlasts_a_restart_and_is_the_same_elsewhere(world):
    uma = world.person("Uma", use_external_apps=True)
    screen = await first_level(world, uma)
    move = screen.controls("journeymove")[0]
    await world.press(uma, screen, move)
    after_one = screen.text
    assert (await world.press_old(uma, screen, move)).text == after_one
    await world.restart()
    with user_install(uma):
        elsewhere = await world.slash(uma, "journey")
        assert (await world.click(uma, elsewhere, "Go on playing")).text == after_one


async def test_a_move_is_one_answer_to_discord(world):
    screen = await first_level(world, world.ann)
    before = len(world.env.http_requests)
    await world.press(world.ann, screen, screen.controls("journeymove")[0])
    [request] = world.env.http_requests[before:]
    assert request.path.endswith("/callback")


async def test_the_costliest_move_can_be_tried_again_for_no_star(world):
    ann = world.ann
    screen = await first_level(world, ann)
    await finish(world, ann, screen, nth=-1)
    result = re.findall("^[🌟☆].*", screen.text, re.MULTILINE)
    verdicts = []
    for nth in range(4):
        await world.click(ann, screen, "Redo your costliest move")
        assert "Can you find a better move?" in await world.describe(ann, screen)
        moves = screen.controls("journeyretry")
        await world.press(ann, screen, moves[nth % len(moves)])
        assert "Your move" in await world.describe(ann, screen)
        verdicts += re.findall("[✅❌]", screen.text)
        await world.click(ann, screen, "Back to the result")
    assert set(verdicts) == {"✅", "❌"}
    assert re.findall("^[🌟☆].*", screen.text, re.MULTILINE) == result
    assert len(result) == 3


async def test_a_mission_is_played_in_a_dm_and_the_map_then_opens_on_the_missions(world):
    dev = world.env.create_user("Dev")
    screen = await world.slash(dev, "journey")
    await world.click(dev, screen, "Choppa missions")
    assert "**Mission 1: " in (await world.click(dev, screen, "I know the rules")).text
    await finish(world, dev, screen)
    assert "Try again" in screen.labels
    assert "The Choppa missions" in (await world.slash(dev, "journey")).text


async def test_a_board_that_outlives_an_erasure_stores_nothing(world):
    screen = await first_level(world, world.ann)
    await world.erase(world.ann)
    answer = await world.press(world.ann, screen, screen.controls("journeymove")[0])
    assert "That game is no longer there" in answer.text
    assert "Learn to play" in (await world.slash(world.ann, "journey")).labels


async def test_a_beaten_rival_can_be_played_in_a_lobby_of_either_game(world):
    await win(world, world.ann, await first_level(world, world.ann))
    lobby = await world.lobby("choppa", [world.ann])
    panel = await world.options(world.ann, lobby)
    assert panel.options("rival") == ["ticktock"]
    await world.choose(world.ann, panel, "rival", "ticktock")
    await world.click(world.ann, lobby, "Start")
    assert "**Robo Ticktock**" in lobby.text
    assert "Roll" in lobby.labels
