"""Puts Migration's events and positions into sentences, for the board, the Log and Describe."""

from cogs.games.migration.moves import call_to_move, move_label
from cogs.games.migration.night import countdown
from cogs.games.migration.track import NAMES
from cogs.games.screens import Phrase
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.game import Event
from rules.games.migration.board import FINISH, PLAIN
from rules.games.migration.state import MOVES, POINTS_TO_CROSS, Migration

CONSEQUENCES = frozenset(
    {"walked", "pushed", "passed", "crossed", "grazed", "wild", "rains", "river"}
)


def phrase(event: Event, labels: SeatLabels) -> Phrase:
    args: dict[str, str | int] = {"count": event.number, "word": event.word}
    if event.kind in ("cut", "drew", "wild"):
        args["card"] = labels.words("card-name", card=event.number)
    if event.kind == "wild" and not labels.terse:
        return "migration-log-wild", args
    if event.kind == "pushed":
        args["player"] = labels.name(event.target)
    return f"migration-event-{event.kind}", args


def how_won(view: Migration, labels: SeatLabels) -> str:
    if view.left or not view.winner:
        return ""
    winner, loser, words = labels.name(view.winner), labels.name(3 - view.winner), labels.words
    ahead = view.herd[view.winner - 1].square
    lead = ahead - view.herd[2 - view.winner].square
    if view.track[ahead] != FINISH:
        return words("migration-won-at-night", player=winner, count=lead, word=view.lead()[1])
    if view.mover != view.winner:
        return words("migration-won-pushed", player=winner, other=loser)
    return words("migration-won-race", player=winner, count=lead)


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
                "migration-describe-used" if piece.used >> at & 1 else "migration-describe-square",
                square=at,
                kind=words(f"square-{NAMES[letters[at]]}"),
            )
            for at in range(stretch.first, stretch.last + 1)
            if letters[at] != PLAIN
        ]
        stretch_line = words("migration-describe-stretch", squares="; ".join(around))
        lines.append(f"{where} {_needs(view, player, words)}. {stretch_line}")
    if view.turns_left:
        lines.append(countdown(view, labels))
    if view.to_move:
        lines.append(f"{call_to_move(view, labels)}.")
        moves = "; ".join(move_label(view, step, labels) for step in view.legal())
        if seat == view.to_move:
            lines.append(words("describe-options", options=moves))
            if barred := [move_label(view, move, labels) for move in MOVES if view.obstacle(move)]:
                lines.append(words("migration-describe-barred", options="; ".join(barred)))
    return lines


def _needs(view: Migration, seat: int, words: Words) -> str:
    """Say what a wildebeest still needs before it can leave its stretch."""
    piece = view.herd[seat - 1]
    stretch = view.board.stretch_at[piece.square]
    goal = NAMES[view.track[stretch.last]]
    if (short := POINTS_TO_CROSS - piece.points) > 0:
        return words("migration-needs-points", count=short, goal=goal)
    if ungrazed := (stretch.grass & ~piece.used).bit_count():
        return words("migration-needs-grass", count=ungrazed, goal=goal)
    return words("migration-ready", goal=goal)
