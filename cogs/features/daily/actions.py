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
def daily_post(in_place: bool = False) -> None: ...


@action("dailyposthour")
def daily_post_hour() -> None: ...


@action("dailyhere")
def daily_post_here(on: bool) -> None: ...


@action("practice")
def practice(in_place: bool) -> None: ...


@action("practiceanswer")
def practice_answer(fingerprint: int, step: str) -> None: ...


@action("practiceboard")
def practice_board(fingerprint: int, show_best: bool) -> None: ...


@action("practicetext")
def practice_describe(fingerprint: int) -> None: ...


@action("dailyreminder")
def reminder() -> None: ...


@action("dailyhour")
def reminder_hour(hour: int) -> None: ...


@action("dailyremind")
def reminder_start(hour: int) -> None: ...


@action("dailyzone")
def reminder_ask_zone() -> None: ...


@action("dailycity")
def reminder_city() -> None: ...


@action("dailystop")
def reminder_stop() -> None: ...
