"""The games of a league's fixtures: beginning them, watching over them, and counting them.

A fixture gets its game in the commit that creates the match, and its result in the one that
ends it.
"""

from contextlib import suppress
from dataclasses import dataclass

from rules.contests.threads import free, has_thread, rehoused
from rules.engine import Engine
from rules.engine.store import Conflict, Unreadable, Write, retried
from rules.engine.timers import MISSES_ALLOWED
from rules.features.league.fixtures import (
    TURN_SECONDS,
    Fixture,
    Reason,
    Result,
    held_up_by,
    verdict,
)
from rules.features.league.formats import formats_of
from rules.features.league.state import SOURCE, LeagueStore, Snapshot, season_of
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Origin, Pace, Source, Stop, Terms
from rules.refusal import Refusal

READY_SECONDS = 10 * 60
"""Play now counts for this long. After that, whoever pressed it may have gone."""
_RESULT, _REASON = "league_result", "league_reason"


@dataclass
class Games:
    _store: LeagueStore
    _engine: Engine

    async def begin(self, snapshot: Snapshot) -> list[Match]:
        """Begin as many of this week's games as there are free threads, from the top division."""
        season, begun = snapshot.season, []
        settings = await self._engine.settings.of_server(season.guild_id)
        terms = Terms(
            Pace.SLOW,
            settings.live_seconds,
            TURN_SECONDS,
            quick_set_up=True,
            house_rules=dict(formats_of(season.game)[season.format].house_rules),
            ends_by=season.ends_at,
        )
        waiting = (each for each in snapshot.this_week if each.waits_to_begin)
        for fixture, thread in zip(waiting, free(snapshot.threads), strict=False):
            entrants = [snapshot.by_number[number] for number in fixture.players]
            origin = Origin(season.guild_id, thread.id, season.language, settings.plain_emoji)
            match = await self._engine.lobby.without_lobby(
                replace(origin, source=Source(SOURCE, season.id)),
                season.game,
                [each.person for each in entrants],
                terms,
            )
            # Saving the entrants makes this conflict if one of them has just been erased.
            playing = replace(fixture, match_id=match.id, thread_id=thread.id)
            writes = [self._store.woken(season.id), *self._store.saved(playing, *entrants)]
            try:
                begun.append(await self._engine.matches.add(match, writes))
            except Refusal:
                break  # The snapshot is out of date, and the next step makes a new one.
        return begun

    async def inspect(self, snapshot: Snapshot, *, overdue: bool = False) -> list[Match]:
        """Stop, move or mend the games that need it. Returns those that this changed.

        With `overdue`, the week has ended and all of them are stopped.
        """
        changed = []
        for fixture in snapshot.under_way:
            with suppress(Refusal, Conflict):  # It has changed meanwhile.
                if match := await self._inspect(snapshot, fixture, overdue):
                    changed.append(match)
        return changed

    async def play_now(self, match_id: int, user_id: int) -> tuple[Match, float | None]:
        """Note that this player is ready, and make the game live if the other is too.

        It also returns until when their word counts, unless the game is now live.
        """

        async def attempt() -> tuple[Match, float | None]:
            match, now = await self._engine.matches.get(match_id), self._engine.clock()
            seat = match.player(user_id)
            fixture = await self._store.fixture_of(season_of(match.origin) or 0, match_id)
            if fixture is None or match.terms.pace is Pace.LIVE:
                raise Refusal("old-button")
            number, until = fixture.players[seat - 1], now + READY_SECONDS
            if not now < fixture.ready_until <= until:
                ready = replace(fixture, ready=number, ready_until=until)
                await self._store.commit(self._store.saved(ready))
                return match, until
            if fixture.ready == number:
                raise Refusal("league-ready-already")
            await self._store.commit(self._store.saved(replace(fixture, ready=0, ready_until=0)))
            return await self._engine.timers.go_live(match_id), None

        return await retried(attempt)

    async def on_turn_end(self, before: Match, after: Match) -> Match:
        """Note how long the player whose turn it was has held the game up.

        If their opponent never came, this move wins the game.
        """
        if not (season_of(before.origin) and (seat := before.to_move)):
            return after
        opponent = after.seat(3 - seat)
        if after.is_open and opponent.missed >= MISSES_ALLOWED:
            return after.ended(self._engine.clock(), Stop.ABSENT)
        if not (held_up := held_up_by(await self._engine.timers.time_used(before))):
            return after
        return after.with_seat(seat, held_up=after.seat(seat).held_up + held_up)

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        season_id = season_of(match.origin)
        fixture = await self._store.fixture_of(season_id, match.id) if season_id else None
        if fixture is None:
            return match, []
        if not fixture.result and match.ending.stopped is not Stop.VOIDED:
            result, reason = verdict(match)
            fixture = fixture.decided(result, reason)
            noted = {_RESULT: [*Result].index(result), _REASON: [*Reason].index(reason)}
            match = replace(match, ending=replace(match.ending, notes=match.ending.notes | noted))
        over = self._store.saved(replace(fixture, match_id=0))
        return match, [self._store.woken(fixture.season_id), *over]

    async def _inspect(self, snapshot: Snapshot, fixture: Fixture, overdue: bool) -> Match | None:
        engine, season = self._engine, snapshot.season
        try:
            match = await engine.matches.get(fixture.match_id)
        except (Refusal, Unreadable):
            match = None
        if match is None or not match.is_open:
            # No listener hears of a damaged match, so its fixture is played afresh.
            await self._save(replace(fixture, match_id=0, thread_id=0))
            return None
        if season.outcome or fixture.result:
            return await engine.endings.void(match.id)
        for seat, number in zip(match.seats, fixture.players, strict=True):
            if snapshot.is_out(number) and seat.user_id:
                return await engine.endings.resign(match.id, seat.user_id)
        if overdue:
            return await engine.endings.overdue(match.id)
        if moved := await self._keep_in_a_thread(snapshot, fixture, match):
            return moved
        if match.terms.ends_by != season.ends_at:
            return await engine.timers.end_by(match.id, season.ends_at)
        return None

    async def _keep_in_a_thread(
        self, snapshot: Snapshot, fixture: Fixture, match: Match
    ) -> Match | None:
        """Move the game if its thread was deleted or locked. Returns it if it has moved."""
        if match.timing.aside:  # Its thread was deleted, perhaps while the bot was down.
            await self._store.threads.drop(match.origin.channel_id)
        elif has_thread(match, snapshot.threads) and fixture.thread_id == match.origin.channel_id:
            return None
        threads = await self._store.threads.in_channel(snapshot.season.channel_id)
        if moved := await rehoused(match, threads, self._engine.aside):
            await self._save(replace(fixture, thread_id=moved.origin.channel_id))
        return moved

    async def _save(self, fixture: Fixture) -> None:
        await self._store.commit(
            [self._store.woken(fixture.season_id), *self._store.saved(fixture)]
        )


def noted_verdict(notes: dict[str, int]) -> tuple[Result, Reason] | None:
    """What an ending's notes say that the game meant for its fixture, if anything."""
    return ([*Result][notes[_RESULT]], [*Reason][notes[_REASON]]) if _RESULT in notes else None
