"""Puts Migration's events and positions into sentences, for the log and for Describe."""

from cogs.games.migration.moves import step_label
from cogs.games.migration.night import countdown
from cogs.games.migration.track import NAMES, needs
from cogs.games.screens import Phrase
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import Event
from rules.games.migration.board import PLAIN
from rules.games.migration.state import Migration, worth

CONSEQUENCES = frozenset(
    {"walked", "pushed", "passed", "crossed", "grazed", "wild", "rains", "river"}
)


def phrase(event: Event, labels: SeatLabels) -> Phrase:
    args: dict[str, str | int] = {"count": event.number, "word": event.word}
    if event.kind in ("cut", "drew", "wild"):
        args["card"] = labels.words("card-name", card=event.number)
    if event.kind == "drew":
        args["count"] = worth(event.number)
    if event.kind == "pushed":
        args["player"] = labels.name(event.target)
    return f"migration-event-{event.kind}", args


def describe(view: Migration, seat: int | None, labels: SeatLabels) -> list[str]:
    words, letters = labels.words, view.board.letters
    lines = [words("migration-describe-track", square=len(letters) - 1)]
    for player in view.playing():
        piece = view.herd[player - 1]
        stretch = view.board.stretch_at[piece.square]
        where = words(
            "migration-describe-piece",
            player=labels.name(player),
            square=piece.square,
            kind=words(f"square-{NAMES[letters[piece.square]]}"),
            count=piece.points,
        )
        around = [
            words(
                "migration-describe-used" if piece.used >> at & 1 else "describe-square",
                square=at,
                kind=words(f"square-{NAMES[letters[at]]}"),
            )
            for at in range(stretch.first, stretch.last + 1)
            if letters[at] != PLAIN
        ]
        stretch_line = words("migration-describe-stretch", squares="; ".join(around))
        lines.append(f"{where} {needs(view, piece, stretch, words)}. {stretch_line}")
    if view.turns_left:
        lines.append(countdown(view, labels))
    if view.to_move:
        card = words("card-name", card=view.card)
        drew = words("migration-prompt", card=card, count=worth(view.card))
        lines.append(f"{labels.name(view.mover)} {drew}.")
        moves = "; ".join(step_label(view, step, labels) for step in view.legal())
        if seat == view.to_move:
            lines.append(words("describe-options", options=moves))
    return lines
