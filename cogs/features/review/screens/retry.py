"""Trying one move of a finished game again, knowing only what its mover knew."""

from cogs.board.comparison import comparison, is_mistake
from cogs.board.position import position, prompt
from cogs.features.review import actions
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import Tiles
from cogs.ui.parts import (
    BLUE,
    LONGEST_LABEL,
    Screen,
    button,
    option,
    row,
    rows,
    select,
    text,
)
from cogs.ui.words import Words
from rules.analysis.results import Hint
from rules.games.game import State
from rules.match import MatchView

_MOST_BUTTONS = 4


def retry(match: MatchView, turn: int, view: State, words: Words, tiles: Tiles = None) -> Screen:
    labels, game = seat_labels(match.game, match.seats, words, terse=True), SCREENS[match.game]
    steps = {game.choice(step): step for step in view.legal()}.values()
    moves = {step: game.step_label(view, step, labels) for step in steps}
    if len(moves) <= _MOST_BUTTONS and max(map(len, moves.values())) <= LONGEST_LABEL:
        controls = rows(button(moves[s], actions.retry_move(match.id, turn, s)) for s in steps)
    else:
        options = [option(label, step) for step, label in moves.items()]
        controls = [select(actions.retry_pick(match.id, turn), words("retry-choose"), options)]
    return Screen(
        [
            text(words("retry-ask", turn=str(turn))),
            *position(match.game, view, labels, tiles, {}),
            prompt(match.game, view, labels),
            *filter(None, controls),
        ]
    )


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
        *position(match.game, view, labels, tiles, {}),
        text(_verdict(match.game, advice, picked, played, words)),
        *map(text, comparison(match.game, view, advice, picked, labels, played)),
        row(again, button(words("replay"), actions.replay(match.id, turn))),
    ]
    return Screen([*filter(None, parts)])


def _verdict(game: str, advice: Hint, picked: str, played: str, words: Words) -> str:
    chances, choice = dict(advice.moves), SCREENS[game].choice
    if not is_mistake(advice, picked):
        is_best = choice(picked) == choice(advice.moves[0][0])
        return f"✅ {words('retry-best' if is_best else 'retry-as-good')}"
    if choice(picked) == choice(played):
        return f"❌ {words('retry-same')}"
    gained = chances[picked] - chances[played] >= advice.noise
    return f"❌ {words('retry-better' if gained else 'retry-no-better')}"
