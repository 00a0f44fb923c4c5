"""Going on with a game that was put aside, from its board or from the list of one's games."""

import discord

from cogs import actions
from cogs.edge import places
from cogs.edge.cog import Cog, click
from cogs.edge.reply import Reply
from cogs.screens.cast import board_link
from cogs.screens.parts import notice
from rules.engine.aside import Running
from rules.engine.match import Match
from rules.refusal import Refusal


class Resume(Cog):
    @click(actions.resume)
    async def resume(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        if reply.on_public_message and not match.is_open:
            await self.courier.answer(reply, match)  # Its thread was archived when it ended.
        match.player(reply.user_id)
        try:
            if match.timing.aside and reply.guild_id == match.origin.guild_id:
                await self._require_place(reply, match)
            here = reply.guild_id, reply.channel_id
            match = await self.engine.aside.resume(match_id, reply.user_id, *here)
        except Running:
            match = await self.engine.matches.get(match_id)
            if reply.on_public_message and reply.channel_id == match.origin.channel_id:
                await self.courier.answer(reply, match)
            else:
                await self._point_to(reply, match, reply.words("resumed"))
        except Refusal as refusal:
            await self._point_to(reply, match, reply.words.refusal(refusal))
        else:
            if reply.on_public_message:
                await self.courier.answer(reply, match)
            elif not await self.courier.post(reply, match):
                await reply.say("resumed")

    async def _require_place(self, reply: Reply, match: Match) -> None:
        """As for a new game."""
        self.dispatcher.charge_heavy(reply)
        settings = await self.engine.settings.of_server(reply.guild_id)
        places.require_allowed(reply, settings)
        await places.require_no_table(reply, self.engine.arenas)
        channel, moves = reply.interaction.channel, reply.channel_id != match.origin.channel_id
        if moves and settings.threads and isinstance(channel, discord.TextChannel):
            raise Refusal("resume-in-thread")
        await places.require_reach(reply, self.budget, new_thread=False)

    async def _point_to(self, reply: Reply, match: Match, message: str) -> None:
        to_board = board_link(match.seen_by(None), reply.words)
        await reply.private(notice(message, None if reply.on_public_message else to_board))
