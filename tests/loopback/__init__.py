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

    people.User                command, stale_command, click, choose, submit; dm
    interactions.Interaction   answer, latency, message, followups, text; expire, deliver
    messages.Message           text, controls, files, latest, versions, notified; delete
    places.Guild, Channel      deny, allow, outage, remove_bot, archive, lock, purge, delete
    discord.emoji              add, add_tiles, delete; by_id, images, tiles (50 uploads an hour)
    discord.faults             fail, invalid, rate_limit, reset, page, hang, delay, hold
    discord.windows            resize, use_up, enabled
    discord.gateway            drop, invalidate, repeat; shards, overlap, identifies
    discord.traffic            log, matching, routes, by_second
    discord.violations         broken limits; with DISCORD_OPENAPI set, mismatches with that file

`command` raises `NotOffered` for what the registered commands would not let a client send: an
unknown name or option, a wrong type or choice, a DM or a person that it is not for. `stale_command`
sends it all the same.

Every route but an interaction's callback has a rate limit, told in headers and enforced with 429:
5 sends, edits or deletions in 5 s and 50 threads in 300 s for each channel, 5 in 2 s for each
interaction's token, and 50 a second in all. `discord.windows.resize(THREAD_ROUTE, 1, 300)` changes
one, and `discord.windows.enabled = False` lifts them all.

Places and people that are out of the ordinary:

    forum.add_tag(name, moderated=), forum.require_tag()   40067 without a tag; 50013 if moderated
    guild.add_channel("news")                              its threads must be of type 10
    channel.add_thread(private=True), thread.add_bot()     50001 until then, but clicks work
    thread.remove_bot(), thread.members.add(user.id)       who is in a private thread
    voice.deny("connect")                                  likewise, and app_permissions shows it
    discord.add_guild(bot=False)                           interactions, but no events, and 50001
    guild.remove_bot(unheard=True)                         during a lost gateway session
    guild.remove_member(user)                              resolved as a user with no member
    channel.hide_from(user)                                resolved as a member with no permissions
    guild.rename(user, nickname)                           seen when they act, or if asked for
    discord.gateway.answers_member_requests = False        asking gets no answer
    guild.block_word(word)                                 AutoMod refuses such a thread's name
    discord.faults.invalid(pattern, "components.0.label")  50035, with nested `errors`
    discord.set_installation(scopes, permissions)          the portal's Installation tab
    discord.application                                    the portal's other fields

User installs, after `discord.allow_user_install()` and `user.installed = True`:

    discord.add_dm(alice, bob, ...)                        a DM between people, or a group DM
    discord.add_guild(bot=False, commands=False)           a server that has never had the app
    user.shares_server = False                             their DM with the bot is such a place too
    guild.external_apps = False                            answers are private; permissions show it
    guild.hides_answers = True                             likewise, but they do not
    guild.block_word(word)                                 AutoMod refuses such a public message
    discord.foreign_on_shard_0 = False                     such a server's interactions go by its ID

There, a request to the channel, a ping and a sixth follow-up are violations.

It follows Discord's documentation and was never compared with the real thing. Where the
documentation is silent it takes the harsher reading, so that an archived thread refuses edits even
through an interaction, and a server without the bot reports the usual `app_permissions`.
"""

from tests.loopback.faults import ANY, CALLBACK, EDIT, EDIT_ANSWER, FOLLOW_UP, FOREVER, SEND
from tests.loopback.interactions import DEFER, MODAL, REPLY, THINK, UPDATE
from tests.loopback.picker import NotOffered
from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback, until
from tests.loopback.windows import EMOJI_ROUTE, GLOBAL, THREAD_ROUTE

__all__ = [
    "ANY",
    "CALLBACK",
    "DEFER",
    "EDIT",
    "EDIT_ANSWER",
    "EMOJI_ROUTE",
    "FOLLOW_UP",
    "FOREVER",
    "GLOBAL",
    "MODAL",
    "REPLY",
    "SEND",
    "THINK",
    "THREAD_ROUTE",
    "UPDATE",
    "BotProcess",
    "Loopback",
    "NotOffered",
    "until",
]
