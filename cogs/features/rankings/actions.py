"""The buttons of /leaderboard, and of the results behind a profile.

Discord needs a message's custom_ids to differ, so `button` tells apart two buttons that lead to the
same page.
"""

from enum import StrEnum

from cogs.ui.custom_id import GameName, action

OWN_PAGE = 0
"""In place of a page's number, this means the page that lists the person who presses."""


class Tab(StrEnum):
    ALL_TIME = "ever"
    MONTH = "month"
    WINNERS = "winners"
    TAKEN_OFF = "off"


@action("results")
def results(user_id: int) -> None: ...


@action("stats")
def stats(user_id: int, game: GameName) -> None: ...


@action("ranking")
def ranking(game: GameName, tab: Tab, number: int, button: str = "") -> None: ...


@action("tidy")
def tidy_ranking(game: GameName, tab: Tab, number: int) -> None: ...


@action("takeoff")
def take_off(game: GameName) -> None: ...


@action("putback")
def put_back(game: GameName, number: int) -> None: ...
