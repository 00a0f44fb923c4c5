"""What a level, its players and its three stars are called."""

from collections.abc import Iterable

from cogs.games import seat_labels
from cogs.ui.parts import percent
from cogs.ui.rivals import FACES, rival_name
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.features.journey.levels import Level, number_of
from rules.features.journey.stars import Stars
from rules.games.rivals import Rival
from rules.match.parts import Person, Seat

# The plain star is Migration's wild, and would be swapped for that tile.
STAR, NO_STAR = "🌟", "☆"


def title(level: Level, words: Words) -> str:
    name = words(f"journey-{level.id}")
    return words("journey-title", game=level.game, number=number_of(level), level=name)


def play_label(level: Level, words: Words) -> str:
    return words("journey-play", game=level.game, number=number_of(level))


def named(rivals: Iterable[Rival], words: Words) -> str:
    return ", ".join(f"{FACES[rival]} {rival_name(rival, words)}" for rival in rivals)


def labels_of(level: Level, person: Person, *, terse: bool) -> SeatLabels:
    """Rivals go by their short names here, which leaves room for them on the buttons."""
    own, *others = level.rules.pieces
    seats = [Seat(own, person.id, person.name)]
    seats += [
        Seat(piece, name=rival.capitalize(), level=rival.level, rival=rival)
        for piece, rival in zip(others, level.rivals, strict=False)
    ]
    return seat_labels(level.game, seats, Words(person.language), terse=terse)


def goals(level: Level, words: Words) -> dict[Stars, str]:
    """Say what each star asks for."""
    return {
        Stars.WON: words("journey-goal-win"),
        Stars.PLAYED_WELL: words("journey-goal-well"),
        Stars.FEAT: words(f"journey-{level.id}-feat"),
    }


def allowance(level: Level, words: Words) -> str:
    """Say what playing well means in this level."""
    return words("journey-allowance", percent=percent(level.allowance))


def goal_lines(level: Level, earned: Stars, words: Words, *, spoken: bool = False) -> list[str]:
    """List the three stars. A screen reader gets words in place of the marks."""
    if spoken:
        return [
            words("journey-goal-spoken", earned=int(star in earned), goal=goal)
            for star, goal in goals(level, words).items()
        ]
    return [
        f"{STAR if star in earned else NO_STAR} {goal}"
        for star, goal in goals(level, words).items()
    ]
