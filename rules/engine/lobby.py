"""Gathering the players and agreeing on the terms."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any

from rules import dice
from rules.engine.coach import Coach
from rules.engine.match import (
    LEVELS,
    LOBBY,
    PACES,
    PLAYING,
    SLOW,
    Match,
    Options,
    Person,
    Place,
    Seat,
)
from rules.engine.matches import Matches, change
from rules.engine.turns import Turns
from rules.game import HouseRules
from rules.games import GAMES
from rules.refusal import Refusal

IDLE_SECONDS = 15 * 60
SLOW_IDLE_SECONDS = 24 * 60 * 60
INVITATION = "invitation"
"""Stands in for a piece, to remove a challenge that has not been answered."""
_SWITCHES = {"pace": PACES, "quick_build": (True, False), "coaching": (True, False)}


class Lobbies:
    def __init__(
        self, matches: Matches, turns: Turns, coach: Coach, new_seed: Callable[[], str]
    ) -> None:
        self.matches = matches
        self._turns = turns
        self._coach = coach
        self._new_seed = new_seed

    async def open(
        self,
        place: Place,
        game: str,
        host: Person,
        options: Options,
        invited_id: int | None = None,
        computers: Sequence[str] = (),
    ) -> Match:
        now, seed = self.matches.clock(), self._new_seed()
        match = Match(
            int(now * 1000) << 20 | secrets.randbits(20),  # In order of time, from any process.
            *place,
            game=game,
            host_id=host.id,
            seats=(Seat(GAMES[game].pieces[0], *host),),
            options=options,
            seed=seed,
            seed_hash=dice.seed_hash(seed),
            changed_at=now,
            invited_id=invited_id,
            ping_due=invited_id is not None,
        )
        for level in computers:
            match = _seated(match, level=level)
        return await self.matches.add(self._touched(match))

    @change
    async def join(self, match: Match, person: Person) -> Match:
        """Take a seat, accept a challenge, or accept the terms as they now are."""
        _gathering(match)
        if seat := match.seat_of(person.id):
            if match.seats[seat - 1].accepted:
                raise Refusal("already-joined")
            return self._touched(match.with_seat(seat, accepted=True))
        if person.id == match.invited_id:
            match = _uninvited(match)
        joined = _seated(match, user_id=person.id, name=person.name, language=person.language)
        return self._touched(joined)

    @change
    async def leave(self, match: Match, user_id: int) -> Match:
        """Give up a seat, or decline a challenge."""
        _gathering(match)
        if user_id == match.invited_id:
            return self._touched(_uninvited(match))
        if not match.seat_of(user_id):
            raise Refusal("not-joined")
        match = match._replace(seats=tuple(s for s in match.seats if s.user_id != user_id))
        if not match.people:
            return match.ended(self.matches.clock(), "empty")
        if user_id == match.host_id:
            match = match._replace(host_id=match.people[0].user_id or 0)
        return self._touched(match)

    @change
    async def add_computer(self, match: Match, user_id: int, level: str, seen: int) -> Match:
        """`seen` is how many computers the lobby showed, so that a double click adds one."""
        require_host(match, user_id)
        if seen != match.computers or level not in LEVELS:
            raise Refusal("old-button")
        return self._touched(_seated(match, level=level))

    @change
    async def remove(self, match: Match, user_id: int, piece: str) -> Match:
        require_host(match, user_id)
        if piece == INVITATION and match.invited_id:
            return self._touched(_uninvited(match))
        kept = tuple(s for s in match.seats if s.piece != piece or s.user_id == user_id)
        if kept == match.seats:
            raise Refusal("old-button")
        return self._touched(match._replace(seats=kept))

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
    async def switch(self, match: Match, user_id: int, option: str, value: Any) -> Match:
        require_host(match, user_id)
        if value not in _SWITCHES.get(option, ()) or getattr(match.options, option) == value:
            raise Refusal("old-button")
        changed = match._replace(options=match.options._replace(**{option: value}))
        # Or one who joined a slow game and went away would be timed out of a live one.
        hurried = changed.turn_seconds < match.turn_seconds
        return self._touched(_to_be_accepted(changed) if hurried else changed)

    @change
    async def set_house_rules(self, match: Match, user_id: int, changes: HouseRules) -> Match:
        require_host(match, user_id)
        house_rules = match.rules.house_rules({**match.options.house_rules, **changes})
        if house_rules == match.options.house_rules:
            return match
        options = match.options._replace(house_rules=house_rules)
        return self._touched(_to_be_accepted(match._replace(options=options)))

    @change
    async def start(self, match: Match, user_id: int) -> Match:
        require_host(match, user_id)
        if match.invited_id:
            raise Refusal("challenge-open")
        if len(match.seats) < match.rules.seats[0]:
            raise Refusal("too-few")
        if not all(seat.accepted or seat.user_id == user_id for seat in match.seats):
            raise Refusal("rules-not-accepted")
        state = match.rules.start(len(match.seats), match.options.house_rules)
        return await self._turns.take(match._replace(status=PLAYING, state=state), None)

    @change
    async def cancel(self, match: Match, user_id: int, *, moderator: bool = False) -> Match:
        require_host(match, match.host_id if moderator else user_id)
        return match.ended(self.matches.clock(), "cancelled")

    def _touched(self, match: Match) -> Match:
        self._coach.prepare(match)
        now = self.matches.clock()
        return match._replace(deadline=now + idle_seconds(match), timed_from=now)


def idle_seconds(match: Match) -> int:
    return SLOW_IDLE_SECONDS if match.options.pace == SLOW else IDLE_SECONDS


def _gathering(match: Match) -> None:
    if match.status != LOBBY:
        raise Refusal("already-started" if match.is_open else "game-over")


def require_host(match: Match, user_id: int) -> None:
    _gathering(match)
    if user_id != match.host_id:
        raise Refusal("host-only")


def _to_be_accepted(match: Match) -> Match:
    """The game cannot start until all who have joined have seen the change."""
    seats = (seat._replace(accepted=seat.user_id in (None, match.host_id)) for seat in match.seats)
    return match._replace(seats=tuple(seats))


def _seated(match: Match, **who: Any) -> Match:
    if not match.has_room:
        raise Refusal("seat-reserved" if match.invited_id else "lobby-full")
    return match._replace(seats=(*match.seats, Seat(match.free_pieces[0], **who)))


def _uninvited(match: Match) -> Match:
    return match._replace(invited_id=None, ping_due=False, turn=match.turn + 1)
