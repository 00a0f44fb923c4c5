"""The interface that every game implements.

A step is a move or a draw, written as it is in the game record: "card 5", "lay mud north". It must
be lower case, have no colon, and be short enough for a custom_id. Seats count from 1.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import Struct

from rules.games.house_rules import CLASSIC, Format, HouseRule, HouseRules
from rules.refusal import Refusal

Chances = tuple[tuple[str, int], ...]
"""The steps that chance may take, each with its weight."""
PASS = "pass"
"""The step of a player who has no legal move. The engine takes it without a click."""


class Level(StrEnum):
    """How well a computer player plays."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened to `seat`.

    Only that seat may see a secret event. Each game decides what `number` and `word` mean for each
    `kind`. `target` is the seat that was acted on, or 0.
    """

    kind: str
    seat: int
    number: int = 0
    word: str = ""
    target: int = 0
    secret: bool = False
    delegated: bool = False
    """Whether the computer chose this for a person. `with_chooser` sets it, and games do not."""


class State(Protocol):
    """A position, held in a frozen `Struct`.

    At any moment the game is over, or chance is next, or one seat must decide. Running games are
    stored by field name, so any field that is added later needs a default.
    """

    @property
    def winner(self) -> int | None: ...

    @property
    def to_move(self) -> int | None:
        """The seat that must decide. It is None when chance is next or the game is over."""

    def legal(self) -> tuple[str, ...]:
        """Return the steps that the mover may choose, or none if nobody is to decide."""

    def chances(self) -> Chances:
        """Return the steps that chance may take, or none unless chance is next."""

    def apply(self, step: str) -> tuple[Self, list[Event]]:
        """Take `step` and all that follows without a choice. Return the position and events.

        An illegal step raises `Refusal`, with the code "game-over" once there is a winner. Any
        player may leave while someone is to decide: read that step with `leaver`, and emit
        `Event("left", seat)`. Every win emits `Event("won", seat)`.
        """

    def view(self, seat: int | None) -> Self:
        """Return the position without what is secret from `seat`. None means an onlooker."""

    def playing(self) -> tuple[int, ...]:
        """Return the seats that can still win."""

    def places(self) -> tuple[int, ...]:
        """Return each seat's place if the game ended now, as `rank` gives them.

        A winner must be alone in first place.
        """

    def summary(self) -> list[dict[str, Any] | None]:
        """Return each seat as `stampede replay --json` prints it."""


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Game(Generic[S]):
    """Everything that the shared code knows about a game.

    If a game leaves out an optional field, players are not offered what depends on it.
    """

    name: str
    seats: range
    pieces: tuple[str, ...]
    """The pieces that players choose from. There must be at least one for each seat."""
    state: type[S]
    start_state: Callable[[int, HouseRules], S]
    simple_players: Mapping[Level, Callable[[S, Random], str]]
    """The easy and normal levels.

    Each takes the mover's view and returns a legal step at once. The clock runs for each decision,
    and the easy level takes that one step if time runs out.
    """
    rival_players: Mapping[str, Callable[[S, Random], str]] = field(default_factory=dict)
    """The habit of each `Rival`, which is called as a simple player is.

    They need the analysis, and a key `GAME-style-RIVAL` for each.
    """
    house_rules: tuple[HouseRule, ...] = ()
    own_formats: tuple[Format, ...] = ()
    """The game's formats other than Classic. Organised events play the last one."""
    short_format: Format | None = None
    """For an event whose games are slow, if all those formats take more than some twenty turns.

    No lobby offers it. It needs the keys `format-NAME` and `command-choice-NAME`.
    """
    in_set_up: Callable[[S], bool] | None = None
    """Says whether a position is in the set-up phase, whose turns can be left to the computer.

    The screens then need buttons for `match_actions.delegate_turn` and `delegate_set_up`, and the
    keys `GAME-quick-set-up` (with `$on`), `GAME-quick-set-up-about`, `GAME-quick-set-up-on`,
    `GAME-delegated` and `refusal-GAME-already-delegated`.
    """
    premove_steps: Callable[[S, int], tuple[str, ...]] | None = None
    """Returns the steps that a seat may choose before its turn.

    Auto-roll takes the first. It needs the keys `GAME-premove` (with `$is_roll` and `$round`),
    `GAME-auto-roll` (with `$on`), `GAME-auto-roll-about` and `GAME-premove-tip`.
    """
    squares: Callable[[S], Sequence[int]] | None = None
    """Returns each seat's square, so that a board can mark where a piece came from."""
    hopeless_step: Callable[[S], str | None] = lambda _view: None
    """Returns the step to take for a mover who can no longer win, or None if they still can.

    It is given an onlooker's view, so whether a person is asked to move reveals no secret.
    """
    secrets: tuple[str, ...] = ()
    """The names of what is dealt in secret.

    The host's log hides these words. `State.view` must remove the secrets, their events must be
    marked `secret`, and the screens need `cards` and a `match_actions.my_card` button.
    """
    analysed: bool = False
    """Whether the game has an `analysis` package, which the hard level, hints and reviews need."""
    solved: bool = False
    """Whether that analysis knows the best move for certain. Only then is accuracy measured."""

    @property
    def levels(self) -> list[Level]:
        levels = list(self.simple_players)
        if self.analysed:
            levels.append(Level.HARD)
        return levels

    @property
    def formats(self) -> dict[str, Format]:
        return {each.name: each for each in (CLASSIC, *self.own_formats)}

    def format_of(self, house_rules: HouseRules) -> Format | None:
        """Return the format that has exactly these house rules, if there is one."""
        if not house_rules:
            return CLASSIC
        return next((each for each in self.own_formats if each.house_rules == house_rules), None)

    def came_from(self, before: S, after: S) -> dict[int, int]:
        """Return the square that each piece left between two positions, by seat."""
        if not self.squares:
            return {}
        pairs = zip(self.squares(before), self.squares(after), strict=True)
        return {seat: old for seat, (old, new) in enumerate(pairs, 1) if old != new}

    def start(self, players: int, house_rules: HouseRules | None = None) -> S:
        if players not in self.seats:
            raise Refusal("player-count", least=self.seats[0], most=self.seats[-1], count=players)
        return self.start_state(players, self.tidy(house_rules or {}))

    def tidy(self, given: HouseRules) -> dict[str, Any]:
        """Check the house rules, and return them without those that change nothing."""
        declared = {rule.name: rule for rule in self.house_rules}
        for name in given:
            if name not in declared:
                raise Refusal("house-rule-unknown", name=name)
        tidied = {name: rule.tidy(given[name]) for name, rule in declared.items() if name in given}
        return {name: value for name, value in tidied.items() if value is not None}

    def amended(self, house_rules: HouseRules, changes: HouseRules) -> dict[str, Any]:
        """Apply `changes` to the house rules. A value of None removes that rule."""
        merged = {**house_rules, **changes}
        return self.tidy({name: value for name, value in merged.items() if value is not None})

    def only(self, house_rules: HouseRules) -> HouseRules:
        """Return the changes for `amended` that turn these rules on and all others off."""
        return {**dict.fromkeys(rule.name for rule in self.house_rules), **house_rules}


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    return [event for event in events if not event.secret or event.seat == seat]


def leaving(seat: int) -> str:
    """Return the step by which a seat leaves. It is the same in every game."""
    return f"leave {seat}"


def leaver(step: str, state: State) -> int | None:
    """Return the seat that a `leave` step names, or None for any other step.

    It raises `Refusal` if that seat cannot leave now.
    """
    if not step.startswith("leave "):
        return None
    if state.to_move is None:
        raise Refusal("leave-not-now")
    for seat in state.playing():
        if step == leaving(seat):
            return seat
    raise Refusal("no-such-player")


def rank(scores: Sequence[Any]) -> tuple[int, ...]:
    """Turn scores into places. The highest score is first, and equal scores share a place."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)
