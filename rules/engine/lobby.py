"""Lobbies, in which players gather and agree on the terms of a game."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.analysis.analyst import Analyst
from rules.engine.matches import Matches, change
from rules.engine.podiums import Podiums
from rules.engine.settings import StoredSettings
from rules.engine.turns import Turns
from rules.frozen import replace
from rules.games.game import Level
from rules.games.house_rules import HouseRules
from rules.games.rivals import Rival
from rules.match import Match, first_id_at
from rules.match.parts import (
    NO_SERVER,
    Board,
    Change,
    Delivery,
    Dice,
    Lobby,
    Origin,
    Pace,
    Person,
    Seat,
    Status,
    Stop,
    SurfaceTraits,
    Terms,
)
from rules.refusal import Refusal

IDLE_SECONDS = {Pace.LIVE: 15 * 60, Pace.SLOW: 24 * 60 * 60}
WAITED_SECONDS = 2 * 60
"""Someone who joined longer ago than this may have looked away, and is pinged at the start."""
_MOST_REMOVED = 100
INVITATION = "invitation"
"""Passed to `remove` in place of a piece, to withdraw a challenge that is not yet answered."""
_OWN_BOARDS = Origin(NO_SERVER, 0, traits=SurfaceTraits(holds_channel=False, own_boards=True))
_REMATCH_OFFERED = "rematch-offered"


@dataclass
class Lobbies:
    matches: Matches
    _turns: Turns
    _analyst: Analyst
    _settings: StoredSettings
    _new_seed: Callable[[], str]
    _podiums: Podiums
    when_full: Callable[[Match, Person], Match | None] = lambda _match, _person: None
    """A feature may set this to find a place for someone who joins a full lobby."""
    after_change: Callable[[Match], Match] = lambda match: match
    """A feature may set this to follow up each change of a lobby, such as a seat coming free."""

    async def open(
        self,
        origin: Origin,
        game: str,
        host: Person,
        pace: Pace | None = None,
        opponent: Person | Level | None = None,
        house_rules: HouseRules | None = None,
    ) -> Match:
        settings = await self._settings.of_server(origin.guild_id)
        terms = settings.terms(game, pace=pace, house_rules=house_rules)
        if not origin.with_others:
            opponent = Level.NORMAL
        origin = replace(origin, challenge=isinstance(opponent, Person))
        return await self._open(origin, game, host, terms, [opponent] if opponent else [])

    async def rematch(self, origin: Origin, earlier_id: int, host: Person) -> Match:
        """Invite the same players again. What the host chose is kept, and the rest is set anew."""
        earlier = await self.matches.get(earlier_id)
        was, today = earlier.terms, await self._settings.of_server(origin.guild_id)
        kept = {name: getattr(was, name) for name in was.chosen | {"quick_set_up", "coaching"}}
        terms = replace(today.terms(earlier.game), chosen=was.chosen, **kept)
        others = [
            seat.rival or seat.level or Person(seat.user_id or 0, seat.name, seat.language)
            for seat in earlier.seats
            if seat.level or seat.user_id not in (None, host.id)
        ]
        origin = replace(origin, rematch_of=earlier_id)
        return await self._open(origin, earlier.game, host, terms, others)

    async def rematch_on_own_boards(self, earlier: Match, user_id: int) -> Match:
        """Invite the same players again, in the same DMs and under the same names.

        They may be strangers, so a game gets one such offer, and nobody can pester the others.
        The terms stay as they were, so the rematch begins as soon as the last of them accepts.
        """

        async def offered(match: Match) -> Match:
            notes = match.ending.notes
            if match.is_open or _REMATCH_OFFERED in notes or len(match.own_boards) < 2:
                raise Refusal("no-rematch")
            return replace(match, ending=replace(match.ending, notes=notes | {_REMATCH_OFFERED: 1}))

        earlier.board_of(user_id)
        earlier = await self.matches.change(earlier.id, offered, show=False)
        people = {
            s.user_id: Person(s.user_id, s.name, s.language) for s in earlier.seats if s.user_id
        }
        host = people.pop(user_id)
        origin, terms = (
            replace(_OWN_BOARDS, rematch_of=earlier.id),
            replace(earlier.terms, restored=False),
        )
        match = replace(
            self._empty(origin, earlier.game, terms),
            lobby=Lobby(user_id, tuple(people.values()), joined_at={user_id: self.matches.clock()}),
            own_boards=tuple(replace(board, delivery=Delivery()) for board in earlier.own_boards),
        )
        return await self.matches.add(self._timed(_seated(match, host)))

    async def join_rematch(self, earlier: Match, channel_id: int, person: Person) -> Match | None:
        """Take a seat in this match's rematch, if somebody has opened one."""
        if not earlier.seat_of(person.id) and person.id not in earlier.series.queued_ids:
            raise Refusal("rematch-players")
        for match in (
            *await self.matches.of_person(person.id),
            await self.matches.find(channel_id),
        ):
            if match and match.origin.rematch_of == earlier.id:
                return await self.join(match.id, person)
        return None

    @change
    async def join(self, match: Match, person: Person) -> Match:
        """Take a seat. For someone who was asked to accept something, this accepts it."""
        return await self._started_if_agreed(self._joined(match, person), person.id)

    @change
    async def accept(self, match: Match, person: Person) -> Match:
        """Accept an invitation, or the terms as they now are."""
        _gathering(match)
        if person.id not in (*match.awaited_ids, *match.lobby.to_accept):
            raise Refusal("not-asked")
        return await self._started_if_agreed(self._joined(match, person), person.id)

    @change
    async def leave(self, match: Match, user_id: int) -> Match:
        """Give up a seat. For someone who is invited, this declines."""
        return self._left(match, user_id)

    @change
    async def decline(self, match: Match, user_id: int) -> Match:
        _gathering(match)
        if user_id not in match.awaited_ids:
            raise Refusal("not-invited")
        return self._left(match, user_id)

    @change
    async def add_computer(self, match: Match, user_id: int, level: Level, seen: int) -> Match:
        """Add a computer. `seen` is how many the lobby showed, so that a double click adds one."""
        require_host(match, user_id)
        if seen != match.computers or level not in match.rules.levels:
            raise Refusal("old-button")
        return self._touched(_seated(match, level))

    @change
    async def add_rival(self, match: Match, user_id: int, rival: Rival) -> Match:
        """Add a rival. In a full lobby, it takes the place of the last computer."""
        require_host(match, user_id)
        if rival not in match.rules.rival_players or any(s.rival is rival for s in match.seats):
            raise Refusal("old-button")
        computers = [number for number, seat in enumerate(match.seats, 1) if seat.level]
        if computers and not match.has_room:
            return self._touched(match.with_seat(computers[-1], level=rival.level, rival=rival))
        return self._touched(_seated(match, rival))

    @change
    async def remove(self, match: Match, user_id: int, piece: str, who: int | None = None) -> Match:
        """Remove the player who has this piece.

        `who` is the person who had it when the host was shown the list, or 0 for a computer. The
        request is refused if someone else has the piece by now.
        """
        require_host(match, user_id)
        if piece == INVITATION and match.lobby.invited:
            return self._touched(replace(match, lobby=replace(match.lobby, invited=())))
        removed = next((seat for seat in match.seats if seat.piece == piece), None)
        if not removed or removed.user_id == user_id or who not in (None, removed.user_id or 0):
            raise Refusal("old-button")
        kept = tuple(seat for seat in match.seats if seat is not removed)
        after = unlisted(replace(match, seats=kept), removed.user_id)
        if removed.user_id:
            barred = (*match.lobby.removed, removed.user_id)[-_MOST_REMOVED:]
            after = replace(after, lobby=replace(after.lobby, removed=barred))
        return self._touched(_agreed_anew(match, after))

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
        if replace(match.terms, **changes) == match.terms:
            raise Refusal("old-button")
        return self._touched(_with_terms(match, **changes))

    @change
    async def set_house_rules(self, match: Match, user_id: int, changes: HouseRules) -> Match:
        require_host(match, user_id)
        house_rules = match.rules.amended(match.terms.house_rules, changes)
        if house_rules == match.terms.house_rules:
            return match
        return self._touched(_with_terms(match, house_rules=house_rules))

    @change
    async def start(self, match: Match, user_id: int) -> Match:
        require_host(match, user_id)
        if obstacle := match.why_not_start:
            raise Refusal(obstacle)
        return await self._started(match, user_id)

    async def _started_if_agreed(self, match: Match, user_id: int) -> Match:
        agreed = match.origin.own_boards and not (match.lobby.invited or match.why_not_start)
        return await self._started(match, user_id) if agreed else match

    async def _started(self, match: Match, user_id: int) -> Match:
        if match.alone and match.quick_set_up:
            match = match.with_seat(match.seat_of(user_id) or 1, delegates=True)
        long_ago = self.matches.clock() - WAITED_SECONDS
        to_notify = tuple(
            number
            for number, seat in enumerate(match.seats, 1)
            if seat.user_id and seat.user_id != user_id
            if match.lobby.joined_at.get(seat.user_id, 0) < long_ago
        )
        if match.origin.own_boards and match.terms.pace is Pace.LIVE:
            # A stranger cannot call them back, so it must cost them nothing if they have gone.
            for number in to_notify:
                match = match.with_seat(number, unconfirmed=True)
        # Someone who was invited and did not come is shown no more of the game.
        boards = tuple(board for board in match.own_boards if match.seat_of(board.owner_id))
        match = replace(match, own_boards=boards).with_start_ping(to_notify)
        return await self._begun(replace(match, lobby=Lobby()))

    @change
    async def cancel(self, match: Match, user_id: int, *, moderator: bool = False) -> Match:
        require_host(match, match.lobby.host_id if moderator else user_id)
        return match.ended(self.matches.clock(), Stop.CANCELLED)

    async def without_lobby(
        self, origin: Origin, game: str, people: Sequence[Person], terms: Terms
    ) -> Match:
        """Build a game that has already begun, and will ping its players. The caller stores it."""
        match = self._empty(origin, game, terms)
        for person in people:
            match = _seated(match, person)
        delivery = Delivery(start_ping_seats=tuple(range(1, len(people) + 1)))
        return await self._begun(replace(match, delivery=delivery))

    async def at_once(
        self, origin: Origin, game: str, terms: Terms, seat: Callable[[Match], Match]
    ) -> Match:
        """Build a game that has begun, once `seat` has filled its table. The caller stores it."""
        return await self._begun(self._prepared(seat(self._empty(origin, game, terms))))

    async def _begun(self, match: Match) -> Match:
        champions = await self._podiums.champions(match.origin.guild_id, match.game)
        seats = tuple(replace(seat, crowned=seat.user_id in champions) for seat in match.seats)
        return await self._turns.begin(replace(match, status=Status.PLAYING, seats=seats))

    async def on_own_boards(self, game: str, dms: Mapping[Person, int], terms: Terms) -> Match:
        """Build a game that has begun, with a board for each player. The caller stores it.

        `dms` gives the ID of each person's DM with the bot. The others see only a person's `name`.
        """
        boards = tuple(Board(person.id, dm, person.language) for person, dm in dms.items())
        match = replace(self._empty(_OWN_BOARDS, game, terms), own_boards=boards)
        for person in dms:
            match = _seated(match, person)
        return await self._turns.begin(replace(match, status=Status.PLAYING))

    async def _open(
        self,
        origin: Origin,
        game: str,
        host: Person,
        terms: Terms,
        others: Sequence[Person | Level | Rival],
    ) -> Match:
        lobby = Lobby(host.id, tuple(other for other in others if isinstance(other, Person)))
        match = _seated(replace(self._empty(origin, game, terms), lobby=lobby), host)
        for computer in (other for other in others if not isinstance(other, Person)):
            match = _seated(match, computer)
        return self._prepared(await self.matches.add(self._timed(match)))

    def _joined(self, match: Match, person: Person) -> Match:
        _gathering(match)
        seated = match.seat_of(person.id)
        if seated and person.id not in match.lobby.to_accept:
            raise Refusal("already-joined")
        if person.id in match.lobby.removed:
            raise Refusal("removed")
        has_place = seated or match.has_room or person.id in match.awaited_ids
        if not has_place and (placed := self.when_full(match, person)):
            return self._touched(placed)
        if match.origin.own_boards and not seated:
            # They keep the name under which they were invited, which may be a made-up one.
            invited = {each.id: each for each in match.lobby.invited}
            if person.id not in invited:
                raise Refusal("no-rematch")
            person = invited[person.id]
        match = unlisted(match, person.id)
        joined_at = {**match.lobby.joined_at, person.id: self.matches.clock()}
        match = replace(match, lobby=replace(match.lobby, joined_at=joined_at))
        return self._touched(match if seated else _seated(match, person))

    def _left(self, match: Match, user_id: int) -> Match:
        _gathering(match)
        if user_id in match.series.queued_ids:
            return self._touched(replace(match, series=match.series.unqueued(user_id)))
        declining = tuple(person for person in match.lobby.invited if person.id == user_id)
        if not (declining or match.seat_of(user_id)):
            raise Refusal("not-joined")
        seats = tuple(seat for seat in match.seats if seat.user_id != user_id)
        match = unlisted(replace(match, seats=seats), user_id)
        if not match.people:
            return match.ended(self.matches.clock(), Stop.EMPTY)
        if declining and len(seats) == 1 and not match.lobby.invited:
            return match.ended(self.matches.clock(), Stop.DECLINED)
        host_id = match.people[0] if user_id == match.lobby.host_id else match.lobby.host_id
        lobby = replace(match.lobby, host_id=host_id, declined=match.lobby.declined + declining)
        return self._touched(replace(match, lobby=lobby))

    def _empty(self, origin: Origin, game: str, terms: Terms) -> Match:
        now = self.matches.clock()
        return Match(
            id=new_id(now),
            game=game,
            origin=origin,
            terms=terms,
            seats=(),
            dice=Dice.of(self._new_seed()),
            changed_at=now,
        )

    def _touched(self, match: Match) -> Match:
        return self._prepared(self._timed(self.after_change(match)))

    def _timed(self, match: Match) -> Match:
        now = self.matches.clock()
        deadline = now + IDLE_SECONDS[match.lobby_pace]
        return replace(match, timing=replace(match.timing, deadline=deadline, since=now))

    def _prepared(self, match: Match) -> Match:
        """Start solving while the lobby fills, if this match will need it."""
        if match.coaching or any(seat.uses_analysis for seat in match.seats):
            self._analyst.prepare(match.id, match.asker, match.game, match.terms.house_rules)
        else:
            self._analyst.forget(match.id)
        return match


