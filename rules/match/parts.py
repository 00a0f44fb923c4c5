"""The records that a match is made of.

Fields are stored by name. So give a new field a default, and keep the stored name of a renamed one.
"""

from enum import StrEnum, auto
from typing import Any

from msgspec import Struct, field

from rules.analysis.results import Odds
from rules.frozen import replace
from rules.games.dice import seed_hash
from rules.games.game import Event, Level
from rules.games.moment import Chooser
from rules.games.record import EarlierSeed
from rules.games.rivals import Rival

NO_SERVER = 0
"""The server ID of a match in a DM or a user install. No settings or standings apply there."""
EVERYONE = 0
"""The owner of a board that all the players share."""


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
    OVERDUE = auto()
    CANCELLED = auto()
    EMPTY = auto()
    EXPIRED = auto()
    DECLINED = auto()


class Change(StrEnum):
    """A change in a lobby, other than of its house rules, that the players must accept."""

    PACE = auto()
    RATING = auto()
    COACHING = auto()


class Person(Struct, frozen=True):
    id: int
    name: str = ""
    language: str = "en"


class Source(Struct, frozen=True):
    """The event that began a match without a lobby. The engine only stores it."""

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
    own_boards: bool = False
    """Whether each player has a board of their own, in their DM with the bot."""


class Origin(Struct, frozen=True):
    """Where a match is played, and how it began. Its channel changes only if it is resumed."""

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
    """Whether it is a game of several people that has been resumed or moved."""

    @property
    def organised(self) -> bool:
        """Whether an event chose the opponents, and not the players themselves."""
        return self.source is not None

    @property
    def own_boards(self) -> bool:
        """Whether each player has their own board. The match itself then has no channel."""
        return self.traits.own_boards

    @property
    def cards_by_dm(self) -> bool:
        """Whether cards are sent by DM.

        A game in a DM does not need that, and an event would send too many DMs at once.
        """
        return self.dms and self.guild_id != NO_SERVER and not self.organised

    @property
    def with_others(self) -> bool:
        """Whether other people can take part. They cannot on a single board in a DM."""
        return self.guild_id != NO_SERVER or self.visited is not None or self.own_boards


class Terms(Struct, frozen=True):
    """The options agreed in the lobby. None means that the default for this table applies."""

    pace: Pace = Pace.LIVE
    live_seconds: int = 60
    slow_seconds: int = 24 * 60 * 60
    quick_set_up: bool | None = None
    coaching: bool | None = None
    house_rules: dict[str, Any] = {}
    chosen: frozenset[str] = frozenset()
    """The names of the terms that the host chose. A rematch takes the rest from the settings."""
    small_tiles: bool = False
    """Whether the board is drawn smaller, for a screen on which its rows would wrap."""
    restored: bool = False
    """Whether the game went on from a backup."""
    ends_by: float | None = None
    """When the game's event will stop it, if it is not over by then. The board shows this."""
    live_for_now: bool = False
    """Whether a slow game was made live, and turns slow again when somebody's time runs out."""


class Seat(Struct, frozen=True, omit_defaults=True):
    """A person's or a computer's seat. With no `user_id` or `level`, its person was erased."""

    piece: str
    user_id: int | None = None
    name: str = ""
    language: str = ""
    level: Level | None = None
    rival: Rival | None = None
    """The named rival who sits here, if any. `level` is then the level that it counts as."""
    crowned: bool = False
    """Whether they were champion when the game began. A board then needs no query for that."""
    missed: int = 0
    """How many turns in a row their time has run out."""
    unconfirmed: bool = False
    """Whether somebody else seated them, and they have not yet pressed anything in this game.

    They may have walked away. So their first missed turn puts them out, and if the game ends
    before they have moved, it is not rated.
    """
    delegates: bool = False
    """Whether the computer takes their turns in the set-up phase."""
    left: bool = False
    dealt: int = 0
    """How many secret cards they have been dealt."""
    held_up: float = 0.0
    """For how many seconds they have held the game up, as the game's event counts that."""

    @property
    def may_be_away(self) -> bool:
        return self.missed > 0 or self.unconfirmed

    @property
    def uses_analysis(self) -> bool:
        """Whether a computer sits here that has to ask the analyst for its moves."""
        return self.rival.uses_analysis if self.rival else self.level is Level.HARD


