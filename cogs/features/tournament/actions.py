"""A tournament's buttons.

Their stored names begin with "arena", and must stay so that posted buttons keep working. `menu`
only tells apart the menus that list the players.
"""

from cogs.ui.custom_id import GameName, action
from rules.features.tournament.state import Order


@action("arenajoin")
def tournament_join(tournament_id: int) -> None: ...


@action("arenapause")
def tournament_pause(tournament_id: int) -> None: ...


@action("arenaplace")
def tournament_place(tournament_id: int, page: int | None = None) -> None: ...


@action("arenarules")
def tournament_rules(tournament_id: int) -> None: ...


@action("arenaweekly")
def tournament_weekly(tournament_id: int, on: bool) -> None: ...


@action("arenaask")
def tournament_ask(tournament_id: int, order: Order) -> None: ...


@action("arenaorder")
def tournament_order(tournament_id: int, order: Order) -> None: ...


@action("arenapick")
def tournament_pick(tournament_id: int, menu: int) -> None: ...


@action("arenaremove")
def tournament_remove(tournament_id: int, user_id: int) -> None: ...


@action("arenaremind")
def tournament_remind(channel_id: int, on: bool) -> None: ...


@action("arenarole")
def tournament_role(tournament_id: int) -> None: ...


@action("arenamove")
def tournament_move(tournament_id: int) -> None: ...


@action("arenatyped")
def tournament_typed(tournament_id: int) -> None: ...


@action("arenamoved")
def tournament_moved(
    tournament_id: int, starts_at: int, zone: str | None, for_good: bool
) -> None: ...


@action("arenazone")
def tournament_zone(request_id: int) -> None: ...


@action("arenatime")
def tournament_time(request_id: int, starts_at: int) -> None: ...


@action("arenapanel")
def tournament_panel(tournament_id: int) -> None: ...


@action("night")
def night_page() -> None: ...


@action("nightchoice")
def night_choice(menu: int) -> None: ...


@action("nightstart")
def night_start(game: GameName, weekday: int, hour: int) -> None: ...
