"""The `stampede` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bot.errors import HostError
from cogs.names import for_terminal
from cogs.words import Words
from data.database import CannotOpen
from rules.engine.store import StoreError
from rules.refusal import Refusal

COMMANDS = ("run", "demo", "backup", "move-data", "replay", "review", "verify", "playtest")


def parser() -> argparse.ArgumentParser:
    about = "A Discord bot for two race board games: Migration and Get to da Choppa!"
    top = argparse.ArgumentParser(prog="stampede", description=about)
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"bot.commands.{name.replace('-', '_')}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return top


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal can show the emoji.
    args = parser().parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except (HostError, CannotOpen) as error:
        why = str(error)
    except StoreError as error:
        why = f"The database failed ({error}). `stampede doctor` checks it."
    except Refusal as refusal:
        why = for_terminal(Words().refusal(refusal))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # Piped into `head`, say. Python would complain again at its exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    print(f"stampede: {why}", file=sys.stderr)
    return 1
