"""Trying one move of a finished game again, knowing only what its mover knew."""

from cogs.board.chances import chance_of
from cogs.features.review import actions
from cogs.features.review.screens.replay import player_lines
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import Tiles, drawing
from cogs.ui.fit import Block, Line, fitted, picture, spare
from cogs.ui.parts import BLUE, LONGEST_LABEL, Screen, button, option, row, select, small
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.analysis.results import Hint
from rules.games.game import State
from rules.match import MatchView

_MOST_BUTTONS, _MOST_LISTED = 4, 4
_NOTES, _OTHER_MOVES, _DETAILS = range(1, 4)


def retry(match: MatchView, turn: int, view: State, words: Words, tiles: Tiles = None) -> Screen:
    who, game = seat_labels(match.game, match.seats, words), SCREENS[match.game]
    steps = {game.choice(step): step for step in view.legal()}.values()
    labels = {step: game.step_label(view, step, who) for step in steps}
    if len(labels) <= _MOST_BUTTONS and max(map(len, labels.values())) <= LONGEST_LABEL:
        each = [button(labels[s], actions.retry_move(match.id, turn, s), BLUE) for s in steps]
        controls = [row(*each[:2]), row(*each[2:])]
    else:
        options = [option(label, step) for step, label in labels.items()]
        controls = [select(actions.retry_pick(match.id, turn), words("retry-choose"), options)]
    prompt = [Line("▶️ " + "\n".join(game.prompt(view, who)))]
    # The notes of the set-up explain controls that this screen does not have.
    if not (match.rules.in_set_up and match.rules.in_set_up(view)):
        prompt += spare(_NOTES, *map(small, game.notes(view, who)))
    blocks = [*_position(match, turn, view, who, tiles), prompt, *controls]
    return fitted(blocks, None, game.colour, private=True)


def retried(
    match: MatchView,
    turn: int,
    view: State,
    advice: Hint,
    picked: str,
    played: str,
    words: Words,
    tiles: Tiles = None,
) -> Screen:
    """How `picked` compares with the best move, and with the one `played` in the game."""
    labels, game = seat_labels(match.game, match.seats, words), SCREENS[match.game]
    chances = dict(advice.moves)
    cost, gain = advice.moves[0][1] - chances[picked], chances[picked] - chances[played]
    if cost < advice.noise:
        verdict = words("retry-best" if picked == advice.moves[0][0] else "retry-as-good")
    elif game.choice(picked) == game.choice(played):
        verdict = words("retry-same", cost=words.points(cost))
    else:
        key = "retry-better" if gain >= advice.noise else "retry-no-better"
        verdict = words(key, cost=words.points(cost))
    lines = [Line(f"**{verdict}**")]
    marks = {words("retry-picked"): picked, words("retry-played"): played}
    for rank, step in enumerate({game.choice(step): step for step in chances}.values()):
        own_marks = [
            mark for mark, marked in marks.items() if game.choice(marked) == game.choice(step)
        ]
        if own_marks or rank < _MOST_LISTED:
            move = chance_of(match.game, view, step, chances[step], labels)
            lines.append(
                Line(" · ".join([move, *own_marks]), 0 if own_marks or not rank else _OTHER_MOVES)
            )
    lines.append(Line(small(words("odds-exact" if advice.exact else "odds-estimated"))))
    again = button(words("retry"), actions.retry(match.id, turn, True))
    jump = button(words("replay"), actions.replay(match.id, turn))
    heading, _ = _position(match, turn, view, labels, tiles)
    return fitted([heading, lines, row(again, jump)], None, game.colour, private=True)


def _position(
    match: MatchView, turn: int, view: State, labels: SeatLabels, tiles: Tiles
) -> list[Block]:
    name, game = match.game, SCREENS[match.game]
    heading = small(f"{game.icon} {labels.words('turn', number=str(turn))}")
    seats = player_lines(match, view, labels.words)
    if not (tiles and game.art):
        seats += spare(_DETAILS, *game.details(view, labels))
    return [[Line(heading), picture(drawing(name, view, labels, tiles))], seats]
