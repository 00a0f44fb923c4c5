"""Runs a bot as a real process, connected to the stand-in and to nothing else."""

import asyncio
import contextlib
import os
import re
import signal
import sys
import tempfile
from pathlib import Path

from tests.loopback.server import until
from tests.loopback.windows import EMOJI_ROUTE

PROJECT = Path(__file__).resolve().parents[2]
STAMPEDE = [sys.executable, "-m", "bot", "run"]


class BotProcess:
    """This runs a bot in a temporary folder, which holds its log and, by default, its database.

    `async with` starts it, and in the end kills it and removes the folder. Pass `start=False` to
    start it yourself, or to `run()` a command that is meant to exit.

    Without `uploads`, the bot finds this hour's emoji uploads used up, and so draws in Unicode
    unless its tiles are already there.
    """

    def __init__(self, discord, argv=STAMPEDE, *, env=None, start=True, uploads=False):
        if not uploads:
            discord.windows.use_up(EMOJI_ROUTE)
        self.argv = [str(word) for word in argv]
        self._temporary = tempfile.TemporaryDirectory(prefix="stampede-")
        self.folder = Path(self._temporary.name)
        self.log_path = self.folder / "bot.log"
        self.env = {
            "DISCORD_TOKEN": discord.token,
            "STAMPEDE_DATABASE": self.folder / "stampede.db",
            "STAMPEDE_DAILY_BACKUPS": 0,  # Each backup would start another process.
            "XDG_DATA_HOME": self.folder / "data",  # A PostgreSQL database's ledger goes there.
            **(env or {}),
        }
        self.process = None
        self._discord = discord
        self._start = start

    async def __aenter__(self):
        try:
            if self._start:
                await self.start()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, kind, error, _traceback):
        if error is not None:
            error.add_note(f"The bot's log ends:\n{self.log[-4000:]}")
        await self.close()

    @property
    def running(self):
        return self.process is not None and self.process.returncode is None

    @property
    def log(self):
        """Return everything that the bot has printed so far, over all restarts."""
        return self.log_path.read_text(errors="replace") if self.log_path.exists() else ""

    async def spawn(self):
        """Start the process without waiting for it to connect."""
        assert not self.running, "the bot is already running"
        with self.log_path.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.argv,
                cwd=self.folder,
                env=self._environment(),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self, within=60):
        """Start the process, and wait until each of its shards has been sent READY."""
        earlier = len(self._discord.gateway.identifies)
        await self.spawn()
        await until(lambda: not self.running or self._ready(earlier), within)
        assert self.running, f"the bot exited with {self.process.returncode}:\n{self.log[-4000:]}"

    async def run(self, within=60):
        """Start the process, wait for it to exit, and return its exit code."""
        await self.spawn()
        return await self.wait(within)

    async def wait(self, within=60):
        return await asyncio.wait_for(self.process.wait(), within)

    async def terminate(self, within=20):
        """Send SIGTERM, and return the exit code."""
        return await self._signal(signal.SIGTERM, within)

    async def kill(self):
        return await self._signal(signal.SIGKILL, 20)

    async def restart(self, *, kill=False):
        await (self.kill() if kill else self.terminate())
        await self.start()

    async def close(self):
        if self.running:
            await self.kill()
        self._temporary.cleanup()

    async def _signal(self, number, within):
        with contextlib.suppress(ProcessLookupError):
            self.process.send_signal(number)
        return await self.wait(within)

    def _ready(self, earlier):
        logins = [login for login in self._discord.gateway.identifies[earlier:] if login.accepted]
        if not logins:
            return False
        named = re.findall(r"\d+", str(self.env.get("STAMPEDE_SHARD_IDS", "")))
        wanted = set(map(int, named)) or set(range(logins[0].shard_count))
        return wanted <= {login.shard for login in logins}

    def _environment(self):
        # A developer's own token and database must not leak in.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("DISCORD_", "STAMPEDE_"))
        }
        return {
            **inherited,
            "PYTHONPATH": os.pathsep.join(filter(None, [str(PROJECT), os.getenv("PYTHONPATH")])),
            "PYTHONUNBUFFERED": "1",
            **{name: str(value) for name, value in self.env.items()},
            # These come last, so that no test can point a bot anywhere else.
            "DISCORD_API_URL": self._discord.api_url,
            "DISCORD_GATEWAY_URL": self._discord.gateway_url,
        }
