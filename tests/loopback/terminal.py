"""Run a bot process in a terminal, at which the test types."""

import asyncio
import os
import sys
import termios

from tests.loopback.process import STAMPEDE, BotProcess
from tests.loopback.server import until

CTRL_C, CTRL_D, ENTER = "\x03", "\x04", "\r"
_LOGIN = "import os, sys; os.login_tty(os.dup(0)); os.execvp(sys.argv[1], sys.argv[1:])"


class Terminal(BotProcess):
    """This bot's `log` is its screen.

    It has no token unless `env` gives one, and awaits `spawn`.
    """

    def __init__(self, discord, argv=STAMPEDE, *, env=None):
        super().__init__(discord, argv, env={"DISCORD_TOKEN": "", **(env or {})}, start=False)
        self._keyboard, self._line = os.openpty()
        self._screen = b""
        self._seen = 0

    @property
    def log(self):
        return self._screen.decode(errors="replace")

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self._line)[3] & termios.ECHO)

    async def spawn(self):
        asyncio.get_running_loop().add_reader(self._keyboard, self._read)
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _LOGIN, *self.argv),
            cwd=self.folder,
            env=self._environment(),
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._line),
        )

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    async def shows(self, text, within=60):
        """Wait for the text to appear on the screen, after whatever was last waited for."""
        await until(lambda: text in self.log[self._seen :] or not self.running, within)
        # The last output of a process that has exited may still be on its way.
        await until(lambda: text in self.log[self._seen :])
        self._seen = self.log.index(text, self._seen) + len(text)

    async def answer(self, text):
        await self.shows("\nToken")
        self.type(text + ENTER)

    async def close(self):
        await super().close()
        asyncio.get_running_loop().remove_reader(self._keyboard)
        os.close(self._keyboard)
        os.close(self._line)

    def _read(self):
        self._screen += os.read(self._keyboard, 65536)
