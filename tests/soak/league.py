"""A server plays one season of its league after another, with weeks that last only seconds.

The soak cannot wait for a week, so it ends each one by changing its end in the database.
"""

import asyncio
import math
import time

from data.db.database import Statement
from rules.engine.preferences import ServerSettings
from rules.features.league.state import Snapshot
from tests.faults.stage import controls
from tests.season import league_count, reading
from tests.season.games import Games
from tests.season.league_count import Season, Table
from tests.soak.players import Players, answer
from tests.soak.threads import TICK_SECONDS, ThreadTables

_WEEKS = 3
_WEEK_SECONDS = 25
_LAST_WEEK_SECONDS = 1
"""Once the kills are over, the weeks are this short, so that the soak soon ends."""


class _Table(Players):
    """These are the two players in one league thread."""

    async def _open(self):
        pass

    async def _act(self, match, board):
        if self._rng.random() < 0.03:
            for user_id in match.people:
                await self._click(self._stage.discord.users[user_id], board, "leaguelive")
        else:
            await super()._act(match, board)


class League:
    def __init__(self, stage, recorder, game, players, rng, pause, tables):
        """Set up the server. Its tables are added to `tables` as their threads appear."""
        discord = stage.discord
        self._stage, self._recorder, self._game, self._rng = stage, recorder, game, rng
        self._store, self._figures = stage.store.leagues, recorder.evidence.figures
        self._channel = discord.add_guild().add_channel()
        self._host = discord.add_user("Host", permissions=["manage_events"])
        self._people = [discord.add_user(f"Member {n}") for n in range(players)]
        how = self._people, game, rng, pause, recorder.note_click
        self._threads = ThreadTables(self._channel, lambda t: _Table(stage, t, *how), tables)
        self._live_seconds = round(4 + 16 * pause)
        self._seasons, self._games = {}, Games()
        self._week_began, self._dropping = {}, {}
        recorder.readers.append(self._read)

    async def play(self, go_on):
        settings = ServerSettings(live_seconds=self._live_seconds)
        await self._stage.store.settings.save_settings(self._channel.guild.id, settings)
        try:
            while True:
                await asyncio.sleep(TICK_SECONDS)
                self._threads.take_up()
                if not self._stage.discord.gateway.sessions:
                    continue
                season = await self._store.open_in_channel(self._channel.id)
                if season is None:
                    await self._command(game=self._game, weeks=_WEEKS)
                elif season.week:
                    await self._attend(await self._snapshot(season), go_on())
                elif go_on() or not self._seasons:
                    await self._sign_up(await self._snapshot(season))
                else:
                    return
        finally:
            self._threads.cancel()

    async def gather(self):
        podiums = [m.text for m in self._channel.messages if "The podium" in m.text]
        for season in self._seasons.values():
            entrants = sorted(await self._store.entrants(season.id), key=lambda each: each.place)
            # At most one person drops out of a season, so it does not matter in which week.
            season.left = {each.name: (0, 0) for each in entrants if each.withdrawn}
            for division in range(1, len(season.divisions) + 1):
                rows = [(e.name, e.points) for e in entrants if e.division == division and e.place]
                season.final.append(Table(math.inf, _WEEKS, division, rows))
            message_id = (await self._store.get(season.id)).message_id
            for message in (m for m in self._channel.messages if m.id == message_id):
                rows = reading.rows(message.text)[: len(season.divisions[0])]
                season.tables.append(Table(math.inf, _WEEKS, 1, rows))
        games = self._games.all
        self._recorder.evidence.leagues.append(([*self._seasons.values()], games, podiums))
        self._figures["league seasons"] += len(self._seasons)
        self._figures["league games"] += len(games)
        overdue = sum(game.stopped == "overdue" for game in games)
        self._figures["league games stopped by their week"] += overdue

    def _read(self, _entry, match):
        if match and match.origin.guild_id == self._channel.guild.id:
            self._games.read(match)
            # Dropping out is a click that makes its person resign.
            leaver = self._dropping.get(match.origin.source.id)
            if leaver and leaver.id in match.people and not match.is_open:
                self._recorder.note_click(leaver.id, f"resign:{match.id}")

    async def _snapshot(self, season):
        entrants = await self._store.entrants(season.id)
        return Snapshot(season, entrants, await self._store.fixtures(season.id), [], time.time())

    def _message(self, season):
        return next((m for m in self._channel.messages if m.id == season.message_id), None)

    async def _sign_up(self, snapshot):
        joined = {each.user_id for each in snapshot.staying}
        if not (message := self._message(snapshot.season)):
            return
        for person in self._people:
            if person.id not in joined and self._rng.random() < 0.5:
                person.click(message, "Join")
        if len(joined) >= 0.9 * len(self._people):
            await self._press(self._host, "leaguepage", "leaguestart")

    async def _attend(self, snapshot, go_on):
        season, now = snapshot.season, time.time()
        self._seasons.setdefault(season.id, Season.of(snapshot))
        if season.ends_at < now or any(each.waits_to_begin for each in snapshot.this_week):
            return
        began = self._week_began.setdefault((season.id, season.week), now)
        lasts = _WEEK_SECONDS if go_on else _LAST_WEEK_SECONDS
        if snapshot.under_way and now < began + lasts:
            if go_on:
                await self._meddle(season)
            return
        sql = (
            "UPDATE league_seasons SET ends_at = $1, wake_at = 0, revision = revision + 1"
            " WHERE id = $2 AND week = $3 AND outcome IS NULL"
        )
        await self._stage.database.write(Statement(sql, (now, season.id, season.week)))

    async def _meddle(self, season):
        chance = self._rng.random() / TICK_SECONDS
        if chance < 1 / 30 and (message := self._message(season)):
            message.delete()
            self._figures["league messages deleted"] += 1
        elif chance < 2 / 30:
            self._threads.meddle(self._rng, self._figures)
        elif chance < 2.5 / 30 and season.id not in self._dropping:
            leaver = self._dropping[season.id] = self._rng.choice(self._people)
            await self._press(leaver, "leagueaskleave", "leagueleave")
            self._figures["drop-outs tried"] += 1

    async def _command(self, **options):
        return await answer(self._host.command(self._channel, "league", **options))

    async def _press(self, person, *actions):
        page = await answer(person.command(self._channel, "league"))
        for action in actions:
            if page and (found := controls(page, action)):
                await answer(person.click(page, found[-1]))


def problems(seasons, games, podiums):
    """Audit one league. Its podiums are in the order of its seasons."""
    for season in seasons:
        yield from league_count.problems(season, games)
        if not season.tables:
            yield "a season has lost its message"
    if len(podiums) != len(seasons):
        yield f"{len(seasons)} seasons have {len(podiums)} podiums"
    for season, podium in zip(seasons, podiums, strict=False):
        if reading.podium(podium) != (due := league_count.podium(season, games)):
            yield f"a season's podium names {reading.podium(podium)}, not {due}"
