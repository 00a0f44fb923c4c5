"""A match: one game at one table, from its lobby to its end.

Seats, options and events are stored by position: add fields at the end only, with a default.
"""

from typing import Any, NamedTuple, NewType

from rules.analysis.results import Odds
from rules.game import Event, Game, HouseRules, State
from rules.games import GAMES
from rules.record import Record
from rules.refusal import Refusal

LOBBY, PLAYING, FINISHED, CANCELLED = "lobby", "playing", "finished", "cancelled"
LIVE, SLOW = PACES = "live", "slow"
EASY, NORMAL, HARD = LEVELS = "easy", "normal", "hard"
NO_SERVER = 0
"""The guild of a match played in a DM."""


class Person(NamedTuple):
    id: int
    name: str
    language: str = "en"


class Place(NamedTuple):
    guild_id: int
    channel_id: int
    language: str = "en"


class Seat(NamedTuple):
    """A person's or a computer's. With neither `user_id` nor `level`, the person was erased."""

    piece: str
    user_id: int | None = None
    name: str = ""
    language: str = ""
    level: str | None = None
    accepted: bool = True
    """Whether they have seen the house rules and the pace as they now are."""
    missed: int = 0
    """The turns in a row on which their time ran out."""
    hands_off: bool = False
    """Whether the computer builds for them."""
    left: bool = False
    votes_to_end: bool = False
    dealt: int = 0
    """How many cards they have been dealt."""
    told: int = 0
    """How many of those have been taken up for sending by DM."""
    rating: int | None = None
    rating_change: int = 0


class Options(NamedTuple):
    """What the lobby's switches say. None leaves the choice to the default for this table."""

    pace: str = LIVE
    live_seconds: int = 60
    slow_seconds: int = 24 * 60 * 60
    quick_build: bool | None = None
    coaching: bool | None = None
    house_rules: HouseRules = {}  # noqa: RUF012 (never changed in place)


