"""A match is one game at one table, from its lobby to its end.

`Match` is what is stored, secrets included. `MatchView` is what one viewer may see of it.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, field

from rules.analysis.analyst import Asker
from rules.analysis.results import Odds
from rules.frozen import replace
from rules.games import GAMES
from rules.games.game import Event, Game, State
from rules.games.house_rules import CLASSIC, Format
from rules.games.record import Record
from rules.match.parts import (
    EVERYONE,
    Board,
    Delivery,
    Dice,
    Ending,
    Lobby,
    Origin,
    Pace,
    Premoves,
    Progress,
    Seat,
    Series,
    Status,
    Stop,
    Terms,
    Timing,
    Vote,
)
from rules.refusal import Refusal

UNTIMED_IDLE_SECONDS = 7 * 24 * 60 * 60
"""On a surface without timers, a game is abandoned when a turn has been overdue for this long."""


def first_id_at(moment: float) -> int:
    """A match's ID is its time of opening in milliseconds, followed by 20 bits of chance."""
    return int(moment * 1000) << 20


class _Public(Struct, frozen=True, kw_only=True):
    """The parts of a match that anyone may see. No secret may be put here."""

    id: int
    game: str
    origin: Origin
    terms: Terms
    seats: tuple[Seat, ...]
    status: Status = Status.LOBBY
    lobby: Lobby = Lobby()
    timing: Timing = Timing()
    ending: Ending = Ending()
    series: Series = Series()

    @property
    def position(self) -> State:
        raise NotImplementedError

    @property
    def rules(self) -> Game[Any]:
        return GAMES[self.game]

    @property
    def format(self) -> Format | None:
        return self.rules.format_of(self.terms.house_rules)

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def to_move(self) -> int | None:
        return self.position.to_move if self.status is Status.PLAYING else None

    @property
    def awaited_ids(self) -> list[int]:
        """The people for whom the match is waiting: the mover, or those who were invited."""
        if (mover := self.to_move) and (user_id := self.seat(mover).user_id):
            return [user_id]
        return [person.id for person in self.lobby.invited]

    @property
    def awaits_computer(self) -> bool:
        mover = self.to_move
        return mover is not None and not self.seats[mover - 1].user_id

    @property
    def people(self) -> list[int]:
        """The IDs of the people who have a seat, and have not left."""
        return [seat.user_id for seat in self.seats if seat.user_id and not seat.left]

    @property
    def host_in_play(self) -> int | None:
        """The host of a running game. A game of an event, or on players' own boards, has none.

        Whoever opens a lobby takes its first seat, and the next person inherits if they leave.
        """
        has_none = self.origin.organised or self.origin.own_boards
        return None if has_none else next(iter(self.people), None)

    @property
    def alone(self) -> bool:
        """Whether one person is playing against computers only. Other people may have left."""
        return len(self.people) == 1 < len(self.seats)

    @property
    def can_be_put_aside(self) -> bool:
        """Whether its one player may free the channel, and go on another time."""
        is_running = self.status is Status.PLAYING and not self.timing.aside
        is_own_table = self.origin.traits.holds_channel and not self.origin.organised
        return is_running and self.alone and is_own_table

    @property
    def can_be_resumed(self) -> bool:
        """Whether a player may take the game to a channel. An event moves its own games."""
        return (self.timing.aside or self.timing.stranded) and not self.origin.organised

    @property
    def resumed_slow(self) -> bool:
        return self.origin.resumed and self.terms.pace is Pace.SLOW and not self.origin.organised

    @property
    def still_in(self) -> list[int]:
        """The seats of the people who can still win."""
        return [number for number in self.position.playing() if self.seat(number).user_id]

    @property
    def computers(self) -> int:
        return len([seat for seat in self.seats if seat.level])

    @property
    def has_room(self) -> bool:
        return len(self.seats) + len(self.lobby.invited) < self.rules.seats[-1]

    @property
    def why_not_start(self) -> str | None:
        """The code of the refusal that the host would get for pressing Start now, if any."""
        too_few = len(self.seats) < self.rules.seats[0]
        # A rematch may start without everyone who was invited.
        if self.lobby.invited and (too_few or not self.origin.rematch_of):
            return "challenge-open"
        if too_few:
            return "too-few"
        return "rules-not-accepted" if {*self.lobby.to_accept} - {self.lobby.host_id} else None

    @property
    def free_pieces(self) -> list[str]:
        taken = {seat.piece for seat in self.seats}
        return [piece for piece in self.rules.pieces if piece not in taken]

    @property
    def turn_seconds(self) -> int:
        return self.terms.slow_seconds if self.terms.pace is Pace.SLOW else self.terms.live_seconds

    @property
    def lobby_pace(self) -> Pace:
        """Where nobody can be pinged, a lobby waits as long as a slow game's does."""
        return self.terms.pace if self.origin.traits.can_ping else Pace.SLOW

    @property
    def quick_set_up(self) -> bool:
        chosen = self.terms.quick_set_up
        # For a person alone, this default holds in the lobby only. At the start it is noted on
        # their seat instead, so that a rematch with other people does not inherit it.
        usual = self.terms.pace is Pace.SLOW or (self.status is Status.LOBBY and self.alone)
        usual = usual or (self.format or CLASSIC).quick_set_up
        return usual if chosen is None else chosen

    @property
    def coaching(self) -> bool:
        chosen = self.terms.coaching
        wanted = 0 < self.computers == len(self.seats) - 1 if chosen is None else chosen
        return wanted and self.rules.analysed

    @property
    def in_set_up(self) -> bool:
        return self.rules.in_set_up is not None and self.rules.in_set_up(self.position)

    @property
    def unrated_because(self) -> str | None:
        if self.terms.restored:
            return "restored"
        if self.origin.traits.unrated_because and self.origin.with_others:
            return self.origin.traits.unrated_because
        if self.computers or not self.origin.with_others:
            return "computers"
        if self.coaching:
            return "coaching"
        if self.status is Status.FINISHED and any(seat.unconfirmed for seat in self.seats):
            return "unconfirmed"
        # The players of an event's game did not choose its rules, so they cannot have bent them.
        return None if self.format or self.origin.organised else "house-rules"

    def premove_steps(self, seat: int) -> tuple[str, ...]:
        return self.rules.premove_steps(self.position, seat) if self.rules.premove_steps else ()

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def seat_of(self, user_id: int) -> int | None:
        for number, seat in enumerate(self.seats, 1):
            if seat.user_id == user_id:
                return number
        return None


