"""One person's results on a server, which open from their profile."""

from functools import partial

from cogs.cog import Cog, Services, click
from cogs.features.rankings import actions
from cogs.features.rankings.names import current_names
from cogs.features.rankings.screens.results import results_page
from cogs.platform.reply import Reply
from rules.features.rankings.ratings import Ratings
from rules.features.rankings.skill import Skill
from rules.games import GAMES


class Results(Cog):
    def __init__(self, services: Services, ratings: Ratings, skill: Skill) -> None:
        super().__init__(services)
        self._ratings = ratings
        self._skill = skill

    @click(actions.results)
    async def open(self, reply: Reply, user_id: int) -> None:
        await self._show(reply, user_id, None)

    @click(actions.stats)
    async def turn_to(self, reply: Reply, user_id: int, game: str) -> None:
        await self._show(reply, user_id, game)

    async def _show(self, reply: Reply, user_id: int, game: str | None) -> None:
        """Answer at once with what is stored, and again once the newest games are analysed."""
        of_person, skill = self._ratings.of_person, self._skill
        results = [await of_person(reply.guild_id, each, user_id, reply.user_id) for each in GAMES]
        names = await current_names(
            self.nicknames,
            self._ratings,
            reply,
            {r.rival_id: r.rival_name for _, met in results for r in met},
        )
        # A click does not carry the person's name, so use the stored one.
        name = min((s for s, _ in results), key=lambda s: (not s.name, s.game != game)).name
        draw = partial(results_page, name, results, names, words=reply.words, game=game)
        summary = await skill.summary(reply.guild_id, user_id)
        if game:
            await reply.update(draw(summary._replace(pending_ids=())))
            return
        await reply.private(draw(summary))
        if summary.pending_ids:
            await reply.editor()(draw(await skill.measure(reply.asker, user_id, summary)))
