"""/league, and the buttons of its players."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.cog import Cog, Services, choices, chosen, click, command, game_option, servers_only
from cogs.contests.permissions import (
    contest_channel,
    is_organiser,
    require_organiser,
)
from cogs.delivery.side_messages import nonce
from cogs.delivery.surface import ChannelSurface
from cogs.features.league import actions
from cogs.features.league.explanations import how_it_works
from cogs.features.league.organiser_screens import organiser
from cogs.features.league.screens import leave_question, own_page, standings
from cogs.features.league.set_up import new_league_origin, open_seasons, picked
from cogs.platform.failures import UNDELIVERED
from cogs.platform.reply import Reply
from cogs.ui.links import board_url
from cogs.ui.parts import timestamp
from cogs.ui.words import Words
from rules.features.league.divisions import WEEKS
from rules.features.league.formats import GAME_OF
from rules.features.league.games import Games
from rules.features.league.leagues import Leagues
from rules.features.league.state import SIGN_UP_DAYS, Season, Snapshot
from rules.games import GAMES
from rules.games.house_rules import CLASSIC
from rules.match import Match
from rules.refusal import Refusal

_FORMATS = (CLASSIC.name, *GAME_OF)


class LeagueCommand(Cog):
    def __init__(self, services: Services, leagues: Leagues, games: Games) -> None:
        super().__init__(services)
        self._leagues = leagues
        self._games = games
        self._surface = ChannelSurface(self.client, self.pacer)

    @servers_only
    @game_option
    @app_commands.choices(format=choices(*_FORMATS))
    @command("league")
    async def league(
        self,
        reply: Reply,
        game: str | None = None,
        format: str | None = None,
        weeks: app_commands.Range[int, WEEKS[0], WEEKS[-1]] | None = None,
        signup: app_commands.Range[int, SIGN_UP_DAYS[0], SIGN_UP_DAYS[-1]] | None = None,
    ) -> None:
        """Show the server's league. Without one, or with options, an organiser sets one up."""
        format_name = chosen(format, _FORMATS)
        game = chosen(game, GAMES) or GAME_OF.get(format_name or "")
        here = await self._leagues.find(contest_channel(reply))
        sets_terms = (format_name, weeks, signup) != (None, None, None)
        if not sets_terms:
            if season := await self._asked_for(reply, here, game):
                await self._show(reply, await self._leagues.snapshot(season.id), anew=True)
                return
            if not is_organiser(reply):
                raise Refusal("league-none")
        require_organiser(reply)
        if here and game in (None, here.game):
            snapshot = await self._leagues.amend(here.id, format_name, weeks, signup)
        elif here:
            raise Refusal("league-here")
        else:
            where = await new_league_origin(self, self._leagues, reply)
            game = game or next(iter(GAMES))
            snapshot = await self._leagues.open(where, game, format_name, weeks, signup)
            message_id = await reply.post(standings(snapshot))
            snapshot = await self._leagues.posted(snapshot.season.id, message_id or 0)
        await reply.private(organiser(snapshot, reply.words))

    @click(actions.league_join)
    async def join(self, reply: Reply, season_id: int) -> None:
        snapshot = await self._leagues.join(season_id, reply.person)
        pinged = (await self.engine.settings.of_person(reply.user_id)).pings
        await self._show(reply, snapshot, note="" if pinged else reply.words("league-no-pings"))

    @click(actions.league_ask_to_leave)
    async def ask_to_leave(self, reply: Reply, season_id: int) -> None:
        own = (await self._leagues.snapshot(season_id)).entrant(reply.user_id)
        if own and own.division and not own.withdrawn:
            await reply.update(leave_question(season_id, reply.words))
        else:
            await self.leave(reply, season_id, at_once=False)

    @click(actions.league_leave)
    async def leave(self, reply: Reply, season_id: int, at_once: bool) -> None:
        await self._show(
            reply, await self._leagues.leave(season_id, reply.user_id, at_once=at_once)
        )

    @click(actions.league_page)
    async def page(self, reply: Reply, season_id: int, organising: bool = False) -> None:
        await self._turn_to(reply, season_id, organising, 0, 0)

    @click(actions.league_division)
    async def division(self, reply: Reply, season_id: int, organising: bool, week: int) -> None:
        await self._turn_to(reply, season_id, organising, picked(reply), week)

    @click(actions.league_week)
    async def week(self, reply: Reply, season_id: int, organising: bool, division: int) -> None:
        await self._turn_to(reply, season_id, organising, division, picked(reply))

    @click(actions.league_rules)
    async def explain(self, reply: Reply, season_id: int) -> None:
        snapshot = await self._leagues.snapshot(season_id)
        await reply.private(how_it_works(snapshot.season, reply.words))

    @click(actions.league_play_now)
    async def play_now(self, reply: Reply, match_id: int) -> None:
        match, until = await self._games.play_now(match_id, reply.user_id)
        words = Words(match.origin.language)
        (other,) = (each for each in match.people if each != reply.user_id)
        about = {"player": f"<@{other}>", "url": board_url(match.seen_by(None))}
        if until is None:
            await self.publisher.answer(reply, match)
            told = words("league-ping-live", time=words.duration(match.turn_seconds), **about)
        else:
            await reply.say("league-you-ready", time=timestamp(until))
            name = words.person_name(reply.person.name)
            told = words("league-ping-ready", other=name, time=timestamp(until), **about)
        await self._tell(match, other, told, nonce("live", reply.interaction.id))

    async def _tell(self, match: Match, user_id: int, told: str, once: str) -> None:
        """Tell a player something in their game's thread. It pings them only if they want that."""
        to_ping = [user_id] if (await self.engine.settings.of_person(user_id)).pings else []
        await self._surface.ready()
        with suppress(*UNDELIVERED):  # The game goes on without it.
            await self._surface.ping(match.origin, told, to_ping, once)

    async def _asked_for(
        self, reply: Reply, here: Season | None, game: str | None
    ) -> Season | None:
        """The league of this game. Without a game it is this channel's, or the server's first.

        A league in a channel that is closed to this person is not theirs to see or join.
        """
        seasons = sorted(await open_seasons(self._leagues, reply), key=lambda each: each != here)
        seen = (each for each in seasons if each == here or _may_see(reply, each))
        return next((each for each in seen if game in (None, each.game)), None)

    async def _turn_to(
        self, reply: Reply, season_id: int, organising: bool, division: int, week: int
    ) -> None:
        snapshot = await self._leagues.snapshot(season_id)
        if not (0 <= division <= len(snapshot.sizes) and 0 <= week <= snapshot.last_week):
            raise Refusal("old-button")
        if organising:
            require_organiser(reply)
            await reply.turn_page(organiser(snapshot, reply.words, division, week))
        else:
            await self._show(reply, snapshot, division, week)

    async def _show(
        self,
        reply: Reply,
        snapshot: Snapshot,
        division: int = 0,
        week: int = 0,
        *,
        note: str = "",
        anew: bool = False,
    ) -> None:
        who = reply.user_id, reply.words
        page = own_page(snapshot, *who, division, week, note=note, is_organiser=is_organiser(reply))
        await (reply.private if anew else reply.turn_page)(page)


def _may_see(reply: Reply, season: Season) -> bool:
    person = reply.interaction.user
    if not isinstance(person, discord.Member):
        return False
    channel = person.guild.get_channel(season.channel_id)
    return channel is not None and channel.permissions_for(person).view_channel
