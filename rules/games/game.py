"""The one interface behind which every game stands.

A step is its canonical text in the game record ("card 5", "lay mud north"). Seats count from 1.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import Struct

from rules.games.house_rules import CLASSIC, Format, HouseRule, HouseRules
from rules.refusal import Refusal

Chances = tuple[tuple[str, int], ...]
"""Chance steps, each with its weight."""
PASS = "pass"
"""The step of a mover who has no other, which therefore needs no click."""


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened to `seat`. A secret event is for that seat's eyes only."""

    kind: str
    seat: int
    number: int = 0
    word: str = ""
    target: int = 0
    secret: bool = False
    delegated: bool = False
    """Whether the computer chose this for a person. Games leave it to `told` to set."""


class State(Protocol):
    """A position, as a frozen `Struct`: it is over, or chance is next, or a seat must decide."""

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


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Game(Generic[S]):
    """All that shared code knows of a game. What a game leaves out here, nobody is offered."""

    name: str
    seats: range
    pieces: tuple[str, ...]
    state: type[S]
    start_state: Callable[[int, HouseRules], S]
    simple_players: Mapping[Level, Callable[[S, Random], str]]
    """The easy and normal levels: the mover's view in, a legal step out, at once."""
    house_rules: tuple[HouseRule, ...] = ()
    own_formats: tuple[Format, ...] = ()
    in_set_up: Callable[[S], bool] | None = None
    """For a game with a set-up phase, whose turns a player may hand over to the computer."""
    premove_steps: Callable[[S, int], tuple[str, ...]] | None = None
    """What a seat may choose before its turn comes. The first is its routine step."""
    secrets: tuple[str, ...] = ()
    """The words for what is dealt in secret, which the log then hides."""
    analysed: bool = False
    """Whether its folder has `analysis`, for the hard level, coaching and reviews."""

    @property
    def levels(self) -> list[Level]:
        return [*self.simple_players, *[Level.HARD] * self.analysed]

    @property
    def formats(self) -> dict[str, Format]:
        return {each.name: each for each in (CLASSIC, *self.own_formats)}

    def format_of(self, house_rules: HouseRules) -> Format | None:
        """The one that has just these house rules."""
        if not house_rules:
            return CLASSIC
        return next((each for each in self.own_formats if each.house_rules == house_rules), None)

    def start(self, players: int, house_rules: HouseRules | None = None) -> S:
        if players not in self.seats:
            raise Refusal("player-count", least=self.seats[0], most=self.seats[-1], count=players)
        return self.start_state(players, self.tidy(house_rules or {}))

    def tidy(self, given: HouseRules) -> dict[str, Any]:
        """The house rules, checked, and without those that change nothing."""
        declared = {rule.name: rule for rule in self.house_rules}
        for name in given:
            if name not in declared:
                raise Refusal("house-rule-unknown", name=name)
        tidied = {name: rule.tidy(given[name]) for name, rule in declared.items() if name in given}
        return {name: value for name, value in tidied.items() if value is not None}

    def amended(self, house_rules: HouseRules, changes: HouseRules) -> dict[str, Any]:
        """A change to None takes that house rule away."""
        merged = {**house_rules, **changes}
        return self.tidy({name: value for name, value in merged.items() if value is not None})

    def only(self, house_rules: HouseRules) -> HouseRules:
        """The changes that leave these house rules in force, and no others."""
        return {**dict.fromkeys(rule.name for rule in self.house_rules), **house_rules}


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    return [event for event in events if not event.secret or event.seat == seat]


def leaving(seat: int) -> str:
    """The step by which a seat leaves, which is the same in every game."""
    return f"leave {seat}"


def leaver(step: str, state: State) -> int | None:
    """The seat that a `leave` step names, once checked; None for any other step."""
    if not step.startswith("leave "):
        return None
    if state.to_move is None:
        raise Refusal("leave-not-now")
    for seat in state.playing():
        if step == leaving(seat):
            return seat
    raise Refusal("no-such-player")


def rank(scores: Sequence[Any]) -> tuple[int, ...]:
    """Places for `scores`, the highest first and ties shared."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)
