"""The buttons and menus of /settings and /notifications."""

from cogs.ui.custom_id import action


@action("settings")
def page(name: str) -> None: ...


@action("schedule")
def schedule() -> None: ...


@action("askzone")
def ask_zone() -> None: ...


@action("typezone")
def type_zone() -> None: ...


@action("choosezone")
def choose_zone() -> None: ...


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
