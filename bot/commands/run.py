"""Run the bot, with settings from the environment or a .env file."""

import argparse
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It needs DISCORD_TOKEN. `stampede doctor` checks all the settings."


def run(args: argparse.Namespace) -> int:
    import discord

    from bot import logs
    from bot.service import serve
    from bot.settings import load_settings

    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop

    settings = load_settings()
    secrets = [settings.required_token()]
    logs.set_up(settings.log_threshold, secrets, as_json=settings.log_format == "json")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # It has no voice.
    run_loop(serve(settings))
    return 0
