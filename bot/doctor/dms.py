"""The doctor checks here whether the bot has stopped sending DMs because Discord objected."""

from datetime import UTC, datetime

from bot.client import now
from bot.doctor.finding import FAIL, Finding
from cogs.delivery.outbox import OBJECTIONS
from data.db.database import Database
from data.engine.hosting import SqlHosting
from rules.engine.dm_stop import DmStop


async def examine(database: Database) -> Finding | None:
    stopped = await DmStop(SqlHosting(database), now).in_force()
    if stopped is None:
        return None
    until = datetime.fromtimestamp(stopped.until, UTC)
    return Finding(
        FAIL,
        "DMs",
        f"{OBJECTIONS[stopped.code]} (error {stopped.code}). No DM is sent until "
        f"{until:%Y-%m-%d %H:%M} UTC. Games go on, and each card is under My card.",
    )
