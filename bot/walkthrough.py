"""In a terminal, the first `stampede run` walks the host through getting and saving a token."""

import asyncio
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from getpass import getpass

from bot.errors import HostError
from bot.settings import ENV_FILE, HostSettings, env_file

_STEPS = """\
Stampede needs a bot account of its own on Discord. Making one takes two minutes:

1. Open https://discord.com/developers/applications and choose New Application.
2. On its Installation page, tick Guild Install and User Install. Under Default
   Install Settings, give Guild Install the scope "bot" and these permissions:
   View Channels, Send Messages, Send Messages in Threads, Create Public Threads
   and Attach Files. Save the changes.
3. On its Bot page, choose Reset Token, and copy the token. Keep it secret.
4. Paste it here, and press Enter. It will not be shown. Ctrl+C leaves.
"""
_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)
_WRAPPING = re.compile(r"""^(?:[\s'"`‘’“”]|Bot\s|DISCORD_TOKEN\s*=)+|[\s'"`‘’“”]+$""", re.I)
_WHERE = "The token is on the Bot page, under Reset Token."
# These patterns match what people paste by mistake.
_MISTAKES = {
    r"": "Nothing was pasted. If Ctrl+V does not paste here, try a right-click.",
    r"\d+": f"That is the Application ID. {_WHERE}",
    r"[0-9a-f]{64}": f"That is the Public Key. {_WHERE}",
    r"[\w-]{32}": f"That looks like the Client Secret. {_WHERE}",
    r"(.{20,})\s*\1": "That is the same thing twice. Paste it once: nothing shows when you do.",
}
_NO_TOKEN = f"That is not a token, which has three parts with dots between. {_WHERE}"


def has_terminal() -> bool:
    """Say whether somebody is there to read and to answer."""
    try:
        os.get_terminal_size(1)  # `isatty` alone would take Windows's NUL for a terminal.
    except OSError:
        return False
    if sys.platform != "win32":
        with suppress(OSError):
            return os.tcgetpgrp(0) == os.getpgrp()  # A job in the background may not read.
    return os.isatty(0)


def walk_through(settings: HostSettings) -> HostSettings:
    """Return the settings with a token that works. Raises `HostError` if the host leaves."""
    try:
        with _typing_hidden():
            print(_STEPS, flush=True)
            lines = None
            while lines is None:
                settings = replace(settings, token=_ask(settings.token))
                print("Asking Discord...", flush=True)
                lines = asyncio.run(_check(settings))
    except (KeyboardInterrupt, EOFError):
        print(flush=True)
        raise HostError("Nothing was saved. Start it again when you have the token.") from None
    try:
        env_file.save(ENV_FILE, "DISCORD_TOKEN", settings.required_token())
        print(f"The token is saved in {ENV_FILE.absolute()}.")
    except HostError as error:
        print(f"{error} The bot runs all the same, and will ask again at its next start.")
    print(*lines, "The bot is starting. Ctrl+C stops it.\n", sep="\n", flush=True)
    return settings


def _ask(last: str | None) -> str:
    while True:
        typed = getpass("Token (or Enter to try the last again): " if last else "Token: ")
        if typed in ("\x04", "\x1a"):  # Windows hands over Ctrl+D and Ctrl+Z as they are.
            raise EOFError
        typed = "".join(filter(str.isprintable, typed)).strip()
        token = _WRAPPING.sub("", typed) or last or ""
        if _TOKEN.fullmatch(token):
            if typed and typed != token:
                print("The quotes or words around the token were left off.")
            return token
        hints = (hint for shape, hint in _MISTAKES.items() if re.fullmatch(shape, token))
        print(next(hints, _NO_TOKEN), flush=True)


async def _check(settings: HostSettings) -> list[str] | None:
    """Try the token. Return the next lines to show, or None if it was not accepted."""
    from bot.doctor import application, database
    from bot.doctor.finding import FAIL

    findings = [each async for each in application.examine(settings, database.ReadOnly())]
    found = {finding.subject: finding for finding in findings}
    print(found["token"].text, flush=True)
    if found["token"].verdict == FAIL:
        return None
    return [
        *(f"Still to mend: {finding.text}" for finding in findings if finding.verdict == FAIL),
        "\nOpen this link to add the bot to your server, and then type /newgame there:",
        f"{found['invite'].text}\n",
    ]


@contextmanager
def _typing_hidden() -> Iterator[None]:
    """Hide typing between the prompts too, in case the host pastes the token a second time."""
    if sys.platform == "win32":  # Its console shows typing only while a program reads it.
        yield
        return
    import termios

    before, quiet = termios.tcgetattr(0), termios.tcgetattr(0)
    quiet[3] &= ~termios.ECHO
    try:
        termios.tcsetattr(0, termios.TCSANOW, quiet)
        yield
    finally:
        termios.tcsetattr(0, termios.TCSAFLUSH, before)
