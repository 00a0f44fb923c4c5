"""Gathering the players and agreeing on the terms."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rules import dice
from rules.analysis.analyst import Analyst
from rules.engine.match import Match
from rules.engine.matches import Matches, change
from rules.engine.parts import (
    NO_SERVER,
    Dice,
    Lobby,
    Origin,
    Pace,
    Person,
    Seat,
    Status,
    Stop,
    Terms,
)
from rules.engine.settings import StoredSettings
from rules.engine.turns import Turns
from rules.frozen import replace
from rules.game import Level
from rules.house_rules import HouseRules
from rules.refusal import Refusal

IDLE_SECONDS = {Pace.LIVE: 15 * 60, Pace.SLOW: 24 * 60 * 60}
INVITATION = "invitation"
"""Stands in for a piece, to remove a challenge that has not been answered."""


@dataclass
class Lobbies:
    matches: Matches
    _turns: Turns
    _analyst: Analyst
    _settings: StoredSettings
    _new_seed: Callable[[], str]

    async def open(
        self,
        origin: Origin,
        game: str,
        host: Person,
        pace: Pace | None = None,
        opponent: Person | Level | None = None,
    ) -> Match:
        terms = (await self._settings.of_server(origin.guild_id)).terms(game, pace)
        if origin.guild_id == NO_SERVER:
            opponent = Level.NORMAL
        return await self._open(origin, game, host, terms, [opponent] if opponent else [])

    async def rematch(self, origin: Origin, earlier_id: int, host: Person) -> Match:
        earlier = await self.matches.get(earlier_id)
        computers = [seat.level for seat in earlier.seats if seat.level]
        return await self._open(origin, earlier.game, host, earlier.terms, computers)

    async def join_rematch(self, earlier: Match, channel_id: int, person: Person) -> Match | None:
        """Take a seat in the rematch that is already gathering in this channel, if one is."""
        if not earlier.seat_of(person.id):
            raise Refusal("rematch-players")
        lobby = await self.matches.find(channel_id)
        if lobby and lobby.game == earlier.game and earlier.seat_of(lobby.lobby.host_id):
            return await self.join(lobby.id, person)
        return None

    @change
    async def join(self, match: Match, person: Person) -> Match:
        """Take a seat, accept a challenge, or accept the terms as they now are."""
        _gathering(match)
        seated = match.seat_of(person.id)
        if seated and person.id not in match.lobby.to_accept:
            raise Refusal("already-joined")
        match = _unlisted(match, person.id)
        return self._touched(match if seated else _seated(match, person))

    @change
    async def leave(self, match: Match, user_id: int) -> Match:
        """Give up a seat, or decline a challenge."""
        _gathering(match)
        if user_id not in match.member_ids:
            raise Refusal("not-joined")
        match = _unseated(match, user_id)
        if not match.people:
            return match.ended(self.matches.clock(), Stop.EMPTY)
        if user_id == match.lobby.host_id:
            match = replace(match, lobby=replace(match.lobby, host_id=match.people[0]))
        return self._touched(match)

    @change
    async def add_computer(self, match: Match, user_id: int, level: Level, seen: int) -> Match:
        """`seen` is how many computers the lobby showed, so that a double click adds one."""
        require_host(match, user_id)
        if seen != match.computers or level not in match.rules.levels:
            raise Refusal("old-button")
        return self._touched(_seated(match, level))

    @change
    async def remove(self, match: Match, user_id: int, piece: str) -> Match:
        require_host(match, user_id)
        if piece == INVITATION and match.lobby.invited:
            return self._touched(replace(match, lobby=replace(match.lobby, invited=())))
        kept = tuple(s for s in match.seats if s.piece != piece or s.user_id == user_id)
        if kept == match.seats:
            raise Refusal("old-button")
        (removed,) = {*match.seats} - {*kept}
        return self._touched(_unlisted(replace(match, seats=kept), removed.user_id))

    @change
    async def choose_piece(self, match: Match, user_id: int, piece: str) -> Match:
        _gathering(match)
        seat = match.seat_of(user_id)
        if seat is None:
            raise Refusal("not-joined")
        if piece not in match.free_pieces:
            raise Refusal("piece-taken")
        return self._touched(match.with_seat(seat, piece=piece))

    @change
    async def set_terms(self, match: Match, /, user_id: int, **changes: Any) -> Match:
        require_host(match, user_id)
        terms = replace(match.terms, **changes)
        if terms == match.terms:
            raise Refusal("old-button")
        return self._touched(_agreed_anew(match, replace(match, terms=terms)))

    @change
    async def set_house_rules(self, match: Match, user_id: int, changes: HouseRules) -> Match:
        require_host(match, user_id)
        house_rules = match.rules.tidy({**match.terms.house_rules, **changes})
        if house_rules == match.terms.house_rules:
            return match
        terms = replace(match.terms, house_rules=house_rules)
        return self._touched(_agreed_anew(match, replace(match, terms=terms)))

    @change
    async def start(self, match: Match, user_id: int) -> Match:
        require_host(match, user_id)
        if match.lobby.invited:
            raise Refusal("challenge-open")
        if len(match.seats) < match.rules.seats[0]:
            raise Refusal("too-few")
        if {*match.lobby.to_accept} - {user_id}:
            raise Refusal("rules-not-accepted")
        return await self._turns.begin(replace(match, status=Status.PLAYING, lobby=Lobby()))

    @change
    async def cancel(self, match: Match, user_id: int, *, moderator: bool = False) -> Match:
        require_host(match, match.lobby.host_id if moderator else user_id)
        return match.ended(self.matches.clock(), Stop.CANCELLED)

    async def _open(
        self,
        origin: Origin,
        game: str,
        host: Person,
        terms: Terms,
        others: Sequence[Person | Level],
    ) -> Match:
        now, seed = self.matches.clock(), self._new_seed()
        match = Match(
            id=int(now * 1000) << 20 | secrets.randbits(20),  # In order of time, from any process.
            game=game,
            origin=origin,
            terms=terms,
            seats=(),
            lobby=Lobby(host.id, tuple(other for other in others if isinstance(other, Person))),
            dice=Dice(seed, dice.seed_hash(seed)),
            changed_at=now,
        )
        match = _seated(match, host)
        for level in (other for other in others if isinstance(other, Level)):
            match = _seated(match, level)
        return self._prepared(await self.matches.add(self._timed(match)))

    def _touched(self, match: Match) -> Match:
        return self._prepared(self._timed(match))

    def _timed(self, match: Match) -> Match:
        now = self.matches.clock()
        deadline = now + IDLE_SECONDS[match.terms.pace]
        return replace(match, timing=replace(match.timing, deadline=deadline, since=now))

    def _prepared(self, match: Match) -> Match:
        """Start solving while the lobby fills, if this match will need it."""
        if match.coaching or any(seat.level is Level.HARD for seat in match.seats):
            self._analyst.prepare(match.id, match.asker, match.game, match.terms.house_rules)
        else:
            self._analyst.forget(match.id)
        return match


def require_host(match: Match, user_id: int) -> None:
    _gathering(match)
    if user_id != match.lobby.host_id:
        raise Refusal("host-only")


def _gathering(match: Match) -> None:
    if match.status is not Status.LOBBY:
        raise Refusal("already-started" if match.is_open else "game-over")


def _agreed_anew(before: Match, after: Match) -> Match:
    """The game cannot start until all who have joined have seen a change that matters to them."""
    # Or one who joined a slow game and went away would be timed out of a live one.
    hurried = after.turn_seconds < before.turn_seconds
    if not hurried and after.terms.house_rules == before.terms.house_rules:
        return after
    others = tuple(user_id for user_id in after.people if user_id != after.lobby.host_id)
    return replace(after, lobby=replace(after.lobby, to_accept=others))


def _seated(match: Match, who: Person | Level) -> Match:
    if not match.has_room:
        raise Refusal("seat-reserved" if match.lobby.invited else "lobby-full")
    piece = match.free_pieces[0]
    if isinstance(who, Level):
        return replace(match, seats=(*match.seats, Seat(piece, level=who)))
    return replace(match, seats=(*match.seats, Seat(piece, who.id, who.name, who.language)))


def _unseated(match: Match, user_id: int) -> Match:
    seats = tuple(seat for seat in match.seats if seat.user_id != user_id)
    return _unlisted(replace(match, seats=seats), user_id)


def _unlisted(match: Match, user_id: int | None) -> Match:
    """Without waiting for this person's answer to anything."""
    invited = tuple(person for person in match.lobby.invited if person.id != user_id)
    to_accept = tuple(other for other in match.lobby.to_accept if other != user_id)
    return replace(match, lobby=replace(match.lobby, invited=invited, to_accept=to_accept))
