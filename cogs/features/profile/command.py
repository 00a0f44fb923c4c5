"""/stats, and who may see what in it."""

import discord

from cogs.cog import Cog, anywhere, click, command
from cogs.features.profile import actions
from cogs.features.profile.screens import Profile, for_others, own_profile, play_a_game
from cogs.hooks import Invitation
from cogs.platform.permissions import require_public_answers
from cogs.platform.reply import Reply
from cogs.ui.words import Words
from rules.match.parts import NO_SERVER
from rules.refusal import Refusal


class ProfileCommand(Cog):
    @anywhere
    @command("stats")
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        if player and player.id != reply.user_id:
            await reply.private(for_others(await self._of_other(reply, player), reply.words))
            return
        profile = await self._gather(reply.interaction.user, reply.guild_id, reply.words)
        invitation = self._invitation(reply.words)
        await reply.private(own_profile(profile, invitation, reply.words, share=reply.with_others))

    @click(actions.share)
    async def share(self, reply: Reply) -> None:
        require_public_answers(reply)
        words = Words(reply.server_language(await self.engine.settings.of_server(reply.guild_id)))
        profile = await self._gather(reply.interaction.user, reply.guild_id, words)
        await reply.announce(for_others(profile, words))

    async def _of_other(self, reply: Reply, person: discord.User | discord.Member) -> Profile:
        """A person's own progress is shown only on a server where they are known as a player.

        Discord lets anyone name any user. Someone who plays in private would not expect a stranger,
        or a colleague on some other server, to see that.
        """
        if reply.guild_id == NO_SERVER:
            raise Refusal("profile-of-other")
        profile = await self._gather(person, reply.guild_id, reply.words)
        plays_here = isinstance(person, discord.Member) and profile.on_server
        return profile if plays_here else profile._replace(progress=())

    async def _gather(
        self, person: discord.User | discord.Member, guild_id: int, words: Words
    ) -> Profile:
        progress, on_server = [], []
        for feature in self.features:
            progress += await feature.profile_lines(person.id, words)
            if guild_id != NO_SERVER:
                on_server += await feature.server_profile_lines(guild_id, person.id, words)
        return Profile(person.display_name, progress, on_server)

    def _invitation(self, words: Words) -> Invitation:
        offered = filter(None, (feature.profile_invitation(words) for feature in self.features))
        return next(offered, play_a_game(words))
