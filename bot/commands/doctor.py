"""Check the settings, token, database and commands, and say how to mend them."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It changes nothing, and is safe while the bot runs."


def run(args: argparse.Namespace) -> int:
    import asyncio

    from bot.doctor import examine

    return 0 if asyncio.run(examine(lambda line: print(line, flush=True))) else 1
