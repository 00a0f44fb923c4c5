"""Migration: two wildebeest race along one track."""

from rules.game import Game, Level
from rules.house_rules import HouseRules, Switch, TypedRule
from rules.migration import players
from rules.migration.board import CLASSIC, PRESETS, read_board
from rules.migration.state import Migration
from rules.refusal import Refusal


def _tidy_board(text: object) -> str | None:
    if not isinstance(text, str):
        raise Refusal("board-not-text")
    letters = read_board(text).letters
    return None if letters == CLASSIC else letters


def _start(_players: int, house_rules: HouseRules) -> Migration:
    return Migration(house_rules.get("board", CLASSIC), "gentle_river" in house_rules)


GAME = Game(
    name="migration",
    seats=range(2, 3),
    pieces=("buffalo", "ram"),
    state=Migration,
    start_state=_start,
    simple_players={Level.EASY: players.easy, Level.NORMAL: players.greedy},
    house_rules=(
        TypedRule(
            "board",
            f"{', '.join(PRESETS)}, or letters such as S.GGR.*..F",
            _tidy_board,
            PRESETS,
            read_flag=lambda text: PRESETS.get(text.strip().lower(), text),
            top_level=True,
        ),
        Switch("gentle_river", "a push into a river earns one turn, not two"),
    ),
    analysed=True,
)
