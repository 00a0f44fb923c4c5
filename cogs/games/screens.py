"""What a game provides to the shared screens. An optional part that it omits is not shown."""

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
RunSummary = Callable[[list[Event], SeatLabels], str]
"""Turns several events of one kind into a single line."""
SCORES = {"1️⃣": "stars-1", "2️⃣": "stars-2", "3️⃣": "stars-3"}
"""The icons for a score of one, two or three stars, which both games have among their own."""


class TextForm(NamedTuple):
    """The form in which a player types a house rule's value.

    `text` gives the value to fill the form with, `read` parses what was typed, and `drawing` shows
    the value on a screen.
    """

    text: Callable[[HouseRules, Words], str]
    read: Callable[[str, Words], Any]
    drawing: Callable[[HouseRules, Words], str]


class Cards(NamedTuple):
    """The screens of a game that deals secret cards: a player's private panel, and their DM."""

    panel: Callable[[MatchView, int, Words], Screen]
    dm: Callable[[MatchView, int, Words], Screen | None]
    assumed: Callable[[Any, int], int] = lambda _view, _seat: 0
    """Returns a number for what the panel's labels depend on, such as the player's square.

    The panel's buttons carry it, so that a click on an outdated panel can be recognised.
    """


class Art(NamedTuple):
    """How a game's board is drawn. A tile is named after its file in the game's `tiles` folder."""

    grid: Callable[[Any, Sequence[str], Sequence[int], Mapping[int, int]], list[list[str]]]
    """Returns the rows of tile names, which may differ in length.

    It takes the view, each seat's piece, the seats in the order in which they should be seen where
    they share a square, and the square that each of the last pieces to move came from, by seat.
    """
    emoji: Mapping[str, str]
    """The Unicode emoji that stands in for each tile where our own cannot be shown."""
    icons: Mapping[str, str] = {}
    """The tile that replaces each Unicode emoji in text and on controls."""


@dataclass(frozen=True)
class GameScreens(Generic[S]):
    """The functions that draw and describe one game.

    Each `S` is the game's position, without anything that is secret from the viewer.
    """

    icon: str
    colour: int
    pieces: Mapping[str, str]
    """The emoji of each piece."""
    art: Art
    roster: Callable[[S, SeatLabels], list[tuple[int, str]]]
    """Lists the seats in the order to show them, each with a few words on where it stands."""
    prompt: Callable[[S, SeatLabels], list[str]]
    """Says whose turn it is and what they have to do, such as "🦊 **Ann, roll**"."""
    controls: Callable[[MatchView, SeatLabels, str], Sequence[Component | None]]
    """Builds the mover's rows of buttons, given what was last chosen in a `pick` menu."""
    step_label: Callable[[S, str, SeatLabels], str]
    """Says what a legal step will do, in a few words without markup."""
    phrase: Callable[[Event, SeatLabels], Phrase]
    """Returns the message for an event, in the past tense and without a subject: "rolled 3".

    "left", "won" and "first" have shared ones.
    """
    describe: Callable[[S, int | None, SeatLabels], list[str]]
    """Describes the position in plain sentences, for that seat's screen reader."""
    notes: Callable[[S, SeatLabels], list[str]] = field(default=lambda _view, _labels: [])
    """Returns sentences that the mover should know. Both the board and Describe include them."""
    details: Callable[[S, SeatLabels], list[str]] = field(default=lambda _view, _labels: [])
    """Returns lines for what the game's own tiles can show and the Unicode drawing cannot."""
    countdown: Callable[[S, SeatLabels], str] = field(default=lambda _view, _labels: "")
    """Says how near a timed ending is."""
    how_won: Callable[[S, SeatLabels], str] = field(default=lambda _view, _labels: "")
    """Says in one sentence how the game was won. If it is empty, `GAME-winner` is used."""
    next_round: Callable[[S, int], int] = field(default=lambda _view, _seat: 0)
    """In a game with premoves, returns the round in which a seat next has a choice."""
    legend: Callable[[S, SeatLabels], list[str]] = field(default=lambda _view, _labels: [])
    """Explains the tiles for the panel behind More, with a line for each."""
    log_only: frozenset[str] = frozenset()
    """The kinds of event that the Log tells and the board does not."""
    consequences: frozenset[str] = frozenset()
    """The kinds of event that continue the line before. Every other kind begins a new line."""
    prompted: str = ""
    """The kind of event that begins a turn. The prompt shows it, so the story does not."""
    joined: Mapping[str, RunSummary] = field(default_factory=dict)
    """The kinds of event that always share one line when several come in a row."""
    folded: Mapping[str, RunSummary] = field(default_factory=dict)
    """The kinds of event that share one line on the board, but not in the Log."""
    choice: Callable[[str], str] = str
    """Maps steps that are equally good to the same text, so that a hint lists only one of them."""
    explain: Callable[[S, str, str | None, SeatLabels], tuple[str, str]] = field(
        default=lambda _view, _better, _worse, _labels: ("", "")
    )
    """Given a better step and perhaps a worse one, tells the mover what each of them does."""
    forms: Mapping[str, TextForm] = field(default_factory=dict)
    """The form for each house rule that takes a value."""
    cards: Cards | None = None
