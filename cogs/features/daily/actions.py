"""The daily puzzles' buttons. `number` counts the puzzles from 0, and the result comes last."""

from cogs.ui.custom_id import action


@action("daily")
def daily() -> None: ...


@action("dailypage")
def daily_page(day: int, number: int, show_best: bool = False) -> None: ...


@action("dailyanswer")
def daily_answer(day: int, number: int, step: str, newest_book: int = 1) -> None: ...


@action("dailytext")
def daily_describe(day: int, number: int) -> None: ...


@action("dailyshare")
def daily_share(day: int) -> None: ...


@action("dailypost")
def daily_post() -> None: ...


@action("dailyhere")
def daily_post_here(on: bool) -> None: ...
