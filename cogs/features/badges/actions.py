"""The buttons that show a person's badges."""

from cogs.ui.custom_id import GameName, action


@action("badges")
def badges(user_id: int) -> None: ...


@action("badgepage")
def page(user_id: int, game: GameName) -> None: ...
