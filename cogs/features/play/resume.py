"""Going on with a game that was put aside, from its board or from the list of one's games."""

import discord

from cogs.cog import Cog, click
from cogs.platform import places
from cogs.platform.failures import UNDELIVERED
from cogs.platform.reply import Reply
from cogs.ui import match_actions
from cogs.ui.links import board_link
from cogs.ui.parts import notice
from cogs.ui.words import Words
from rules.engine.aside import AlreadyRunning
from rules.match import Match
from rules.refusal import Refusal


class Resume(Cog):
    @click(match_actions.resume)
    async def resume(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        if reply.on_public_message and not match.is_open:
            # The board still offers Resume, because its thread was archived when the game ended.
            await self.publisher.answer(reply, match)
        match.player(reply.user_id)
        try:
            channel_id = reply.channel_id
            if match.can_be_resumed and reply.guild_id == match.origin.guild_id:
                channel_id = await self._place_for(reply, match)
            match = await self.engine.aside.resume(
                match_id, reply.user_id, reply.guild_id, channel_id, await self._unpinged(match)
            )
        except AlreadyRunning:
            match = await self.engine.matches.get(match_id)
            if reply.on_public_message and reply.channel_id == match.origin.channel_id:
                await self.publisher.answer(reply, match)
            else:
                await self._point_to(reply, match, reply.words("resumed"))
        except Refusal as refusal:
            await self._point_to(reply, match, reply.words.refusal(refusal))
        else:
            if channel_id != reply.channel_id:
                self.publisher.deliver(match)
                await self._point_to(reply, match, reply.words("resumed"))
            elif reply.on_public_message:
                await self.publisher.answer(reply, match)
            elif not await self.publisher.post(reply, match):
                await reply.say("resumed")

    async def _place_for(self, reply: Reply, match: Match) -> int:
        """Where to resume: this channel or a new thread in it, on a new game's conditions."""
        self.dispatcher.charge_heavy(reply)
        settings = await self.engine.settings.of_server(reply.guild_id)
        places.require_allowed(reply, settings)
        for feature in self.features:
            await feature.check_place(reply)
        channel, moves = reply.interaction.channel, reply.channel_id != match.origin.channel_id
        new_thread = moves and settings.threads and isinstance(channel, discord.TextChannel)
        if new_thread and not (match.seen_by(None).lost_channel or match.timing.stranded):
            raise Refusal("resume-in-thread")
        await places.require_reach(reply, self.pacer, new_thread=new_thread)
        await self._require_others_can_play(reply, match)
        if not new_thread:
            return reply.channel_id
        words = Words(match.origin.language)
        game = words(f"game-{match.game}")
        name = words("thread-name", game=game, player=words.person_label(reply.person.name))
        return await places.open_thread(reply, self.pacer, name, game, game)

    async def _require_others_can_play(self, reply: Reply, match: Match) -> None:
        """Refuse a place where another player cannot play, since they would lose on time.

        A player who has left the server is not waited for.
        """
        others = {match.seat(seat).user_id or 0 for seat in match.still_in} - {reply.user_id}
        if not others:
            return
        members = await self.nicknames.members(reply.guild_id, others)
        guild = self.client.get_guild(reply.guild_id)
        if members is None or guild is None:
            raise Refusal("resume-unchecked")
        channel = reply.interaction.channel
        thread = channel if isinstance(channel, discord.Thread) else None
        parent = guild.get_channel(thread.parent_id if thread else reply.channel_id)
        for member in members.values():
            sees = parent is not None and parent.permissions_for(member).view_channel
            if not sees or member.is_timed_out() or not await self._is_let_in(thread, member):
                raise Refusal("resume-shut-out", player=member.mention)

    async def _is_let_in(self, thread: discord.Thread | None, member: discord.Member) -> bool:
        if thread and thread.is_private():
            await self.pacer.wait()
            try:
                await thread.fetch_member(member.id)
            except discord.NotFound:
                return False
            except UNDELIVERED:
                raise Refusal("resume-unchecked") from None
        return True

    async def _unpinged(self, match: Match) -> list[int]:
        preferences = self.engine.settings.of_person
        return [user_id for user_id in match.people if not (await preferences(user_id)).pings]

    async def _point_to(self, reply: Reply, match: Match, message: str) -> None:
        shown = match.shown_to(reply.user_id)
        no_link = reply.on_public_message or shown.lost_channel
        await reply.private(notice(message, None if no_link else board_link(shown, reply.words)))
