"""Challenges, rematches, and what a lobby's host may not do behind the others' backs."""

import pytest

from rules.frozen import replace
from rules.match.parts import Pace, Series


async def finished(world, game, people, *labels, **options):
    board = await world.game(game, people, *labels, **options)
    for person in people[1:]:
        await world.resign(person)
    return await with_plain_rematch(world, board)


async def with_plain_rematch(world, board):
    """Make a result like those that were posted before there were evenings."""

    async def without_series(match):
        return replace(match, series=Series())

    await world.engine.matches.change((await world.match(board)).id, without_series)
    await world.wait(20)
    return board


def pings_sent(world):
    """Whom each ping has named, those since deleted included."""
    bodies = [r.json for r in world.env.http_requests if r.method == "POST" and r.json]
    return [{*body["allowed_mentions"]["users"]} for body in bodies if body.get("content")]


async def test_a_rematch_keeps_the_opponents_seat_and_tells_them(world):
    ann, bob = world.ann, world.bob
    board = await finished(world, "migration", [ann, bob])
    assert "Only those who played" in (await world.click(world.cleo, board, "Rematch")).text
    lobby = await world.click(bob, board, "Rematch")
    (ping,) = world.pings()
    assert ping.startswith(f"<@{ann.id}>, you are invited to a rematch")
    assert "nothing to accept" in (await world.accept(world.cleo, lobby)).text
    assert "not been answered" in (await world.click(bob, lobby, "Start")).text
    assert "seat in the rematch" in (await world.click(ann, board, "Rematch")).text
    await world.click(bob, lobby, "Start")
    assert lobby.controls("move")
    assert not world.pings()


async def test_a_rematch_of_many_pings_once_and_need_not_wait_for_all(world):
    ann, bob, cleo, dev = people = world.crowd(4)
    lobby = await world.click(ann, await finished(world, "choppa", people), "Rematch")
    await world.accept(bob, lobby)
    await world.slash(cleo, "leave")
    assert "**Cleo** has declined" in lobby.text
    await world.click(ann, lobby, "Start")
    assert (await world.match(lobby)).people == [ann.id, bob.id]
    assert pings_sent(world) == [{bob.id, cleo.id, dev.id}]
    assert "no game" in (await world.slash(dev, "games")).text


async def test_a_rematch_never_joins_an_unrelated_lobby(world):
    board = await finished(world, "migration", [world.ann, world.bob])
    other = await world.lobby("migration", [world.cleo])
    offer = await world.click(world.ann, board, "Rematch")
    assert (await world.match(other)).people == [world.cleo.id]
    await world.click(world.ann, offer, "Play in a new thread")
    await world.click(world.bob, board, "Rematch")
    (thread,) = world.channel.threads
    rematch = await world.engine.matches.find(thread.id)
    assert rematch.people == [world.ann.id, world.bob.id]


async def test_a_rematch_keeps_what_the_host_chose_and_takes_the_rest_from_today(world):
    board = await world.lobby("migration", [world.ann], "Live: 60 s a turn")
    await world.click(world.bob, board, "Join")
    await world.click(world.ann, board, "Start")
    await world.resign(world.bob)
    await with_plain_rematch(world, board)
    await world.engine.settings.change_server(world.guild.id, slow_seconds=7200, language="de")
    await world.engine.settings.change_house_rules(
        world.guild.id, "migration", {"gentle_river": True}
    )
    rematch = await world.match(await world.click(world.bob, board, "Rematch"))
    assert (rematch.terms.pace, rematch.turn_seconds) == (Pace.SLOW, 7200)
    assert (rematch.terms.house_rules, rematch.origin.language) == ({"gentle_river": True}, "de")


async def test_a_rematch_keeps_a_pace_that_was_asked_for_in_the_command(world):
    board = await finished(world, "migration", [world.ann, world.bob], pace="slow")
    rematch = await world.match(await world.click(world.bob, board, "Rematch"))
    assert rematch.terms.pace is Pace.SLOW


