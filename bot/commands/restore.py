"""Put a backup in the database's place, and keep what it replaces. Stop the bot first."""

import argparse
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import HostError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        type=Path,
        help="the backup, or - for standard input; by default, the newest daily backup",
    )
    parser.add_argument("--yes", action="store_true", help="do not ask first")


def run(args: argparse.Namespace) -> int:
    import asyncio

    from bot.places import age_in_words, backups_of, described, ledger_of
    from bot.settings import load_settings
    from data.transfer.restore import check_backup, restore

    backups, now = backups_of(load_settings()), datetime.now(UTC)
    for folder in backups.folders_set_aside():
        print(f"Backups from before `stampede start-afresh` are in {folder}.")
    chosen = args.file or backups.newest(now.date())
    if chosen is None:
        raise HostError(f"There is no backup in {backups.folder}. Name one: stampede restore FILE")
    with _as_a_file(chosen) as file:
        matches = asyncio.run(check_backup(file, backups.location))
        if file == chosen:  # Standard input has no age.
            print(f"{chosen} is {age_in_words(time.time() - file.stat().st_mtime)} old.")
        print(f"Games in the backup: {matches:,}.", flush=True)
        if not args.yes:
            _confirm(f"Replace the database {described(backups.location)} with {chosen}?")
        kept = asyncio.run(restore(file, backups, ledger_of(backups.location), now))
    print(f"Restored {chosen}.")
    if kept:
        print(f"The database that it replaced is kept as {kept}.")
    print("Start the bot. Running games will go on from the backup, unrated and with new dice.")
    return 0


def _confirm(question: str) -> None:
    if not sys.stdin.isatty():
        raise HostError(f"{question} If so, run this again with --yes.")
    print(f"{question} [y/N] ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise HostError("Nothing was changed.")


@contextmanager
def _as_a_file(chosen: Path) -> Iterator[Path]:
    """Save `-` to a file. Standard input is the simplest way to get a backup into a container."""
    if chosen != Path("-"):
        yield chosen
        return
    with TemporaryDirectory(prefix="stampede-") as folder:
        file = Path(folder, "standard input")
        with file.open("wb") as saved:
            shutil.copyfileobj(sys.stdin.buffer, saved)
        yield file
