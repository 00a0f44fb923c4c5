"""A server holds one tournament after another, with people who come, go and get in the way."""

import asyncio
import time
from collections import Counter, defaultdict

from rules.contests.entrants import Presence
from rules.engine.preferences import ServerSettings
from rules.features.tournament.entrants import table_sizes
from rules.features.tournament.state import Phase, tournament_of
from rules.games import GAMES
from tests.faults.stage import controls
from tests.soak.players import Players, answer
from tests.soak.threads import TICK_SECONDS, ThreadTables
from tests.soak.tournament_audit import Night, Sitting, longest_wait, rematches

_NO_SHOWS = 0.05


class _Table(Players):
    """These are the players who are seated in one tournament thread."""

    async def _open(self):
        if self._rng.random() < 0.01:
            await answer(self._rng.choice(self._people).command(self._channel, "newgame"))

    def _sit_down(self, match):
        super()._sit_down(match)
        if self._rng.random() < _NO_SHOWS:
            self._absent = self._stage.discord.users[self._rng.choice(match.people)]


class Club:
    def __init__(self, stage, recorder, game, players, rng, pause, tables):
        """Set up the server. Its tables are added to `tables` as their threads appear."""
        discord = stage.discord
        self._stage, self._recorder, self._game, self._rng = stage, recorder, game, rng
        self._pause, self._figures = pause, recorder.evidence.figures
        self._channel = discord.add_guild().add_channel()
        self._host = discord.add_user("Host", permissions=["manage_events"])
        self._people = [discord.add_user(f"Entrant {n}") for n in range(players)]
        how = self._people, game, rng, pause, recorder.note_click
        self._threads = ThreadTables(self._channel, lambda t: _Table(stage, t, *how), tables)
        self._nights = defaultdict(lambda: Night(table_sizes(GAMES[game])))
        self._own = set()
        self._picked = set()
        """The host means to remove these people, which counts as their resigning."""
        recorder.readers.append(self._read)

    async def play(self, go_on):
        store, seconds = self._stage.store, round(4 + 16 * self._pause)
        await store.settings.save_settings(
            self._channel.guild.id, ServerSettings(live_seconds=seconds)
        )
        try:
            while (tournament := await store.tournaments.open_in_channel(self._channel.id)) or (
                go_on() or not self._own
            ):
                await asyncio.sleep(TICK_SECONDS)
                self._threads.take_up()
                if not self._stage.discord.gateway.sessions:
                    continue
                if tournament:
                    self._own.add(tournament.id)
                    await self._attend(tournament, go_on())
                else:
                    await self._command(start=5, length=5)
        finally:
            self._threads.cancel()

    async def gather(self):
        evidence, store = self._recorder.evidence, self._stage.store.tournaments
        for tournament_id in sorted(self._own):
            night = self._nights[tournament_id]
            night.entrants = await store.entrants(tournament_id)
            night.outcome = (await store.get(tournament_id)).outcome
            own = [m for m in self._channel.messages if str(tournament_id) in str(m.controls)]
            night.podiums = [m.text for m in own if "The podium" in m.text]
            evidence.nights.append(night)
            wait = round(1000 * longest_wait(night, evidence.steady_lives))
            self._figures |= Counter({"longest wait for a table, ms": wait})
            self._figures["tournaments"] += 1
            self._figures["tournament games"] += len(night.sittings)
            self._figures["tournament games with a last opponent again"] += rematches(night)

    def _read(self, entry, match):
        """Record the entry for any tournament, since we learn only later which ones are ours."""
        if (
            match
            and tournament_of(match.origin)
            and match.origin.guild_id == self._channel.guild.id
        ):
            sittings = self._nights[tournament_of(match.origin)].sittings
            sitting = sittings.setdefault(match.id, Sitting(match.people, entry[:2]))
            if not (match.is_open or sitting.ended):
                sittings[match.id] = sitting.finished(match, entry[:2])
        elif entry.table == "entrants":
            tournament_id, user_id, presence = entry.text.split()
            self._nights[int(tournament_id)].presences.append((entry.at, int(user_id), presence))
            if presence == "removed" and int(user_id) in self._picked:
                self._picked.remove(int(user_id))
                for match_id, sitting in self._nights[int(tournament_id)].sittings.items():
                    if int(user_id) in sitting.people and not sitting.ended:
                        self._recorder.note_click(int(user_id), f"resign:{match_id}")
        elif entry.table == "arenas":
            tournament_id, starts_at, ends_at, *outcome = entry.text.split()
            if not outcome:
                self._nights[int(tournament_id)].hours = float(starts_at), float(ends_at)

    async def _attend(self, tournament, go_on):
        rng, phase = self._rng, tournament.phase(time.time())
        shown = [
            m for m in self._channel.messages if f"arenajoin:{tournament.id}" in str(m.controls)
        ]
        if not shown or phase is Phase.CLOSING:
            return
        entrants = await self._stage.store.tournaments.entrants(tournament.id)
        presence = {each.user_id: each.presence for each in entrants}
        for person in self._people:
            chance = {None: 0.2, Presence.PAUSED: 0.02}.get(presence.get(person.id), 0.0005)
            if rng.random() < chance:
                person.click(shown[-1], "Join")
            elif rng.random() < 0.0005:
                person.click(shown[-1], rng.choice(["Pause", "My place"]))
        if phase is Phase.WAITING:
            if len(entrants) >= 0.75 * len(self._people):  # The others come late.
                await self._organise("arenaorder")
        elif not go_on and any(each.points for each in entrants):
            await self._organise("arenaask", "arenaorder")
        else:
            await self._meddle(shown[-1])

    async def _meddle(self, message):
        rng, chance = self._rng, self._rng.random() / TICK_SECONDS
        if chance < 1 / 30:
            message.delete()
            self._figures["tournament messages deleted"] += 1
        elif chance < 2 / 30:
            self._threads.meddle(rng, self._figures)
        elif chance < 2.5 / 30 and len(self._people) > 8:
            await self._organise("arenapick", "arenaremove")
            self._figures["removals tried"] += 1

    async def _command(self, **options):
        used = self._host.command(self._channel, "tournament", game=self._game, **options)
        return await answer(used)

    async def _organise(self, *steps):
        panel = await self._command(start=5, length=5)
        for action in steps:
            if not (panel and (found := controls(panel, action))):
                return
            if options := found[0].get("options"):
                self._picked.add(int(value := self._rng.choice(options)["value"]))
                await answer(self._host.choose(panel, found[0], value))
            else:
                await answer(self._host.click(panel, found[0]))
