"""Trying one move of a finished game again, knowing only what its mover knew."""

from cogs import actions
from cogs.screens.cast import Cast
from cogs.screens.fit import Block, Line, fitted, picture, spare
from cogs.screens.games import SCREENS, cast_of
from cogs.screens.hint import chance_of
from cogs.screens.parts import BLUE, LONGEST_LABEL, Screen, button, option, row, select, small
from cogs.screens.replay import where_all_stand
from cogs.screens.tiles import Tiles, drawing
from cogs.words import Words
from rules.analysis.results import Hint
from rules.engine.match import Table
from rules.game import State

_MOST_BUTTONS, _MOST_LISTED = 4, 4
_NOTES, _OTHER_MOVES, _DETAILS = range(1, 4)


def retry(table: Table, turn: int, view: State, words: Words, tiles: Tiles = None) -> Screen:
    cast, game = cast_of(table.game, table.seats, words), SCREENS[table.game]
    steps = {game.choice(step): step for step in view.legal()}.values()
    labels = {step: game.step_label(view, step, cast) for step in steps}
    if len(labels) <= _MOST_BUTTONS and max(map(len, labels.values())) <= LONGEST_LABEL:
        each = [button(labels[s], actions.retry_move(table.id, turn, s), BLUE) for s in steps]
        controls = [row(*each[:2]), row(*each[2:])]
    else:
        options = [option(label, step) for step, label in labels.items()]
        controls = [select(actions.retry_pick(table.id, turn), words("retry-choose"), options)]
    prompt = [Line("▶️ " + "\n".join(game.prompt(view, cast)))]
    if not (table.rules.in_set_up and table.rules.in_set_up(view)):  # Those tell of its controls.
        prompt += spare(_NOTES, *map(small, game.notes(view, cast)))
    blocks = [*_position(table, turn, view, cast, tiles), prompt, *controls]
    return fitted(blocks, None, game.colour, private=True)


def retried(
    table: Table,
    turn: int,
    view: State,
    advice: Hint,
    picked: str,
    played: str,
    words: Words,
    tiles: Tiles = None,
) -> Screen:
    """How `picked` compares with the best move, and with the one `played` in the game."""
    cast, game = cast_of(table.game, table.seats, words), SCREENS[table.game]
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
        its = [mark for mark, marked in marks.items() if game.choice(marked) == game.choice(step)]
        if its or rank < _MOST_LISTED:
            move = chance_of(table.game, view, step, chances[step], cast)
            lines.append(Line(" · ".join([move, *its]), 0 if its or not rank else _OTHER_MOVES))
    lines.append(Line(small(words("odds-exact" if advice.exact else "odds-estimated"))))
    again = button(words("retry"), actions.retry(table.id, turn, True))
    jump = button(words("replay"), actions.replay(table.id, turn))
    heading, _ = _position(table, turn, view, cast, tiles)
    return fitted([heading, lines, row(again, jump)], None, game.colour, private=True)


def _position(table: Table, turn: int, view: State, cast: Cast, tiles: Tiles) -> list[Block]:
    name, game = table.game, SCREENS[table.game]
    heading = small(f"{game.icon} {cast.words('turn', number=str(turn))}")
    seats = where_all_stand(table, view, cast.words)
    if not (tiles and game.art):
        seats += spare(_DETAILS, *game.details(view, cast))
    return [[Line(heading), picture(drawing(name, view, cast, tiles))], seats]
