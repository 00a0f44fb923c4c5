"""Check the settings, token, database and commands, and say how to mend them."""

import argparse
import re

_CHANNEL = re.compile(
    r"(\d+)|<#(\d+)>|https://[\w.]+/channels/(?:\d+|@me)/(\d+)(?:/\d*)?", re.ASCII
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--channel",
        type=_channel_id,
        metavar="ID",
        help="instead, post, edit and delete every kind of screen in this channel (an ID or a "
        "link), open a thread there, and list what Discord refuses",
    )
    parser.epilog = "It is safe while the bot runs. Without --channel, it changes nothing."


def run(args: argparse.Namespace) -> int:
    import asyncio

    from bot.doctor import examine

    return 0 if asyncio.run(examine(lambda line: print(line, flush=True), args.channel)) else 1


def _channel_id(text: str) -> int:
    found = _CHANNEL.fullmatch(text.strip())
    if not found or not 0 < (number := int(found[found.lastindex or 0])) < 2**63:
        raise argparse.ArgumentTypeError(
            "give a channel's ID or link: right-click the channel, and choose Copy Link"
        )
    return number
