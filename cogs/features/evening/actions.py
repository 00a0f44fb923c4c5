"""An evening's controls. Next round is the action of Rematch, which it replaces."""

from cogs.ui.custom_id import action


@action("firstto")
def first_to(match_id: int) -> None: ...
@action("queue")
def join(match_id: int) -> None: ...
@action("dropout")
def drop_out(match_id: int) -> None: ...
