"""The controls of the organiser's panel for champions."""

from cogs.ui.custom_id import action


@action("champions")
def champions() -> None: ...


@action("champions-channel")
def month_channel() -> None: ...


@action("champions-role")
def choose_role() -> None: ...


@action("champions-new-role")
def make_role() -> None: ...
