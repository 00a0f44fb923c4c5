"""The button Watch again, and how it plugs in."""

from functools import partial

from cogs.cog import Cog, Services, click
from cogs.feature import Feature
from cogs.features.watch_again.film import make_gif
from cogs.games import seat_labels
from cogs.platform.emoji import shipped
from cogs.platform.reply import Reply
from cogs.samples import SampleGames, Samples
from cogs.ui.custom_id import action
from cogs.ui.parts import Component, Screen, button, image, small, text
from cogs.ui.words import Words
from rules.analysis.analyst import PATIENCE_SECONDS, Analyst, Asker, answering
from rules.match import Match, MatchView
from rules.refusal import Refusal


@action("watch")
def watch(match_id: int) -> None: ...


class WatchAgain(Cog):
    @click(watch)
    async def watch(self, reply: Reply, match_id: int) -> None:
        self.dispatcher.charge_heavy(reply)
        await reply.think()
        match = await self.engine.matches.finished(reply.asker, match_id)
        await reply.private(await _screen(self.engine.analyst, reply.asker, match, reply.words))


class WatchAgainFeature(Feature):
    def cogs(self, services: Services) -> list[Cog]:
        return [WatchAgain(services)]

    def result_buttons(self, match: MatchView, words: Words) -> list[Component]:
        """A game that has no tiles has nothing to make the GIF from."""
        return [button(words("watch-again"), watch(match.id))] if match.game in shipped() else []

    def record_buttons(self, match: MatchView, words: Words) -> list[Component]:
        return self.result_buttons(match, words)

    async def samples(self, games: SampleGames) -> Samples:
        match = next(each.finished for each in games.by_name.values() if each.name in shipped())
        return {"Watch again": await _screen(games.engine.analyst, match.asker, match, games.words)}


async def _screen(analyst: Analyst, asker: Asker, match: Match, words: Words) -> Screen:
    job = partial(make_gif, match.record(), match.seats, words.language)
    try:
        async with answering(PATIENCE_SECONDS):
            gif = await analyst.lab.run(asker, job)
    except Refusal:
        raise Refusal("no-gif") from None
    labels = seat_labels(match.game, match.seats, words)
    players = ", ".join(name.label for name in labels.names)
    about = words("watch-again-about", game=words(f"game-{match.game}"), players=players)
    name = f"{match.game}-{match.id}.gif"
    return Screen([image(name, about), text(small(words("watch-again-save")))], {name: gif})
