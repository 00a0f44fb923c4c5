"""Lists where the players stand, with one line for each."""

from cogs.board.facts import Facts
from cogs.games import SCREENS
from cogs.ui.parts import MEDALS, small
from cogs.ui.rivals import speech
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import State
from rules.match import MatchView


def roster(game: str, view: State, labels: SeatLabels) -> list[str]:
    """List the seats of a running game."""
    entries = SCREENS[game].roster(view, labels)
    return [f"{labels.crowned_tag(seat)} {where}".rstrip() for seat, where in entries]


def by_place(game: str, view: State, labels: SeatLabels) -> list[tuple[int, str]]:
    """Return each seat with a few words on where it stands, the best placed first."""
    order = view.places()
    return sorted(SCREENS[game].roster(view, labels), key=lambda entry: order[entry[0] - 1])


def places(match: MatchView, match_facts: Facts, labels: SeatLabels) -> list[str]:
    """List the seats of a finished game by place, each with its change of rating."""
    order, lines = match.position.places(), []
    winner, has_spoken = match.position.winner, False
    for seat, where in by_place(match.game, match.position, labels):
        placed = not (match.ending.stopped or match.seat(seat).left)
        medal = MEDALS.get(order[seat - 1], f"{order[seat - 1]}\\.") if placed else ""
        lines.append(f"{medal} {labels.crowned_tag(seat)} {where}".strip())
        if verdict := match_facts.verdicts.get(seat):
            lines.append(small(verdict))
        # Only the best placed rival speaks, so that a large table's result stays short.
        if winner and not has_spoken and (rival := match.seat(seat).rival):
            lines.append(small(speech(rival, "won" if seat == winner else "lost", labels.words)))
            has_spoken = True
    return lines
