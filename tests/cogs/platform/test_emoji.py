"""Keeping the tiles on Discord, against the loopback."""

import asyncio
from contextlib import AsyncExitStack
from datetime import timedelta
from types import SimpleNamespace

import discord
import pytest
from discord import ui

from cogs.platform import emoji
from cogs.platform import ratelimit_patch as windows
from cogs.platform.emoji import TileEmoji, check_tile_sets, emoji_name
from cogs.platform.rates import Pacer
from data.engine.store import open_database, store_on
from rules.engine.lease import Lease
from tests.loopback import EMOJI_ROUTE, FOREVER, Loopback, until
from tests.loopback.protocol import BOT_USER

UPLOAD, LIST = "POST /applications/*/emojis", "GET /applications/*/emojis"
PNG = b"\x89PNG\r\n\x1a\n"
SETS = {
    "large": {f"l{at}": PNG + b"large %d" % at for at in range(5)},
    "small": {f"s{at}": PNG + b"small %d" % at for at in range(3)},
}


@pytest.fixture
async def host(monkeypatch, tmp_path):
    async with Loopback() as loopback, AsyncExitStack() as stack:
        monkeypatch.setattr(discord.http.Route, "BASE", loopback.api_url)
        windows.mend()
        database = await open_database(str(tmp_path / "stampede.db"))
        stack.push_async_callback(database.close)
        made = SimpleNamespace(discord=loopback, store=store_on(database).hosting, now=1e9)

        async def process(sets=SETS):
            client = discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=30)
            made.client = await stack.enter_async_context(client)
            await client.login(loopback.token)
            lease = Lease(made.store, lambda: made.now, "emoji")
            part = TileEmoji(client, lease, Pacer(float("inf")), sets)
            stack.push_async_callback(part.close)
            return part

        made.process = process
        made.uploads = lambda: [request.status for request in loopback.traffic.matching(UPLOAD)]
        yield made


def id_of(markup):
    return int(markup.rpartition(":")[2][:-1])


def pictures(host, part, game):
    return {tile: host.discord.emoji.images[id_of(m)] for tile, m in part.ids(game).items()}


async def test_each_tile_is_uploaded_once_and_found_again_after_a_restart(host):
    first = await host.process()
    assert first.ids("small") is None
    await first.sync()
    assert {game: pictures(host, first, game) for game in SETS} == SETS
    second = await host.process()
    await second.sync()
    assert second.ids("large") == first.ids("large")
    assert second.ids("a game without tiles") is None
    assert host.uploads() == [200] * 8


async def test_a_long_window_is_used_up_on_the_smaller_set_and_then_sat_out_by_all(host):
    host.discord.windows.resize(EMOJI_ROUTE, 4, 3600)
    part = await host.process()
    assert await part.sync() == emoji.LOOK_AGAIN_SECONDS
    assert host.uploads() == [200] * 4
    assert pictures(host, part, "small") == SETS["small"]
    assert part.ids("large") is None

    restarted = await host.process()
    host.now += 3500
    await part.sync()
    await restarted.sync()
    assert len(host.uploads()) == 4

    host.now += 101
    host.discord.windows.resize(EMOJI_ROUTE, 4, 3600)
    await restarted.sync()
    assert pictures(host, restarted, "large") == SETS["large"]


async def test_processes_that_start_together_upload_each_tile_once(host):
    personal_data = [await host.process() for _ in range(3)]
    for _ in range(2):
        await asyncio.gather(*(part.sync() for part in personal_data))
    assert host.uploads() == [200] * 8
    assert all(pictures(host, part, "large") == SETS["large"] for part in personal_data)


async def test_a_stalled_process_loses_the_lease_and_stops(host):
    stalled, other = await host.process(), await host.process()
    held = host.discord.faults.hold(UPLOAD, after=True)
    stalling = asyncio.create_task(stalled.sync())
    await until(lambda: held.hits)
    await other.sync()
    assert other.ids("small") is None

    host.now += emoji.LEASE_SECONDS + 1
    busy = host.discord.faults.hold(UPLOAD, after=True)
    working = asyncio.create_task(other.sync())
    await until(lambda: busy.hits)
    held.release()
    await stalling
    busy.release()
    await working
    assert host.uploads() == [200] * 8


