"""The buttons and menus of /settings and /notifications."""

from cogs.ui.custom_id import action


@action("set")
def setting(name: str) -> None: ...


@action("channels")
def channels() -> None: ...


@action("threads")
def threads(on: bool) -> None: ...


@action("plain")
def plain_emoji(on: bool) -> None: ...


@action("prefer")
def prefer(name: str, on: bool) -> None: ...
