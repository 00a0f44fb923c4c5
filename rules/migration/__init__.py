"""Migration: two wildebeest race along one track."""

from typing import Any

from rules.game import Game, HouseRules, switches
from rules.migration import players
from rules.migration.board import CLASSIC, read_board
from rules.migration.state import Migration
from rules.refusal import Refusal

SWITCHES = ("gentle_river",)


def _house_rules(given: HouseRules) -> dict[str, Any]:
    chosen = switches(given, SWITCHES, besides="board")
    text = given.get("board", CLASSIC)
    if not isinstance(text, str):
        raise Refusal("board-not-text")
    letters = read_board(text).letters
    return chosen if letters == CLASSIC else {"board": letters, **chosen}


def _set_up(_players: int, house_rules: HouseRules) -> Migration:
    return Migration(read_board(house_rules.get("board", CLASSIC)), "gentle_river" in house_rules)


MIGRATION = Game(
    name="migration",
    seats=range(2, 3),
    pieces=("buffalo", "ram"),
    house_rules=_house_rules,
    set_up=_set_up,
    load=Migration.load,
    simple_players={"easy": players.easy, "normal": players.greedy},
)
