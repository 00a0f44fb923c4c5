"""The Journey's buttons. `number` is which attempt at the level a screen showed."""

from cogs.ui.custom_id import GameName, action


@action("journey")
def open_journey() -> None: ...


@action("journeymap")
def show_map(game: GameName) -> None: ...


@action("journeymaptext")
def describe_map(game: GameName) -> None: ...


@action("journeypick")
def pick_level(game: GameName) -> None: ...


@action("journeyplay")
def play(level: str) -> None: ...


@action("journeymove")
def move(level: str, number: int, press: int, step: str) -> None: ...


@action("journeytext")
def describe(level: str) -> None: ...


@action("journeymore")
def more(level: str) -> None: ...


@action("journeyresult")
def back_to_result(level: str) -> None: ...


@action("journeyretry")
def retry(level: str, number: int, step: str | None = None) -> None: ...


@action("journeyretrytext")
def describe_retry(level: str, number: int, step: str | None = None) -> None: ...
