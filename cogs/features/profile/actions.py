"""The button of /stats. Its other buttons belong to the features that supply its lines."""

from cogs.ui.custom_id import action


@action("shareprofile")
def share() -> None: ...
