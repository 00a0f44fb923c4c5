"""Lists where the players stand: a line for each or, in a big game, one line of pieces."""

from cogs.board.facts import Facts
from cogs.games import SCREENS
from cogs.ui.parts import MEDALS, small
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import State
from rules.match import MatchView

_MOST_PEOPLE_NAMED = 2


def roster(game: str, view: State, labels: SeatLabels, *, short: bool = False) -> list[str]:
    """List the seats of a running game. With `short`, pieces replace names where possible."""
    entries, brief = SCREENS[game].roster(view, labels), SCREENS[game].brief
    # With nothing to say about any seat, show just the order of turns.
    if not any(where for _, where in entries):
        tag = labels.piece if labels.crowded else labels.tag
        return [" › ".join([tag(seat).replace(" ", "\xa0") for seat, _ in entries])]
    if short and not brief(view, entries[0][0]):
        return [_entry(labels.tag(seat), where.partition("\n")[0]) for seat, where in entries]
    if not (short or labels.crowded):
        return [_entry(labels.tag(seat), where) for seat, where in entries]
    people = [seat for seat, _ in entries if not labels.seats[seat - 1].level]
    named = [] if short or len(people) > _MOST_PEOPLE_NAMED else people
    strip = [
        f"{labels.piece(seat)}\u2060{brief(view, seat)}" for seat, _ in entries if seat not in named
    ]
    return [*(_entry(labels.tag(s), where) for s, where in entries if s in named), " ".join(strip)]


def places(
    match: MatchView, match_facts: Facts, labels: SeatLabels, *, short: bool = False
) -> list[str]:
    """List the seats of a finished game by place. A big game names only the first three."""
    order, lines, strip = match.position.places(), [], []
    entries = SCREENS[match.game].roster(match.position, labels)
    for seat, where in sorted(entries, key=lambda entry: order[entry[0] - 1]):
        place, placed = order[seat - 1], not (match.ending.stopped or match.seat(seat).left)
        medal = MEDALS.get(place, f"#{place}") if placed else ""
        rated = match.ending.ratings.get(seat)
        change = f"{rated.change:+d}".replace("-", "−") if rated else ""
        if not (short or labels.crowded):
            lines.append(_entry(f"{medal} {labels.tag(seat)}".strip(), where))
            lines += [small(match_facts.verdicts[seat])] if seat in match_facts.verdicts else []
        elif len(lines) < len(MEDALS) or not labels.crowded:
            lines.append(_entry(f"{medal} {labels.tag(seat)}".strip(), change))
        else:
            strip.append("\xa0".join(filter(None, [medal, labels.piece(seat), change])))
    return [*lines, small(" · ".join(strip))] if strip else lines


def _entry(player: str, where: str) -> str:
    return f"{player} · {where}" if where else player
