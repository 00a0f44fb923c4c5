"""Choosing between Classic and a game's own format."""

import pytest

from tests.e2e.under_way import under_way

COMMANDO = {"two_dice": True, "last_call": True, "strong_cards": True}


def chosen(message, action="format"):
    (menu,) = message.controls(action)
    return [option["value"] for option in menu["options"] if option.get("default")]


async def house_rules(world, board):
    return (await world.match(board)).terms.house_rules


async def test_the_lobbys_menu_tells_each_in_a_line_and_is_the_hosts(world):
    lobby = await world.lobby("choppa", [world.ann, world.bob])
    assert chosen(lobby) == ["classic"]
    assert all(option["description"] for option in lobby.controls("format")[0]["options"])
    assert "Only the host" in (await world.choose(world.bob, lobby, "format", "commando")).text

    await world.choose(world.ann, lobby, "format", "commando")
    assert chosen(lobby) == ["commando"]
    assert "This game is rated" in lobby.text
    assert "Quick build is on" in lobby.text
    assert "not everyone has accepted" in (await world.click(world.ann, lobby, "Start")).text
    await world.accept(world.bob, lobby)
    await world.click(world.ann, lobby, "Start")
    assert await house_rules(world, lobby) == COMMANDO
    assert lobby.controls("move")[0]["custom_id"].split(":")[-1].startswith("keep")


async def test_a_further_house_rule_is_unrated_and_a_format_takes_it_away(world):
    lobby = await world.lobby("choppa", [world.ann], format="commando")
    panel = await world.option(world.ann, lobby, "House rules")
    await world.click(world.ann, panel, "Predator: off")
    assert chosen(lobby) == []
    assert "Not rated: it has house rules" in lobby.text
    await world.choose(world.ann, lobby, "format", "classic")
    assert await house_rules(world, lobby) == {}


async def test_a_format_names_its_game(world):
    refusal = await world.slash(world.ann, "newgame", game="choppa", format="nightfall")
    assert "Only Migration has the format Nightfall" in refusal.text
    lobby = await world.slash(world.ann, "newgame", format="nightfall")
    assert await house_rules(world, lobby) == {"nightfall": 60}


@pytest.mark.parametrize(
    ("asked", "wanted"), [({}, "nightfall"), ({"format": "classic"}, "classic")]
)
async def test_a_servers_default_holds_unless_the_host_asks_otherwise(world, asked, wanted):
    manager = world.person("Mia", manage_guild=True)
    panel = await world.click(manager, await world.slash(manager, "settings"), "Migration")
    await world.choose(manager, panel, "ruleset", "nightfall")
    assert chosen(panel, "ruleset") == ["nightfall"]
    lobby = await world.slash(world.ann, "newgame", **asked)
    await world.click(world.ann, lobby, "Play Migration")
    assert chosen(lobby) == [wanted]
    assert "This game is rated" in lobby.text


async def test_both_formats_count_for_one_rating_and_a_rematch_keeps_the_format(world):
    for name in ("classic", "nightfall"):
        board = await under_way(world, "migration", [world.ann, world.bob], format=name)
        await world.resign(world.bob)
    assert "2 wins in 2 games" in (await world.results(world.ann)).text
    second = await world.match(await world.click(world.ann, board, "Next round"))
    assert second.format.name == "nightfall"


async def test_the_classic_rules_name_the_other_format(world):
    assert "Format: Commando" in (await world.slash(world.ann, "rules", game="choppa")).text
