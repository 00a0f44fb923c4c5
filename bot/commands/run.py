"""Run the bot, with settings from the environment or a .env file."""

import argparse
import logging
import os
import signal

from bot.signals import on_stop


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "It needs DISCORD_TOKEN, and in a terminal walks you through getting one. "
        "`stampede doctor` checks all the settings."
    )


def run(args: argparse.Namespace) -> int:
    on_stop(_leave)

    from bot import walkthrough
    from bot.monitoring import logs
    from bot.settings import load_settings, unknown_names

    settings = load_settings()
    if not settings.token and walkthrough.has_terminal():
        on_stop(signal.default_int_handler)  # The terminal must get its echo back.
        settings = walkthrough.walk_through(settings)
        on_stop(_leave)
    settings.required_token()  # A missing token is reported before the slow imports.
    logs.set_up(settings.log_threshold, settings.secrets(), as_json=settings.log_format == "json")
    if unknown := unknown_names():  # A misspelt STAMPEDE_DATABASE would look like lost games.
        logging.getLogger(__name__).warning("Unknown settings are ignored: %s", ", ".join(unknown))

    from bot import service

    return service.run(settings)


def _leave(*_: object) -> None:
    """Exit at once. Until the service takes over the signals, nothing needs closing."""
    os._exit(0)
