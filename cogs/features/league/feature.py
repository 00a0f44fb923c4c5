"""How leagues plug in."""

import discord

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.league import actions, explanations, samples, set_up
from cogs.features.league.command import LeagueCommand
from cogs.features.league.organising import LeagueOrganising
from cogs.features.league.runner import LeagueRunner
from cogs.features.league.screens import below_podium, own_page, page_button
from cogs.hooks import SchedulePart
from cogs.platform.reply import Reply
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import Component, Screen, button
from cogs.ui.words import Words
from rules.engine import Engine
from rules.engine.podiums import Podium
from rules.features.league.games import Games
from rules.features.league.leagues import Leagues
from rules.features.league.scheduler import Scheduler
from rules.features.league.state import SOURCE, LeagueStore, season_of
from rules.match import MatchView
from rules.match.parts import Pace
from rules.refusal import Refusal


class LeagueFeature(Feature):
    def __init__(self, engine: Engine, store: LeagueStore) -> None:
        self._store = store
        self.leagues = Leagues(store, engine.clock)
        self.games = Games(store, engine)
        self.scheduler = Scheduler(store, self.leagues, self.games, engine)
        engine.matches.turn_listeners.append(self.games.on_turn_end)
        engine.matches.listeners.append(self.games.on_match_end)
        engine.privacy.personal_data.append(self.leagues)

    def cogs(self, services: Services) -> list[Cog]:
        return [
            LeagueCommand(services, self.leagues, self.games),
            LeagueOrganising(services, self.leagues),
            set_up.LeagueSetUp(services, self.leagues),
            LeagueRunner(services, self.leagues, self.scheduler),
        ]

    async def stored_games(self) -> set[str]:
        return await self._store.games()

    def board_buttons(self, match: MatchView, words: Words) -> list[Component]:
        if season_of(match.origin) and match.is_open and match.terms.pace is Pace.SLOW:
            return [button(words("league-play-now"), actions.league_play_now(match.id))]
        return []

    def result_lines(self, match: MatchView, words: Words) -> list[str]:
        return explanations.result_lines(match, words)

    def result_buttons(self, match: MatchView, words: Words) -> list[Component]:
        season_id = season_of(match.origin)
        return [page_button(season_id, words)] if season_id else []

    async def podium_parts(self, podium: Podium, words: Words) -> list[Component | None]:
        season = await self._store.get(podium.source.id) if podium.source.kind == SOURCE else None
        return below_podium(season, words) if season else []

    async def channel_screen(self, reply: Reply) -> Screen | None:
        season = await self.leagues.find(reply.channel_id)
        if season is None:
            return None
        return own_page(await self.leagues.snapshot(season.id), reply.user_id, reply.words)

    async def check_place(self, reply: Reply) -> None:
        """Another game in a table's thread would cost next week's fixture a new thread."""
        in_thread = isinstance(reply.interaction.channel, discord.Thread)
        if in_thread and await self.leagues.keeps(reply.channel_id):
            raise Refusal("league-table")

    async def schedule_parts(self, reply: Reply) -> list[SchedulePart]:
        return set_up.schedule_parts(await set_up.open_seasons(self.leagues, reply), reply.words)

    async def language_changed(self, guild_id: int, language: str) -> None:
        await self.leagues.follow_language(guild_id, language)

    def more_help_lines(self, words: Words) -> list[str]:
        return [words("help-league")]

    async def samples(self, games: SampleGames) -> Samples:
        return samples.screens(games)
