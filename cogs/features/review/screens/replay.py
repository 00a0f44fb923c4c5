"""Stepping through a finished game."""

from collections.abc import Sequence
from datetime import UTC, datetime
from math import ceil

from cogs.board.facts import outcome
from cogs.board.roster import roster
from cogs.board.turns import Turn, numbered
from cogs.features.review import actions
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import Tiles, drawing
from cogs.ui.fit import Block, Line, fitted, picture, spare
from cogs.ui.names import safe
from cogs.ui.parts import Screen, button, notice, option, panel, percent, row, select, small, text
from cogs.ui.seat_labels import SeatLabels, SeatName
from cogs.ui.words import Words
from rules.analysis.results import Odds
from rules.frozen import replace
from rules.games.game import State
from rules.match import MatchView

_MOST_JUMPS = 24  # With the last turn, these fill the 25 options of a menu.
_FAVOURITES, _SHORT_NAME = 4, 10
_OTHER_LINES, _FIRST_LINE = 1, 2


def replay_list(matches: Sequence[MatchView], words: Words) -> Screen:
    options = []
    for match in matches:
        labels, winner = seat_labels(match.game, match.seats, words), match.position.winner
        day = datetime.fromtimestamp(match.ending.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
        end = (
            words("replay-won", player=labels.label(winner)) if winner else words("replay-stopped")
        )
        players = ", ".join(labels.label(seat) for seat in range(1, len(match.seats) + 1))
        options.append(option(players, match.id, SCREENS[match.game].icon, f"{end} · {day}"))
    menu = select(actions.choose_replay(), words("replay-choose"), options)
    return panel(text(f"### {words('replay')}"), menu) if menu else notice(words("replay-none"))


def replay(
    match: MatchView,
    turns: Sequence[Turn],
    number: int,
    odds: Odds | None,
    words: Words,
    tiles: Tiles = None,
) -> Screen:
    """What happened on one turn, and how things stood after it, with every card face up."""
    labels, game, last = (
        seat_labels(match.game, match.seats, words),
        SCREENS[match.game],
        len(turns) - 1,
    )
    state = turns[number].after

    def shortened() -> str:
        cut = tuple(SeatName(label, safe(label[:_SHORT_NAME])) for label, _ in labels.names)
        terse = replace(labels, names=cut, terse=True)
        return small(numbered(match.game, number, turns[number].events, terse)[0])

    targets = {"first": 0, "back": number - 1, "next": number + 1, "last": last}
    buttons = [
        button(
            words(f"page-{name}"),
            actions.frame(match.id, target + 1, name),
            disabled=target == number or not 0 <= target <= last,
        )
        for name, target in targets.items()
    ]
    stops = [*range(0, last, ceil(last / _MOST_JUMPS) or 1), last]
    jumps = [option(words("turn", number=str(stop)), stop) for stop in stops]
    told = numbered(match.game, number, turns[number].events, labels)
    story = [Line(line, _FIRST_LINE, shorter=shortened) for line in told[:1]]
    story += spare(_OTHER_LINES, *told[1:])
    if number == last and match.ending.stopped:
        story.append(Line(outcome(match.game, state, match.ending.stopped, labels)))
    heading = f"### {game.icon} {words('replay-turn', number=str(number), of=str(last))}"
    blocks: list[Block] = [
        [Line(heading), picture(drawing(match.game, state, labels, tiles))],
        story,
        [
            *player_lines(match, state, words),
            *([Line(small(_odds(state, odds, labels)))] if odds else []),
        ],
        row(*buttons, button(words("replay-download"), actions.record(match.id))),
        select(actions.jump(match.id), words("replay-jump"), jumps),
    ]
    return fitted(blocks, None, game.colour, private=True)


def player_lines(match: MatchView, state: State, words: Words) -> list[Line]:
    """The lines on the players, with their cards and dice as far as `state` shows them."""
    name, labels = match.game, seat_labels(match.game, match.seats, words)
    terse = seat_labels(name, match.seats, words, terse=True)
    if match.rules.in_set_up and match.rules.in_set_up(state):
        return spare(_OTHER_LINES, *roster(name, state, terse))
    seats = Line("\n".join(roster(name, state, labels)))
    seats.shorter = lambda: "\n".join(roster(name, state, terse, short=True))
    countdown = SCREENS[name].countdown(state, terse)
    return [seats, Line(small(countdown))] if countdown else [seats]


def _odds(state: State, odds: Odds, labels: SeatLabels) -> str:
    """The favourites' chances to win. If not all fit, people come before computers."""
    seats = sorted(
        state.playing(), key=lambda s: (bool(labels.seats[s - 1].level), -odds.by_seat[s - 1])
    )
    each = (
        f"{labels.piece(s)}\xa0{percent(odds.by_seat[s - 1])}%" for s in sorted(seats[:_FAVOURITES])
    )
    return f"{labels.words('odds-exact' if odds.exact else 'odds-estimated')}: {' '.join(each)}"
