"""One person's statistics."""

import discord

from cogs.edge.cog import Cog, command, servers_only
from cogs.edge.permissions import require_server
from cogs.edge.reply import Reply
from cogs.screens.stats import stats
from rules.games import GAMES


class Stats(Cog):
    @servers_only
    @command("stats")
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        require_server(reply)
        who, of_person = player or reply.interaction.user, self.engine.ratings.of_person
        results = [await of_person(reply.guild_id, game, who.id, reply.user_id) for game in GAMES]
        names = await self.nicknames.today(
            reply, {r.rival_id: r.rival_name for _, met in results for r in met}
        )
        await reply.private(stats(who.display_name, results, names, reply.words))
