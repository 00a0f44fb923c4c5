"""Choosing a rival in a lobby, and meeting it on every screen afterwards."""

import copy
import json

from cogs.features.play.feature import PlayFeature
from rules.games.rivals import Rival


def unlock(monkeypatch, person, *rivals):
    """Stand in for whichever feature unlocks rivals, so that these tests need none."""

    async def unlocked_rivals(_self, user_id):
        return rivals if user_id == person.id else ()

    monkeypatch.setattr(PlayFeature, "unlocked_rivals", unlocked_rivals)


async def test_a_rival_keeps_its_name_from_the_lobby_to_the_rematch(world, monkeypatch):
    unlock(monkeypatch, world.ann, Rival.RUSTY, Rival.TICKTOCK)
    board = await world.lobby("migration", [world.ann], "Add computer")
    panel = await world.options(world.ann, board)
    assert panel.options("rival") == ["ticktock", "rusty"]
    await world.choose(world.ann, panel, "rival", "rusty")
    assert "**Robo Rusty** (normal computer)\n-# 🦒 “" in board.text
    assert "Robo Ram" not in board.text

    await world.click(world.ann, board, "Start")
    await world.restart()
    assert "**Robo Rusty**" in board.text
    await world.play_out(board)
    has_won = "Robo Rusty wins" in board.text
    assert ("my bolts are still dry" if has_won else "got a towel") in board.text
    assert "Robo Rusty" in await world.log(world.ann, board)

    replay = await world.slash(world.ann, "replay")
    await world.choose(world.ann, replay, "replays", *replay.options("replays"))
    assert "Robo Rusty" in replay.text
    record = await world.click(world.ann, replay, "Download the record")
    assert json.loads(world.file(record))["players"] == ["Ann", "Robo Rusty"]

    assert "**Robo Rusty**" in (await world.click(world.ann, board, "Rematch")).text


async def test_only_a_host_who_has_unlocked_a_rival_can_add_it_and_only_once(world, monkeypatch):
    lobby = await world.lobby("choppa", [world.ann, world.bob])
    unlock(monkeypatch, world.bob, *Rival)
    assert not (await world.options(world.ann, lobby)).controls("rival")

    unlock(monkeypatch, world.ann, Rival.BYTE, Rival.TURBO)
    panel = await world.options(world.ann, lobby)
    before = copy.deepcopy(panel.stored.components)
    await world.choose(world.ann, panel, "rival", "byte")
    assert panel.options("rival") == ["turbo"]
    panel.stored.components = before  # A second device still shows the earlier menu.
    await world.choose(world.ann, panel, "rival", "byte")
    assert lobby.text.count("Robo Byte") == 1

    unlock(monkeypatch, world.ann)
    refusal = await world.choose(world.ann, panel, "rival", "turbo")
    assert "only a rival whom you have beaten" in refusal.text
    assert "Turbo" not in lobby.text


async def test_a_rival_never_takes_a_persons_seat(world, monkeypatch):
    unlock(monkeypatch, world.ann, Rival.TURBO)
    lobby = await world.lobby("migration", [world.ann])
    panel = await world.options(world.ann, lobby)
    await world.click(world.bob, lobby, "Join")
    await world.choose(world.ann, panel, "rival", "turbo")
    assert "**Bob**" in lobby.text
    assert "Turbo" not in lobby.text
    assert not panel.controls("rival")