async def test_a_declined_challenge_closes_the_lobby_and_only_the_invited_can_decline(world):
    board = await world.slash(world.ann, "newgame", game="migration", opponent=world.bob)
    assert "for someone else" in (await world.click(world.cleo, board, "Decline (Bob only)")).text
    await world.click(world.bob, board, "Decline (Bob only)")
    assert "was declined" in board.text
    assert not board.labels
    assert not world.pings()
    assert await world.engine.matches.find(world.channel.id) is None


@pytest.mark.tuning(tick_seconds=120)
async def test_one_person_cannot_ping_another_without_end(world):
    async def challenge(host):
        board = await world.slash(host, "newgame", game="migration", opponent=world.bob)
        await world.cancel(host, board)
        return len(pings_sent(world))

    assert [await challenge(world.ann) for _ in range(4)] == [1, 2, 2, 2]
    assert await challenge(world.cleo) == 3
    await world.wait(10 * 60)
    assert [await challenge(world.ann) for _ in range(2)] == [4, 4]


async def test_one_whose_pings_are_off_is_still_named(world):
    await world.click(world.bob, await world.slash(world.bob, "notifications"), "Pings: on")
    board = await world.slash(world.ann, "newgame", game="migration", opponent=world.bob)
    assert "**Bob** is challenged" in board.text
    assert not pings_sent(world)


async def test_someone_who_is_not_in_the_server_cannot_be_challenged(world):
    stranger = world.env.create_user("Stranger")
    refusal = await world.slash(world.ann, "newgame", game="migration", opponent=stranger)
    assert "not in this server" in refusal.text
    assert await world.engine.matches.find(world.channel.id) is None


@pytest.mark.parametrize("change", ["coaching on", "coaching off", "computer removed"])
async def test_a_change_to_whether_the_game_is_rated_must_be_accepted(world, change):
    ann, bob = world.ann, world.bob
    first = {"coaching off": ["Coaching: off"], "computer removed": ["Add computer"]}
    board = await world.lobby("choppa", [ann], *first.get(change, []))
    await world.click(bob, board, "Join")
    if change == "computer removed":
        await world.remove(ann, board, "frog")
    else:
        await world.option(ann, board, f"Coaching: {'off' if change == 'coaching on' else 'on'}")
    assert "not everyone has accepted" in (await world.click(ann, board, "Start")).text
    await world.accept(bob, board)
    await world.click(ann, board, "Start")
    assert board.controls("move")


async def test_a_removed_player_cannot_come_back_to_that_lobby(world):
    board = await world.lobby("choppa", [world.ann, world.bob])
    await world.remove(world.ann, board, "frog")
    await world.restart()
    assert "has removed you" in (await world.click(world.bob, board, "Join")).text
    assert "no game" in (await world.slash(world.bob, "games")).text
    await world.cancel(world.ann, board)
    assert (await world.game("choppa", [world.ann, world.bob])).controls("move")


async def test_a_moderator_can_press_cancel(world):
    board = await world.lobby("choppa", [world.ann])
    await world.cancel(world.person("Mod", manage_messages=True), board)
    assert "cancelled" in board.text


async def test_games_tells_two_lobbies_apart(world):
    first = world.channel
    await world.lobby("choppa", [world.ann, world.bob])
    world.channel = world.guild.create_text_channel("other")
    await world.lobby("choppa", [world.ann, world.cleo])
    listed = (await world.slash(world.ann, "games")).text
    for mark in (f"<#{first.id}>", f"<#{world.channel.id}>", "Bob", "Cleo"):
        assert listed.count(mark) == 1


async def test_a_refused_board_is_mended_and_not_typed_again(world):
    ann = world.ann
    board = await world.lobby("migration", [ann])
    panel = await world.option(ann, board, "House rules")
    refusal = await world.fill(ann, panel, "Your own board", "SGG.R.R..F")
    assert "SGG.R.R..F" in await world.form(ann, refusal, "Mend it")
    await world.fill(ann, refusal, "Mend it", "SGG.R...F")
    assert (await world.match(board)).terms.house_rules == {"board": "SGG.R...F"}
    assert "SGG.R.R..F" not in await world.form(ann, panel, "Your own board")
