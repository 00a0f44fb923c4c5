"""The one interface behind which every game stands.

A step is its canonical text in the game record ("card 5", "lay mud north"). Seats count from 1.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from rules.refusal import Refusal

HouseRules = Mapping[str, Any]
Chances = tuple[tuple[str, int], ...]
"""Chance steps, each with its weight."""
PASS = "pass"
"""The step of a mover who has no other, which therefore needs no click."""


class Event(NamedTuple):
    """Something that happened to `seat`. A secret event is for that seat's eyes only."""

    kind: str
    seat: int
    number: int = 0
    word: str = ""
    target: int = 0
    secret: bool = False


class State(Protocol):
    """A frozen, hashable position. Either it is over, or chance is next, or a seat must decide."""

    @property
    def winner(self) -> int | None: ...

    @property
    def to_move(self) -> int | None:
        """The seat that must decide; None when chance is next or the game is over."""

    def legal(self) -> tuple[str, ...]:
        """The mover's choices; empty when nobody is to decide."""

    def chances(self) -> Chances:
        """What chance may do now; empty unless chance is next."""

    def apply(self, step: str) -> tuple[Self, list[Event]]:
        """Take `step` and all that follows by itself, or raise `Refusal`."""

    def view(self, seat: int | None) -> Self:
        """The position with everything taken out that `seat` (None: an onlooker) cannot know."""

    def playing(self) -> tuple[int, ...]:
        """The seats that can still win."""

    def places(self) -> tuple[int, ...]:
        """Each seat's place if the game ended here, from 1; ties share one."""

    def summary(self) -> list[dict[str, Any] | None]:
        """Each seat as `stampede replay --json` shows it."""

    def save(self) -> Any:
        """Tuples and scalars that the game's `load` takes back after a trip through JSON."""


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Game(Generic[S]):
    """All that the engine, the replay and the lab need to know of a game."""

    name: str
    seats: range
    pieces: tuple[str, ...]
    house_rules: Callable[[HouseRules], dict[str, Any]]
    """Checks house rules and returns them tidied, without those that change nothing."""
    set_up: Callable[[int, HouseRules], S]
    load: Callable[[Any], S]
    simple_players: Mapping[str, Callable[[S, Random], str]]
    """The "easy" and "normal" levels: the mover's view in, a legal step out, at once."""
    building: Callable[[S], bool] | None = None
    """Whether the game is in a set-up phase whose turns a player may hand over."""

    def start(self, players: int, house_rules: HouseRules | None = None) -> S:
        if players not in self.seats:
            raise Refusal("player-count", least=self.seats[0], most=self.seats[-1], count=players)
        return self.set_up(players, self.house_rules(house_rules or {}))


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    return [event for event in events if not event.secret or event.seat == seat]


def leaver(step: str, state: State) -> int | None:
    """The seat that a `leave` step names, once checked; None for any other step."""
    if not step.startswith("leave "):
        return None
    if state.to_move is None:
        raise Refusal("leave-not-now")
    for seat in state.playing():
        if step == f"leave {seat}":
            return seat
    raise Refusal("no-such-player")


def rank(scores: Sequence[Any]) -> tuple[int, ...]:
    """Places for `scores`, the highest first and ties shared."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)


def switches(given: HouseRules, names: Sequence[str], besides: str) -> dict[str, Any]:
    """The on/off house rules that are on. The caller reads the one named `besides` itself."""
    for name, value in given.items():
        if name not in names and name != besides:
            raise Refusal("house-rule-unknown", name=name)
        if name in names and not isinstance(value, bool):
            raise Refusal("house-rule-switch", name=name)
    return {name: True for name in names if given.get(name)}
