"""A league's buttons. A division or a week of 0 means the person's own, or the present one."""

from cogs.ui.custom_id import GameName, action
from rules.features.league.fixtures import Result


@action("leaguejoin")
def league_join(season_id: int) -> None: ...


@action("leagueaskleave")
def league_ask_to_leave(season_id: int) -> None: ...


@action("leagueleave")
def league_leave(season_id: int, at_once: bool) -> None: ...


@action("leaguepage")
def league_page(season_id: int, organising: bool = False) -> None: ...


@action("leaguedivision")
def league_division(season_id: int, organising: bool, week: int) -> None: ...


@action("leagueweek")
def league_week(season_id: int, organising: bool, division: int) -> None: ...


@action("leaguerules")
def league_rules(season_id: int) -> None: ...


@action("leaguelive")
def league_play_now(match_id: int) -> None: ...


@action("leaguestart")
def league_start(season_id: int) -> None: ...


@action("leagueaskend")
def league_ask_to_end(season_id: int) -> None: ...


@action("leagueend")
def league_end(season_id: int) -> None: ...


@action("leaguefixture")
def league_pick_fixture(season_id: int, week: int) -> None: ...


@action("leaguecorrect")
def league_correct(season_id: int, week: int, home: int, result: Result) -> None: ...


@action("leagueplayer")
def league_pick_player(season_id: int) -> None: ...


@action("leagueremove")
def league_remove(season_id: int, user_id: int) -> None: ...


@action("leagueschedule")
def league_scheduled(season_id: int = 0) -> None: ...


@action("leaguegame")
def league_choose_game(weeks: int) -> None: ...


@action("leaguelength")
def league_choose_weeks(game: GameName) -> None: ...


@action("leagueopen")
def league_open(game: GameName, weeks: int) -> None: ...
