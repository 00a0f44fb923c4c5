"""The report's buttons, and how it plugs in."""

import asyncio
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from cogs.cog import Cog, Services, click
from cogs.feature import Feature
from cogs.features.report import screens
from cogs.features.report.chart import draw_chart
from cogs.features.report.spreadsheets import spreadsheets
from cogs.platform.permissions import require_manager
from cogs.platform.rates import Rate, Throttle
from cogs.platform.reply import Reply
from cogs.samples import PLAYER, SampleGames, Samples
from cogs.ui.parts import Component, Screen
from cogs.ui.words import Words
from rules.analysis.analyst import Analyst, Asker, answering
from rules.engine.local_time import UTC
from rules.features.report import WEEKS, Player, Report, ReportStore, Week, count
from rules.match import first_id_at
from rules.refusal import Refusal

REPORTS = Rate(burst=4, per_second=1 / 30)
"""The limit on one server's reports and downloads, since each reads all of its games."""
_CHART_SECONDS = 30


class Reports(Cog):
    def __init__(self, services: Services, store: ReportStore) -> None:
        super().__init__(services)
        self._store = store
        self._reports = Throttle(REPORTS)

    @click(screens.open_report)
    async def open(self, reply: Reply) -> None:
        report = await self._count(reply)
        if any(week.games for week in report.weeks):
            await reply.private(
                await _charted(self.engine.analyst, reply.asker, report, reply.words)
            )
        else:
            await reply.private(screens.nothing_yet(reply.words))

    @click(screens.download_report)
    async def download(self, reply: Reply) -> None:
        report = await self._count(reply)
        last_matches = {user_id: each.last_match for user_id, each in report.players.items()}
        names = await self._store.names(last_matches)
        files = await asyncio.to_thread(spreadsheets, report, names, reply.words)
        await reply.private(screens.downloads(files, reply.words))

    async def _count(self, reply: Reply) -> Report:
        """It is counted afresh each time, so that it never holds someone who has been erased."""
        require_manager(reply)
        if not self._reports.allows(reply.guild_id):
            raise Refusal("report-too-often")
        await reply.think()
        zone = (await self.engine.settings.of_server(reply.guild_id)).zone or UTC
        return await count(self._store, reply.guild_id, zone, self.engine.clock())


class ReportFeature(Feature):
    def __init__(self, store: ReportStore) -> None:
        self._store = store

    def cogs(self, services: Services) -> list[Cog]:
        return [Reports(services, self._store)]

    def organiser_buttons(self, words: Words) -> list[Component]:
        return [screens.report_button(words)]

    async def samples(self, games: SampleGames) -> Samples:
        monday, match_id, words = date(2027, 1, 4), first_id_at(1.8e9), games.words
        weeks = [Week(monday + timedelta(weeks=n), 30 + 4 * n, 5, 2 * n) for n in range(WEEKS)]
        report = Report(UTC, weeks, {PLAYER.id: Player(match_id, match_id, 1, {1})})
        files = spreadsheets(report, {PLAYER.id: PLAYER.name}, words)
        asker = Asker(games.origin.guild_id, PLAYER.id)
        return {
            "report": await _charted(games.engine.analyst, asker, report, words),
            "report without games": screens.nothing_yet(words),
            "report's files": screens.downloads(files, words),
        }


async def _charted(analyst: Analyst, asker: Asker, report: Report, words: Words) -> Screen:
    chart = None
    with suppress(Refusal):  # The figures are worth having even while the workers are busy.
        async with answering(_CHART_SECONDS):
            chart = await analyst.lab.run(asker, partial(draw_chart, report.weeks, words.language))
    return screens.summary(report, chart, words)
