"""A server's settings name channels, and must not go on naming those that are gone."""

import discord
import pytest


def delete_channel_unheard(world, channel):
    """Delete a channel without an event, as if the bot were down."""
    del world.env.backend.channels[channel.id]
    world.env.backend.guilds[world.guild.id].channel_ids.remove(channel.id)


async def allow(world, *channels):
    ids = tuple(channel.id for channel in channels)
    await world.engine.settings.change_server(world.guild.id, channels=ids)


async def new_game(world):
    return await world.slash(world.ann, "newgame", game="migration")


@pytest.mark.parametrize("while_down", [False, True])
async def test_deleting_the_only_allowed_channel_lifts_the_limit(world, while_down):
    manager, only = world.person("Boss", manage_guild=True), world.guild.create_text_channel("x")
    await allow(world, only)
    assert f"<#{only.id}>" in (await new_game(world)).text
    if while_down:
        delete_channel_unheard(world, only)
        await world.restart()
    else:
        await world.env.bot.get_channel(only.id).delete()
    assert (await new_game(world)).controls("join")
    panel = await world.settings(manager, "Channels")
    assert "has been deleted, so games may be played anywhere" in panel.text
    assert not panel.controls("channels")[0].get("default_values")


async def test_a_refusal_names_only_channels_in_which_that_person_could_play(world):
    guild = world.guild
    denied = {guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    staff, gone = guild.create_text_channel("s", overwrites=denied), guild.create_text_channel("g")
    category = guild.create_category("Games")
    inside = guild.create_text_channel("inside", category=category)
    await world.env.settle()
    await world.env.bot.get_channel(gone.id).delete()
    await allow(world, staff, gone, category)
    assert f"games are played in <#{inside.id}>." in (await new_game(world)).text
    await allow(world, staff, gone)
    assert "channels that you or I cannot see" in (await new_game(world)).text


@pytest.mark.parametrize("in_thread", [False, True])
async def test_the_daily_posts_panel_knows_at_once_that_its_place_is_gone(world, in_thread):
    manager, made = world.person("Boss", manage_guild=True), world.guild.create_text_channel("x")
    await world.env.settle()
    place = world.env.bot.get_channel(made.id)
    if in_thread:
        place = await place.create_thread(name="t", type=discord.ChannelType.public_thread)
    await world.engine.daily_posts.set_channel(world.guild.id, place.id)
    await place.delete()
    panel = await world.scheduled(manager, "dailypost")
    assert "channel was deleted" in panel.text
