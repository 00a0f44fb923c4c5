"""A tournament's buttons.

Their stored names begin with "arena", and must stay so that posted buttons keep working. `menu`
only tells apart the menus that list the players.
"""

from cogs.ui.custom_id import action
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
