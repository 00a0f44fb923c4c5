"""Private help: the rules, the log, the position in words, and hints."""

from cogs.edge.cog import Cog, click, command, game_option
from cogs.edge.reply import Reply
from cogs.screens import aids
from cogs.screens.parts import Screen
from rules.engine.play import story


class Aids(Cog):
    @command("help")
    async def help(self, reply: Reply) -> None:
        await reply.private(aids.rule_books(reply.words, reply.words("help")))

    @game_option
    @command("rules")
    async def rules(self, reply: Reply, game: str | None = None) -> None:
        words = reply.words
        if game:
            await self.open_rules(reply, game)
        elif match := await self.engine.store.matches.open_in_channel(reply.channel_id):
            await reply.private(aids.rules(match.game, words, match.options.house_rules))
        else:
            await reply.private(aids.rule_books(words, words("rules-choose")))

    @click("ownrules")
    async def rules_at_this_table(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        await reply.private(aids.rules(match.game, reply.words, match.options.house_rules))

    @click("rules")
    async def open_rules(self, reply: Reply, game: str) -> None:
        await reply.private(aids.rules(game, reply.words))

    @click("rulebook")
    async def turn_to_rules(self, reply: Reply, game: str) -> None:
        await reply.update(aids.rules(game, reply.words))

    @click("log")
    async def log(self, reply: Reply, match_id: int) -> None:
        await reply.private(await self._log(reply, match_id, None))

    @click("logpage")
    async def log_page(self, reply: Reply, match_id: int, page: int) -> None:
        await reply.update(await self._log(reply, match_id, page))

    @click("describe")
    async def describe(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        seat = match.seat_of(reply.user_id)
        await reply.private(aids.description(match.seen_by(seat), seat, reply.words))

    @click("hint")
    async def hint(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        advice = await self.engine.coach.hint(match, reply.user_id)
        await reply.private(aids.hint(match.seen_by(match.to_move), advice, reply.words))

    async def _log(self, reply: Reply, match_id: int, page: int | None) -> Screen:
        match = await self.engine.matches.get(match_id)
        seat = match.seat_of(reply.user_id)
        return aids.log(match.seen_by(seat), story(match, seat), page, reply.words)
