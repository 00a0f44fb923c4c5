"""Stepping through a finished game."""

from collections.abc import Sequence
from datetime import UTC, datetime
from math import ceil

from cogs.board import story
from cogs.board.describe import in_speech
from cogs.board.facts import outcome
from cogs.board.position import standing, under_picture
from cogs.board.roster import by_place
from cogs.board.turns import Turn
from cogs.features.review import actions
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import Tiles
from cogs.hooks import Hooks
from cogs.ui.parts import (
    Component,
    Screen,
    button,
    notice,
    option,
    panel,
    percent,
    row,
    select,
    small,
    text,
)
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.analysis.results import Odds
from rules.games.game import State
from rules.match import MatchView

_MOST_JUMPS = 24  # With the last turn, these fill the 25 options of a menu.
_FAVOURITES = 4


def replay_list(matches: Sequence[MatchView], words: Words) -> Screen:
    options = []
    for match in matches:
        labels, winner = seat_labels(match.game, match.seats, words), match.position.winner
        day = datetime.fromtimestamp(match.ending.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
        end = words("replay-stopped", day=day)
        if winner:
            end = words("replay-won", player=labels.label(winner), day=day)
        players = ", ".join(labels.label(seat) for seat in range(1, len(match.seats) + 1))
        options.append(option(players, match.id, SCREENS[match.game].icon, end))
    menu = select(actions.choose_replay(), words("replay-choose"), options)
    about = text(f"### {words('replay')}", words("replay-about"))
    return panel(about, menu) if menu else notice(words("replay-none"))


def replay(
    match: MatchView,
    turns: Sequence[Turn],
    number: int,
    odds: Odds | None,
    words: Words,
    tiles: Tiles = None,
    features: Sequence[Hooks] = (),
) -> Screen:
    """What happened on one turn, and how things stood after it, with every card face up."""
    labels, last = seat_labels(match.game, match.seats, words, terse=True), len(turns) - 1
    state = turns[number].after
    came_from = match.rules.came_from(turns[max(number - 1, 0)].after, state)
    title = words("replay-turn", number=str(number), of=str(last))
    told = _story(match, turns, number, words)
    parts = [
        standing(match.game, state, labels, tiles),
        text(*told) if any(told) else None,
        text(small(_odds(state, odds, labels))) if odds else None,
        *_controls(match.id, number, last, words),
        row(*(each for feature in features for each in feature.record_buttons(match, words))),
    ]
    heading = text(f"**{title}**")
    return under_picture(match.game, state, labels, tiles, came_from, parts, title=heading)


def replay_described(match: MatchView, turns: Sequence[Turn], number: int, words: Words) -> Screen:
    labels, state = seat_labels(match.game, match.seats, words), turns[number].after
    title = words("replay-turn", number=str(number), of=str(len(turns) - 1))
    players = [f"{labels.name(at)}, {where}" for at, where in by_place(match.game, state, labels)]
    return in_speech([title, *_story(match, turns, number, words), *players])


def _story(match: MatchView, turns: Sequence[Turn], number: int, words: Words) -> list[str]:
    """Tell the turn as the Log does, and after the last one how the game ended."""
    labels = seat_labels(match.game, match.seats, words)
    told = story.lines(match.game, turns[number].events, labels)
    if number == len(turns) - 1:
        told.append(outcome(match.game, turns[number].after, match.ending.stopped, labels))
    return told


def _controls(match_id: int, number: int, last: int, words: Words) -> list[Component | None]:
    targets = {"first": 0, "back": number - 1, "next": number + 1, "last": last}
    buttons = [
        button(
            words(f"page-{name}"),
            actions.frame(match_id, target + 1, name),
            disabled=target == number or not 0 <= target <= last,
        )
        for name, target in targets.items()
    ]
    stops = [*range(0, last, ceil(last / _MOST_JUMPS) or 1), last]
    jumps = [option(words("turn", number=str(stop)), stop) for stop in stops]
    return [
        row(*buttons),
        select(actions.jump(match_id), words("replay-jump"), jumps),
        row(
            button(words("describe"), actions.frame_describe(match_id, number)),
            button(words("replay-download"), actions.record(match_id)),
        ),
    ]


def _odds(state: State, odds: Odds, labels: SeatLabels) -> str:
    """The favourites' chances to win. If not all fit, people come before computers."""
    seats = sorted(
        state.playing(), key=lambda s: (bool(labels.seats[s - 1].level), -odds.by_seat[s - 1])
    )
    each = (f"{labels.name(s)}\xa0{percent(odds.by_seat[s - 1])}%" for s in seats[:_FAVOURITES])
    return f"{labels.words('odds-exact' if odds.exact else 'odds-estimated')}: {', '.join(each)}"
