"""The buttons on the private panels of a game. Those on the board are in `match_actions`."""

from enum import StrEnum

from cogs.ui.custom_id import GameName, action
from rules.match.parts import Pace


class LobbySwitch(StrEnum):
    QUICK_SET_UP = "quick_build"
    COACHING = "coaching"


@action("newgame")
def new_game() -> None: ...


@action("choose")
def choose(
    game: GameName,
    pace: Pace | None,
    opponent_id: int,
    thread: bool,
    host: int,
    format_name: str | None = None,
) -> None: ...


@action("thread")
def thread(
    game: GameName | None,
    pace: Pace | None,
    opponent_id: int,
    rematch_of: int,
    format_name: str | None = None,
) -> None: ...


@action("remove")
def remove(match_id: int) -> None: ...


@action("rival")
def add_rival(match_id: int) -> None: ...


@action("pace")
def pace(match_id: int, pace: Pace) -> None: ...


@action("switch")
def switch(match_id: int, switch: LobbySwitch, on: bool) -> None: ...


@action("askcancel")
def ask_to_cancel(match_id: int) -> None: ...


@action("cancel")
def cancel(match_id: int) -> None: ...


@action("takeback")
def take_back(match_id: int) -> None: ...


@action("routine")
def set_auto_roll(match_id: int, on: bool) -> None: ...


@action("smalltiles")
def set_small_tiles(match_id: int, on: bool) -> None: ...


@action("aside")
def put_aside(match_id: int) -> None: ...


@action("logpage")
def log_page(match_id: int, page: int) -> None: ...


@action("rules")
def open_rules(game: GameName) -> None: ...


@action("rulebook")
def turn_to_rules(game: GameName) -> None: ...


@action("rulings")
def rulings(game: GameName, match_id: int | None) -> None: ...


@action("commands")
def other_commands() -> None: ...


@action("askleave")
def ask_to_leave(match_id: int) -> None: ...


@action("resign")
def resign(match_id: int) -> None: ...


@action("end")
def end(match_id: int) -> None: ...


@action("propose")
def propose(match_id: int) -> None: ...


@action("another")
def another(
    game: GameName | None, pace: Pace | None, opponent_id: int, format_name: str | None
) -> None: ...


@action("rematch")
def rematch(match_id: int) -> None: ...


@action("boardof")
def board_of(match_id: int | None) -> None: ...


@action("leavegame")
def leave_game(match_id: int | None) -> None: ...


@action("endgame")
def end_game(match_id: int | None) -> None: ...