class Lobby(Struct, frozen=True, omit_defaults=True):
    """Who is hosting and who is invited. It is emptied when the game starts or is cancelled."""

    host_id: int = 0
    invited: tuple[Person, ...] = ()
    """The people who are invited. A seat is reserved for each of them."""
    to_accept: tuple[int, ...] = ()
    """The people who have not yet seen the terms as they now are."""
    declined: tuple[Person, ...] = ()
    removed: tuple[int, ...] = ()
    joined_at: dict[int, float] = {}
    """When each person last pressed Join."""
    changed: frozenset[Change] = frozenset()
    """What the people in `to_accept` are asked to accept, together with `changed_rules`."""
    changed_rules: frozenset[str] = frozenset()


class Score(Struct, frozen=True, omit_defaults=True):
    """How one person has done in a series."""

    person: Person
    wins: int = 0
    moved_first: int = 0
    """The number of the last game in which they moved first, or 0."""


class Series(Struct, frozen=True, omit_defaults=True):
    """What the games of one group hand on to each other.

    A feature fills it in. The engine stores it, and erases people from it.
    """

    played: int = 0
    """How many games have ended, including this one once it has."""
    first_to: int = 0
    """How many wins end the series, or 0 if nothing does."""
    scores: tuple[Score, ...] = ()
    queue: tuple[Person, ...] = ()
    """Who waits for a seat, in order. When the game ends, those who play on are put in it too."""
    barred: tuple[int, ...] = ()
    """The people whom the host removed from the first game's lobby."""
    next_id: int | None = None
    """The match that followed this one."""

    @property
    def queued_ids(self) -> list[int]:
        return [person.id for person in self.queue]

    @property
    def member_ids(self) -> set[int]:
        return {*self.queued_ids, *self.barred, *(score.person.id for score in self.scores)}

    def unqueued(self, user_id: int) -> "Series":
        return replace(self, queue=tuple(each for each in self.queue if each.id != user_id))

    def without(self, user_id: int) -> "Series":
        scores = tuple(score for score in self.scores if score.person.id != user_id)
        barred = tuple(other for other in self.barred if other != user_id)
        return replace(self.unqueued(user_id), scores=scores, barred=barred)


class Dice(Struct, frozen=True):
    seed: str
    seed_hash: str
    earlier: tuple[EarlierSeed, ...] = ()

    @classmethod
    def of(cls, seed: str, *earlier: EarlierSeed) -> "Dice":
        return cls(seed, seed_hash(seed), earlier)


class Progress(Struct, frozen=True, omit_defaults=True):
    """How far the game has got. Only `Turns` changes it."""

    state: Any = None
    steps: str = ""
    """The record's steps, one on each line. One string takes far less memory than many."""
    turn: int = 0
    """Counts the decisions asked for. A button carries it, so that it can act only once."""
    recent: tuple[Event, ...] = ()
    """The latest public events. The last `new_events` of them are new on the board."""
    new_events: int = field(default=0, name="fresh")
    since_choice: dict[int, int] = {}
    """For each person still playing, how many events ago they last chose. `recent` has them all."""
    came_from: dict[int, int] = {}
    """The square that each of the last pieces to move came from, by seat."""
    odds: Odds | None = None
    chosen_by: dict[int, Chooser] = {}
    """Who chose each step that its player did not choose, by the step's number."""
    decided: tuple[int, ...] = ()
    """For each seat, the turn on which it last decided something.

    A Roll pressed on a board no newer than this is left over from an earlier turn, and is refused.
    """
    auto_played: dict[int, int] = field(default={}, name="unread")
    """For each seat whose latest turn was played without a click, how many events ago that was.

    The board goes on telling those events, since that player has not seen them yet.
    """


