"""The buttons of /play. None carries a person's ID, since a stranger could read it."""

from cogs.ui.custom_id import GameName, action
from rules.match.parts import Pace


@action("pairoffer")
def offer(game: GameName, pace: Pace) -> None: ...


@action("pairname")
def show_name(game: GameName, pace: Pace, on: bool) -> None: ...


@action("pairunblock")
def unblock_all(game: GameName, pace: Pace, sure: bool) -> None: ...


@action("pairsearch")
def search(game: GameName, pace: Pace, anyone: bool) -> None: ...


@action("paircancel")
def cancel() -> None: ...


@action("pairhere")
def still_here() -> None: ...


@action("pairavoid")
def avoid(match_id: int) -> None: ...


@action("pairblock")
def block(match_id: int, seat: int, on: bool) -> None: ...


@action("pairserver")
def allow_anyone(on: bool) -> None: ...
