"""The champion's role: who may choose which, and how it changes hands."""

import discord
import pytest

from tests.e2e.podiums import crown

RETRY = 5 * 60 + 10


@pytest.fixture
def manager(world):
    return world.person("Manager", manage_guild=True, manage_roles=True)


@pytest.fixture
def role(world, manager):
    """A new role stands at the bottom, and so below the manager's."""
    return world.guild.create_role("Best")


@pytest.fixture
async def held(world, manager, role):
    """Ann is champion, and has the role."""
    await choose(world, manager, role)
    await crown(world, world.ann, world.bob)
    assert holders(world, role.id) == {world.ann.id}
    return role


async def choose(world, manager, *role):
    panel = await world.scheduled(manager, "champions")
    return await world.choose(manager, panel, "champions-role", *role)


async def explanation(world, manager):
    return (await world.settings(manager, "Schedule")).text


def holders(world, role_id):
    members = world.env.backend.get_guild(world.guild.id).members
    return {user_id for user_id, member in members.items() if role_id in member.role_ids}


def edit(world, role_id, **changes):
    world.env.backend.edit_role(world.guild.id, role_id, changes)


def let_bot_manage_roles(world, allowed):
    own = world.env.bot.get_guild(world.guild.id).me.top_role
    permissions = own.permissions
    permissions.manage_roles = allowed
    edit(world, own.id, permissions=permissions.value)


def give_powers(world, role):
    edit(world, role.id, permissions=discord.Permissions(kick_members=True).value)


def open_a_channel(world, role):
    overwrite = discord.PermissionOverwrite(manage_messages=True)
    world.guild.create_text_channel("staff", overwrites={role: overwrite})


def mute(world, role):
    overwrite = discord.PermissionOverwrite(send_messages=False)
    world.guild.create_text_channel("chat", overwrites={role: overwrite})


def hide_a_channel(world, _role):
    overwrite = discord.PermissionOverwrite(view_channel=False)
    world.guild.create_text_channel("secret", overwrites={world.guild.default_role: overwrite})


UNFIT = {
    give_powers: "The role has permissions",
    open_a_channel: "A channel has its own permissions for the role",
    mute: "A channel has its own permissions for the role",
    hide_a_channel: "Some channels are hidden from me",
}


async def test_the_role_goes_from_one_champion_to_the_next(world, manager, held):
    assert f"Champions get {held.mention}." in await explanation(world, manager)
    await world.restart()
    await crown(world, world.bob, world.ann)
    assert holders(world, held.id) == {world.bob.id}
    await crown(world, world.cleo, game="choppa")
    assert holders(world, held.id) == {world.bob.id, world.cleo.id}
    await choose(world, manager)
    await world.wait(15)
    assert holders(world, held.id) == set()


async def test_an_erased_holder_loses_the_role(world, held):
    await world.erase(world.ann)
    await world.wait(15)
    assert holders(world, held.id) == set()


@pytest.mark.parametrize(("spoil", "why"), UNFIT.items())
async def test_a_role_with_powers_is_neither_given_nor_chosen(world, manager, held, spoil, why):
    spoil(world, held)
    await crown(world, world.bob)
    assert holders(world, held.id) == set()
    assert why in await explanation(world, manager)
    await choose(world, manager)
    assert why in (await choose(world, manager, held)).text
    assert "⚠️" not in await explanation(world, manager)


async def test_the_bot_makes_a_role_that_it_can_trust_beside_hidden_channels(world, manager, held):
    hide_a_channel(world, held)
    panel = await world.scheduled(manager, "champions")
    (make,) = panel.controls("champions-new-role")
    await world.press(manager, panel, make)
    await world.press_old(manager, panel, make)
    await world.wait(15)
    (made,) = [r for r in world.env.bot.get_guild(world.guild.id).roles if r.name == "Champion"]
    assert made.permissions.value == 0
    assert (holders(world, made.id), holders(world, held.id)) == ({world.ann.id}, set())
    assert "⚠️" not in panel.text


async def test_only_someone_who_could_give_it_by_hand_chooses_it(world, manager, role):
    lower = world.person("Lower", manage_guild=True, manage_roles=True)
    assert "give the role by hand" in (await choose(world, lower, role)).text
    without = world.person("Without", manage_guild=True)
    lowest = world.guild.create_role("Lowest")
    assert "give the role by hand" in (await choose(world, without, lowest)).text
    panel = await world.scheduled(without, "champions")
    assert "give the role by hand" in (await world.click(without, panel, "Make a new role")).text
    everyone = world.guild.default_role
    assert "Discord itself decides" in (await choose(world, manager, everyone)).text
    await crown(world, world.ann)
    assert holders(world, role.id) == holders(world, lowest.id) == set()


async def test_a_lost_permission_is_explained_and_made_up_for(world, manager, held):
    let_bot_manage_roles(world, allowed=False)
    await crown(world, world.bob)
    said = await explanation(world, manager)
    assert "without the permission Manage Roles" in said
    assert "An earlier champion still has the role" in said
    assert "I would hand a role from one champion to the next" in said
    assert [each for each in world.messages() if not each.private] == []
    let_bot_manage_roles(world, allowed=True)
    await world.wait(RETRY)
    assert holders(world, held.id) == {world.bob.id}
    assert "⚠️" not in await explanation(world, manager)


async def test_a_role_above_the_bots_is_explained(world, manager, held):
    edit(world, held.id, position=99)
    await crown(world, world.bob)
    assert holders(world, held.id) == {world.ann.id}
    assert "only roles that are below my own" in await explanation(world, manager)


async def test_a_deleted_role_is_explained(world, manager, held):
    world.env.backend.delete_role(world.guild.id, held.id)
    await crown(world, world.bob)
    said = await explanation(world, manager)
    assert "The role was deleted" in said
    assert "earlier champion" not in said


async def test_people_who_have_left_hold_nothing_up(world, manager, held):
    world.guild.remove_member(world.ann)
    world.guild.remove_member(world.bob)
    await crown(world, world.bob)
    assert "Bob has left the server" in await explanation(world, manager)
    await crown(world, world.cleo)
    assert holders(world, held.id) == {world.cleo.id}
    assert "⚠️" not in await explanation(world, manager)


async def test_a_failed_request_is_tried_again(world, held):
    world.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=50013)
    await crown(world, world.bob)
    assert holders(world, held.id) == set()
    await world.wait(RETRY)
    assert holders(world, held.id) == {world.bob.id}
