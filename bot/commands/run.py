"""Run the bot, with settings from the environment or a .env file."""

import argparse
import logging
import os
import signal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It needs DISCORD_TOKEN. `stampede doctor` checks all the settings."


def run(args: argparse.Namespace) -> int:
    # Until the service takes these over, nothing is open that would need closing.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: os._exit(0))

    from bot.monitoring import logs
    from bot.settings import load_settings, unknown_names

    settings = load_settings()
    settings.required_token()  # The commonest mistake is told before the slow imports.
    logs.set_up(settings.log_threshold, settings.secrets(), as_json=settings.log_format == "json")
    if unknown := unknown_names():  # A misspelt STAMPEDE_DATABASE would look like lost games.
        logging.getLogger(__name__).warning("Unknown settings are ignored: %s", ", ".join(unknown))

    from bot import service

    return service.run(settings)
