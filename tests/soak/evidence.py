"""What a soak leaves to be audited: every commit, every click, and all that was shown."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from data import body
from data.database import Statement
from rules.engine.match import Match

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
    """The text of every version of its board."""
    last_shown: str = ""


@dataclass
class Evidence:
    games: dict[int, Game]
    standings: Counter
    """The games counted for each (server, game, person)."""
    log: str


async def keep_journal(database):
    await database.write(*map(Statement, _JOURNAL))


async def gather(stage, clicks):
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
                    games[match_id].shown.add(version.text)
    for game in games.values():
        if game.commits:
            last = game.commits[-1]
            message = stage.discord.channels[last.origin.channel_id].sent.get(
                last.delivery.message_id
            )
            game.last_shown = message.text if message and not message.deleted else ""
    rows = await stage.database.fetch(
        "SELECT guild_id, game, user_id, games + unrated_games FROM standings"
    )
    return Evidence(dict(games), Counter({row[:3]: row[3] for row in rows}), stage.bot.log)


def match_of(version):
    """The match of which this is a lobby, a board or a result, if it is one."""
    for control in version.controls:
        action, *args = control["custom_id"].split(":")
        if action in ("start", "move", "log", "rematch"):
            return int(args[0])
    return None
