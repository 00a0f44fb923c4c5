"""This is the stand-in's server, which holds its socket, servers, channels and people."""

import asyncio
import time
from collections import OrderedDict

from aiohttp import web

from tests.loopback import front
from tests.loopback.checks import Checks
from tests.loopback.emoji import Emoji
from tests.loopback.faults import Faults
from tests.loopback.gateway import Gateway
from tests.loopback.people import User
from tests.loopback.places import Channel, Guild, permission_bits
from tests.loopback.windows import Windows

# This is a multiple of every number up to 16. So with up to 16 shards, server number n is on shard
# n % count.
_FIRST_GUILD = 720_720 * 300_000
_UNRECORDED_INTERACTIONS = 20_000
_INSTALLED_WITH = (
    "view_channel",
    "send_messages",
    "send_messages_in_threads",
    "create_public_threads",
    "attach_files",
)


class Loopback:
    """This is a Discord on 127.0.0.1. Leaving its `async with` fails if there are violations.

    `seed` drives the faults that have a probability. For benchmarks, `record=False` keeps no
    request log, old versions or old interactions, and `check=False` skips the checks on messages
    and on people's commands, and turns the rate limits off.
    """

    def __init__(self, *, seed=0, record=True, check=True):
        self.token = "loopback.token.only"
        self.deadline = 3.0
        self.token_lifetime = 900.0
        self.foreign_on_shard_0 = True
        """If this is False, a server without the bot sends its interactions to its usual shard."""
        self.record = record
        self.api_url = self.gateway_url = None
        self.gateway = Gateway(self)
        self.faults = Faults(seed)
        self.traffic = front.Traffic()
        self.checks = Checks(check)
        self.windows = Windows(check)
        self.application = {}
        """These are the developer portal's settings that differ from a new application's."""
        self.set_installation(["applications.commands", "bot"], _INSTALLED_WITH)
        self.commands = []
        self.emoji = Emoji()
        self.guilds = {}
        self.channels = {}
        self.users = {}
        self.nonces = {}
        self.interactions = OrderedDict()

    async def __aenter__(self):
        server = web.Server(self._serve, request_factory=_large_request, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.api_url = f"http://127.0.0.1:{port}{front.API_PREFIX}"
        self.gateway_url = f"ws://127.0.0.1:{port}/"
        return self

    async def __aexit__(self, kind, error, _traceback):
        self.faults.clear()
        self.gateway.close()
        await self._runner.cleanup()
        report = "\n".join(self.violations)
        if error is None:
            assert not report, f"Discord would not have accepted:\n{report}"
        elif report:
            error.add_note(f"Also, Discord would not have accepted:\n{report}")

    @property
    def violations(self):
        """List each mistake that the bot has made so far, once. `checks.forget()` clears them."""
        return self.checks.violations()

    def set_installation(self, scopes, permissions=(), *, guild_install=True):
        """Fill in the portal's Installation tab. With `scopes` None, there is no install link."""
        params = scopes and {"scopes": scopes, "permissions": str(permission_bits(permissions))}
        config = {"oauth2_install_params": params} if params else {}
        self.application["integration_types_config"] = {"0" if guild_install else "1": config}
        self.application.pop("install_params", None)
        if params and guild_install:
            self.application["install_params"] = params

    def allow_user_install(self):
        """Tick User Install on the Installation tab, after any `set_installation`."""
        params = {"scopes": ["applications.commands"], "permissions": "0"}
        self.application["integration_types_config"]["1"] = {"oauth2_install_params": params}

    def add_guild(self, *, locale="en-US", guild_id=None, bot=True, commands=True):
        """Add a server. Successive servers fall on successive shards.

        Without `bot`, it has only the commands, as after an install without the `bot` scope.
        Without `commands` either, only people's own installs work there.
        """
        guild_id = guild_id or (_FIRST_GUILD + len(self.guilds)) << 22
        guild = Guild(self, guild_id, locale, bot, commands)
        self.guilds[guild.id] = guild
        guild.announce("GUILD_CREATE", guild.payload())
        return guild

    def add_dm(self, *people):
        """Add a DM between two people, or a group DM of more. The bot is not in it."""
        channel = Channel(self, "dm" if len(people) == 2 else "group", "friends")
        channel.people = people
        return channel

    def add_user(self, name, *, locale="en-US", permissions=(), user_id=None):
        """Add a member of every server, with extra permissions such as "manage_messages"."""
        user = User(self, name, locale, permissions, user_id)
        self.users[user.id] = user
        return user

    def remember(self, interaction):
        self.interactions[interaction.token] = interaction
        if not self.record and len(self.interactions) > _UNRECORDED_INTERACTIONS:
            self.interactions.popitem(last=False)

    async def _serve(self, request):
        if request.path == "/":
            return await self.gateway.serve(request)
        return await front.serve(self, request)


def _large_request(*parts):
    # aiohttp's own limit of 1 MiB is below what Discord lets a bot upload.
    return web.BaseRequest(*parts, asyncio.get_running_loop(), client_max_size=10 << 20)


async def until(condition, within=10.0):
    """Wait for `condition()` to be true, and return its value."""
    deadline = time.monotonic() + within
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not so after {within} s: {condition}"
        await asyncio.sleep(0.005)
    return value