class MatchView(_Public, frozen=True, kw_only=True):
    """All that one viewer may know of a match. Screens take nothing else."""

    view: Any
    turn: int
    recent: tuple[Event, ...]
    new_events: int
    since_choice: dict[int, int] = {}
    came_from: dict[int, int] = {}
    odds: Odds | None
    votes: tuple[int, ...]
    seed_hash: str
    seed: str | None
    message_id: int | None
    premove: str = ""
    """The step that the viewer has chosen for their next turn, if any."""
    auto_rolls: bool = False
    viewer_id: int = EVERYONE
    """The owner of the board that `origin` and `message_id` describe."""

    @property
    def position(self) -> State:
        return _started(self.view)

    @property
    def lost_channel(self) -> bool:
        """Whether the game is put aside because its channel was deleted."""
        return self.timing.aside and self.message_id is None


class Match(_Public, frozen=True, kw_only=True):
    dice: Dice
    revision: int = 0
    changed_at: float = 0.0
    progress: Progress = Progress()
    premoves: Premoves = field(default=Premoves(), name="ahead")
    vote: Vote = Vote()
    delivery: Delivery = Delivery()
    """The messages of the board that all players share, which is where `origin` says."""
    own_boards: tuple[Board, ...] = ()

    @property
    def position(self) -> State:
        return _started(self.progress.state)

    @property
    def opened_at(self) -> float:
        return self.id / first_id_at(1)

    @property
    def turn(self) -> int:
        return self.progress.turn

    @property
    def wake_at(self) -> float | None:
        """When it next needs waking. Without timers, that is only to end it or to delete it."""
        timing = self.timing
        if self.delete_at is not None:
            return self.delete_at
        if self.origin.traits.has_timers or not self.to_move or timing.held or self.awaits_computer:
            return timing.wake_at
        return (timing.deadline or timing.idle_until or 0) + UNTIMED_IDLE_SECONDS

    @property
    def delete_at(self) -> float | None:
        """When a finished game is deleted, if ever. An abandoned one is not kept at all."""
        kept_seconds = self.origin.traits.kept_seconds
        if kept_seconds is None or self.status is not Status.FINISHED:
            return None
        was_left = self.ending.stopped in (Stop.ABANDONED, Stop.UNREACHABLE)
        return self.ending.at if was_left else self.ending.at + kept_seconds

    @property
    def votes(self) -> tuple[int, ...]:
        """The seats whose vote to end the game still counts, beginning with the one that asked."""
        if self.turn >= self.vote.lapses:
            return ()
        return tuple(seat for seat in self.vote.seats if seat in self.still_in)

    @property
    def agreed_to_end(self) -> bool:
        return 0 < len(self.votes) == len(self.still_in)

    @property
    def member_ids(self) -> set[int]:
        """The IDs of all the people that the match mentions, including those without a seat."""
        return self.party_ids | self.series.member_ids

    @property
    def party_ids(self) -> set[int]:
        """The members whose own match it is. The others are only in its series, as in a queue."""
        seated = {seat.user_id for seat in self.seats if seat.user_id}
        named = {person.id for person in (*self.lobby.invited, *self.lobby.declined)}
        owners = {board.owner_id for board in self.own_boards}
        return seated | named | owners | {*self.lobby.removed}

    @property
    def boards(self) -> tuple[Board, ...]:
        """Every place in which the match is shown. A DM is no longer one once it is erased."""
        if not self.origin.channel_id:
            return self.own_boards
        return (Board(EVERYONE, self.origin.channel_id, self.origin.language, self.delivery),)

    def with_start_ping(self, seats: Sequence[int]) -> "Match":
        """Have each of these seats told at its board that the game has started or been resumed."""
        match = self
        for board in self.boards:
            here = tuple(seat for seat in seats if board.is_for(self.seat(seat).user_id))
            match = match.with_delivery(
                board.owner_id, start_ping_seats=here, start_ping_until=None
            )
        return match

    def find_board(self, user_id: int | None) -> Board | None:
        """The board on which this person plays or watches."""
        for board in self.boards:
            if board.is_for(user_id):
                return board
        return None

    def board_of(self, user_id: int) -> Board:
        if board := self.find_board(user_id):
            return board
        raise Refusal("not-a-player")

    def origin_of(self, board: Board) -> Origin:
        """The match's origin, with this board's channel and language."""
        if board.owner_id == EVERYONE:
            return self.origin
        return replace(self.origin, channel_id=board.channel_id, language=board.language)

    def with_delivery(self, owner_id: int, **changes: Any) -> "Match":
        delivery = replace(self.board_of(owner_id).delivery, **changes)
        if not self.own_boards:
            return replace(self, delivery=delivery)
        boards = (
            replace(board, delivery=delivery) if board.owner_id == owner_id else board
            for board in self.own_boards
        )
        return replace(self, own_boards=tuple(boards))

    @property
    def asker(self) -> Asker:
        """Whose share of the analysis is used for this match's computers and odds."""
        return Asker(self.origin.guild_id, self.lobby.host_id or min(self.people, default=0))

    def player(self, user_id: int) -> int:
        """Return this person's seat, or refuse if they cannot act in the running game."""
        if self.status is not Status.PLAYING:
            raise Refusal("not-started" if self.is_open else "game-over")
        seat = self.seat_of(user_id)
        if seat is None:
            raise Refusal("not-a-player")
        if seat not in self.position.playing():
            raise Refusal("out-of-game")
        return seat

    def mover(self, user_id: int, turn: int | None = None) -> int:
        """Like `player`, but also refuse if it is not their turn.

        `turn` is the turn that the pressed button was drawn for. A button of another turn is
        refused.
        """
        seat = self.player(user_id)
        if turn not in (None, self.turn):
            raise Refusal("old-button")
        if seat != self.to_move:
            raise Refusal("not-your-turn")
        return seat

    @property
    def auto_played_ids(self) -> list[int]:
        """The people whose latest turn was played without a click, as a premove is."""
        return [
            user_id for seat in self.progress.auto_played if (user_id := self.seat(seat).user_id)
        ]

    def auto_rolls(self, seat: int) -> bool:
        """Whether this person's turns that offer no choice are taken for them."""
        return self.premoves.auto_roll.get(seat, self.terms.pace is Pace.SLOW and not self.alone)

    def may_auto_roll(self, seat: int) -> bool:
        """Auto-roll pauses after a missed turn, or a deserted game would play itself out."""
        return self.auto_rolls(seat) and not self.seat(seat).may_be_away

    def attended(self, seat: int) -> "Match":
        """Note that this person has pressed something, and so is at the table."""
        if not self.seat(seat).may_be_away:
            return self
        return self.with_seat(seat, missed=0, unconfirmed=False)

    def with_seat(self, number: int, **changes: Any) -> "Match":
        seat = replace(self.seat(number), **changes)
        return replace(self, seats=(*self.seats[: number - 1], seat, *self.seats[number:]))

    def ended(self, now: float, stopped: Stop | None = None) -> "Match":
        return replace(
            self,
            status=Status.CANCELLED if self.status is Status.LOBBY else Status.FINISHED,
            lobby=Lobby(),
            timing=Timing(),
            premoves=Premoves(),
            ending=Ending(now, stopped, was_aside=self.timing.aside),
            progress=replace(self.progress, turn=self.turn + 1),
        )

    def seen_by(self, seat: int | None) -> MatchView:
        """What this seat may know, or with None what anyone may."""
        return self._view(seat, self.seat(seat).user_id if seat else None)

    def shown_to(self, user_id: int) -> MatchView:
        """What anyone may know, with the language and the link of this person's board."""
        return self._view(None, user_id)

    def _view(self, seat: int | None, user_id: int | None) -> MatchView:
        progress, board = self.progress, self.find_board(user_id)
        return MatchView(
            id=self.id,
            game=self.game,
            origin=self.origin_of(board) if board else self.origin,
            terms=self.terms,
            seats=self.seats,
            status=self.status,
            lobby=self.lobby,
            timing=self.timing,
            ending=self.ending,
            series=self.series,
            view=progress.state and progress.state.view(seat),
            turn=progress.turn,
            recent=progress.recent,
            new_events=progress.new_events,
            since_choice=progress.since_choice,
            came_from=progress.came_from,
            odds=progress.odds,
            votes=self.votes,
            seed_hash=self.dice.seed_hash,
            seed=self._revealed_seed,
            message_id=board.delivery.message_id if board else None,
            viewer_id=board.owner_id if board else EVERYONE,
            premove=self.premoves.steps.get(seat, "") if seat else "",
            auto_rolls=self.auto_rolls(seat) if seat else False,
        )

    def record(self) -> Record:
        """The record of the game so far. It holds secrets until the game is over.

        Computers have empty names in it.
        """
        return Record(
            game=self.game,
            players=tuple(seat.name for seat in self.seats),
            steps=tuple(self.progress.steps.splitlines()),
            house_rules=self.terms.house_rules,
            stopped=self.ending.stopped,
            seed=self._revealed_seed,
            seed_hash=self.dice.seed_hash,
            chosen_by=self.progress.chosen_by,
            earlier_seeds=self.dice.earlier if self._revealed_seed else (),
        )

    @property
    def _revealed_seed(self) -> str | None:
        return self.dice.seed if self.status is Status.FINISHED else None


def _started(state: State | None) -> State:
    if state is None:
        raise Refusal("not-started")
    return state
