import asyncio
import re

import discord
import pytest

from rules.engine.store import Shards
from rules.match.parts import Origin, Person
from tests.e2e.world import build_bot
from tests.matches import changed

MINUTE = 60
SOON = 100
"""A lobby's first minute, and the round after it."""
pytestmark = pytest.mark.tuning(tick_seconds=20)


async def subscribe(world, *people):
    for person in people:
        await world.click(person, await world.slash(person, "notifications"), "Open lobbies: off")


def told(world):
    """Return the people whom each alert has pinged."""
    sent = [r.json for r in world.env.http_requests if "notices:0" in str(r.json)]
    return [{*map(int, body["allowed_mentions"]["users"])} for body in sent if "nonce" in body]


async def opened(world, people=None, *labels, game="choppa", channel=None, **options):
    world.channel = channel or world.guild.create_text_channel("games")
    return await world.lobby(game, people or [world.ann], *labels, **options)


async def test_subscribers_hear_once_of_a_lobby_that_waits_and_can_stop_it(world):
    ann, bob, cleo, dev = world.crowd(4)
    await subscribe(world, ann, bob)
    lobby = await opened(world, [ann, bob], pace="slow")
    panel = await world.click(cleo, await world.more(cleo, lobby), "Ping me about open lobbies")
    assert "Open lobbies: on" in panel.labels
    await world.wait(55)
    assert told(world) == []
    await world.wait(SOON - 55)
    assert told(world) == [{cleo.id}]
    alert = world.messages()[-1]
    assert "**Ann** opened a game of Get to da Choppa!" in alert.text
    assert re.findall(r"<@(\d+)>", alert.text) == [str(cleo.id)]
    assert alert.links[0].endswith(f"/{lobby.channel_id}/{lobby.id}")

    await subscribe(world, dev)
    await world.restart(tick_seconds=6 * MINUTE)
    await world.wait(20 * MINUTE)
    assert len(told(world)) == 1
    stopped = await world.click(cleo, alert, "Stop these pings")
    assert stopped.private
    assert "Open lobbies: off" in stopped.labels
    assert "Stop these pings" in alert.labels


async def test_the_choice_is_for_one_server_and_is_not_offered_in_a_dm(world):
    other = world.env.create_guild()
    user = world.env.create_user("Zed")
    here, there = world.guild.add_member(user), other.add_member(user)
    await subscribe(world, here)
    elsewhere = await world.slash(there, "notifications", other.create_text_channel("x"))
    assert "Open lobbies: off" in elsewhere.labels
    in_dm = await world.slash(user, "notifications")
    assert in_dm.labels == ["Card DMs: on", "Pings: on", "Daily reminder"]


@pytest.mark.tuning(tick_seconds=4 * MINUTE)
async def test_ten_people_an_alert_a_quarter_hour_a_server_three_hours_a_person(world):
    everyone = {person.id for person in world.crowd(12)[1:]}
    await subscribe(world, *world.people[1:])
    for _ in range(3):
        await opened(world, pace="slow")
    await world.wait(15 * MINUTE)
    (first,) = told(world)
    assert len(first) == 10
    await world.wait(6 * MINUTE)
    assert told(world) == [first, everyone - first]
    await world.restart(tick_seconds=10 * MINUTE)
    await world.wait(130 * MINUTE)
    await opened(world, pace="slow")
    await world.wait(28 * MINUTE)
    assert len(told(world)) == 2
    await opened(world, pace="slow")
    await world.wait(15 * MINUTE)
    assert told(world)[2:] == [first]


async def test_no_alert_of_a_lobby_that_wants_no_company(world):
    ann, bob = world.ann, world.bob
    await subscribe(world, world.cleo)
    await opened(world, [ann, bob], game="migration")
    await opened(world, [ann], "Add computer")
    await opened(world, [ann, bob], "Start", pace="slow")
    await world.cancel(ann, await opened(world, [ann]))
    await opened(world, opponent=bob)
    await world.accept(bob, await opened(world, opponent=bob))
    played = await opened(world, [ann, bob], "Start")
    await world.resign(bob)
    await world.click(ann, played, "Next round")
    await world.wait(4 * MINUTE)
    assert told(world) == []
    await opened(world)  # None of them has used up the server's alert.
    await world.wait(SOON)
    assert told(world) == [{world.cleo.id}]