async def test_a_lease_from_a_clock_far_ahead_does_not_hold(host):
    await host.store.save_note("emoji-lease", f"other {host.now + 86_400}")
    part = await host.process()
    await part.sync()
    assert pictures(host, part, "large") == SETS["large"]


async def test_an_upload_whose_answer_was_lost_is_not_repeated(host):
    part = await host.process()
    host.discord.faults.fail(UPLOAD, 503, after=True)
    assert await part.sync() == emoji.RETRY_SECONDS
    await part.sync()
    assert host.uploads() == [503] + [200] * 7
    assert pictures(host, part, "small") == SETS["small"]


async def test_an_outage_keeps_the_tiles_and_is_asked_about_less_and_less(host):
    part = await host.process()
    await part.sync()
    host.discord.faults.fail(LIST, 503, times=FOREVER)
    assert [await part.sync() for _ in range(6)] == [60, 120, 240, 480, 600, 600]
    assert pictures(host, part, "small") == SETS["small"]


async def test_a_refused_picture_does_not_hold_up_another_game(host):
    part = await host.process(SETS | {"small": {"huge": PNG + bytes(300_000)}})
    await part.sync()
    assert part.ids("small") is None
    assert pictures(host, part, "large") == SETS["large"]


async def test_a_deleted_tile_takes_only_its_game_back_to_unicode(host):
    part = await host.process()
    await part.sync()
    host.discord.emoji.delete(id_of(part.ids("small")["s1"]))
    host.discord.faults.fail(UPLOAD, 503)
    await part.sync()
    assert part.ids("small") is None
    assert pictures(host, part, "large") == SETS["large"]
    await part.sync()
    assert pictures(host, part, "small") == SETS["small"]


@pytest.mark.parametrize(
    "control",
    [
        lambda icon: ui.Button(emoji=icon, custom_id="go"),
        lambda icon: ui.Select(options=[discord.SelectOption(label="Go", emoji=icon)]),
    ],
)
async def test_a_refused_message_withdraws_the_tiles_until_they_are_mended(
    host, monkeypatch, control
):
    monkeypatch.setattr(emoji, "SOON_SECONDS", 0)
    part = await host.process()
    part.start()
    icon = (await until(lambda: part.ids("large")))["l0"]
    channel = host.discord.add_guild().add_channel()
    target = host.client.get_partial_messageable(channel.id)
    view = ui.LayoutView().add_item(ui.ActionRow(control(icon)))
    await target.send(view=view)

    host.discord.emoji.delete(id_of(icon))
    with pytest.raises(discord.HTTPException) as caught:
        await target.send(view=view)
    assert caught.value.code == 50035
    assert len(channel.sent) == 1
    assert part.refused(caught.value)
    assert part.ids("large") is None
    await until(lambda: part.ids("large"))
    assert pictures(host, part, "large") == SETS["large"]


async def test_another_refusal_leaves_the_tiles_alone(host):
    part = await host.process()
    await part.sync()
    host.discord.faults.invalid(LIST, "components.0.label")
    with pytest.raises(discord.HTTPException) as caught:
        await check_tile_sets(host.client, SETS)
    assert not part.refused(caught.value)
    assert part.ids("small")


async def test_a_hosts_emoji_of_the_same_name_is_neither_used_nor_touched(host):
    theirs = host.discord.emoji.add(emoji_name(SETS["small"]["s0"]), b"the host's")
    part = await host.process()
    await part.sync()
    assert pictures(host, part, "small") == SETS["small"]
    assert host.discord.emoji.images[theirs] == b"the host's"
    host.discord.emoji.delete(theirs)
    await part.sync()
    assert host.uploads() == [200] * 8


