"""What a soak leaves to be audited: every commit, every click, and all that was shown."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from cogs.edge.emoji import shipped
from data import body
from data.database import Statement
from rules.engine.match import Match
from tests.faults.stage import plain

# Triggers write in the bot's own transactions, so the journal holds exactly what was committed.
_JOURNAL = (
    "CREATE TABLE journal (number INTEGER PRIMARY KEY, body TEXT)",
    *(
        f"CREATE TRIGGER journal_{name} AFTER {event} ON matches"
        " BEGIN INSERT INTO journal (body) VALUES (new.body); END"
        for name, event in (("insert", "INSERT"), ("update", "UPDATE OF body"))
    ),
)


@dataclass
class Game:
    commits: list[Match] = field(default_factory=list)
    clicks: list[tuple[int, str]] = field(default_factory=list)
    """Who clicked, and the custom_id, with any chosen value after it."""
    shown: set[str] = field(default_factory=set)
    """Every version of its board, as `likeness` gives it."""
    last_shown: str = ""


@dataclass
class Evidence:
    games: dict[int, Game]
    standings: Counter
    """The games counted for each (server, game, person)."""
    log: str
    tiles: dict[str, dict[str, str] | None]
    """Each game's markup, or None if its set is not whole. Empty in a soak without tiles."""
    pictures: list[bytes]
    """Of all the application's emoji."""


async def keep_journal(database):
    await database.write(*map(Statement, _JOURNAL))


async def gather(stage, clicks, *, with_tiles):
    games = defaultdict(Game)
    for (text,) in await stage.database.fetch("SELECT body FROM journal ORDER BY number"):
        match = body.decode(text)
        games[match.id].commits.append(match)
    for user_id, address in clicks:
        games[int(address.split(":")[1])].clicks.append((user_id, address))
    for channel in stage.discord.channels.values():
        for message in channel.sent.values():
            for version in message.versions:
                if match_id := match_of(version):
                    games[match_id].shown.add(likeness(version.payload["components"]))
    for game in games.values():
        if game.commits:
            last = game.commits[-1]
            message = stage.discord.channels[last.origin.channel_id].sent.get(
                last.delivery.message_id
            )
            if message and not message.deleted:
                game.last_shown = likeness(message.latest.payload["components"])
    rows = await stage.database.fetch(
        "SELECT guild_id, game, user_id, games + unrated_games FROM standings"
    )
    standings, emoji = Counter({row[:3]: row[3] for row in rows}), stage.discord.emoji
    tiles = {game: emoji.tiles(game) for game in shipped() if with_tiles}
    return Evidence(dict(games), standings, stage.bot.log, tiles, list(emoji.images.values()))


def likeness(components):
    """The controls too: a full board leaves out lines, but its buttons always carry the turn."""
    return json.dumps(plain(components), sort_keys=True, ensure_ascii=False)


def match_of(version):
    """The match of which this is a lobby, a board or a result, if it is one."""
    for control in version.controls:
        action, *args = control["custom_id"].split(":")
        if action in ("start", "move", "log", "rematch"):
            return int(args[0])
    return None