class Match(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    language: str
    game: str
    host_id: int
    seats: tuple[Seat, ...]
    options: Options
    seed: str
    seed_hash: str
    status: str = LOBBY
    revision: int = 0
    changed_at: float = 0.0
    invited_id: int | None = None

    state: State | None = None
    steps: str = ""
    """The record's steps, a line each. One string is far smaller in memory than many."""
    turn: int = 0
    """Counts the decisions asked for. A button carries it, so that it can act only once."""
    recent: tuple[Event, ...] = ()
    """The last public events, of which the last `fresh` came with the latest update."""
    fresh: int = 0
    odds: Odds | None = None
    vote_lapses: int = 0
    """The turn at which the votes to end the game are dropped."""
    stopped: str | None = None
    ended_at: float | None = None

    deadline: float | None = None
    timed_from: float = 0.0
    """Downtime before this moment is already allowed for in `deadline`."""
    ping_at: float | None = None
    held_since: float | None = None
    """Since when the board cannot be shown. The clock stands still meanwhile."""
    retry_at: float | None = None

    message_id: int | None = None
    old_message_id: int | None = None
    """A copy of the board that is yet to be retired."""
    ping_due: bool = False
    ping_id: int | None = None
    ping_turn: int = 0

    @property
    def rules(self) -> Game[Any]:
        return GAMES[self.game]

    @property
    def position(self) -> State:
        if self.state is None:
            raise Refusal("not-started")
        return self.state

    @property
    def is_open(self) -> bool:
        return self.status in (LOBBY, PLAYING)

    @property
    def to_move(self) -> int | None:
        return self.position.to_move if self.status == PLAYING else None

    @property
    def awaited_id(self) -> int | None:
        """The person for whom the match is waiting: the mover, or one who was challenged."""
        mover = self.to_move
        return self.seats[mover - 1].user_id if mover else self.invited_id

    @property
    def people(self) -> list[Seat]:
        """The seats of the people who have not left."""
        return [seat for seat in self.seats if seat.user_id and not seat.left]

    @property
    def still_in(self) -> list[Seat]:
        """The seats of the people who can still win."""
        return [seat for n in self.position.playing() if (seat := self.seats[n - 1]).user_id]

    @property
    def agreed_to_end(self) -> bool:
        return {seat.votes_to_end for seat in self.still_in} == {True}

    @property
    def member_ids(self) -> set[int]:
        """Everyone whose ID the match holds."""
        ids = (self.host_id, self.invited_id, *(seat.user_id for seat in self.seats))
        return {user_id for user_id in ids if user_id}

    @property
    def computers(self) -> int:
        return sum(seat.level is not None for seat in self.seats)

    @property
    def has_room(self) -> bool:
        """A challenge keeps a seat."""
        return len(self.seats) + bool(self.invited_id) < self.rules.seats[-1]

    @property
    def free_pieces(self) -> list[str]:
        taken = {seat.piece for seat in self.seats}
        return [piece for piece in self.rules.pieces if piece not in taken]

    @property
    def turn_seconds(self) -> int:
        return self.options.slow_seconds if self.options.pace == SLOW else self.options.live_seconds

    @property
    def quick_build(self) -> bool:
        chosen = self.options.quick_build
        return self.options.pace == SLOW if chosen is None else chosen

    @property
    def coaching(self) -> bool:
        chosen = self.options.coaching
        return 0 < self.computers == len(self.seats) - 1 if chosen is None else chosen

    @property
    def building(self) -> bool:
        building = self.rules.building
        return building is not None and self.state is not None and building(self.state)

    @property
    def unrated_because(self) -> str | None:
        if self.computers or self.guild_id == NO_SERVER:
            return "computers"
        if self.coaching:
            return "coaching"
        return "house-rules" if self.options.house_rules else None

    @property
    def wake_at(self) -> float | None:
        """When the timers must next look at this match."""
        return self.retry_at if self.held_since is not None else self.ping_at or self.deadline

    def seat_of(self, user_id: int) -> int | None:
        for number, seat in enumerate(self.seats, 1):
            if seat.user_id == user_id:
                return number
        return None

    def player(self, user_id: int) -> int:
        """The seat from which this person may act in the running game."""
        if self.status != PLAYING:
            raise Refusal("not-started" if self.status == LOBBY else "game-over")
        seat = self.seat_of(user_id)
        if seat is None:
            raise Refusal("not-a-player")
        if seat not in self.position.playing():
            raise Refusal("out-of-game")
        return seat

    def mover(self, user_id: int, turn: int | None = None) -> int:
        """As `player`, on their own turn only: the one that a button was drawn for, if given."""
        seat = self.player(user_id)
        if turn not in (None, self.turn):
            raise Refusal("old-button")
        if seat != self.to_move:
            raise Refusal("not-your-turn")
        return seat

    def with_seat(self, number: int, **changes: Any) -> "Match":
        seat = self.seats[number - 1]._replace(**changes)
        return self._replace(seats=(*self.seats[: number - 1], seat, *self.seats[number:]))

    def without_votes(self) -> "Match":
        return self._replace(seats=tuple(s._replace(votes_to_end=False) for s in self.seats))

    def ended(self, now: float, stopped: str | None = None) -> "Match":
        return self._replace(
            status=CANCELLED if self.status == LOBBY else FINISHED,
            stopped=stopped,
            ended_at=now,
            invited_id=None,
            deadline=None,
            ping_at=None,
            ping_due=False,
            held_since=None,
            retry_at=None,
            turn=self.turn + 1,
        )

    def seen_by(self, seat: int | None) -> "Table":
        """Without the steps, which name every card, or the seed until the game is over."""
        view = None if self.state is None else self.state.view(seat)
        seed = self.seed if self.status == FINISHED else ""
        return Table(self._replace(state=view, steps="", seed=seed))

    def record(self) -> Record:
        """The game so far. It holds secrets until the game is over."""
        return Record(
            game=self.game,
            players=tuple(
                seat.name or (f"Computer {number}" if seat.level else f"Player {number}")
                for number, seat in enumerate(self.seats, 1)
            ),
            steps=tuple(self.steps.splitlines()),
            house_rules=self.options.house_rules,
            stopped=self.stopped,
            seed=self.seed if self.status == FINISHED else None,
            seed_hash=self.seed_hash,
        )


Table = NewType("Table", Match)
"""A match as one viewer may know it. Screens take nothing else."""
