"""Hands the champion's role from one holder to the next. Players never hear of a failure."""

import logging
from contextlib import suppress

import discord

from cogs.cog import Cog, Services
from cogs.features.champions.role_checks import Obstacle, obstacle_to_giving, obstacle_to_taking
from cogs.platform.failures import UNDELIVERED, brief, code_of
from cogs.platform.periodic import every
from cogs.ui.words import Words
from rules.engine.downtime import DAY
from rules.engine.store import Conflict, Shards
from rules.features.champions.roles import Choices, Holder, Holding, RoleStore
from rules.features.champions.titles import Titles

log = logging.getLogger(__name__)

RETRY_SECONDS = 5 * 60
_SERVERS_AT_ONCE = 20
_MEMBER_GONE = 10007


class Handover(Cog):
    def __init__(self, services: Services, titles: Titles, store: RoleStore) -> None:
        super().__init__(services)
        self._titles = titles
        self._store = store

    @every(5)
    async def hand_over_due(self, shards: Shards) -> None:
        """Giving or taking a role twice does no harm, so processes need not take turns."""
        while due := await self._store.due(self.engine.clock(), shards, _SERVERS_AT_ONCE):
            for choices in due:
                wait = await self._hand_over(choices)
                await self._store.rest(choices, self.engine.clock() + wait if wait else None)

    async def take_back(self, holder: Holder) -> bool:
        """Return whether they are now without the role."""
        if holder.holding is Holding.LEFT:
            return True
        # A person who is being erased may hold the role on a server of another process.
        guild = self.client.get_guild(holder.guild_id)
        if guild and not guild.unavailable:
            obstacle = obstacle_to_taking(guild, guild.get_role(holder.role_id))
            if obstacle:
                return obstacle is Obstacle.DELETED
        await self.pacer.wait()
        try:
            # `Member.remove_roles` would cost a request for the member, who is not in the cache.
            await self.client.http.remove_role(
                holder.guild_id, holder.user_id, holder.role_id, reason=_reason(guild)
            )
        except UNDELIVERED as error:
            log.info("A role in server %d was not taken (%s)", holder.guild_id, brief(error))
            return isinstance(error, discord.NotFound)
        return True

    async def _hand_over(self, choices: Choices) -> int:
        """Return in how many seconds to look again, or 0 if the right people hold the role."""
        guild = self.client.get_guild(choices.guild_id)
        if guild is None or guild.unavailable:
            return RETRY_SECONDS
        by_game = await self._titles.champions_by_game(guild.id) if choices.role_id else {}
        owed = {(choices.role_id, each.user_id) for won in by_game.values() for each in won}
        waits = []
        for holder in await self._store.holders(guild.id):
            if (holder.role_id, holder.user_id) in owed:
                if holder.holding is Holding.GIVEN:
                    owed.remove((holder.role_id, holder.user_id))
            elif await self.take_back(holder):
                await self._store.drop(holder)
            else:
                waits.append(RETRY_SECONDS)
        for role_id, user_id in sorted(owed):
            with suppress(Conflict):  # They have just erased their data.
                waits.append(await self._give(guild, choices, Holder(guild.id, role_id, user_id)))
        return min(filter(None, waits), default=0)

    async def _give(self, guild: discord.Guild, choices: Choices, holder: Holder) -> int:
        """Return in how many seconds to try again, or 0."""
        await self.pacer.wait_low_priority()
        if obstacle_to_giving(guild, guild.get_role(holder.role_id), choices.made_role_id):
            return RETRY_SECONDS
        await self._store.save(holder)
        try:
            await self.client.http.add_role(
                guild.id, holder.user_id, holder.role_id, reason=_reason(guild)
            )
        except UNDELIVERED as error:
            log.info("A role in server %d was not given (%s)", guild.id, brief(error))
            if code_of(error) != _MEMBER_GONE:
                return RETRY_SECONDS
            await self._store.save(holder._replace(holding=Holding.LEFT))
            return DAY  # The bot is not told when somebody comes back.
        try:
            await self._store.save(holder._replace(holding=Holding.GIVEN))
        except Conflict:  # They erased their data while the request was under way.
            await self.take_back(holder)
        return 0


def _reason(guild: discord.Guild | None) -> str:
    """What the server's audit log says of a change."""
    return Words(guild.preferred_locale.value if guild else "")("champions-audit")
