"""Trying one move of a finished game again, knowing only what its mover knew."""

from cogs.board.comparison import comparison, is_mistake
from cogs.board.describe import in_speech
from cogs.board.position import prompt, standing, under_picture
from cogs.board.practice import practice_controls
from cogs.features.review import actions
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import Tiles
from cogs.ui.parts import (
    BLUE,
    LONGEST_LABEL,
    Component,
    Screen,
    button,
    option,
    row,
    select,
    text,
)
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.analysis.results import Hint
from rules.games.game import State
from rules.match import MatchView

_MOST_BUTTONS = 3


def retry(match: MatchView, turn: int, view: State, words: Words, tiles: Tiles = None) -> Screen:
    labels = seat_labels(match.game, match.seats, words, terse=True)
    parts = [
        standing(match.game, view, labels, tiles),
        prompt(match.game, view, labels),
        *_controls(match, turn, view, labels),
        row(button(words("describe"), actions.retry_describe(match.id, turn))),
    ]
    title = text(words("retry-ask", turn=str(turn)))
    return under_picture(match.game, view, labels, tiles, {}, parts, title=title)


def retry_described(match: MatchView, turn: int, view: State, words: Words) -> Screen:
    labels, game = seat_labels(match.game, match.seats, words), SCREENS[match.game]
    lines = [words("retry-ask", turn=str(turn)), *game.describe(view, view.to_move, labels)]
    return in_speech(lines)


def _controls(
    match: MatchView, turn: int, view: State, labels: SeatLabels
) -> list[Component | None]:
    """The board's own buttons, and a way to make each move that the board has no button for."""
    game = SCREENS[match.game]
    steps = {game.choice(step): step for step in view.legal()}.values()
    ids = {step: actions.retry_move(match.id, turn, step) for step in steps}
    # The set-up's buttons depend on a menu whose choice this screen does not remember.
    in_set_up = match.rules.in_set_up and match.rules.in_set_up(view)
    own = [] if in_set_up else practice_controls(match.game, view, labels, ids)
    offered = {control["custom_id"] for each in own for control in each["components"]}
    rest = {step: game.step_label(view, step, labels) for step in steps if ids[step] not in offered}
    if len(rest) <= _MOST_BUTTONS and all(len(label) <= LONGEST_LABEL for label in rest.values()):
        return [*own, *(row(button(label, ids[step])) for step, label in rest.items())]
    options = [option(label, step) for step, label in rest.items()]
    invitation = labels.words("retry-choose-other" if own else "retry-choose")
    return [*own, select(actions.retry_pick(match.id, turn), invitation, options)]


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
    labels = seat_labels(match.game, match.seats, words, terse=True)
    again = button(words("retry"), actions.retry(match.id, turn, True), BLUE)
    parts = [
        standing(match.game, view, labels, tiles),
        text(_verdict(match.game, advice, picked, played, words)),
        *map(text, comparison(match.game, view, advice, picked, labels, played)),
        row(again, button(words("replay"), actions.replay(match.id, turn))),
    ]
    return under_picture(match.game, view, labels, tiles, {}, parts)


def _verdict(game: str, advice: Hint, picked: str, played: str, words: Words) -> str:
    chances, choice = dict(advice.moves), SCREENS[game].choice
    if not is_mistake(advice, picked):
        is_best = choice(picked) == choice(advice.moves[0][0])
        return f"✅ {words('retry-best' if is_best else 'retry-as-good')}"
    if choice(picked) == choice(played):
        return f"❌ {words('retry-same')}"
    gained = chances[picked] - chances[played] >= advice.noise
    return f"❌ {words('retry-better' if gained else 'retry-no-better')}"
