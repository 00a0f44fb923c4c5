"""`stampede doctor` checks all that the bot needs, or tries its messages in a channel."""

import difflib
from collections.abc import AsyncIterator, Callable

from bot.client import connection
from bot.doctor import application, backups, channel, database, dms
from bot.doctor.finding import FAIL, NOTE, OK, SKIP, Finding
from bot.errors import HostError
from bot.settings import ENV_FILE, NAMES, load_settings, unknown_names
from bot.startup import check_owner
from data.db.database import CannotOpen


async def examine(tell: Callable[[Finding], None], channel_id: int | None = None) -> bool:
    """Pass each finding to `tell` as it is made, and return whether nothing failed."""
    verdicts = set()

    def report(finding: Finding) -> None:
        verdicts.add(finding.verdict)
        tell(finding)

    if channel_id is None:
        async for finding in _findings():
            report(finding)
    else:
        try:
            await channel.try_out(channel_id, report)
        except HostError as error:
            report(Finding(FAIL, "channel", str(error)))
    return FAIL not in verdicts


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except HostError as error:
        yield Finding(FAIL, "settings", str(error))
        for subject in ("database", "token", "commands"):
            yield Finding(SKIP, subject, "Mend the settings first.")
        return
    yield _check_settings()
    finding, readable = await database.examine(settings.database)
    yield finding
    yield backups.examine(settings)
    unreadable = finding.verdict == FAIL
    if stopped_dms := await dms.examine(readable):
        yield stopped_dms
    async for finding in application.examine(settings, readable):
        # The commands are compared with a note in the database.
        if unreadable and finding.subject == "commands":
            finding = Finding(SKIP, "commands", "Mend the database first.")
        yield finding
        if not unreadable and (finding.subject, finding.verdict) == ("token", OK):
            try:
                await check_owner(settings, await connection.application(settings))
            except (HostError, CannotOpen) as error:
                yield Finding(FAIL, "start", str(error))


def _check_settings() -> Finding:
    if unknown := unknown_names():
        (nearest,) = difflib.get_close_matches(unknown[0], NAMES, n=1, cutoff=0)
        text = f"{unknown[0]} is not a setting, and is ignored. Did you mean {nearest}?"
        return Finding(NOTE, "settings", text)
    if ENV_FILE.is_file():
        return Finding(OK, "settings", f"Read from the environment and {ENV_FILE.absolute()}.")
    return Finding(OK, "settings", f"Read from the environment. There is no {ENV_FILE} file here.")
