"""The leaderboard."""

from cogs.edge.cog import Cog, chosen, command, game_option, servers_only
from cogs.edge.permissions import require_server
from cogs.edge.reply import Reply
from cogs.screens.leaderboard import leaderboard
from cogs.words import Words
from rules.games import GAMES


class Leaderboard(Cog):
    @servers_only
    @game_option
    @command("leaderboard")
    async def leaderboard(self, reply: Reply, game: str | None = None) -> None:
        require_server(reply)
        games, leaders_of = (
            [game] if (game := chosen(game, GAMES)) else GAMES,
            self.engine.ratings.leaders,
        )
        leaders = {name: await leaders_of(reply.guild_id, name) for name in games}
        names = await self.nicknames.today(
            reply, {s.user_id: s.name for top in leaders.values() for s in top}
        )
        words = Words(reply.server_language(await self.engine.settings.of_server(reply.guild_id)))
        await reply.announce(leaderboard(leaders, names, words))
