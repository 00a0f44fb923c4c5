"""How the daily puzzles plug in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.daily import reminder_screens, samples
from cogs.features.daily.command import DailyPuzzles
from cogs.features.daily.post import DailyPost
from cogs.features.daily.post_settings import PostSettings, schedule_part
from cogs.features.daily.practice import KeepPractising
from cogs.features.daily.reminder import DailyReminder
from cogs.hooks import HelpLine, ProfileLine, SchedulePart
from cogs.platform.reply import Reply
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import Component, divider, row, text
from cogs.ui.words import Words
from rules.engine import Engine
from rules.features.daily.attempts import Daily
from rules.features.daily.own_mistakes import OwnMistakes
from rules.features.daily.posts import DailyPosts
from rules.features.daily.practice import Practice, PracticeStore
from rules.features.daily.reminders import Reminders, ReminderStore
from rules.features.daily.store import DailyStore


class DailyFeature(Feature):
    def __init__(
        self, engine: Engine, store: DailyStore, practice: PracticeStore, reminders: ReminderStore
    ) -> None:
        self.daily = Daily(store, engine.clock, engine.downtime)
        self.posts = DailyPosts(store, engine.settings, engine.clock, engine.downtime)
        self.practice = Practice(practice)
        self.mistakes = OwnMistakes(self.practice, engine.store.matches, engine.analyst)
        self.reminders = Reminders(reminders, store, engine.clock)
        engine.privacy.personal_data += [self.daily, self.practice, self.reminders]

    def cogs(self, services: Services) -> list[Cog]:
        return [
            DailyPuzzles(services, self.daily),
            DailyPost(services, self.posts),
            PostSettings(services, self.posts),
            KeepPractising(services, self.practice, self.mistakes),
            DailyReminder(services, self.reminders),
        ]

    async def profile_lines(self, user_id: int, words: Words) -> list[ProfileLine]:
        progress, lines = await self.practice.progress(user_id), []
        if progress.answered:
            rating = words("practice-profile", rating=str(progress.rating))
            lines.append(ProfileLine(30, f"🧩 {rating}"))
        if streak := (await self.daily.attempt(user_id)).streak:
            lines.append(ProfileLine(40, f"🔥 {words('daily-profile', count=streak)}"))
        return lines

    async def notification_parts(self, reply: Reply) -> list[Component | None]:
        reminder, words = await self.reminders.of_person(reply.user_id), reply.words
        state = text(reminder_screens.state(reminder, words))
        return [divider(), state, row(reminder_screens.open_button(words))]

    async def schedule_parts(self, reply: Reply) -> list[SchedulePart]:
        return [schedule_part(await self.posts.of_server(reply.guild_id), reply.words)]

    async def zone_changed(self, guild_id: int, old: str, new: str) -> None:
        await self.posts.follow_zone(guild_id)

    def help_lines(self, words: Words) -> list[HelpLine]:
        return [HelpLine(30, words("help-daily"))]

    async def samples(self, games: SampleGames) -> Samples:
        return samples.screens(games)
