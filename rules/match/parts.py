"""The records that a match is made of. They are stored by name: give a new field a default."""

from enum import StrEnum, auto
from typing import Any

from msgspec import Struct

from rules.analysis.results import Odds
from rules.games.dice import seed_hash
from rules.games.game import Event, Level
from rules.games.moment import Chooser
from rules.games.record import EarlierSeed

NO_SERVER = 0
"""The guild of a match to which no server's settings or standings apply, such as one in a DM."""


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    CANCELLED = auto()


class Pace(StrEnum):
    LIVE = auto()
    SLOW = auto()


class Stop(StrEnum):
    """Why a match ended with no winner. The last four are for lobbies only."""

    DESERTED = auto()
    AGREED = auto()
    MODERATOR = auto()
    CLOSED = auto()
    UNREACHABLE = auto()
    ABANDONED = auto()
    ABSENT = auto()
    VOIDED = auto()
    CANCELLED = auto()
    EMPTY = auto()
    EXPIRED = auto()
    DECLINED = auto()


class Person(Struct, frozen=True):
    id: int
    name: str = ""
    language: str = "en"


class Source(Struct, frozen=True):
    """What began a match in place of a lobby. The engine stores it, and does not interpret it."""

    kind: str
    id: int


class SurfaceTraits(Struct, frozen=True, omit_defaults=True):
    """What the engine must know about a match's surface. The defaults are those of a channel.

    They are stored with the match, so they hold even if the surface's feature is later removed.
    """

    has_timers: bool = True
    """Whether a clock takes a late player's turn, and tries again at a board that was not shown."""
    can_ping: bool = True
    holds_channel: bool = True
    """Whether the match has a channel to itself, and can be resumed in another if it loses that."""
    unrated_because: str | None = None
    """If games between people are never rated there, the name of the reason that a lobby gives."""
    kept_seconds: int | None = None
    """How long after its end a game is deleted. None keeps it."""


class Origin(Struct, frozen=True):
    """Where a match is played, and what it came of. Only resuming it can change its channel."""

    guild_id: int
    channel_id: int
    language: str = "en"
    plain_emoji: bool = False
    surface: str = "channel"
    """The name of the surface on which its board is shown."""
    traits: SurfaceTraits = SurfaceTraits()
    rematch_of: int | None = None
    source: Source | None = None
    challenge: bool = False
    visited: int | None = None
    """Where the bot is absent and others can join: their server, or `NO_SERVER` in their DM."""
    dms: bool = True
    """Whether the bot could send DMs when the lobby was opened."""
    resumed: bool = False
    """Whether several people have taken it up again, after its channel was deleted."""

    @property
    def organised(self) -> bool:
        """Whether an event chose the opponents, and not the players themselves."""
        return self.source is not None

    @property
    def cards_by_dm(self) -> bool:
        """In a DM the board is there already, and an event would send too many at once."""
        return self.dms and self.guild_id != NO_SERVER and not self.organised

    @property
    def with_others(self) -> bool:
        """False in a person's DM with the bot."""
        return self.guild_id != NO_SERVER or self.visited is not None


class Terms(Struct, frozen=True):
    """Set by `Lobbies`. None leaves the choice to the default for this table."""

    pace: Pace = Pace.LIVE
    live_seconds: int = 60
    slow_seconds: int = 24 * 60 * 60
    quick_set_up: bool | None = None
    coaching: bool | None = None
    house_rules: dict[str, Any] = {}
    chosen: frozenset[str] = frozenset()
    """Which of these the host chose. A rematch keeps them, and takes the rest from the settings."""
    restored: bool = False
    """Whether the game went on from a backup."""


class Seat(Struct, frozen=True, omit_defaults=True):
    """A person's or a computer's. With neither `user_id` nor `level`, the person was erased."""

    piece: str
    user_id: int | None = None
    name: str = ""
    language: str = ""
    level: Level | None = None
    missed: int = 0
    """The turns in a row on which their time ran out."""
    delegates: bool = False
    """Whether the computer takes their turns in the set-up phase."""
    left: bool = False
    dealt: int = 0
    """How many secret cards they have been dealt."""


