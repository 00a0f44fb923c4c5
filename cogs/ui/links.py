"""Links to the message that holds a match's board."""

from cogs.ui.parts import Component, link
from cogs.ui.words import Words
from rules.match import MatchView


def board_url(match: MatchView) -> str:
    server = match.origin.visited or match.origin.guild_id or "@me"
    path = filter(None, [server, match.origin.channel_id, match.message_id])
    return f"https://discord.com/channels/{'/'.join(map(str, path))}"


def board_link(match: MatchView, words: Words) -> Component:
    return link(words("to-the-board"), board_url(match))
