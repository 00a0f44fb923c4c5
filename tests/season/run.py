"""Set the server up, and live through its weeks."""

import logging
import re
import tempfile
import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random

from tests.rig import open_unsynced
from tests.season import reading
from tests.season.games import HOUR
from tests.season.history import DAILY_HOUR, ZONE, History, Night, Ranking
from tests.season.league_count import Season, Table
from tests.season.members import DAY, Members
from tests.season.server import Server

_ENDS = datetime(2027, 4, 21, 17, tzinfo=UTC)
"""Summer time begins on 14 March in New York, on 28 March in Berlin, and never in Tokyo."""
_NIGHT_STEP, _TURNS_A_STEP = 20, 4
_OUTAGE = HOUR


async def simulate(people, weeks, seed, step=2 * HOUR):
    """Return the history to audit. Outside the nights, people can look in every `step` seconds."""
    began, started = _ENDS - timedelta(weeks=weeks), time.monotonic()
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="stampede-season-"))
        database = await open_unsynced(Path(folder) / "stampede.db")
        stack.push_async_callback(database.close)
        errors = BufferingHandler(capacity=10**6)
        errors.setLevel(logging.ERROR)
        logging.root.addHandler(errors)
        stack.callback(logging.root.removeHandler, errors)
        server, history = Server(database, seed, step, began), History(began.timestamp())
        await stack.enter_async_context(server.env.running())
        await server.open(history)
        rng = Random(seed)
        await _Calendar(server, Members(server, people, weeks, rng), rng, step).live()
        history.ended, history.games = server.now, server.games.all
        history.errors = [errors.format(record) for record in errors.buffer]
    history.figures["seconds"] = round(time.monotonic() - started)
    return history


class _Calendar:
    def __init__(self, server, members, rng, step):
        self._server, self._members, self._rng = server, members, rng
        self._world, self._history = server.world, server.history
        self._step = step
        self._reader = self._world.ann
        """She plays nothing, and reads the tables."""

    async def live(self):
        server, next_reading = self._server, self._history.began + 5 * DAY
        await self._set_up()
        while server.now < _ENDS.timestamp():
            moment = self._next_stop()
            await server.go_to(moment)
            await self._follow_league()
            if server.now >= next_reading:
                next_reading += 3.5 * DAY
                await self._read_tables()
            if server.now >= self._history.nights[-1].announced:
                await self._hold_night()
            await self._members.look_in(self._step)
            await server.take_notes()
            await self._make_trouble()
        await server.go_to(server.now)
        await self._read_tables()

    async def _set_up(self):
        """This is all that the organiser ever does."""
        world, channels = self._world, self._server.channels
        boss = world.person("Organiser", manage_guild=True, manage_events=True)
        night = {"when": "Friday 8pm", "zone": "Berlin", "weekly": True, "length": 5}
        await world.slash(boss, "tournament", channels["night"], **night)
        await world.slash(boss, "league", channels["league"], weeks=3)
        world.channel = channels["news"]
        panel = await world.scheduled(boss, "dailypost")
        await world.click(boss, panel, "Post in this channel")
        await world.choose(boss, panel, "dailyposthour", str(DAILY_HOUR))
        panel = await world.scheduled(boss, "champions")
        await world.choose(boss, panel, "champions-channel", channels["news"])
        await self._server.go_to(self._server.now)
        self._note_next_night()

    def _next_stop(self):
        """Stop at each step, and also when the daily post, a reminder or a night is due."""
        now, began = self._server.now, self._history.began
        daily = datetime.fromtimestamp(now, ZONE).replace(hour=DAILY_HOUR, minute=0, second=0)
        night = self._history.nights[-1].announced
        dues = [daily.timestamp(), (daily + timedelta(days=1)).timestamp(), night - 15 * 60, night]
        next_step = began + ((now - began) // self._step + 1) * self._step
        return min(next_step, *(due for due in dues if due > now))

    async def _make_trouble(self):
        """About twice a week the bot restarts, and half of those times it is down for hours."""
        server, chance = self._server, self._rng.random() * 7 * DAY / self._step
        down_for = 2 * self._step + _OUTAGE  # The bot takes a gap of two steps to be normal.
        if chance < 1 and server.now + down_for + HOUR < self._history.nights[-1].announced:
            await server.restart(down_for)
        elif chance < 2:
            await server.restart()

    def _note_next_night(self):
        message = self._server.messages("night", "Tournament:")[-1]
        night_id = int(message.controls("arenajoin")[0]["custom_id"].split(":")[1])
        starts_at = int(re.search(r"<t:(\d+):F>", message.text)[1])
        self._history.nights.append(Night(night_id, starts_at))

    async def _hold_night(self):
        server, night = self._server, self._history.nights[-1]
        while not server.messages("night", "Tournament:")[-1].text.count("It is over"):
            assert server.now < night.announced + HOUR, "the night does not end"
            await self._members.play_at_night(_TURNS_A_STEP)
            if self._rng.random() < 0.02:
                await server.restart()
            if server.now < night.announced + 4 * 60 and self._rng.random() < 0.2:
                awake = [m for m in self._members.by_name.values() if m.is_awake(server.now)]
                await self._members.join_night(self._rng.choice(awake))
            await server.step(_NIGHT_STEP)
        night.ended = server.now
        message = server.messages("night", "Tournament:")[-1]
        pages = await self._pages(await self._world.click(self._reader, message, "My place"))
        night.table = reading.rows(pages)
        await server.go_to(server.now + 90)
        self._note_next_night()

    async def _follow_league(self):
        leagues, seasons = self._world.engine.league.leagues, self._history.seasons
        stored = await leagues.find(self._server.channels["league"].id)
        if seasons and stored.id != seasons[-1].id and not seasons[-1].final:
            await self._server.go_to(self._server.now + 30)
            message = self._server.messages("league", " is over")[-1]
            seasons[-1].final = await self._read_divisions(seasons[-1], message, seasons[-1].weeks)
        if stored.week and not (seasons and seasons[-1].id == stored.id):
            seasons.append(Season.of(await leagues.snapshot(stored.id)))
            seasons[-1].erased = self._history.erased

    async def _read_tables(self):
        world, seasons = self._world, self._history.seasons
        if not seasons[-1].final:
            message = self._server.messages("league", "League:")[-1]
            week = int(re.search(r"week (\d+) of", message.text)[1])
            seasons[-1].tables += await self._read_divisions(seasons[-1], message, week)
        lists = []
        for tab in ("Month", "All time"):
            summary = await world.slash(self._reader, "leaderboard", game="migration")
            page = await world.click(self._reader, summary, tab)
            lists.append(reading.ranking(await self._pages(page)))
        self._history.rankings.append(Ranking(self._server.now, *lists))
        await self._server.step(1)  # A game that ends next must not seem to have ended before.

    async def _read_divisions(self, season, message, week):
        """Read the top division on the public message, and then each one under My division."""
        now, world = self._server.now, self._world
        tables = [Table(now, week, 1, reading.rows(message.text.partition("**Week")[0]))]
        page = await world.click(self._reader, message, "My division")
        for division in range(1, len(season.divisions) + 1):
            if division > 1:
                await world.choose(self._reader, page, "leaguedivision", str(division))
            tables.append(Table(now, week, division, reading.rows(page.text)))
        return tables

    async def _pages(self, page):
        texts = [page.text]
        while forward := [label for label in page.labels if label.startswith("Next")]:
            await self._world.click(self._reader, page, *forward)
            assert page.text != texts[-1], "the page does not turn"
            texts.append(page.text)
        return "\n".join(texts)
