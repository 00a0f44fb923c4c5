"""Running a tournament: seating its tables, watching over them, and counting their results.

A table is seated in the commit that creates its match, and counted in the one that ends it.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from rules.contests.entrants import Presence
from rules.contests.threads import has_thread, rehoused
from rules.engine.aside import Aside
from rules.engine.endings import Endings
from rules.engine.lobby import Lobbies
from rules.engine.matches import Matches
from rules.engine.podiums import Podium, Podiums, Winner
from rules.engine.settings import StoredSettings
from rules.engine.store import Conflict, Shards, Unreadable, Write
from rules.engine.uptime import Uptime
from rules.features.tournament.downtime import rescheduled, with_times_corrected
from rules.features.tournament.entrants import (
    POINTS_SCORED,
    SIT_OUT_SECONDS,
    Entrant,
    format_of,
    ranked,
)
from rules.features.tournament.seating import seating
from rules.features.tournament.state import (
    EMPTY_WEEKS,
    SOURCE,
    Phase,
    Snapshot,
    Tournament,
    TournamentStore,
    tournament_of,
)
from rules.features.tournament.tournaments import Tournaments
from rules.features.tournament.weekly import with_settings
from rules.frozen import replace
from rules.games import GAMES
from rules.match import Match
from rules.match.parts import Origin, Source, Stop, Terms
from rules.refusal import Refusal

REFUSED_SECONDS = 60
"""A game whose thread refuses its board for so long is called off, and its players are freed."""
CALL_OFF_SECONDS = 20 * 60
"""Any other game waits this long for its board. By then its players will have gone."""


@dataclass
class Scheduler:
    _store: TournamentStore
    _tournaments: Tournaments
    _matches: Matches
    _lobbies: Lobbies
    _endings: Endings
    _settings: StoredSettings
    _uptime: Uptime
    _aside: Aside
    _podiums: Podiums

    async def step(
        self, tournament_id: int, may_seat: Callable[[Snapshot], bool], shards: Shards
    ) -> tuple[Snapshot, list[Match]]:
        """Do what is due. Returns the tournament as it then is, and the games that have begun."""
        async with self._tournaments.lock(tournament_id):
            snapshot, begun = await self._tournaments.snapshot(tournament_id), []
            if await self._uptime.is_behind(shards):
                return snapshot, []
            if corrections := await self._corrections(snapshot):
                with suppress(Conflict):
                    await self._store.commit(corrections)
                snapshot = await self._tournaments.snapshot(tournament_id)
            elif snapshot.phase is Phase.CLOSING and not snapshot.match_ids:
                with suppress(Conflict):
                    await self._store.commit(await self._finish(snapshot))
                snapshot = await self._tournaments.snapshot(tournament_id)
            elif snapshot.phase is Phase.RUNNING and may_seat(snapshot):
                begun = await self._seat(snapshot)
            return (await self._tournaments.snapshot(tournament_id) if begun else snapshot), begun

    async def inspect(
        self, tournament_id: int, thread_refuses: Callable[[Snapshot, Match], bool], shards: Shards
    ) -> list[Match]:
        """Free those whose table will not end by itself. Returns the games that this changed.

        `thread_refuses` tells a thread that cannot be used from a fault that will pass.
        """
        snapshot, changed = await self._tournaments.snapshot(tournament_id), []
        if await self._uptime.is_behind(shards):
            return []
        for match_id in snapshot.match_ids:
            seated = [each for each in snapshot.entrants if each.match_id == match_id]
            try:
                match = await self._matches.get(match_id)
            except (Refusal, Unreadable):
                match = None
            with suppress(Refusal, Conflict):  # It has ended meanwhile.
                if match is None or not match.is_open:  # No listener hears of a damaged match.
                    freed = (replace(each, match_id=0) for each in seated)
                    await self._store.commit(self._store.saved(*freed))
                elif after := await self._intervene(snapshot, match, seated, thread_refuses):
                    changed.append(after)
        return changed

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        """Score a tournament's game, and free its players for their next one."""
        tournament_id = tournament_of(match.origin)
        if tournament_id is None:
            return match, []
        entrants = await self._store.entrants(tournament_id)
        seated = [each for each in entrants if each.match_id == match.id]
        after = [_after_game(match, each, seated) for each in seated]
        writes = self._store.saved(*after)
        if scored := sum(each.points for each in after) - sum(each.points for each in seated):
            notes = match.ending.notes | {POINTS_SCORED: scored}
            match = replace(match, ending=replace(match.ending, notes=notes))
        if match.ending.stopped is Stop.CLOSED:
            writes.append(self._store.threads.dropped(match.origin.channel_id))
        return match, writes

    async def _corrections(self, snapshot: Snapshot) -> list[Write]:
        """The writes that keep up with downtime, a wrong clock, new settings and free places."""
        tournament, retimed = snapshot.tournament, with_times_corrected(snapshot)
        if moved := await rescheduled(snapshot, self._uptime):
            return self._store.saved(moved, *retimed)
        if retimed or snapshot.phase not in (Phase.WAITING, Phase.RUNNING):
            return self._store.saved(*retimed)
        if snapshot.phase is Phase.WAITING:
            settings = await self._settings.of_server(tournament.guild_id)
            tournament = with_settings(tournament, settings)
        let_in = [
            each.let_in(snapshot.now) for each in snapshot.waiting_list[: snapshot.free_places]
        ]
        # The tournament is saved with them, so that nobody else takes the same place meanwhile.
        changed = let_in or tournament != snapshot.tournament
        return self._store.saved(tournament, *let_in) if changed else []

    async def _seat(self, snapshot: Snapshot) -> list[Match]:
        """Start a game for each table that can be filled now."""
        free = [thread.id for thread in snapshot.free_threads]
        if not seating(snapshot.entrants, snapshot.sizes, snapshot.now, len(free)):
            return []
        away = await self._store.seated_elsewhere(snapshot.tournament.id)
        here = [each for each in snapshot.entrants if each.user_id not in away]
        tables, placed = seating(here, snapshot.sizes, snapshot.now, len(free)), {}
        # A table takes the last thread of one of its players, if that is free.
        for at, table in enumerate(tables):
            if stay := next((each.thread_id for each in table if each.thread_id in free), None):
                placed[at] = free.pop(free.index(stay))
        plain = (await self._settings.of_server(snapshot.tournament.guild_id)).plain_emoji
        begun = [
            self._begin(
                snapshot.tournament, table, placed.get(at) or free.pop(0), plain_emoji=plain
            )
            for at, table in enumerate(tables)
        ]
        return [match for match in await asyncio.gather(*begun) if match]

    async def _begin(
        self, tournament: Tournament, table: list[Entrant], thread_id: int, *, plain_emoji: bool
    ) -> Match | None:
        origin = Origin(
            tournament.guild_id,
            thread_id,
            tournament.language,
            plain_emoji,
            source=Source(SOURCE, tournament.id),
        )
        house_rules = dict(format_of(GAMES[tournament.game]).house_rules)
        terms = Terms(
            live_seconds=tournament.turn_seconds, quick_set_up=True, house_rules=house_rules
        )
        people = [each.person for each in table]
        match = await self._lobbies.without_lobby(origin, tournament.game, people, terms)
        seated = (replace(each, match_id=match.id, thread_id=thread_id) for each in table)
        with suppress(Refusal):  # Someone has paused, or has just been seated elsewhere.
            writes = [self._store.unchanged(tournament), *self._store.saved(*seated)]
            return await self._matches.add(match, writes)
        return None

    async def _intervene(
        self,
        snapshot: Snapshot,
        match: Match,
        seated: list[Entrant],
        thread_refuses: Callable[[Snapshot, Match], bool],
    ) -> Match | None:
        """Move, close or call off a game that cannot go on, or take a removed player out of it."""
        if snapshot.phase is Phase.CANCELLED:
            return await self._endings.void(match.id)
        if match.timing.aside and has_thread(match, snapshot.threads):
            # Its thread was deleted while the bot was down. The next inspection moves the game.
            await self._store.threads.drop(match.origin.channel_id)
            return None
        if match.id in snapshot.matches_without_thread and (
            moved := await self._move(snapshot.tournament, match, seated)
        ):
            return moved
        refused = thread_refuses(snapshot, match)
        if refused and match.timing.held and not match.delivery.message_id:
            return await self._endings.close(match.id)  # Its thread is of no use.
        if since := match.timing.since if match.timing.aside else match.timing.held_since:
            held = await self._uptime.served(snapshot.tournament.guild_id, since)
            if held >= (REFUSED_SECONDS if refused else CALL_OFF_SECONDS):
                return await self._endings.void(match.id)
        for each in seated:
            if each.presence is Presence.REMOVED and each.user_id in match.people:
                return await self._endings.resign(match.id, each.user_id)
        return None

    async def _move(
        self, tournament: Tournament, match: Match, seated: list[Entrant]
    ) -> Match | None:
        """Move a game to a free thread, if there is one yet.

        The game has a good thread already if the bot stopped between these two commits.
        """
        threads = await self._store.threads.in_channel(tournament.channel_id)
        if not (after := await rehoused(match, threads, self._aside)):
            return None
        moved = (replace(each, thread_id=after.origin.channel_id) for each in seated)
        with suppress(Conflict):  # The next inspection tries again.
            await self._store.commit(self._store.saved(*moved))
        return after

    async def _finish(self, snapshot: Snapshot) -> list[Write]:
        """The writes that fix the final places, and plan next week's tournament if it repeats."""
        tournament, order = snapshot.tournament, ranked(snapshot.entrants)
        placed = [replace(each, place=at) for at, each in enumerate(order, 1)]
        was_won = any(each.points for each in order)
        weeks_left = tournament.weeks_left and (
            EMPTY_WEEKS if was_won else tournament.weeks_left - 1
        )
        over = replace(
            with_settings(tournament, await self._settings.of_server(tournament.guild_id)),
            outcome=Phase.FINISHED,
            ends_at=snapshot.now,
            weeks_left=weeks_left,
            lapsed=int(tournament.is_last_chance and not was_won),
            places=len(placed),
        )
        # Every entrant is saved, so that this conflicts with a table being seated at the same time.
        return [
            *self._store.saved(over, *placed),
            *self._podiums.report(_podium(over, placed)),
            *self._tournaments.sequel(over, snapshot.now),
        ]


