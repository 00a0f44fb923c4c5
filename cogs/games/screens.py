"""What the shared screens need from a game's own. What a game leaves out here is not shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from cogs.ui.parts import Component, Screen
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.game import Event, S
from rules.games.house_rules import HouseRules
from rules.match import MatchView

Phrase = tuple[str, dict[str, str | int]]
"""A key of the catalogue, and its arguments."""
RunTeller = Callable[[list[Event], SeatLabels], str]


class TextForm(NamedTuple):
    """For a typed house rule: its value as it stands in the form, reading that, and drawing it."""

    text: Callable[[HouseRules, Words], str]
    read: Callable[[str, Words], Any]
    drawing: Callable[[HouseRules, Words], str]


class Cards(NamedTuple):
    """For a game that deals secrets: a seat's private panel, and the DM that tells of its card."""

    panel: Callable[[MatchView, int, Words], Screen]
    dm: Callable[[MatchView, int, Words], Screen | None]
    assumed: Callable[[Any, int], int] = lambda _view, _seat: 0
    """What the panel's labels rest on, as a number. Its controls carry it, and lapse with it."""


class Art(NamedTuple):
    """For a game with a `tiles` folder. Each tile goes by its file's name."""

    grid: Callable[[Any, Sequence[str], Sequence[int]], list[list[str]]]
    """The board's rows, given the view, each seat's piece, and the seats to show on top."""
    icons: Mapping[str, str]
    """The tile that replaces each Unicode emoji in text and on controls."""
    legend: Callable[[Any, SeatLabels, Mapping[str, str]], str] = lambda _view, _labels, _tiles: ""
    """For what only the tiles show."""


@dataclass(frozen=True)
class GameScreens(Generic[S]):
    """Each `S` is the game's state, as the viewer may know it."""

    icon: str
    colour: int
    pieces: Mapping[str, str]
    """The emoji of each."""
    drawing: Callable[[S, SeatLabels], str]
    """The board, in rows of emoji."""
    roster: Callable[[S, SeatLabels], list[tuple[int, str]]]
    """Each seat in the order to show them, with a few words on where it stands."""
    prompt: Callable[[S, SeatLabels], list[str]]
    """What the mover is to do."""
    controls: Callable[[MatchView, SeatLabels, str], Sequence[Component | None]]
    """The mover's rows, given what was last chosen in a `pick` menu."""
    step_label: Callable[[S, str, SeatLabels], str]
    """What a legal step will do, in a few words without markup."""
    phrase: Callable[[Event, SeatLabels], Phrase]
    describe: Callable[[S, int | None, SeatLabels], list[str]]
    """The position in plain sentences, for a screen reader in that seat."""
    notes: Callable[[S, SeatLabels], list[str]] = field(default=lambda _view, _labels: [])
    """What the mover should know, in sentences that are both shown and spoken."""
    brief: Callable[[S, int], str] = field(default=lambda _view, _seat: "")
    """Where a seat stands, in a few characters, for a table too big for the roster."""
    details: Callable[[S, SeatLabels], list[str]] = field(default=lambda _view, _labels: [])
    """Lines for what `art` would show and the Unicode drawing cannot."""
    signs: Callable[[Event], str] | None = None
    """An event in an emoji or two, for when more befell people than the board has lines for."""
    countdown: Callable[[S, SeatLabels], str] = field(default=lambda _view, _labels: "")
    """How near a timed ending is, in a line that the board never leaves out."""
    won_otherwise: Callable[[S, SeatLabels], str] = field(default=lambda _view, _labels: "")
    """The result in a sentence, where the winner did not simply reach the goal or outlast all."""
    next_round: Callable[[S, int], int] = field(default=lambda _view, _seat: 0)
    """For a game with steps ahead: the round in which a seat next has a choice to make."""
    art: Art | None = None
    consequences: frozenset[str] = frozenset()
    """The kinds of event that follow from the one before. Every other kind begins a line."""
    unasked: frozenset[str] = frozenset()
    """The kinds of event that begin a turn in which the player had nothing to decide."""
    prompted: str = ""
    """The kind of event that begins a turn, and that the prompt tells of until the move is made."""
    joined: Mapping[str, RunTeller] = field(default_factory=dict)
    """Kinds of event of which a run is one line."""
    folded: Mapping[str, RunTeller] = field(default_factory=dict)
    """Kinds of event of which a run becomes one line, where the board is short of room."""
    choice: Callable[[str], str] = str
    """Steps that give the same text here differ in nothing that matters, so a hint lists one."""
    forms: Mapping[str, TextForm] = field(default_factory=dict)
    cards: Cards | None = None
