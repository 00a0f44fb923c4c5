"""How the profile plugs in. It stores nothing."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.profile.command import ProfileCommand
from cogs.features.profile.screens import Profile, own_profile
from cogs.hooks import Invitation
from cogs.samples import PLAYER, SampleGames, Samples
from cogs.ui.words import Words


class ProfileFeature(Feature):
    def cogs(self, services: Services) -> list[Cog]:
        return [ProfileCommand(services)]

    def more_help_lines(self, words: Words) -> list[str]:
        return [words("help-stats")]

    async def samples(self, games: SampleGames) -> Samples:
        invitation = Invitation(games.words("profile-invitation"))
        return {"profile": own_profile(Profile(PLAYER.name), invitation, games.words, share=True)}
