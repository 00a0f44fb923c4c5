"""Links to the message that holds a match's board."""

from cogs.ui.parts import Component, link
from cogs.ui.words import Words
from rules.match import MatchView


def board_url(match: MatchView) -> str:
    server = match.origin.visited or match.origin.guild_id or "@me"
    message = f"/{match.message_id}" if match.message_id else ""
    return f"https://discord.com/channels/{server}/{match.origin.channel_id}{message}"


def board_link(match: MatchView, words: Words) -> Component:
    return link(words("to-the-board"), board_url(match))
