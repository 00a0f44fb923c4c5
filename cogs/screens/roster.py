"""Who stands where: a line for each seat, or for a big table a strip of pieces."""

from cogs.screens.cast import Cast
from cogs.screens.facts import Facts
from cogs.screens.games import SCREENS
from cogs.screens.parts import MEDALS, small
from rules.engine.match import Table
from rules.game import State

_MOST_PEOPLE_NAMED = 2


def roster(game: str, view: State, cast: Cast, *, short: bool = False) -> list[str]:
    """In `short`, it names nobody where pieces will do."""
    entries, brief = SCREENS[game].roster(view, cast), SCREENS[game].brief
    if not any(where for _, where in entries):  # There is only the order of turns to tell.
        tag = cast.piece if cast.crowded else cast.tag
        return [" › ".join([tag(seat).replace(" ", "\xa0") for seat, _ in entries])]
    if short and not brief(view, entries[0][0]):
        return [_entry(cast.tag(seat), where.partition("\n")[0]) for seat, where in entries]
    if not (short or cast.crowded):
        return [_entry(cast.tag(seat), where) for seat, where in entries]
    people = [seat for seat, _ in entries if not cast.seats[seat - 1].level]
    named = [] if short or len(people) > _MOST_PEOPLE_NAMED else people
    strip = [
        f"{cast.piece(seat)}\u2060{brief(view, seat)}" for seat, _ in entries if seat not in named
    ]
    return [*(_entry(cast.tag(s), where) for s, where in entries if s in named), " ".join(strip)]


def places(table: Table, now: Facts, cast: Cast, *, short: bool = False) -> list[str]:
    """Of a finished game. A big table's is always `short`, and names only its podium."""
    order, lines, strip = table.position.places(), [], []
    entries = SCREENS[table.game].roster(table.position, cast)
    for seat, where in sorted(entries, key=lambda entry: order[entry[0] - 1]):
        place, placed = order[seat - 1], not (table.ending.stopped or table.seat(seat).left)
        medal = MEDALS.get(place, f"#{place}") if placed else ""
        rated = table.ending.ratings.get(seat)
        change = f"{rated.change:+d}".replace("-", "−") if rated else ""
        if not (short or cast.crowded):
            lines.append(_entry(f"{medal} {cast.tag(seat)}".strip(), where))
            lines += [small(now.verdicts[seat])] if seat in now.verdicts else []
        elif len(lines) < len(MEDALS) or not cast.crowded:
            lines.append(_entry(f"{medal} {cast.tag(seat)}".strip(), change))
        else:
            strip.append("\xa0".join(filter(None, [medal, cast.piece(seat), change])))
    return [*lines, small(" · ".join(strip))] if strip else lines


def _entry(who: str, where: str) -> str:
    return f"{who} · {where}" if where else who
