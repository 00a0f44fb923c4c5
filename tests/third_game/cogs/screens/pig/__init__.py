"""Pig on screen."""

from cogs import actions
from cogs.screens.cast import Cast
from cogs.screens.game import GameScreens, Phrase
from cogs.screens.parts import BLUE, Component, button, row
from rules.engine.match import Table
from rules.game import Event
from rules.pig.state import GOAL, HOLD, ROLL, Pig

_SQUARES = 10  # With a piece, as many as fit a phone.


def _drawing(view: Pig, cast: Cast) -> str:
    lines = []
    for seat in view.playing():
        filled = min(view.scores[seat - 1], GOAL) * _SQUARES // GOAL
        lines.append(cast.piece(seat) + "🟩" * filled + "⬜" * (_SQUARES - filled))
    return "\n".join(lines)


def _roster(view: Pig, cast: Cast) -> list[tuple[int, str]]:
    return [
        (seat, cast.words("standing-left" if seat in view.left else "pig-points", count=score))
        for seat, score in enumerate(view.scores, 1)
    ]


def _prompt(view: Pig, cast: Cast) -> list[str]:
    return [f"{cast.tag(view.mover)} {cast.words('pig-prompt', count=view.pot)}"]


def _controls(table: Table, cast: Cast, pick: str) -> list[Component | None]:
    view: Pig = table.view
    buttons = (
        button(
            _step_label(view, step, cast),
            actions.move(table.id, table.turn, step),
            BLUE,
            disabled=step not in view.legal(),
        )
        for step in (ROLL, HOLD)
    )
    return [row(*buttons)]


def _step_label(view: Pig, step: str, cast: Cast) -> str:
    return cast.words(f"pig-{step}")


def _phrase(event: Event, cast: Cast) -> Phrase:
    return f"pig-event-{event.kind}", {"count": event.number}


def _describe(view: Pig, seat: int | None, cast: Cast) -> list[str]:
    words = cast.words
    lines = [f"{cast.name(player)}: {standing}." for player, standing in _roster(view, cast)]
    if view.to_move:
        lines.append(f"{cast.name(view.mover)} {words('pig-prompt', count=view.pot)}.")
        if seat == view.to_move:
            options = "; ".join(_step_label(view, step, cast) for step in view.legal())
            lines.append(words("describe-options", options=options))
    return lines


SCREENS = GameScreens(
    icon="🎲",
    colour=0xF4A6B7,
    pieces={"hog": "🐖", "boar": "🐗", "truffle": "🍄", "acorn": "🌰"},
    drawing=_drawing,
    roster=_roster,
    prompt=_prompt,
    controls=_controls,
    step_label=_step_label,
    phrase=_phrase,
    describe=_describe,
    consequences=frozenset({"bust"}),
)
