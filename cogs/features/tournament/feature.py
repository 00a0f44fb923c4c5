"""How tournaments plug in."""

import discord

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.tournament import actions, explanations, samples
from cogs.features.tournament.buttons import TournamentButtons
from cogs.features.tournament.planning import TournamentPlanning
from cogs.features.tournament.reminding import ReminderButtons, reminder_is_on
from cogs.features.tournament.runner import TournamentRunner
from cogs.features.tournament.schedule import NightSettings, schedule_part
from cogs.features.tournament.screens import below_podium, own_place
from cogs.hooks import HelpLine, SchedulePart
from cogs.platform.reply import Reply
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import GREEN, Component, Screen, button, divider
from cogs.ui.words import Words
from rules.engine import Engine
from rules.engine.podiums import Podium
from rules.features.tournament.entrants import SIT_OUT_SECONDS
from rules.features.tournament.reminders import Reminders
from rules.features.tournament.scheduler import Scheduler
from rules.features.tournament.state import SOURCE, TournamentStore, tournament_of
from rules.features.tournament.tournaments import Tournaments
from rules.match import MatchView
from rules.refusal import Refusal


class TournamentFeature(Feature):
    def __init__(self, engine: Engine, store: TournamentStore) -> None:
        self._store = store
        self.tournaments = Tournaments(store, engine.clock, engine.settings)
        self.reminders = Reminders(store.reminders, engine.settings)
        self.scheduler = Scheduler(
            store,
            self.tournaments,
            engine.matches,
            engine.lobby,
            engine.endings,
            engine.settings,
            engine.uptime,
            engine.aside,
            engine.podiums,
        )
        engine.matches.listeners.append(self.scheduler.on_match_end)
        engine.privacy.personal_data += self.tournaments, self.reminders

    def cogs(self, services: Services) -> list[Cog]:
        return [
            TournamentPlanning(services, self.tournaments),
            TournamentButtons(services, self.tournaments),
            NightSettings(services, self.tournaments),
            ReminderButtons(services, self.tournaments, self.reminders),
            TournamentRunner(services, self.tournaments, self.scheduler, self.reminders),
        ]

    async def stored_games(self) -> set[str]:
        return await self._store.games()

    def result_lines(self, match: MatchView, words: Words) -> list[str]:
        return explanations.result_lines(match, words) if tournament_of(match.origin) else []

    def result_buttons(self, match: MatchView, words: Words) -> list[Component]:
        if tournament_id := tournament_of(match.origin):
            return [
                button(words("tournament-my-place"), actions.tournament_place(tournament_id), GREEN)
            ]
        return []

    def leave_warning(self, match: MatchView, words: Words) -> str:
        if tournament_of(match.origin):
            return words("tournament-leave", time=words.duration(SIT_OUT_SECONDS))
        return ""

    async def podium_parts(self, podium: Podium, words: Words) -> list[Component | None]:
        if podium.source.kind != SOURCE:
            return []
        return below_podium(await self.tournaments.snapshot(podium.source.id), words)

    async def schedule_parts(self, reply: Reply) -> list[SchedulePart]:
        return [schedule_part(await self.tournaments.in_server(reply.guild_id), reply.words)]

    async def zone_changed(self, guild_id: int, old: str, new: str) -> None:
        """A tournament without a zone takes the server's when it is next awake."""
        for tournament in await self.tournaments.in_server(guild_id):
            await self.tournaments.wake(tournament.id)

    async def language_changed(self, guild_id: int, language: str) -> None:
        await self.tournaments.follow_language(guild_id, language)

    async def notification_parts(self, reply: Reply) -> list[Component | None]:
        channels = await self.reminders.channels(reply.guild_id, reply.user_id)
        parts = [part for each in channels for part in reminder_is_on(each, reply.words)]
        return [divider(), *parts] if parts else []

    async def channel_screen(self, reply: Reply) -> Screen | None:
        tournament = await self.tournaments.find(reply.channel_id)
        if tournament is None:
            return None
        snapshot = await self.tournaments.snapshot(tournament.id)
        return own_place(snapshot, reply.user_id, None, reply.words)

    async def check_place(self, reply: Reply) -> None:
        """Another game in a table's thread would keep the tournament's players waiting."""
        in_thread = isinstance(reply.interaction.channel, discord.Thread)
        if in_thread and await self.tournaments.keeps(reply.channel_id):
            raise Refusal("tournament-table")

    def help_lines(self, words: Words) -> list[HelpLine]:
        return [HelpLine(40, words("help-tournament"))]

    async def samples(self, games: SampleGames) -> Samples:
        return samples.screens(games)
