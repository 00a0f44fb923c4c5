"""Finished games: replays, records and reviews. A running game is never exported."""

from cogs.edge.cog import Cog, click, command
from cogs.edge.reply import Reply
from cogs.screens.cast import Cast
from cogs.screens.parts import Screen, download, text
from cogs.screens.replay import replay, replay_list
from cogs.screens.review import CHART_FILE, chart_words, review_panel
from rules.engine.match import FINISHED, NO_SERVER, Match
from rules.refusal import Refusal

_MOST_LISTED = 25  # All that a select holds.


class History(Cog):
    @command("replay")
    async def replay(self, reply: Reply) -> None:
        store = self.engine.store.matches
        if reply.guild_id == NO_SERVER:
            own = await store.of_person(reply.user_id, is_open=False, most=_MOST_LISTED)
            matches = [match for match in own if match.status == FINISHED]
        else:
            matches = await store.finished_in_server(reply.guild_id, _MOST_LISTED)
        await reply.private(replay_list([m.seen_by(None) for m in matches], reply.words))

    @click("replays")
    async def chosen(self, reply: Reply) -> None:
        await reply.update(await self._frame(reply, int(reply.values[0]), 1))

    @click("replay")
    async def from_board(self, reply: Reply, match_id: int) -> None:
        await reply.private(await self._frame(reply, match_id, 1))

    @click("frame")
    async def step(self, reply: Reply, match_id: int, number: int, _button: str) -> None:
        await reply.update(await self._frame(reply, match_id, number))

    @click("record")
    async def record(self, reply: Reply, match_id: int) -> None:
        match = await self._finished(reply, match_id)
        filename = f"{match.game}-{match.id}.json"
        screen = [text(reply.words("replay-record")), download(filename)]
        await reply.private(screen, {filename: match.record().to_json().encode()})

    @click("review")
    async def review(self, reply: Reply, match_id: int) -> None:
        self.desk.charge_heavy(reply)
        await reply.think()
        match = await self._finished(reply, match_id)
        words = chart_words(match.game, Cast(match.seats, reply.words))
        review, chart = await self.engine.coach.review(match, words)
        screen = review_panel(match.seen_by(None), match.record(), review, reply.words)
        await reply.private(screen, {CHART_FILE: chart})

    async def _frame(self, reply: Reply, match_id: int, number: int) -> Screen:
        match = await self._finished(reply, match_id)
        return replay(match.seen_by(None), match.record(), number, reply.words)

    async def _finished(self, reply: Reply, match_id: int) -> Match:
        match = await self.engine.matches.get(match_id)
        of_this_server = reply.guild_id == match.guild_id != NO_SERVER
        if not (of_this_server or match.seat_of(reply.user_id)):
            raise Refusal("match-gone")
        if match.status != FINISHED:
            raise Refusal("not-finished")
        return match