class Premoves(Struct, frozen=True, omit_defaults=True):
    """What players have secretly chosen before their turn. `Play` sets it, and `Turns` uses it."""

    steps: dict[int, str] = {}
    auto_roll: dict[int, bool] = field(default={}, name="routine")
    """Whether auto-roll is on, for each seat that has chosen. The others get the default."""

    def without(self, seat: int) -> "Premoves":
        return Premoves({at: step for at, step in self.steps.items() if at != seat}, self.auto_roll)


class Vote(Struct, frozen=True):
    """A vote to end the game without a winner."""

    seats: tuple[int, ...] = ()
    """The seats in favour, beginning with the one that asked."""
    lapses: int = 0
    """The turn from which the vote no longer counts."""
    asked_on: int | None = None
    """The turn on which the vote began."""


class Timing(Struct, frozen=True, omit_defaults=True):
    """The clock of the present turn or lobby. Each turn gets a new one, which `Timers` acts on."""

    deadline: float | None = None
    since: float = 0.0
    """Downtime before this moment is already allowed for in `deadline`."""
    ping_at: float | None = None
    wants_ping: bool = False
    held_since: float | None = None
    """When the match was held, because its board could not be shown. Its clock is stopped."""
    retry_at: float | None = None
    stranded: bool = False
    """Whether it has been held for so long that a player may resume it in another channel."""
    idle_until: float | None = None
    """When a game with no clock is put aside, or when a game that is put aside ends."""
    aside: bool = False
    """Whether the game is put aside, and so holds no channel."""

    @property
    def held(self) -> bool:
        return self.held_since is not None

    @property
    def wake_at(self) -> float | None:
        return self.retry_at if self.held else self.ping_at or self.deadline or self.idle_until


class Delivery(Struct, frozen=True, omit_defaults=True):
    """Which messages a board has in Discord, and which have been sent already."""

    message_id: int | None = None
    old_message_id: int | None = None
    """An old copy of the board, which must still be replaced by a link to the new one."""
    old_channel_id: int | None = None
    """Where that copy is, if the game has been resumed in another channel."""
    pinged_turn: int | None = None
    ping_id: int | None = None
    start_ping_seats: tuple[int, ...] = field(default=(), name="called")
    """The seats that get a ping to say that the game has started or been resumed."""
    start_ping_until: int | None = field(default=None, name="call_lapses")
    """The turn on which that ping is deleted. It is None until the ping is claimed for sending."""
    vote_pinged_turn: int | None = None
    """The turn on which the latest vote that got a ping began. A turn gets only one such ping."""
    vote_ping_id: int | None = None
    cards_told: dict[int, int] = {}
    """For each seat, how many of its cards have been claimed for sending by DM."""
    missing_on: int | None = None
    """The last turn on which a player's own board was found to be deleted, or their DM closed."""


class Board(Struct, frozen=True):
    """One place in which a match is shown."""

    owner_id: int
    """The person in whose DM it is, or `EVERYONE`."""
    channel_id: int
    language: str
    delivery: Delivery = Delivery()

    def is_for(self, user_id: int | None) -> bool:
        return self.owner_id in (EVERYONE, user_id)


class RatingChange(Struct, frozen=True):
    rating: int
    change: int


class Ending(Struct, frozen=True):
    """How a match ended. `Match.ended` makes it, and listeners may add to it."""

    at: float = 0.0
    stopped: Stop | None = None
    ratings: dict[int, RatingChange] = {}
    was_aside: bool = False
    """Whether it ended while put aside."""
    walkover: bool = False
    """Whether it was given up so early that the winner gains nothing."""
    notes: dict[str, int] = {}
    """What features have noted for the result screen, each under keys of its own."""