async def test_a_redrawn_tile_is_uploaded_anew_and_the_old_one_stays(host):
    old = await host.process()
    await old.sync()
    redrawn = SETS | {"small": SETS["small"] | {"s0": PNG + b"redrawn"}}
    new = await host.process(redrawn)
    await new.sync()
    assert pictures(host, new, "small") == redrawn["small"]
    assert pictures(host, old, "small") == SETS["small"]
    assert len(host.uploads()) == 9


async def test_a_picture_that_two_games_share_is_uploaded_once(host):
    sets = SETS | {"large": SETS["large"] | {"shared": SETS["small"]["s0"]}}
    part = await host.process(sets)
    await part.sync()
    assert pictures(host, part, "large") == sets["large"]
    assert host.uploads() == [200] * 8


async def test_an_upgrade_deletes_only_our_retired_tiles_a_month_after_the_new_ones_came(
    host, monkeypatch
):
    def days_later(days):
        monkeypatch.setattr(discord.utils, "utcnow", lambda: today + timedelta(days))

    today, on_discord = discord.utils.utcnow(), host.discord.emoji
    namesake, *retired = sorted(emoji.retired_names())[:4]
    still_drawn = emoji_name(SETS["small"]["s0"])
    monkeypatch.setattr(emoji, "retired_names", lambda: {namesake, still_drawn, *retired})
    old = {on_discord.add(name, user=BOT_USER) for name in retired}
    # The host added one in the portal, and one with the bot's token whose name looks like ours.
    theirs = {on_discord.add(namesake), on_discord.add("sparkle", user=BOT_USER)}
    part = await host.process()

    days_later(31)
    host.discord.faults.fail(UPLOAD, 503)
    await part.sync()
    assert part.ids("small") is None
    assert on_discord.by_id.keys() == old | theirs

    days_later(29)
    await part.sync()
    await part.sync()
    new = {id_of(markup) for game in SETS for markup in part.ids(game).values()}
    assert on_discord.by_id.keys() == old | theirs | new

    days_later(31)
    await part.sync()
    assert on_discord.by_id.keys() == theirs | new
    assert {game: pictures(host, part, game) for game in SETS} == SETS


async def test_a_host_of_the_last_release_has_todays_tiles_after_one_wait(host, monkeypatch):
    """The loopback allows 50 uploads an hour. The hosts' manual gives the wait that follows."""
    for name in emoji.retired_names():
        host.discord.emoji.add(name, user=BOT_USER)
    shipped = emoji.shipped()
    first = await host.process(shipped)
    await first.sync()
    assert pictures(host, first, "migration") == shipped["migration"]
    assert first.ids("choppa") is None

    host.now += 3601
    host.discord.windows.resize(EMOJI_ROUTE, 50, 3600)
    later = await host.process(shipped)  # discord.py keeps its own window, by the real clock.
    await later.sync()
    assert {game: pictures(host, later, game) for game in shipped} == shipped

    host.discord.windows.enabled = False
    monkeypatch.setattr(emoji, "RETIRED_TILES_STAY", timedelta(0))
    await later.sync()
    images = {image for tiles in shipped.values() for image in tiles.values()}
    assert sorted(host.discord.emoji.images.values()) == sorted(images)


async def test_a_set_that_would_not_fit_is_not_begun(host):
    for at in range(2000 - 7):
        host.discord.emoji.add(f"host{at}")
    part = await host.process()
    await part.sync()
    assert host.uploads() == [200] * 3
    tile_sets = await check_tile_sets(host.client, SETS)
    counts = [(s.game, len(s.markup), len(s.missing), s.room) for s in tile_sets]
    assert counts == [("small", 3, 0, 4), ("large", 0, 5, 4)]


async def test_stopping_in_mid_upload_frees_the_lease(host):
    first, second = await host.process(), await host.process()
    held = host.discord.faults.hold(UPLOAD, after=True)
    first.start()
    await until(lambda: held.hits)
    await first.close()
    held.release()
    await second.sync()
    assert pictures(host, second, "large") == SETS["large"]
