"""Pig on screen."""

from collections.abc import Mapping, Sequence

from cogs.games.screens import Art, GameScreens, Phrase
from cogs.ui import match_actions
from cogs.ui.parts import BLUE, Component, button, row
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import Event
from rules.games.pig.state import GOAL, HOLD, ROLL, Pig
from rules.match import MatchView

_SQUARES = 8  # With a piece, as many as fit a phone in large tiles.
_PIECES = {"hog": "🐖", "boar": "🐗", "truffle": "🍄", "acorn": "🌰"}


def _grid(
    view: Pig, pieces: Sequence[str], on_top: Sequence[int], came_from: Mapping[int, int]
) -> list[list[str]]:
    rows = []
    for seat in view.playing():
        filled = min(view.scores[seat - 1], GOAL) * _SQUARES // GOAL
        rows.append([pieces[seat - 1], *["full"] * filled, *["empty"] * (_SQUARES - filled)])
    return rows


def _roster(view: Pig, labels: SeatLabels) -> list[tuple[int, str]]:
    return [
        (seat, labels.words("standing-left" if seat in view.left else "pig-points", count=score))
        for seat, score in enumerate(view.scores, 1)
    ]


def _prompt(view: Pig, labels: SeatLabels) -> list[str]:
    asks = labels.words("pig-prompt", player=labels.name(view.mover), count=view.pot)
    return [f"{labels.piece(view.mover)} **{asks}**"]


def _controls(match: MatchView, labels: SeatLabels, pick: str) -> list[Component | None]:
    view: Pig = match.view
    buttons = (
        button(
            _step_label(view, step, labels),
            match_actions.move(match.id, match.turn, step),
            BLUE,
            disabled=step not in view.legal(),
        )
        for step in (ROLL, HOLD)
    )
    return [row(*buttons)]


def _step_label(view: Pig, step: str, labels: SeatLabels) -> str:
    return labels.words(f"pig-{step}")


def _phrase(event: Event, labels: SeatLabels) -> Phrase:
    return f"pig-event-{event.kind}", {"count": event.number}


def _describe(view: Pig, seat: int | None, labels: SeatLabels) -> list[str]:
    words = labels.words
    lines = [f"{labels.name(player)}: {standing}." for player, standing in _roster(view, labels)]
    if view.to_move:
        lines.append(words("pig-prompt", player=labels.name(view.mover), count=view.pot))
        if seat == view.to_move:
            options = "; ".join(_step_label(view, step, labels) for step in view.legal())
            lines.append(words("describe-options", options=options))
    return lines


SCREENS = GameScreens(
    icon="🎲",
    colour=0xF4A6B7,
    pieces=_PIECES,
    art=Art(_grid, {**_PIECES, "full": "🟩", "empty": "⬜"}),
    legend=lambda _view, labels: [labels.words("pig-legend")],
    roster=_roster,
    prompt=_prompt,
    controls=_controls,
    step_label=_step_label,
    phrase=_phrase,
    describe=_describe,
    consequences=frozenset({"bust"}),
)