class Lobby(Struct, frozen=True, omit_defaults=True):
    """Kept by `Lobbies`, and emptied when the lobby is over."""

    host_id: int = 0
    invited: tuple[Person, ...] = ()
    """Each has a seat kept for them."""
    to_accept: tuple[int, ...] = ()
    """The people who have not yet seen the terms as they now are."""
    declined: tuple[Person, ...] = ()
    removed: tuple[int, ...] = ()
    joined_at: dict[int, float] = {}
    """When each person last pressed Join."""


class Dice(Struct, frozen=True):
    seed: str
    seed_hash: str
    earlier: tuple[EarlierSeed, ...] = ()

    @classmethod
    def of(cls, seed: str, *earlier: EarlierSeed) -> "Dice":
        return cls(seed, seed_hash(seed), earlier)


class Progress(Struct, frozen=True, omit_defaults=True):
    """Kept by `Turns`."""

    state: Any = None
    steps: str = ""
    """The record's steps, a line each. One string is far smaller in memory than many."""
    turn: int = 0
    """Counts the decisions asked for. A button carries it, so that it can act only once."""
    recent: tuple[Event, ...] = ()
    """The last public events, of which the last `fresh` came with the latest update."""
    fresh: int = 0
    odds: Odds | None = None
    chosen_by: dict[int, Chooser] = {}
    """As in the record."""
    decided: tuple[int, ...] = ()
    """For each seat, the turn of the last board from before its latest decision."""
    unread: dict[int, int] = {}
    """For each seat whose latest turn was played without a click, how many events ago it began."""


class Premoves(Struct, frozen=True, omit_defaults=True):
    """What seats have chosen before their turn, in secret. `Play` keeps it, `Turns` uses it up."""

    steps: dict[int, str] = {}
    routine: dict[int, bool] = {}
    """Whether turns that offer only the routine step are taken unasked, for those who have said."""

    def without(self, seat: int) -> "Premoves":
        return Premoves({at: step for at, step in self.steps.items() if at != seat}, self.routine)


class Vote(Struct, frozen=True):
    """To end the game. Kept by `Endings`."""

    seats: tuple[int, ...] = ()
    lapses: int = 0
    """The turn from which it no longer counts."""


class Timing(Struct, frozen=True, omit_defaults=True):
    """Made anew for each turn, and from then on kept by `Timers`."""

    deadline: float | None = None
    since: float = 0.0
    """Downtime before this moment is already allowed for in `deadline`."""
    ping_at: float | None = None
    wants_ping: bool = False
    held_since: float | None = None
    """Since when the board cannot be shown. The clock stands still meanwhile."""
    retry_at: float | None = None
    stranded: bool = False
    """Whether it has been held for so long that a player may resume it in another channel."""
    idle_until: float | None = None
    """In place of a deadline: when the game is put aside, or if it is, given up."""
    aside: bool = False
    """Whether the game is put aside, and so holds no channel."""

    @property
    def held(self) -> bool:
        return self.held_since is not None

    @property
    def wake_at(self) -> float | None:
        return self.retry_at if self.held else self.ping_at or self.deadline or self.idle_until


class Delivery(Struct, frozen=True, omit_defaults=True):
    """Kept by `Deliveries`."""

    message_id: int | None = None
    old_message_id: int | None = None
    """A copy of the board that is yet to be retired."""
    old_channel_id: int | None = None
    """Where that copy is, if the game has been resumed in another channel."""
    pinged_turn: int | None = None
    ping_id: int | None = None
    called: tuple[int, ...] = ()
    """The seats that the ping is to tell, or has told, that the game has started."""
    call_lapses: int | None = None
    """The turn at which that ping is cleared away. None until it is taken up for sending."""
    cards_told: dict[int, int] = {}
    """How many of each seat's cards have been taken up for sending."""


class RatingChange(Struct, frozen=True):
    rating: int
    change: int


class Ending(Struct, frozen=True):
    """Made by `Match.ended`, and added to by the listeners."""

    at: float = 0.0
    stopped: Stop | None = None
    ratings: dict[int, RatingChange] = {}
    was_aside: bool = False
    """Whether it ended while put aside."""
    walkover: bool = False
    """Whether it was given up so early that the winner gains nothing."""
    over_daily_limit: bool = False
    """Whether these people had played each other too often that day for it to count that month."""