async def test_only_members_who_can_see_the_lobby_are_told(world):
    ann, bob, cleo, dev = world.crowd(4)
    await subscribe(world, bob, cleo, dev)
    world.guild.remove_member(dev)
    hidden = {bob: discord.PermissionOverwrite(view_channel=False)}
    parent = world.guild.create_text_channel("club", overwrites=hidden)
    await world.env.settle()
    channel = world.env.bot.get_channel(parent.id)
    for kind in discord.ChannelType.private_thread, discord.ChannelType.public_thread:
        thread = await channel.create_thread(name="table", type=kind)
        origin = Origin(world.guild.id, thread.id)
        lobby = await world.engine.lobby.open(origin, "choppa", Person(ann.id, "Ann"))
        await world.wait(SOON)
        assert (await world.engine.matches.get(lobby.id)).delivery.message_id
        assert told(world) == [{cleo.id}] * (kind is discord.ChannelType.public_thread)
    world.guild.add_member(dev.user)
    assert "Open lobbies: off" in (await world.slash(dev, "notifications")).labels


@pytest.mark.tuning(tick_seconds=10 * MINUTE)
async def test_of_two_processes_one_claims_and_a_lobby_that_started_is_let_go(world):
    await subscribe(world, world.cleo)
    started, _ = await opened(world, [world.ann, world.bob]), await world.wait(1)
    waiting = await world.match(await opened(world))
    await world.wait(SOON)
    both = [world.engine.alerts, build_bot(world.database, world.analyst).engine.alerts]
    (first,) = await both[1].due(Shards(), 9)
    await world.click(world.ann, started, "Start")
    assert await both[1].claim(first, [world.cleo.id]) == []
    assert await both[0].audience(changed(waiting, surface="other")) == []
    claims = await asyncio.gather(*(each.claim(waiting, [world.cleo.id]) for each in both))
    assert sorted(claims) == [[], [world.cleo.id]]


async def test_nobody_is_told_of_a_lobby_in_a_channel_that_is_now_hidden(world):
    admin = world.person("Ada", administrator=True)  # Even a hidden channel is open to her.
    await subscribe(world, admin)
    await opened(world)
    unseen = str(discord.Permissions(view_channel=True).value)
    hidden = {
        "id": str(world.channel.id),
        "guild_id": str(world.guild.id),
        "type": 0,
        "name": "___hidden___",
        "position": 0,
        "flags": 1 << 17,
        "permission_overwrites": [
            {"id": str(world.guild.id), "type": 0, "allow": "0", "deny": unseen}
        ],
    }
    world.env.bot._connection.parsers["CHANNEL_UPDATE"](hidden)
    await world.wait(SOON)
    assert told(world) == []


async def test_an_alert_that_discord_refuses_is_not_tried_again(world):
    await subscribe(world, world.cleo)
    await opened(world)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await world.wait(3 * MINUTE)
    assert len(told(world)) == 1
    assert "🔔" not in world.messages()[-1].text


async def test_a_slow_server_does_not_hold_up_the_alert_of_another(world, monkeypatch):
    other = world.env.create_guild()
    host, fan = (other.add_member(world.env.create_user(name)) for name in ("Yan", "Zed"))
    there = other.create_text_channel("games")
    await subscribe(world, world.cleo)
    await world.click(fan, await world.slash(fan, "notifications", there), "Open lobbies: off")
    await opened(world)
    slow, send = world.channel, discord.PartialMessageable.send
    await world.wait(1)
    await opened(world, [host], channel=there)

    async def slowly(channel, **message):
        await asyncio.sleep(2 * SOON if channel.id == slow.id else 0)
        return await send(channel, **message)

    monkeypatch.setattr(discord.PartialMessageable, "send", slowly)
    await world.wait(SOON)
    assert told(world) == [{fan.id}]
    await world.wait(2 * SOON)
    assert told(world) == [{fan.id}, {world.cleo.id}]