def new_id(now: float) -> int:
    """Make a match ID. IDs are in order of time, and any process may make one."""
    return first_id_at(now) | secrets.randbits(20)


def require_host(match: Match, user_id: int) -> None:
    _gathering(match)
    if user_id != match.lobby.host_id:
        host = match.seat(match.seat_of(match.lobby.host_id) or 1)
        raise Refusal("host-only", name=host.name)


def _gathering(match: Match) -> None:
    if match.status is not Status.LOBBY:
        raise Refusal("already-started" if match.is_open else "game-over")


def _with_terms(match: Match, **changes: Any) -> Match:
    terms = replace(match.terms, chosen=match.terms.chosen | {*changes}, **changes)
    return _agreed_anew(match, replace(match, terms=terms))


def _agreed_anew(before: Match, after: Match) -> Match:
    """After a change that matters to the other players, require them to accept the terms again."""
    changed, was, now = set(), before.unrated_because, after.unrated_because
    # Otherwise, someone who joined a slow game and went away would be timed out of a live one.
    if after.turn_seconds < before.turn_seconds:
        changed.add(Change.PACE)
    # Adding a computer needs no consent, since everyone sees it and it puts no rating at stake.
    if bool(was) != bool(now):
        changed.add(Change.RATING)
    if now == "coaching" != was:
        changed.add(Change.COACHING)
    old, new = before.terms.house_rules, after.terms.house_rules
    rules = {name for name in {*old, *new} if old.get(name) != new.get(name)}
    if not (changed or rules):
        return after
    lobby = after.lobby
    if lobby.to_accept:  # Someone has not seen the earlier changes either.
        changed, rules = changed | lobby.changed, rules | lobby.changed_rules
    others = tuple(user_id for user_id in after.people if user_id != lobby.host_id)
    lobby = replace(
        lobby, to_accept=others, changed=frozenset(changed), changed_rules=frozenset(rules)
    )
    return replace(after, lobby=lobby)


def _seated(match: Match, who: Person | Level | Rival) -> Match:
    if not match.has_room:
        raise Refusal("seat-reserved" if match.lobby.invited else "lobby-full")
    piece = match.free_pieces[0]
    if isinstance(who, Rival):
        return replace(match, seats=(*match.seats, Seat(piece, level=who.level, rival=who)))
    if isinstance(who, Level):
        return replace(match, seats=(*match.seats, Seat(piece, level=who)))
    return replace(match, seats=(*match.seats, Seat(piece, who.id, who.name, who.language)))


def unlisted(match: Match, user_id: int | None) -> Match:
    """Return the match with this person taken out of all the lobby's lists."""
    lobby = match.lobby
    invited, declined = (
        tuple(p for p in people if p.id != user_id) for people in (lobby.invited, lobby.declined)
    )
    to_accept, removed = (
        tuple(n for n in ids if n != user_id) for ids in (lobby.to_accept, lobby.removed)
    )
    joined_at = {n: at for n, at in lobby.joined_at.items() if n != user_id}
    lobby = replace(
        lobby,
        invited=invited,
        to_accept=to_accept,
        declined=declined,
        removed=removed,
        joined_at=joined_at,
    )
    return replace(match, lobby=lobby)
