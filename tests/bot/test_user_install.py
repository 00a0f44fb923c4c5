"""Registering the commands, and the doctor, with the portal's User Install off and on."""

from tests.bot.test_doctor import report, start_once


def for_accounts(loopback):
    return {command["name"] for command in loopback.commands if 1 in command["integration_types"]}


async def test_a_host_with_it_off_loses_nothing_and_is_told_how_to_turn_it_on(discord):
    await start_once(discord)
    names, found = {command["name"] for command in discord.commands}, await report()
    assert "newgame" in names
    assert not for_accounts(discord)
    assert found["commands"].startswith("ok")
    assert found["accounts"].startswith("note")
    assert "Installation tab, tick User Install" in found["accounts"]

    discord.allow_user_install()
    assert "Restart the bot" in (await report())["commands"]
    await start_once(discord)
    found = await report()
    assert {command["name"] for command in discord.commands} == names
    assert "newgame" in for_accounts(discord)
    assert found["commands"].startswith("ok")
    assert found["accounts"].endswith("scope=applications.commands&integration_type=1")


async def test_commands_that_discord_refuses_for_accounts_are_registered_for_servers(discord):
    discord.allow_user_install()
    discord.faults.invalid("PUT */commands", "0.integration_types")
    await start_once(discord)
    assert discord.commands
    assert not for_accounts(discord)
