"""Migration: two wildebeest race along one track."""

from rules.games.game import Game, Level
from rules.games.house_rules import Format, HouseRules, Switch, TypedRule
from rules.games.migration import players, rivals
from rules.games.migration.board import CLASSIC, PRESETS, read_board
from rules.games.migration.state import NIGHTFALLS, Migration
from rules.refusal import Refusal

NIGHTFALL = Format("nightfall", {"nightfall": 60})


def _tidy_board(text: object) -> str | None:
    if not isinstance(text, str):
        raise Refusal("board-not-text")
    letters = read_board(text).letters
    return None if letters == CLASSIC else letters


def _tidy_nightfall(turns: object) -> int | None:
    """Accept the number also as a player types it ("60") or as some programs save it (60.0)."""
    text = str(turns).strip().lower()
    if turns is None or text in ("off", "false"):
        return None
    for number in NIGHTFALLS:
        if text in (f"{number}", f"{number}.0"):
            return number
    raise Refusal("nightfall-turns", name=text, least=NIGHTFALLS[0], most=NIGHTFALLS[-1])


def _start(_players: int, house_rules: HouseRules) -> Migration:
    track, turns = house_rules.get("board", CLASSIC), house_rules.get("nightfall")
    return Migration(track, "gentle_river" in house_rules, turns_left=turns)


GAME = Game(
    name="migration",
    seats=range(2, 3),
    pieces=("buffalo", "ram"),
    state=Migration,
    start_state=_start,
    simple_players={Level.EASY: players.easy, Level.NORMAL: players.greedy},
    rival_players=rivals.PLAYERS,
    house_rules=(
        TypedRule(
            "board",
            f"{', '.join(PRESETS)}, or letters such as S.GGR.*..F",
            _tidy_board,
            PRESETS,
            read_flag=lambda text: PRESETS.get(text.strip().lower(), text),
            top_level=True,
        ),
        TypedRule(
            "nightfall",
            "the turns after which whoever is further along wins: an even number from 20 to 100",
            _tidy_nightfall,
            {"off": None} | {str(turns): turns for turns in (20, 30, 40, 50, 60, 80, 100)},
            read_flag=str,
        ),
        Switch("gentle_river", "a push into a river earns one turn, not two"),
    ),
    own_formats=(NIGHTFALL,),
    short_format=Format("short", {"nightfall": 20}),
    squares=lambda state: [piece.square for piece in state.herd],
    analysed=True,
    solved=True,
)
