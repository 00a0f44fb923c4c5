"""The buttons of a game in a user install."""

from cogs.ui.custom_id import action


@action("guestmore")
def more(match_id: int) -> None:
    """It opens the usual More. Its own name shows that a message is a user install's board."""


@action("refresh")
def refresh(match_id: int) -> None: ...


@action("overdue")
def ask_to_claim(match_id: int, turn: int) -> None: ...


@action("showboard")
def show_board(match_id: int) -> None: ...


@action("claim")
def claim(match_id: int, turn: int, game: bool) -> None: ...


@action("askend")
def ask_to_end(match_id: int) -> None: ...


@action("owndata")
def own_data() -> None: ...
