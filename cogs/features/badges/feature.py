"""How badges plug in."""

from collections.abc import Sequence

from cogs.cog import Cog, Services, click
from cogs.feature import Feature
from cogs.features.badges import actions, screens
from cogs.games import seat_labels
from cogs.hooks import ProfileLine
from cogs.platform.periodic import every
from cogs.platform.reply import Reply
from cogs.samples import PLAYER, SampleGames, Samples
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.engine import Engine
from rules.engine.store import Shards
from rules.features.badges.awards import Badges, BadgeStore, announced
from rules.features.badges.catalogue import BADGES
from rules.games.moment import Moment
from rules.match import MatchView

_GAMES_AT_A_TIME = 10
"""This keeps the judging of past games gentle, and lets a game that has just ended get in."""


class BadgeCog(Cog):
    def __init__(self, services: Services, badges: Badges) -> None:
        super().__init__(services)
        self._badges = badges

    @click(actions.badges)
    async def open(self, reply: Reply, user_id: int) -> None:
        await reply.private(await self._page(reply, user_id, None))

    @click(actions.page)
    async def turn_to(self, reply: Reply, user_id: int, game: str) -> None:
        await reply.update(await self._page(reply, user_id, game))

    @every(2)
    async def judge_games(self, shards: Shards) -> None:
        for match_id in await self._badges.waiting(shards, _GAMES_AT_A_TIME):
            if changed := await self._badges.judge(match_id):
                self.publisher.deliver(changed)

    async def _page(self, reply: Reply, user_id: int, game: str | None) -> Screen:
        held = await self._badges.of_person(user_id)
        return screens.badge_page(user_id, held, reply.words, game, own=user_id == reply.user_id)


class BadgesFeature(Feature):
    def __init__(self, engine: Engine, store: BadgeStore) -> None:
        self.badges = Badges(store, engine.matches, engine.analyst)
        engine.matches.listeners.append(self.badges.on_match_end)
        engine.privacy.personal_data.append(self.badges)

    def cogs(self, services: Services) -> list[Cog]:
        return [BadgeCog(services, self.badges)]

    def result_lines(self, match: MatchView, words: Words) -> list[str]:
        labels = seat_labels(match.game, match.seats, words)
        return screens.news({labels.name(at): new for at, new in announced(match).items()}, words)

    async def level_lines(
        self, user_id: int, game: str, moments: Sequence[Moment], words: Words
    ) -> list[str]:
        new = await self.badges.on_level_end(user_id, game, moments)
        return screens.own_news(new, words)

    async def profile_lines(self, user_id: int, words: Words) -> list[ProfileLine]:
        return [screens.profile_line(user_id, await self.badges.of_person(user_id), words)]

    async def samples(self, games: SampleGames) -> Samples:
        held = [*BADGES.values()][:3]
        return {"badges": screens.badge_page(PLAYER.id, held, games.words, own=True)}