def _podium(over: Tournament, placed: list[Entrant]) -> Podium:
    winners = [Winner(e.place, e.user_id, e.name, e.points, e.wins, e.games) for e in placed]
    what = Source(SOURCE, over.id), over.guild_id, over.game
    return Podium(*what, over.ends_at, winners, over.channel_id, over.language)


def _after_game(match: Match, entrant: Entrant, table: list[Entrant]) -> Entrant:
    """The entrant after this game.

    A stopped game or a walkover counts only for those who left it, or never came.
    """
    now, stopped = match.ending.at, match.ending.stopped
    entrant, number = replace(entrant, match_id=0), match.seat_of(entrant.user_id)
    if not number:
        return entrant
    seat = match.seat(number)
    if match.delivery.message_id:  # If it was never shown, they keep their place in the queue.
        met = tuple(each.number for each in table if each.number != entrant.number)
        entrant = replace(entrant, met=met, opponents=entrant.opponents + met)
        entrant = replace(entrant, free_since=now + SIT_OUT_SECONDS if seat.left else now)
    quit_it = seat.left or (stopped is Stop.ABSENT and seat.missed)
    if (quit_it or seat.missed > 1) and entrant.presence is Presence.IN:
        entrant = replace(entrant, presence=Presence.PAUSED)
    if quit_it:
        return entrant.lost()
    if stopped or match.ending.walkover:
        return entrant
    return entrant.won(now) if number == match.position.winner else entrant.lost()
