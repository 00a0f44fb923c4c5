"""Opening a league, and its part of the schedule in /settings."""

from cogs.cog import Cog, Services, click
from cogs.contests.permissions import contest_origin, require_organiser
from cogs.features.league import actions
from cogs.features.league.organiser_screens import organiser
from cogs.features.settings.schedule import back_button
from cogs.hooks import SchedulePart
from cogs.platform import places
from cogs.platform.reply import Reply
from cogs.ui.parts import (
    GREEN,
    Screen,
    button,
    full_date,
    option,
    panel,
    row,
    select,
    text,
    timestamp,
)
from cogs.ui.words import Words
from rules.features.league.divisions import WEEKS, largest_division
from rules.features.league.leagues import Leagues
from rules.features.league.state import USUAL_SIGN_UP_DAYS, USUAL_WEEKS, Season
from rules.games import GAMES
from rules.match.parts import Origin
from rules.refusal import Refusal

_PLACE = 20


class LeagueSetUp(Cog):
    def __init__(self, services: Services, leagues: Leagues) -> None:
        super().__init__(services)
        self._leagues = leagues

    @click(actions.league_scheduled)
    async def scheduled(self, reply: Reply, season_id: int = 0) -> None:
        require_organiser(reply)
        if season_id:
            await self._manage(reply, season_id)
        else:
            await reply.update(page(next(iter(GAMES)), USUAL_WEEKS, reply.words))

    @click(actions.league_choose_game)
    async def choose_game(self, reply: Reply, weeks: int) -> None:
        if len(reply.values) != 1 or reply.values[0] not in GAMES:
            raise Refusal("old-button")
        await reply.update(page(reply.values[0], weeks, reply.words))

    @click(actions.league_choose_weeks)
    async def choose_weeks(self, reply: Reply, game: str) -> None:
        await reply.update(page(game, picked(reply), reply.words))

    @click(actions.league_open)
    async def open(self, reply: Reply, game: str, weeks: int) -> None:
        where = await new_league_origin(self, self._leagues, reply)
        season = (await self._leagues.open(where, game, weeks=weeks)).season
        await self._leagues.wake(season.id)
        await self._manage(reply, season.id)

    async def _manage(self, reply: Reply, season_id: int) -> None:
        snapshot, words = await self._leagues.snapshot(season_id), reply.words
        await reply.update(organiser(snapshot, words, back=back_button(words)))


async def open_seasons(leagues: Leagues, reply: Reply) -> list[Season]:
    """The server's leagues. One whose channel was deleted while the bot was down is ended."""
    for season in await leagues.in_server(reply.guild_id):
        if places.is_deleted(reply, season.channel_id):
            await leagues.abandon(season)
    return await leagues.in_server(reply.guild_id)


async def new_league_origin(cog: Cog, leagues: Leagues, reply: Reply) -> Origin:
    """The origin for a league in this channel. Refuses if this person can open none here."""
    require_organiser(reply)
    cog.dispatcher.charge_heavy(reply)
    await open_seasons(leagues, reply)
    return await contest_origin(
        reply, await cog.engine.settings.of_server(reply.guild_id), cog.pacer
    )


def picked(reply: Reply) -> int:
    """The number that was chosen in a menu."""
    if len(reply.values) != 1 or not reply.values[0].isdecimal():
        raise Refusal("old-button")
    return int(reply.values[0])


def schedule_parts(seasons: list[Season], words: Words) -> list[SchedulePart]:
    set_up = button(words("schedule-set-up"), actions.league_scheduled())
    none_yet = SchedulePart(_PLACE, f"🏟️ {words('league-name')}", words("league-about"), set_up)
    return [_part(each, words) for each in seasons] or [none_yet]


def page(game: str, weeks: int, words: Words) -> Screen:
    games = (option(words(f"game-{each}"), each, chosen=each == game) for each in GAMES)
    lengths = (
        option(
            words("league-length", weeks=each),
            each,
            description=words("league-length-about", most=largest_division(each)),
            chosen=each == weeks,
        )
        for each in WEEKS
    )
    return panel(
        text(
            f"### 🏟️ {words('league-name')}",
            words("league-about"),
            words("league-set-up-note", days=USUAL_SIGN_UP_DAYS),
        ),
        select(actions.league_choose_game(weeks), "", games),
        select(actions.league_choose_weeks(game), "", lengths),
        row(
            button(words("league-open"), actions.league_open(game, weeks), GREEN),
            back_button(words),
        ),
    )


def _part(season: Season, words: Words) -> SchedulePart:
    about: dict[str, str | int] = {"number": season.number, "channel": f"<#{season.channel_id}>"}
    when = (
        words("league-scheduled-week", week=season.week, time=timestamp(season.ends_at), **about)
        if season.week
        else words("league-scheduled-start", time=full_date(season.ends_at), **about)
    )
    title = words("league-title", game=words(f"game-{season.game}"))
    change = button(words("schedule-change"), actions.league_scheduled(season.id))
    return SchedulePart(_PLACE, f"🏟️ {title}", when, change)
