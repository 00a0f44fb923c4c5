"""Play both games in your browser, against a simulated Discord. It needs no token."""

import argparse
import asyncio
import logging
from importlib.util import find_spec

from bot.errors import HostError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=0, help="on 127.0.0.1 (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> int:
    if not all(map(find_spec, ("simcord", "markdown_it", "linkify_it", "regex"))):
        raise HostError('The demo is an extra. In the checkout: pip install ".[demo]"')
    from bot.demo import serve
    from bot.monitoring import logs

    logs.set_up(logging.WARNING)
    asyncio.run(serve(args.port, open_browser=not args.no_browser))
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)
