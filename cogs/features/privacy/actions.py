"""The buttons of /privacy."""

from cogs.ui.custom_id import action


@action("export")
def export() -> None: ...


@action("erase")
def ask_to_erase() -> None: ...


@action("forget")
def erase() -> None: ...
