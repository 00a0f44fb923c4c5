"""How the Journey and its lessons plug in."""

from collections.abc import Collection

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.journey import actions, samples
from cogs.features.journey.command import JourneyCommand
from cogs.features.journey.lessons import samples as lesson_samples
from cogs.features.journey.lessons.command import Learn
from cogs.features.journey.lessons.screens import offer
from cogs.features.journey.naming import STAR
from cogs.hooks import HelpLine, Invitation, ProfileLine
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import GREEN, Component, button
from cogs.ui.rivals import FACES, rival_name
from cogs.ui.words import Words
from rules.engine import Engine
from rules.features.journey.journey import Journey
from rules.features.journey.progress import JourneyStore
from rules.games.rivals import Rival


class JourneyFeature(Feature):
    def __init__(self, engine: Engine, store: JourneyStore) -> None:
        self.journey = Journey(store, engine.analyst, engine.clock, engine.new_seed)
        engine.privacy.personal_data.append(self.journey)

    def cogs(self, services: Services) -> list[Cog]:
        return [JourneyCommand(services, self.journey), Learn(services, self.journey)]

    def game_buttons(self, game: str, words: Words) -> list[Component]:
        learn = offer(game, words)
        return [learn] if learn else []

    async def unlocked_rivals(self, user_id: int) -> Collection[Rival]:
        return (await self.journey.progress(user_id)).beaten

    async def profile_lines(self, user_id: int, words: Words) -> list[ProfileLine]:
        progress, lines = await self.journey.progress(user_id), []
        if count := progress.star_count()[0]:
            lines.append(ProfileLine(10, f"{STAR} {words('journey-profile-stars', count=count)}"))
        for best in progress.beaten[-1:]:
            beaten = words("journey-profile-beaten", rival=rival_name(best, words))
            lines.append(ProfileLine(20, f"{FACES[best]} {beaten}"))
        return lines

    def profile_invitation(self, words: Words) -> Invitation:
        begin = button(words("journey-invitation-go"), actions.open_journey(), GREEN)
        return Invitation(words("journey-invitation"), begin)

    def help_lines(self, words: Words) -> list[HelpLine]:
        return [HelpLine(10, words("help-journey"))]

    def more_help_lines(self, words: Words) -> list[str]:
        return [words("help-learn")]

    async def samples(self, games: SampleGames) -> Samples:
        return lesson_samples.screens(games) | samples.screens(games)
