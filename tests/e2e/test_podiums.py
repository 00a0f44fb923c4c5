"""A month's podium, the crown and the titles."""

import io
from unittest.mock import patch

import discord
import pytest
from PIL import Image

from tests.e2e.podiums import crown
from tests.e2e.under_way import under_way

HOUR, DAY = 60 * 60, 24 * 60 * 60


@pytest.fixture
def manager(world):
    return world.person("Manager", manage_guild=True)


async def post_in(world, manager, channel):
    panel = await world.scheduled(manager, "champions")
    return await world.choose(manager, panel, "champions-channel", channel)


def podiums(world, channel=None):
    return [each for each in world.messages(channel) if "The podium" in each.text]


def description(post):
    (gallery,) = [part for part in post.parts if part["type"] == 12]
    return gallery["items"][0]["description"]


def channel_without(world, **denied):
    everyone = {world.guild.default_role: discord.PermissionOverwrite(**denied)}
    world.env.backend.edit_role(
        world.guild.id, world.env.bot.get_guild(world.guild.id).me.top_role.id, {"permissions": 0}
    )
    return world.guild.create_text_channel("news", overwrites=everyone)


@pytest.mark.tuning(tick_seconds=DAY // 2)
async def test_a_month_ends_with_one_post_and_a_month_without_games_with_none(world, manager):
    news = world.guild.create_text_channel("news")
    await post_in(world, manager, news)
    await under_way(world, "migration", [world.ann, world.bob])
    await world.resign(world.bob)
    await world.wait(20 * DAY)
    assert podiums(world, news) == []

    await world.wait(13 * DAY)
    (post,) = world.messages(news)
    assert "The podium: Migration\nJanuary 2026" in post.text
    assert "🥇 **Ann**\n-# 2 points from 1 win in 1 game" in post.text
    assert "Bob" not in post.text
    assert description(post) == "A winners' podium. Place 1: Ann."
    assert Image.open(io.BytesIO(world.file(post))).format == "PNG"
    await world.restart(tick_seconds=DAY // 2)
    await world.wait(31 * DAY)
    assert len(world.messages(news)) == 1

    profile = await world.slash(world.bob, "stats", player=world.ann)
    assert "👑 Champion of Migration\n🏆 Won **1** month of Migration" in profile.text


async def test_a_server_that_chose_no_channel_gets_no_post_but_a_champion(world, manager):
    await crown(world, world.ann)
    await post_in(world, manager, world.channel)
    await world.wait(60)
    assert podiums(world) == []
    assert "👑 Migration: **Ann**" in (await world.scheduled(manager, "champions")).text


async def test_the_champion_wears_a_crown_in_that_game_until_another_wins(world):
    pretender = world.person("Eve 👑")
    await crown(world, world.ann, world.bob)
    board = await world.game("migration", [world.ann, pretender])
    with patch.object(world.engine.podiums, "champions", side_effect=AssertionError):
        await world.move(board)
        await world.resign(pretender)
    assert "**Ann** 👑" in board.text
    assert board.text.count("👑") == 1
    assert "👑" not in (await world.game("choppa", [world.ann, world.bob, world.cleo])).text

    await crown(world, world.bob, world.ann)
    world.channel = world.guild.create_text_channel("other")
    board = await world.game("migration", [world.ann, world.bob])
    assert "**Bob** 👑" in board.text
    assert board.text.count("👑") == 1
    profile = await world.slash(world.ann, "stats")
    assert "🏆 Won **1** month" in profile.text
    assert "👑" not in profile.text


async def test_without_attach_files_the_post_still_names_the_winners(world, manager):
    news = channel_without(world, attach_files=False)
    assert "With Attach Files" in (await post_in(world, manager, news)).text
    await crown(world, world.ann, world.bob)
    (post,) = podiums(world, news)
    assert "🥇 **Ann**" in post.text
    assert "🥈 **Bob**" in post.text
    assert not post.stored.attachments


async def test_a_channel_in_which_the_bot_cannot_post_is_refused(world, manager):
    answer = await post_in(world, manager, channel_without(world, send_messages=False))
    assert "I need these permissions there: Send Messages." in answer.text


async def test_a_deleted_channel_is_explained(world, manager):
    news = world.guild.create_text_channel("news")
    await post_in(world, manager, news)
    world.env.backend.delete_channel(news.id)
    await crown(world, world.ann)
    assert "was deleted. Choose another." in (await world.settings(manager, "Schedule")).text


async def test_a_post_that_was_sent_just_before_a_crash_is_not_sent_again(world, manager):
    await post_in(world, manager, world.channel)
    with patch.object(world.engine.podium_posts, "done"):
        await crown(world, world.ann, world.bob, wait=6)
    assert len(podiums(world)) == 1
    # The next try comes after an hour, when Discord has long forgotten the nonce.
    await world.restart(tick_seconds=HOUR)
    await world.wait(3 * HOUR)
    (post,) = podiums(world)
    await world.erase(world.ann)
    await world.wait(2 * HOUR)
    assert "Ann" not in post.text


async def test_erasing_takes_a_name_off_the_post_and_its_picture(world, manager):
    await post_in(world, manager, world.channel)
    await crown(world, world.ann, world.bob)
    (post,) = podiums(world)
    picture = world.file(post)
    await world.erase(world.ann)
    await world.wait(15)
    assert "Ann" not in post.text
    assert "🥈 **Bob**" in post.text
    assert description(post) == "A winners' podium. Place 2: Bob."
    assert len(post.stored.attachments) == 1
    assert world.file(post) != picture

    await world.erase(world.bob)
    await world.wait(15)
    assert podiums(world) == []
