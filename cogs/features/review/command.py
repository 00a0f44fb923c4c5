"""Finished games: replays, records, reviews, and trying a move again."""

import logging
from functools import partial

import discord

from cogs.board.turns import turns_of
from cogs.cog import Cog, Services, click, command
from cogs.features.review import actions
from cogs.features.review.screens.replay import replay, replay_described, replay_list
from cogs.features.review.screens.retry import retried, retry, retry_described
from cogs.features.review.screens.review import everyone_panel, phone_chart, review_panel
from cogs.games import named_record
from cogs.platform.failures import brief
from cogs.platform.reply import Reply
from cogs.ui.parts import download
from rules.features.review import Archive
from rules.games.game import State
from rules.match import Match
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_MOST_LISTED = 25  # Discord allows no more options in a menu.
_FIRST_ODDS_SECONDS, _ODDS_SECONDS = 1.2, 0.3
"""How long a replay waits for its odds. The first wait is longer, as a worker may have to start."""


class History(Cog):
    def __init__(self, services: Services, archive: Archive) -> None:
        super().__init__(services)
        self._archive = archive

    @command("replay")
    async def replay(self, reply: Reply) -> None:
        matches = await self._archive.latest(reply.asker, _MOST_LISTED)
        await reply.private(replay_list([m.seen_by(None) for m in matches], reply.words))

    @click(actions.choose_replay)
    async def chosen(self, reply: Reply) -> None:
        await self._replay(reply, int(reply.values[0]), 0, _FIRST_ODDS_SECONDS, update=True)

    @click(actions.replay)
    async def open_at(self, reply: Reply, match_id: int, turn: int = 0) -> None:
        await self._replay(reply, match_id, turn, _FIRST_ODDS_SECONDS, update=False)

    @click(actions.frame)
    async def step(self, reply: Reply, match_id: int, number: int, button: str) -> None:
        await self._replay(reply, match_id, number - 1, _ODDS_SECONDS, update=True)

    @click(actions.jump)
    async def jump(self, reply: Reply, match_id: int) -> None:
        await self._replay(reply, match_id, int(reply.values[0]), _ODDS_SECONDS, update=True)

    @click(actions.frame_describe)
    async def describe_turn(self, reply: Reply, match_id: int, turn: int) -> None:
        match = await self.engine.matches.finished(reply.asker, match_id)
        turns = turns_of(match.record())
        if turn not in range(len(turns)):
            raise Refusal("old-button")
        await reply.private(replay_described(match.seen_by(None), turns, turn, reply.words))

    @click(actions.record)
    async def record(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.finished(reply.asker, match_id)
        name, data = f"{match.game}-{match.id}.json", named_record(match).to_json().encode()
        await reply.private(download(reply.words("replay-record"), name, data))

    @click(actions.review)
    async def review(self, reply: Reply, match_id: int) -> None:
        self.dispatcher.charge_heavy(reply)
        await reply.think()
        match = await self.engine.matches.finished(reply.asker, match_id)
        shown, seat = match.seen_by(None), match.seat_of(reply.user_id)
        turns = turns_of(match.record())
        words = phone_chart(shown, turns, seat, reply.words)
        review, chart = await self._archive.review(reply.asker, match, words)
        draw = partial(review_panel, shown, turns, review, seat=seat, words=reply.words)
        try:
            await self.show(reply, match.game, draw(chart))
        except discord.HTTPException as error:
            log.warning("A review was refused (%s); sending it without its chart", brief(error))
            await reply.private(draw(None))

    @click(actions.review_everyone)
    async def review_everyone(self, reply: Reply, match_id: int) -> None:
        self.dispatcher.charge_heavy(reply)
        await reply.think()
        match = await self.engine.matches.finished(reply.asker, match_id)
        review = await self._archive.figures(reply.asker, match)
        screen = everyone_panel(match.seen_by(None), turns_of(match.record()), review, reply.words)
        await self.show(reply, match.game, screen)

    @click(actions.retry)
    async def retry(self, reply: Reply, match_id: int, turn: int, in_place: bool = False) -> None:
        match = await self.engine.matches.finished(reply.asker, match_id)
        view, _ = _choice(match, turn)
        draw = partial(retry, match.seen_by(None), turn, view, reply.words)
        await self.show(reply, match.game, draw, update=in_place)

    @click(actions.retry_describe)
    async def describe_choice(self, reply: Reply, match_id: int, turn: int) -> None:
        match = await self.engine.matches.finished(reply.asker, match_id)
        view, _ = _choice(match, turn)
        await reply.private(retry_described(match.seen_by(None), turn, view, reply.words))

    @click(actions.retry_pick)
    async def retry_pick(self, reply: Reply, match_id: int, turn: int) -> None:
        await self.retry_move(reply, match_id, turn, reply.values[0])

    @click(actions.retry_move)
    async def retry_move(self, reply: Reply, match_id: int, turn: int, step: str) -> None:
        match = await self.engine.matches.finished(reply.asker, match_id)
        view, played = _choice(match, turn)
        if step not in view.legal():
            raise Refusal("old-button")
        advice = await self._archive.advice(reply.asker, match, view)
        draw = partial(retried, match.seen_by(None), turn, view, advice, step, played, reply.words)
        await self.show(reply, match.game, draw, update=True)

    async def _replay(
        self, reply: Reply, match_id: int, turn: int, seconds: float, *, update: bool
    ) -> None:
        match = await self.engine.matches.finished(reply.asker, match_id)
        turns = turns_of(match.record())
        turn = max(0, min(turn, len(turns) - 1))
        odds = await self._archive.odds(reply.asker, match, turns[turn].after, seconds)
        shown = match.seen_by(None)
        draw = partial(replay, shown, turns, turn, odds, reply.words, features=self.features)
        await self.show(reply, match.game, draw, update=update)


def _choice(match: Match, turn: int) -> tuple[State, str]:
    """Return what the mover saw on that turn, and the step that they played."""
    turns = turns_of(match.record())
    choice = turns[turn].choice if 0 <= turn < len(turns) else None
    if not choice or choice.step not in choice.before.legal():
        raise Refusal("old-button")
    return choice.before.view(choice.before.to_move), choice.step
