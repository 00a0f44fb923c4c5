"""How the profile plugs in. It stores nothing."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.profile.command import ProfileCommand
from cogs.features.profile.screens import Profile, for_others, own_profile, play_a_game
from cogs.samples import PLAYER, SampleGames, Samples
from cogs.ui.words import Words


class ProfileFeature(Feature):
    def cogs(self, services: Services) -> list[Cog]:
        return [ProfileCommand(services)]

    def more_help_lines(self, words: Words) -> list[str]:
        return [words("help-stats")]

    async def samples(self, games: SampleGames) -> Samples:
        profile, words = Profile(PLAYER.name), games.words
        return {
            "profile": own_profile(profile, play_a_game(words), words, share=True),
            "another's profile": for_others(profile, words),
        }
