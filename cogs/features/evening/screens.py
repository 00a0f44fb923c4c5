"""What an evening adds to a lobby, a board and a result."""

from collections.abc import Sequence

from cogs.features.evening import actions
from cogs.features.play import actions as play_actions
from cogs.ui import match_actions
from cogs.ui.parts import (
    GREEN,
    Component,
    Screen,
    button,
    fitting,
    notice,
    option,
    row,
    select,
    small,
    text,
)
from cogs.ui.words import Words
from rules.features.evening.evenings import FIRST_TO
from rules.features.evening.queue import takes_newcomers
from rules.features.evening.score import was_contested, winner_of
from rules.features.evening.seating import next_up
from rules.match import MatchView
from rules.match.parts import Person, Series

_ROOM_FOR_NAMES = 150
"""The characters for one list. A board of twelve leaves little of a message's 4,000."""


def in_lobby(match: MatchView, words: Words) -> list[Component | None]:
    lengths = (
        option(_length(wins, words), wins, chosen=wins == match.series.first_to)
        for wins in FIRST_TO
    )
    parts = [select(actions.first_to(match.id), _length(0, words), lengths)]
    if match.series.queue:
        parts.append(text(_queue(match.series.queue, words), _winner_stays(match, words)))
    if takes_newcomers(match) and not match.has_room:
        parts.append(row(button(words("evening-queue-join"), match_actions.join(match.id))))
    return parts


def on_board(match: MatchView, words: Words) -> list[Component | None]:
    lines = [_score(match.series, words), _queue(match.series.queue, words)]
    return [text(*map(small, filter(None, lines)))] if any(lines) else []


def queue_buttons(match: MatchView, words: Words) -> list[Component]:
    """A larger table has seats to spare, so a newcomer joins it on the result."""
    if match.is_open and takes_newcomers(match) and _is_duel(match):
        return [button(words("evening-queue-join"), actions.join(match.id))]
    return []


def on_result(match: MatchView, words: Words) -> list[Component | None]:
    series, playing = match.series, next_up(match)
    winner, lines = winner_of(series), []
    if winner:
        name = words.person_name(winner.person.name)
        lines.append(f"### 🏆 {words('evening-won', player=name)}")
    lines.append(_score(series, words))
    if {person.id for person in playing} != {s.user_id for s in match.seats if s.user_id}:
        lines.append(words("evening-next-up", names=_names(playing, words)) if playing else "")
    lines.append(_queue(series.queue[len(playing) :], words))
    go_on = words("evening-again" if winner else "evening-next")
    return [
        text(*lines) if any(lines) else None,
        row(
            button(go_on, play_actions.rematch(match.id), GREEN),
            button(words("join"), actions.join(match.id)) if takes_newcomers(match) else None,
            button(words("evening-drop-out"), actions.drop_out(match.id)),
        ),
    ]


def why_it_does_not_count(match: MatchView, words: Words) -> list[str]:
    if match.position.winner and not was_contested(match):
        return [words("evening-uncontested")]
    return [words("unrated-unconfirmed")] if match.unrated_because == "unconfirmed" else []


def own_place(match: MatchView, user_id: int, words: Words) -> Screen:
    """Tell someone in the queue where they stand, and offer the way out."""
    place = match.series.queued_ids.index(user_id) + 1
    if not match.is_open:
        place -= len(next_up(match))
    free_seats = match.rules.seats[-1] - len(match.people) if match.is_open else 0
    message = (
        words("evening-in-next") if place <= free_seats else words("evening-place", place=place)
    )
    return notice(message, button(words("evening-drop-out"), actions.drop_out(match.id)))


def _is_duel(match: MatchView) -> bool:
    return match.rules.seats[-1] == 2


def _winner_stays(match: MatchView, words: Words) -> str:
    return small(words("evening-winner-stays")) if _is_duel(match) else ""


def _length(wins: int, words: Words) -> str:
    return words("evening-first-to", count=wins) if wins else words("evening-open-ended")


def _score(series: Series, words: Words) -> str:
    scores = [f"{words.person_name(s.person.name)} **{s.wins}**" for s in series.scores]
    if not scores:
        return _length(series.first_to, words) if series.first_to else ""
    if series.first_to:
        return words("evening-score-to", count=series.first_to, scores=_listed(scores))
    return words("evening-score", scores=_listed(scores))


def _queue(people: Sequence[Person], words: Words) -> str:
    places = [f"{at}.\u00a0{words.person_name(p.name)}" for at, p in enumerate(people, 1)]
    return words("evening-queue", names=_listed(places)) if people else ""


def _names(people: Sequence[Person], words: Words) -> str:
    return _listed([f"**{words.person_name(person.name)}**" for person in people])


def _listed(items: Sequence[str]) -> str:
    count = fitting(items, _ROOM_FOR_NAMES)
    return ", ".join(items if count == len(items) else [*items[:count], "…"])
