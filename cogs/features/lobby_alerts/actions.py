"""The button that turns lobby alerts on or off."""

from cogs.ui.custom_id import action


@action("notices")
def lobby_alerts(on: bool) -> None: ...
