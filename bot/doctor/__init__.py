"""`stampede doctor`: looking at all that the bot needs, or trying its messages in a channel."""

import difflib
from collections.abc import AsyncIterator, Callable

from bot.doctor import application, backups, channel, database, dms
from bot.doctor.finding import FAIL, NOTE, OK, SKIP, Finding
from bot.errors import HostError
from bot.settings import ENV_FILE, NAMES, load_settings, unknown_names
from bot.startup import check_owner
from data.db.database import CannotOpen


async def examine(tell: Callable[[Finding], None], channel_id: int | None = None) -> bool:
    """Tell each finding as it is made. Returns whether nothing failed."""
    verdicts = set()

    def told(finding: Finding) -> None:
        verdicts.add(finding.verdict)
        tell(finding)

    if channel_id is None:
        async for finding in _findings():
            told(finding)
    else:
        try:
            await channel.try_out(channel_id, told)
        except HostError as error:
            told(Finding(FAIL, "channel", str(error)))
    return FAIL not in verdicts


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except HostError as error:
        yield Finding(FAIL, "settings", str(error))
        for subject in ("database", "token", "commands"):
            yield Finding(SKIP, subject, "Mend the settings first.")
        return
    yield _on_settings()
    finding, readable = await database.examine(settings.database)
    yield finding
    yield backups.examine(settings)
    unreadable = finding.verdict == FAIL
    if stopped_dms := await dms.examine(readable):
        yield stopped_dms
    async for finding in application.examine(settings, readable):
        if unreadable and finding.subject == "commands":  # It holds what was last registered.
            finding = Finding(SKIP, "commands", "Mend the database first.")
        yield finding
        if not unreadable and (finding.subject, finding.verdict) == ("token", OK):
            try:
                await check_owner(settings)
            except (HostError, CannotOpen) as error:
                yield Finding(FAIL, "start", str(error))


def _on_settings() -> Finding:
    if unknown := unknown_names():
        (nearest,) = difflib.get_close_matches(unknown[0], NAMES, n=1, cutoff=0)
        text = f"{unknown[0]} is not a setting, and is ignored. Did you mean {nearest}?"
        return Finding(NOTE, "settings", text)
    if ENV_FILE.is_file():
        return Finding(OK, "settings", f"Read from the environment and {ENV_FILE.absolute()}.")
    return Finding(OK, "settings", f"Read from the environment. There is no {ENV_FILE} file here.")
