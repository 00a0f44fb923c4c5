"""The `stampede` command starts here, and hands over to a module in `bot/commands`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

from bot import __version__
from bot.errors import explain

_ALL_COMMANDS = (
    "run",
    "doctor",
    "demo",
    "backup",
    "restore",
    "move-data",
    "mark-restored",
    "take-over",
    "start-afresh",
    "replay",
    "review",
    "verify",
    "playtest",
    "puzzle",
)
_FEATURE_OF = {"review": "review", "puzzle": "daily"}
"""These commands are left out if their feature's folder has been deleted."""
COMMANDS = tuple(
    name
    for name in _ALL_COMMANDS
    if name not in _FEATURE_OF or find_spec(f"cogs.features.{_FEATURE_OF[name]}")
)


def parser(names: Sequence[str] = COMMANDS) -> argparse.ArgumentParser:
    about = "A Discord bot for race board games."
    top = argparse.ArgumentParser(prog="stampede", description=about)
    top.add_argument("--version", action="version", version=f"stampede {__version__}")
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    for name in names:
        module = import_module(f"bot.commands.{name.replace('-', '_')}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return top


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal can show the emoji.
    argv = sys.argv[1:] if argv is None else argv
    # Only the command that was asked for is imported, so the bot carries none of the others.
    names = [argv[0]] if argv and argv[0] in COMMANDS else COMMANDS
    args = parser(names).parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # A reader such as `head` has left. Without this, Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        if (why := explain(error)) is None:
            raise
        print(f"stampede: {why}", file=sys.stderr)
        return 1
