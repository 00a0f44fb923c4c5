"""A stand-in for Discord on 127.0.0.1, REST and gateway, for testing real bot processes.

    async with Loopback() as discord:
        channel = discord.add_guild().add_channel()
        alice, bob = discord.add_user("Alice"), discord.add_user("Bob")
        async with BotProcess(discord) as bot:
            lobby = (await alice.command(channel, "newgame", game="migration")).message
            stale = lobby.latest

            discord.faults.reset(CALLBACK)
            assert not await bob.click(lobby, "Join").answered()
            await until(lambda: "Bob" in lobby.text)  # The board catches up by itself.

            await bot.restart(kill=True)
            again = await bob.click(stale, "Join")
            assert again.message.ephemeral and again.latency < 1

Where to look:

    people.User                command, autocomplete, click, choose, submit; dm, notifications
    interactions.Interaction   answer, latency, message, followups, text; expire, deliver
    messages.Message           text, controls, files, latest, versions, notified; delete
    places.Guild, Channel      deny, allow, outage, remove_bot, archive, lock, purge, delete
    discord.faults             fail, rate_limit, reset, delay, hold, clear
    discord.gateway            drop, invalidate, repeat; shards, overlap, identifies
    discord.traffic            log, matching, routes, statuses, by_second
    discord.violations         broken limits; with DISCORD_OPENAPI set, mismatches with that file

It follows Discord's documentation and was never compared with the real thing. Rate limits are
counted but not enforced: inject them. Where the documentation is silent it takes the harsher
reading, so that an archived thread refuses edits even through an interaction.
"""

from tests.loopback.faults import ANY, CALLBACK, EDIT, EDIT_ANSWER, FOLLOW_UP, FOREVER, SEND
from tests.loopback.interactions import CHOICES, DEFER, MODAL, REPLY, THINK, UPDATE
from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback, until

__all__ = [
    "ANY",
    "CALLBACK",
    "CHOICES",
    "DEFER",
    "EDIT",
    "EDIT_ANSWER",
    "FOLLOW_UP",
    "FOREVER",
    "MODAL",
    "REPLY",
    "SEND",
    "THINK",
    "UPDATE",
    "BotProcess",
    "Loopback",
    "until",
]
