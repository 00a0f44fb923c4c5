"""Finished games: replays, records and reviews."""

import logging
from functools import partial

import discord

from cogs import actions
from cogs.edge.cog import Cog, click, command
from cogs.edge.failures import brief
from cogs.edge.reply import Reply
from cogs.screens.games import cast_of, named_record
from cogs.screens.parts import download
from cogs.screens.replay import replay, replay_list
from cogs.screens.review import chart_words, review_panel

log = logging.getLogger(__name__)

_MOST_LISTED = 25  # All that a select holds.


class History(Cog):
    @command("replay")
    async def replay(self, reply: Reply) -> None:
        matches = await self.engine.archive.latest(reply.asker, _MOST_LISTED)
        await reply.private(replay_list([m.seen_by(None) for m in matches], reply.words))

    @click(actions.choose_replay)
    async def chosen(self, reply: Reply) -> None:
        await self._frame(reply, int(reply.values[0]), 1, update=True)

    @click(actions.replay)
    async def from_board(self, reply: Reply, match_id: int) -> None:
        await self._frame(reply, match_id, 1, update=False)

    @click(actions.frame)
    async def step(self, reply: Reply, match_id: int, number: int, button: str) -> None:
        await self._frame(reply, match_id, number, update=True)

    @click(actions.record)
    async def record(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.archive.get(reply.asker, match_id)
        name, data = f"{match.game}-{match.id}.json", named_record(match).to_json().encode()
        await reply.private(download(reply.words("replay-record"), name, data))

    @click(actions.review)
    async def review(self, reply: Reply, match_id: int) -> None:
        self.dispatcher.charge_heavy(reply)
        await reply.think()
        match = await self.engine.archive.get(reply.asker, match_id)
        cast = cast_of(match.game, match.seats, reply.words)
        words = chart_words(match.game, cast)
        review, chart = await self.engine.archive.review(reply.asker, match, words)
        try:
            await self.show(reply, match.game, review_panel(match.record(), review, chart, cast))
        except discord.HTTPException as error:
            log.warning("A review was refused (%s); sending it without its chart", brief(error))
            await reply.private(review_panel(match.record(), review, None, cast))

    async def _frame(self, reply: Reply, match_id: int, number: int, *, update: bool) -> None:
        match = await self.engine.archive.get(reply.asker, match_id)
        draw = partial(replay, match.seen_by(None), match.record(), number, reply.words)
        await self.show(reply, match.game, draw, update=update)
