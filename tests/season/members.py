"""The people of the server: when they are awake, and what they do when they look in."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import cycle
from zoneinfo import ZoneInfo

from rules.games.game import Level
from tests.e2e.world import Seen
from tests.season.games import HOUR

DAY = 24 * HOUR
_ZONES = [ZoneInfo(name) for name in ("Europe/Berlin", "America/New_York", "Asia/Tokyo")]
_HABITS = ["regular"] * 4 + ["casual", "regular", "no-show", "regular", "casual", "fading"]
"""A casual player comes about once a day, and a fading one only for their first ten days."""


@dataclass
class Member:
    person: object
    zone: ZoneInfo
    habit: str
    wakes: int
    likes_nights: bool
    plans: list[tuple[float, str]] = field(default_factory=list)
    """Each plan is a deed, which they do at their first visit after its time."""
    visited: float = 0

    @property
    def name(self):
        return self.person.name

    def is_awake(self, moment):
        return (datetime.fromtimestamp(moment, self.zone).hour - self.wakes) % 24 < 16


class Members:
    def __init__(self, server, count, weeks, rng):
        self._server, self._world, self._history, self._rng = (
            server,
            server.world,
            server.history,
            rng,
        )
        self.by_name = {}
        for number, zone, habit in zip(range(count), cycle(_ZONES), cycle(_HABITS)):
            person, likes_nights = self._world.person(f"Member {number}"), number % 4 == 0
            member = Member(person, zone, habit, rng.randint(6, 10), likes_nights or number < 8)
            member.plans = sorted(self._plans(number, weeks))
            self.by_name[member.name] = member
        self._history.regulars = {m.name for m in self.by_name.values() if m.habit == "regular"}

    def _plans(self, number, weeks):
        """Over half join the league, some of them late. A few leave, or erase."""
        began, rng = self._history.began, self._rng
        if number % 7 in (0, 2, 4, 5) or number < 10:
            late = number % 7 == 5
            yield began + DAY * (rng.uniform(4, 24) if late else rng.uniform(0, 1)), "join"
        for offset, deed in ((2, "leave now"), (7, "erase"), (11, "leave later")):
            if number % 21 == offset:
                yield began + DAY * rng.uniform(4, 7 * weeks - 14), deed

    async def look_in(self, step):
        """Let everyone visit whose time it is. The next chance comes in `step` seconds."""
        now = self._server.now
        for member in [*self.by_name.values()]:
            if member.is_awake(now) and self._comes(member, now, step):
                member.visited = now
                await self._visit(member)

    def _comes(self, member, now, step):
        if member.habit == "casual":
            return self._rng.random() < step / (12 * HOUR)
        at_bedtime = not member.is_awake(now + step)
        return at_bedtime or now - member.visited > 7.5 * HOUR

    async def _visit(self, member):
        history, now = self._history, self._server.now
        faded = member.habit == "fading" and now > history.began + 10 * DAY
        if not (faded or member.habit == "no-show"):
            for match in self._awaiting("league", {member.name}):
                if self._rng.random() < 0.01:
                    await self._play_now(match)
                await self._move(match)
        night = history.nights[-1]
        if member.likes_nights and member.is_awake(night.announced) and self._rng.random() < 0.15:
            await self.join_night(member)
        if member.plans and member.plans[0][0] < now:
            await self._do(member, member.plans.pop(0)[1])

    async def join_night(self, member):
        night, history = self._history.nights[-1], self._history
        if member.name in night.joined:
            return
        message = self._server.messages("night", "Tournament:")[-1]
        night.joined[member.name] = self._server.now
        await self._world.click(member.person, message, "Join")
        if member.name not in history.reminded and self._rng.random() < 0.3:
            history.reminded[member.name] = self._server.now
            await self._world.click(member.person, message, "Remind me every week")

    async def play_at_night(self, turns):
        there = {name for name, member in self.by_name.items() if member.habit != "no-show"}
        for match in self._awaiting("tournament", there):
            for _ in range(turns):
                if match.is_open and match.seat(match.to_move).name in there:
                    match = await self._move(match)

    def _awaiting(self, kind, names):
        found = [
            match
            for match in self._server.games.open.values()
            if match.origin.source.kind == kind and match.seat(match.to_move).name in names
        ]
        return sorted(found, key=lambda match: match.seats[0].name)

    async def _move(self, match):
        """Play the whole of this player's turn."""
        engine, seat = self._world.engine, match.to_move
        match = await engine.matches.get(match.id)
        while match.is_open and match.to_move == seat:
            step = match.rules.simple_players[Level.NORMAL](match.position.view(seat), self._rng)
            match = await engine.play.move(match.id, match.seat(seat).user_id, match.turn, step)
            self._history.figures["moves"] += 1
        return match

    async def _play_now(self, match):
        """Both make the game live, and then the one who is not to move goes away again."""
        both = [self.by_name.get(seat.name) for seat in match.seats]
        if all(
            each and each.habit == "regular" and each.is_awake(self._server.now) for each in both
        ):
            where = match.origin.channel_id, match.delivery.message_id
            board = Seen(self._server.env.backend.get_message(*where))
            if "Play now" in board.labels:
                for member in both:
                    await self._world.click(member.person, board, "Play now")
                self._history.figures["league games made live"] += 1

    async def _do(self, member, deed):
        world, history, name, now = self._world, self._history, member.name, self._server.now
        if deed == "join":
            await world.click(member.person, self._server.messages("league", "League:")[-1], "Join")
            history.joined[name] = now
            return
        if deed == "erase":
            await world.erase(member.person)
            history.erased[name] = now
            del self.by_name[name]
        else:
            page = await world.slash(member.person, "league", self._server.channels["league"])
            if "Leave" not in page.labels:
                return  # They never joined, or have been withdrawn.
            await world.click(member.person, page, "Leave")
            if "Now" in page.labels:  # Between seasons there is nothing to ask.
                label = "Now" if deed == "leave now" else "After this season"
                await world.click(member.person, page, label)
        history.quit.setdefault(name, now)
        stored = await world.engine.league.leagues.find(self._server.channels["league"].id)
        if stored.week and deed != "leave later":
            history.seasons[-1].left.setdefault(name, (stored.week, now))
